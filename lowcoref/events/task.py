"""The three tasks: which labels each predicts, and how they turn into arcs and back."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from lowcoref.core.arrays import Array
from lowcoref.core.document import Document
from lowcoref.core.event_graph import Edge, Relation, with_links
from lowcoref.core.exceptions import UsageError, choose
from lowcoref.core.union_find import chained
from lowcoref.decoding.gold import GoldGraph, GoldTree
from lowcoref.decoding.graph import Arcs, tree_clusters
from lowcoref.decoding.links import rows_by_label
from lowcoref.features.definition import select
from lowcoref.features.events.lexicon import Lexicon
from lowcoref.features.events.table import (
    EventPairs,
    EventTable,
    candidate_pairs,
    cluster_numbers,
    in_text_order,
)
from lowcoref.metrics import partition
from lowcoref.metrics.counts import Counts, total
from lowcoref.metrics.sequencing import Graph, closure_and_reduction

FAR = 3
"""How many earlier mentions of the same lemma are candidates, beyond the window."""


@dataclass(frozen=True)
class Task:
    name: str
    relation: Relation | None
    """The links that it predicts. Coreference predicts clusters."""
    window: int
    """How many earlier mentions are candidates for each mention."""
    arc_names: tuple[str, str]
    """What a mention is to the earlier one, under a forward arc and under a backward one."""

    @property
    def directed(self) -> bool:
        return self.relation is not None

    def pairs(self, document: Document, lexicon: Lexicon) -> EventPairs:
        return candidate_pairs(EventTable(document, lexicon, self.directed), self.window, FAR)

    def labelled_links(self, document: Document) -> list[Edge]:
        """The document's own links, as the places of their mentions in text order."""
        place = {event.id: k for k, event in enumerate(in_text_order(document))}
        return [(place[a], place[b]) for a, b in getattr(document, self.relation or "")]

    def gold_edges(self, document: Document) -> list[Edge]:
        event = cluster_numbers(document).tolist()
        return sorted({(event[a], event[b]) for a, b in self.labelled_links(document)})

    def gold(self, document: Document, arcs: Arcs) -> GoldTree | GoldGraph:
        if self.directed:
            return GoldGraph(arcs, self.gold_edges(document))
        return GoldTree(arcs, cluster_numbers(document))

    def link_count(self, document: Document) -> int:
        if self.relation is not None:
            return len(getattr(document, self.relation))
        return sum(len(set(cluster[1:]) - set(cluster[:1])) for cluster in document.event_clusters)

    def resolved(self, document: Document, arcs: Arcs, chosen: Array) -> Document:
        """The document with the chosen arcs in place of the labels that this task predicts."""
        ids = [event.id for event in in_text_order(document)]
        ends = sorted(zip(arcs.parent[chosen].tolist(), arcs.child[chosen].tolist(), strict=True))
        links = [(ids[parent], ids[child]) for parent, child in ends]
        if self.relation is not None:
            return with_links(document, self.relation, links)
        return replace(document, event_clusters=chained(ids, links))

    def counts(self, document: Document, arcs: Arcs, chosen: Array) -> Mapping[str, Counts]:
        """What `quality` needs to know of one decoded document."""
        if self.relation is None:
            labels = cluster_numbers(document), tree_clusters(arcs, chosen)
            sides = (rows_by_label(side.tolist()) for side in labels)
            return partition.count(next(sides), next(sides), ("muc", "bcub", "ceafe", "blanc"))
        nodes = [[node] for node in range(len(arcs.event))]
        key, response = Graph(nodes, self.gold_edges(document)), Graph(nodes, arcs.edges(chosen))
        return {self.relation: closure_and_reduction(key, response)}


def quality(counts: Sequence[Mapping[str, Counts]]) -> float:
    """A task's own measure: the mean of the four coreference metrics, or the links' F1."""
    scores = partition.pool(total(counts)).values()
    return sum(score.f1 for score in scores) / len(scores)


def task_names(tasks: str | Iterable[str]) -> tuple[str, ...]:
    """The tasks that these names stand for, in the order in which they run."""
    every = (TRIGGERS, *TASKS)
    known = {name: (name,) for name in (*TASKS, TRIGGERS)} | {ALL: every}
    if not (wanted := select(tasks, lambda name: choose(known, name, "task"), ALL)):
        raise UsageError(f"no task is left; choose from {', '.join(known)}")
    return tuple(name for name in every if name in wanted)


TRIGGERS, ALL = "triggers", "all"
TASKS = {
    task.name: task
    for task in (
        Task("coreference", None, 40, ("same as", "same as")),
        Task("sequencing", "after", 20, ("after", "before")),
        Task("subevent", "subevent", 30, ("part of", "contains")),
    )
}
