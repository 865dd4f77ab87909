"""Baselines. Each proposes some arcs by a rule, and the decoder keeps those that fit together."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import pairwise
from typing import TypeAlias

import numpy as np

from lowcoref.core.arrays import codes, previous_equal
from lowcoref.core.document import Document
from lowcoref.core.event_graph import Edge
from lowcoref.core.union_find import connected
from lowcoref.decoding.graph import Arcs
from lowcoref.events.learner import Scored, Settings
from lowcoref.events.task import TASKS
from lowcoref.features.events.table import EventTable
from lowcoref.storage.archive import State

Rule: TypeAlias = Callable[[EventTable, Document], Iterable[Edge]]
"""Gives ``(parent, child)`` mentions. Its docstring is the reason that `explain` shows."""


def singletons(table: EventTable, document: Document) -> list[Edge]:
    """no link is made"""
    return []


def matching(table: EventTable, document: Document) -> list[Edge]:
    """the same type and realis"""
    return _nearest_equal((event.type, event.realis) for event in table.events)


def same_lemma(table: EventTable, document: Document) -> list[Edge]:
    """the same lemma"""
    return _nearest_equal(table.lemma)


def adjacent(table: EventTable, document: Document) -> list[Edge]:
    """next to each other in a sentence"""
    return _nearest_equal(table.sentence.tolist())


def adjacent_reversed(table: EventTable, document: Document) -> list[Edge]:
    """next to each other in a sentence, and told in reverse"""
    return [(b, a) for a, b in adjacent(table, document)]


def nearest_earlier(table: EventTable, document: Document) -> list[Edge]:
    """the nearest earlier event"""
    changes = np.flatnonzero(np.diff(table.event)) + 1
    runs = pairwise([*changes.tolist(), len(table)])
    return [(start - 1, mention) for start, stop in runs for mention in range(start, stop)]


def oracle_temporal(table: EventTable, document: Document) -> list[Edge]:
    """a temporal link within a gold script"""
    # The paper's informed baseline (section 4.2), and the one learner that reads gold links.
    scripts = connected(range(len(table)), TASKS["sequencing"].gold_edges(document))
    script = {event: number for number, events in enumerate(scripts) for event in events}
    links = []
    for source, target, relation in table.temporal_links():
        if script[table.event[source]] == script[table.event[target]]:
            links += {"BEFORE": [(source, target)], "AFTER": [(target, source)]}.get(relation, [])
    return links


def _nearest_equal(values: Iterable[Hashable]) -> list[Edge]:
    return [(a, b) for b, a in enumerate(previous_equal(codes(values)).tolist()) if a >= 0]


class Baseline:
    def __init__(self, rule: Rule, settings: Settings) -> None:
        self._rule, self._settings = rule, settings

    def fit(self, train: Sequence[Document], dev: Sequence[Document]) -> None:
        """A rule has nothing to learn."""

    def score(self, document: Document) -> Scored:
        directed = self._settings.task.directed
        table = EventTable(document, self._settings.lexicon, directed)
        links = np.array(sorted(set(self._rule(table, document))), dtype=np.int64).reshape(-1, 2)
        backward = links[:, 0] > links[:, 1]
        arcs = Arcs(table.event, links.min(axis=1), links.max(axis=1), backward, not directed)
        scores = np.repeat([1.0, 0.0], [len(arcs), len(table)])
        return Scored(arcs, scores, lambda asked: [self._rule.__doc__ or ""] * len(asked))

    def summary(self) -> State:
        return {}

    def recipe(self) -> State:
        return {}

    def to_state(self) -> State:
        return {}

    def restore(self, state: State) -> None:
        """A rule has no state."""
