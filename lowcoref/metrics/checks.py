"""Warnings for a score that is computed rightly and still does not mean what it seems to."""

from __future__ import annotations

from collections.abc import Sequence

from lowcoref.core.document import Document
from lowcoref.core.exceptions import warn
from lowcoref.core.unannotated import is_plain_text
from lowcoref.metrics.profiles import Match
from lowcoref.metrics.scores import Scores
from lowcoref.metrics.shared_spans import chains_as_written


def check_comparable(pairs: Sequence[tuple[Document, Document]], scores: Scores) -> None:
    keys, responses = zip(*pairs, strict=True)
    profile = scores.profile
    key_linked = _has_links("key", keys, profile.singletons)
    response_linked = _has_links("response", responses, profile.singletons)
    if not (key_linked and response_linked):
        return
    if texts := [key.name for key in keys if is_plain_text(key)]:
        warn(f"the key has {len(texts)} plain text(s) with no mentions, such as {texts[0]!r}")
    if not scores.totals["mentions"].recall_numerator:
        warn(
            "no response mention matches a key mention, so every score is 0; check that spans"
            " count tokens over the document from 0 and include both ends"
        )
    in_key, in_response = _singletons(keys), _singletons(responses)
    if profile.singletons and bool(in_key) != bool(in_response):
        has, lacks = ("key", "response") if in_key else ("response", "key")
        warn(
            f"the {has} has {in_key or in_response} singleton(s) and the {lacks} has none, and they"
            " count in this score; --no-singletons (singletons=False) drops them from both sides"
        )
    if profile.corefud and any(chains_as_written(d) is not d.chains for d in keys + responses):
        warn("the corefud profile counts a span in every chain that its file puts it in")
    if profile.match is not Match.EXACT:
        _check_heads(pairs, profile.match)


def _has_links(side: str, documents: Sequence[Document], singletons: bool) -> bool:
    if any(len(chain) > 1 for document in documents for chain in document.chains):
        return True
    if any(document.chains for document in documents):
        effect = "MUC is 0" if singletons else "every score is 0 once they are dropped"
        warn(f"the {side} has only singletons, so {effect}")
    elif any(document.events for document in documents):
        warn(f"the {side} has events and no entities, so every score is 0; use `events score`")
    else:
        source = documents[0].source
        read_as = f" ({source.path} was read as {source.format})" if source else ""
        warn(f"the {side} has no mentions, so every score is 0; check its format{read_as}")
    return False


def _singletons(documents: Sequence[Document]) -> int:
    return sum(len(chain) == 1 for document in documents for chain in document.chains)


def _check_heads(pairs: Sequence[tuple[Document, Document]], match: Match) -> None:
    # Partial matching never looks at a response's heads.
    sides = 2 if match is Match.HEAD else 1
    headless = sum(
        mention.head is None and mention.end > mention.start
        for pair in pairs
        if all(document.layers.heads is None for document in pair)
        for document in pair[:sides]
        for chain in document.chains
        for mention in chain
    )
    if headless:
        warn(
            f"{headless} mentions have no head and there is no tree to find one in, so {match}"
            " matching falls back on their first word; --match exact needs no heads"
        )
