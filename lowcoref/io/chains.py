"""The one rule for a span that is marked twice: it stays where it is first found.

Chains are taken in the order in which the file first names them. The CoNLL reference scorer
treats a response in the same way.
"""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from lowcoref.core.document import Document, Mention
from lowcoref.core.exceptions import warn


def with_distinct_chains(
    document: Document, chains: Iterable[Iterable[Mention]], path: Path
) -> Document:
    """The document with these chains, each span in one chain and only once."""
    listed = [list(chain) for chain in chains]
    if len({(m.start, m.end) for chain in listed for m in chain}) == sum(map(len, listed)):
        return document.with_chains(listed)
    seen: set[Mention] = set()
    repeats: list[Mention] = []
    kept: list[list[Mention]] = []
    for chain in listed:
        kept.append([])
        for mention in chain:
            before = len(seen)
            seen.add(mention)
            (kept[-1] if len(seen) > before else repeats).append(mention)
    if repeats:
        first = repeats[0]
        warn(
            f"{path}: {document.name!r} has {len(repeats)} repeated span(s), such as"
            f" {document.text_of(first)[:40]!r} at token {first.start}; each is kept once, in the"
            " first of its chains"
        )
    return document.with_chains(kept)


def same_annotation(document: Document, as_read: tuple[tuple[Mention, ...], ...]) -> bool:
    """Whether a document still has the chains that it was read with, and no resolver made them."""
    return (
        not document.links
        and document.chains == as_read
        and all(
            (new.head, new.attributes) == (old.head, old.attributes)
            for chain, old_chain in zip(document.chains, as_read, strict=True)
            for new, old in zip(chain, old_chain, strict=True)
        )
    )
