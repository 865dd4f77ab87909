"""Scoring documents: pair them, drop singletons if asked, match mentions, and count."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from lowcoref.document import Document, Mention
from lowcoref.metrics.alignment import pair_documents
from lowcoref.metrics.checks import check_comparable
from lowcoref.metrics.counts import Counts
from lowcoref.metrics.matching import match_spans
from lowcoref.metrics.mention_overlap import mention_overlap
from lowcoref.metrics.nodes import spans_of
from lowcoref.metrics.overlap import chain_numbers
from lowcoref.metrics.partition import count
from lowcoref.metrics.profiles import Match, Profile, ZeroMatch, make_profile
from lowcoref.metrics.scores import Scores
from lowcoref.metrics.zeros import zero_anaphors


def score(
    key: Document | Iterable[Document],
    response: Document | Iterable[Document],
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
        Documents are paired by name, and repeated names in order.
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
        If a document is on one side only, or has another number of tokens on the other.
    """
    settings = make_profile(profile, singletons, match, zero_match)
    pairs = pair_documents(key, response)
    scores = score_pairs(pairs, settings)
    check_comparable(pairs, scores)
    return scores


def score_pairs(pairs: Sequence[tuple[Document, Document]], profile: Profile) -> Scores:
    """Score documents that are already paired, with no checks and no warnings."""
    names = tuple(key.name for key, _ in pairs)
    return Scores(profile, names, tuple(_count(key, response, profile) for key, response in pairs))


def scored_chains(document: Document, singletons: bool) -> list[list[Mention]]:
    """The chains that count. A mention that is repeated stays in the first chain that has it."""
    numbers, sizes = chain_numbers(document.chains)
    chains: list[list[Mention]] = [[] for _ in sizes]
    for mention, number in numbers.items():
        chains[number].append(mention)
    return [chain for chain in chains if singletons or len(chain) > 1]


def _count(key: Document, response: Document, profile: Profile) -> dict[str, Counts]:
    key_chains = scored_chains(key, profile.singletons)
    response_chains = scored_chains(response, profile.singletons)
    by_position = profile.match is Match.EXACT and profile.zero_match is ZeroMatch.LINEAR
    if by_position and not profile.extra_metrics:
        return count(key_chains, response_chains)

    key_mentions, key_rows = _flatten(key_chains)
    response_mentions, response_rows = _flatten(response_chains)
    tree = key if key.layers.heads is not None else response
    key_spans = spans_of(key_mentions, key, response_mentions, tree)
    response_spans = spans_of(response_mentions, response, key_mentions, tree)
    matched = match_spans(key_spans, response_spans, profile)
    counts = count([[matched.get(k, ~k) for k in chain] for chain in key_rows], response_rows)
    if profile.extra_metrics:
        counts["mor"] = mention_overlap(key_spans, response_spans)
        counts["zero"] = zero_anaphors(key_rows, response_rows, key_spans, response_spans, matched)
    return counts


def _flatten(chains: Sequence[Sequence[Mention]]) -> tuple[list[Mention], list[range]]:
    mentions: list[Mention] = []
    rows = []
    for chain in chains:
        rows.append(range(len(mentions), len(mentions) + len(chain)))
        mentions += chain
    return mentions, rows
