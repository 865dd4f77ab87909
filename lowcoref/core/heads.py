"""A mention's head by the dependency tree. Scoring and writing share it, so that they agree."""

from __future__ import annotations

from collections.abc import Sequence

from lowcoref.core.document import Document, Mention


def tree_head(mention: Mention, document: Document) -> int | None:
    """The word nearest the root of those whose parent is outside. Punctuation comes last."""
    parents, relations = document.layers.heads, document.layers.relations
    if parents is None:
        return None
    tokens = mention.tokens
    inside = set(tokens)
    return min(
        (token for token in tokens if parents[token] not in inside),
        key=lambda t: (relations is not None and relations[t] == "punct", _depth(t, parents)),
        default=None,
    )


def _depth(token: int, parents: Sequence[int]) -> int:
    seen = set()
    while token >= 0 and token not in seen:
        seen.add(token)
        token = parents[token]
    return len(seen)
