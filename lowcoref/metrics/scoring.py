"""Scoring documents: pair them, drop singletons if asked, match mentions, and count."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import fields
from operator import attrgetter

from lowcoref.core.collector import collector_paused
from lowcoref.core.document import Document, Documents, Mention
from lowcoref.metrics.alignment import pair_documents
from lowcoref.metrics.checks import check_comparable
from lowcoref.metrics.counts import Counts
from lowcoref.metrics.matching import match_spans
from lowcoref.metrics.mention_overlap import mention_overlap
from lowcoref.metrics.nodes import spans_of
from lowcoref.metrics.overlap import distinct
from lowcoref.metrics.partition import count
from lowcoref.metrics.profiles import Match, Profile, ZeroMatch, make_profile
from lowcoref.metrics.scores import Scores
from lowcoref.metrics.shared_spans import chains_as_written, count_shared
from lowcoref.metrics.zeros import zero_anaphors

_POSITION = attrgetter(*(field.name for field in fields(Mention) if field.compare))


def score(
    key: Documents,
    response: Documents,
    *,
    profile: str = "conll",
    singletons: bool | None = None,
    match: str | None = None,
    zero_match: str | None = None,
) -> Scores:
    """Score a response's entity chains against a key.

    Parameters
    ----------
    key, response : Corpus, Document or list of Document
        Documents are paired by name, and repeated names in order. Two tokenisations of one
        text are compared by characters.
    profile : {"conll", "corefud"}
        The reference scorer to agree with. It sets the defaults of the other parameters.
    singletons : bool, optional
        Whether chains of one mention count, on both sides. Only ``conll`` keeps them by default.
    match : {"exact", "partial", "head"}, optional
        When two mentions are the same: ``exact`` under ``conll``, and ``head`` under ``corefud``.
    zero_match : {"dependent", "linear"}, optional
        Whether zeros pair by their parents in the tree (``corefud``) or by position (``conll``).

    Returns
    -------
    Scores
        ``.conll``, ``.muc.f1``, ``.bcub.recall`` and so on, in percent, with ``.signature``,
        ``.to_dict()`` and ``.to_frame()``.

    Raises
    ------
    LowcorefError
        If a document is on one side only, or is another text on the other.
    """
    settings = make_profile(profile, singletons, match, zero_match)
    pairs = pair_documents(key, response)
    names = tuple(first.name for first, _ in pairs)
    scores = Scores(settings, names, tuple(_count(*pair, settings) for pair in pairs))
    check_comparable(pairs, scores)
    return scores


@collector_paused()
def _count(key: Document, response: Document, profile: Profile) -> dict[str, Counts]:
    by_position = profile.match is Match.EXACT and profile.zero_match is ZeroMatch.LINEAR
    if by_position and not profile.corefud:
        return count(_positions(key, profile), _positions(response, profile))

    key_chains, response_chains = _chains(key, profile), _chains(response, profile)
    key_mentions, key_rows = _numbered(key_chains)
    response_mentions, response_rows = _numbered(response_chains)
    tree = key if key.layers.heads is not None else response
    key_spans = spans_of(key_mentions, key, response_mentions, tree)
    response_spans = spans_of(response_mentions, response, key_mentions, tree)
    matched = match_spans(key_spans, response_spans, profile)
    renamed = [[matched.get(k, ~k) for k in chain] for chain in key_rows]
    key_copies = [key_spans[k] for chain in key_rows for k in chain]
    response_copies = [response_spans[r] for chain in response_rows for r in chain]
    shared = len(key_copies) > len(key_spans) or len(response_copies) > len(response_spans)
    counts = (count_shared if shared else count)(renamed, response_rows)
    if profile.corefud:
        counts["mor"] = mention_overlap(key_copies, response_copies)
        counts["zero"] = zero_anaphors(
            key_rows, response_rows, key_spans, response_spans, matched, profile.match is Match.HEAD
        )
    return counts


def _positions(document: Document, profile: Profile) -> list[list[Hashable]]:
    """As `_chains`, with each mention as a plain tuple, which is far quicker to look up."""
    chains: list[list[Hashable]] = [list(map(_POSITION, chain)) for chain in document.chains]
    return chains if profile.singletons else [c for c in distinct(chains) if len(c) > 1]


def _chains(document: Document, profile: Profile) -> list[list[Mention]]:
    if profile.corefud:
        chains = [list(dict.fromkeys(chain)) for chain in chains_as_written(document)]
    else:
        chains = distinct(document.chains)
    return [chain for chain in chains if len(chain) > (0 if profile.singletons else 1)]


def _numbered(chains: Sequence[Sequence[Mention]]) -> tuple[list[Mention], list[list[int]]]:
    """The different mentions, and the chains as positions among them."""
    numbers: dict[Mention, int] = {}
    rows = [[numbers.setdefault(mention, len(numbers)) for mention in chain] for chain in chains]
    return list(numbers), rows
