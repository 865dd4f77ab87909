"""Scores for event triggers, coreference, After links and subevent links.

Coreference is scored as by the TAC-KBP scorer: MUC, B-cubed, CEAF-e, BLANC and their mean, with
singletons kept. Links are scored by `sequencing`, under one of two profiles:

- ``paper``: both graphs have the gold clusters as nodes, and each edge counts once.
- ``kbp``: each graph has its own clusters as nodes, and an edge counts |A| × |B| times.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lowcoref._version import __version__
from lowcoref.core.document import Document, Documents
from lowcoref.core.event_graph import (
    RELATIONS,
    Relation,
    all_clusters,
    node_numbers,
    sort_links,
    warn_of_dropped,
)
from lowcoref.core.exceptions import choose
from lowcoref.metrics.counts import Counts, Score
from lowcoref.metrics.event_matching import Matched, match_events
from lowcoref.metrics.partition import count, pool
from lowcoref.metrics.pooled import PooledScores, metric
from lowcoref.metrics.sequencing import Graph, closure_and_reduction
from lowcoref.metrics.triggers import ATTRIBUTES, TRIGGER_LABELS, count_triggers

COREFERENCE = {"muc": "MUC", "bcub": "B-cubed", "ceafe": "CEAF-e", "blanc": "BLANC"}
LABELS = COREFERENCE | {"mean": "Mean", "after": "After", "subevent": "Subevent"}

# What each node of a graph stands for, and the node of each event id.
_Nodes = tuple[Sequence[Sequence[int]], Mapping[str, int]]


@dataclass(frozen=True, repr=False)
class EventScores(PooledScores[str]):
    """Event scores, in percent. Adding two, as for folds, pools their documents.

    Attributes
    ----------
    mean : float
        The mean F1 of MUC, B-cubed, CEAF-e and BLANC.
    muc, bcub, ceafe, blanc, after, subevent
        Each has ``precision``, ``recall`` and ``f1``.
    triggers, trigger_overlap, trigger_type, trigger_realis, trigger_type_realis
        The same for finding events. All but ``trigger_overlap`` give part of a point for part of
        a span.
    signature : str
        The settings and the version. Scores are comparable only if their signatures agree.
    """

    settings: str = "match:span+type"
    attributes: frozenset[str] = frozenset()
    """Those of ``type`` and ``realis`` that the key has. Tables leave out the others."""

    _LABELS = LABELS | TRIGGER_LABELS
    _MEAN = "mean"
    _AVERAGED = tuple(COREFERENCE)

    muc = metric("muc")
    bcub = metric("bcub")
    ceafe = metric("ceafe")
    blanc = metric("blanc")
    after = metric("after")
    subevent = metric("subevent")
    triggers = metric("triggers")
    trigger_overlap = metric("trigger_overlap")
    trigger_type = metric("trigger_type")
    trigger_realis = metric("trigger_realis")
    trigger_type_realis = metric("trigger_type_realis")

    @property
    def mean(self) -> float:
        return self._mean(self.metrics)

    @property
    def signature(self) -> str:
        return f"events|profile:{self.profile}|singletons:yes|{self.settings}|version:{__version__}"

    def _pool(self, totals: Mapping[str, Counts]) -> dict[str, Score]:
        return pool(totals)

    def _figures(self) -> dict[str, tuple[float | None, float | None, float]]:
        figures = super()._figures().items()
        return {m: row for m, row in figures if self.attributes.issuperset(ATTRIBUTES.get(m, ()))}


def score_events(
    key: Documents,
    response: Documents,
    *,
    profile: str = "paper",
    match: str = "exact",
    sentences: str = "all",
) -> EventScores:
    """Score a response's triggers, clusters, After links and subevent links against a key.

    Parameters
    ----------
    key, response : Corpus, Document or list of Document
        Documents are paired by name, and events by span and type. On both sides, a link that lies
        inside a cluster or closes a cycle is dropped, with a counted warning.
    profile : {"paper", "kbp"}
        How links are weighed: once for each pair of gold clusters, or as the KBP scorer does, once
        for each pair of mentions in a side's own clusters. Coreference is the same under both.
    match : {"exact", "overlap"}
        Which response event stands for a key event in clusters and links: one with its span and
        type, as in the KBP scorer, or the one that overlaps it most.
    sentences : {"all", "marked"}
        ``marked`` scores only the sentences in which the key has an event, for a corpus such as
        ECB+ that leaves the others unannotated.

    Returns
    -------
    EventScores
        ``.mean``, ``.muc.f1``, ``.after.recall`` and so on, in percent, with ``.signature``,
        ``.to_dict()`` and ``.to_frame()``.

    Raises
    ------
    LowcorefError
        If a document is on one side only, or a link names an unknown event.
    """
    nodes_of = choose(_PROFILES, profile, "profile")
    matches = match_events(key, response, match, sentences)
    overlap, marked = match == "overlap", sentences == "marked"
    documents = [count(*_clusters(each), COREFERENCE) for each in matches]
    key_nodes, response_nodes = zip(*map(nodes_of, matches), strict=True)
    for relation in RELATIONS:
        keys = _graphs([m.key for m in matches], key_nodes, relation, "gold")
        responses = _graphs([m.response for m in matches], response_nodes, relation, "response")
        for counts, first, second in zip(documents, keys, responses, strict=True):
            counts[relation] = closure_and_reduction(first, second)
    for counts, each in zip(documents, matches, strict=True):
        counts |= count_triggers(each.key.events, each.response.events)
    settings = f"match:{'overlap' if overlap else 'span+type'}" + "|sentences:marked" * marked
    events = [event for each in matches for event in each.key.events]
    attributes = frozenset(a for a in ("type", "realis") if any(getattr(e, a) for e in events))
    names = tuple(each.key.name for each in matches)
    return EventScores(profile, names, tuple(documents), settings, attributes)


def _clusters(match: Matched) -> tuple[list[list[int]], list[list[int]]]:
    return (
        [[match.key_numbers[name] for name in c] for c in all_clusters(match.key)],
        [[match.response_numbers[name] for name in c] for c in all_clusters(match.response)],
    )


def _graphs(
    documents: Sequence[Document], nodes: Sequence[_Nodes], relation: Relation, side: str
) -> list[Graph]:
    links = [sort_links(d, relation, node) for d, (_, node) in zip(documents, nodes, strict=True)]
    warn_of_dropped(f"{side} {relation}", zip((d.name for d in documents), links, strict=True))
    return [
        Graph(members, [(node[a], node[b]) for a, b in each.kept])
        for (members, node), each in zip(nodes, links, strict=True)
    ]


def gold_clusters(match: Matched) -> tuple[_Nodes, _Nodes]:
    """The nodes of the key's graph and of the response's, under the paper's profile."""
    gold = node_numbers(all_clusters(match.key))
    by_number = {number: gold[name] for name, number in match.key_numbers.items()}
    # An event that the key lacks is a node of its own: its number is past those of the key.
    response = {name: by_number.get(n, n) for name, n in match.response_numbers.items()}
    members = [[node] for node in range(len(match.key.events) + len(match.response.events))]
    return (members, gold), (members, response)


def _own_clusters(match: Matched) -> tuple[_Nodes, _Nodes]:
    key, response = _clusters(match)
    return (
        (key, node_numbers(all_clusters(match.key))),
        (response, node_numbers(all_clusters(match.response))),
    )


_PROFILES = {"paper": gold_clusters, "kbp": _own_clusters}
