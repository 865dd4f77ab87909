"""The gold standard as training sees it: many correct structures, of which the easiest is used.

Liu, Mitamura and Hovy (2018), section 3.1.2. Gold clusters allow any tree that spans them. Gold
links hold between events, and so allow any choice of one mention to stand for each event.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Protocol

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.decoding.graph import Arcs, Reachability, best_first, first_of_each


class Gold(Protocol):
    arcs: Arcs
    inferable: Array
    """Whether each arc follows from the gold standard, by closure and through coreference."""

    def matches(self, chosen: Array) -> bool:
        """Whether these arcs imply just what the gold standard does (line 7 of Algorithm 1)."""

    def easiest(self, scores: Array) -> Array:
        """The arcs of the correct structure that scores highest (line 8)."""

    def missed(self, easiest: Array, chosen: Array) -> Array:
        """The arcs of that structure for which the chosen arcs have nothing to show."""


class GoldTree:
    """Gold clusters: a number for each mention, and -1 for one that corefers with nothing."""

    def __init__(self, arcs: Arcs, cluster: Array) -> None:
        self.arcs = arcs
        self.inferable = (cluster[arcs.earlier] == cluster[arcs.later]) & (cluster[arcs.later] >= 0)
        self._anaphors = len(np.unique(arcs.later[self.inferable]))

    def matches(self, chosen: Array) -> bool:
        return len(chosen) == self._anaphors and bool(self.inferable[chosen].all())

    def easiest(self, scores: Array) -> Array:
        ranked = best_first(self.arcs, scores, np.flatnonzero(self.inferable))
        return first_of_each(self.arcs, ranked)

    def missed(self, easiest: Array, chosen: Array) -> Array:
        return np.setdiff1d(easiest, chosen)


class GoldGraph:
    """Gold links as distinct ``(parent, child)`` events, with no cycle among them."""

    def __init__(self, arcs: Arcs, edges: Sequence[tuple[int, int]]) -> None:
        self.arcs = arcs
        closure = Reachability(len(arcs.event), edges)
        self.inferable = closure.reach(arcs.event[arcs.parent], arcs.event[arcs.child])
        minimal = {e for e, kept in zip(edges, closure.irreducible(edges), strict=True) if kept}
        correct = np.flatnonzero(self.inferable)
        self._arc: dict[tuple[int, int], int] = {}
        self._options: dict[tuple[int, int], list[int]] = defaultdict(list)
        for arc, edge in zip(correct.tolist(), arcs.edges(correct), strict=True):
            if edge in minimal:
                self._arc[int(arcs.parent[arc]), int(arcs.child[arc])] = arc
                self._options[edge].append(arc)
        self._edges_at: dict[int, list[tuple[int, int]]] = defaultdict(list)
        for edge in self._options:
            for event in edge:
                self._edges_at[event].append(edge)
        self._mentions: dict[int, list[int]] = defaultdict(list)
        for mention, event in enumerate(arcs.event.tolist()):
            self._mentions[event].append(mention)

    def matches(self, chosen: Array) -> bool:
        # Two graphs have the same closure just when they have the same transitive reduction.
        found = set(self.arcs.edges(chosen))
        return bool(self.inferable[chosen].all()) and found >= self._options.keys()

    def easiest(self, scores: Array) -> Array:
        """One mention stands for each event.

        The best joint choice is a hard search. This one starts from the mentions of the best arcs,
        and changes one event's mention at a time for as long as the graph's score rises.
        """
        standing: dict[int, int] = {}
        for arc in sorted(self._arc.values(), key=lambda arc: -scores[arc]):
            ends = {int(self.arcs.event[m]): int(m) for m in self._ends(arc)}
            if all(standing.get(event, mention) == mention for event, mention in ends.items()):
                standing |= ends
        standing = {
            event: standing.get(event, self._mentions[event][0]) for event in self._edges_at
        }
        attached = Counter(self.arcs.later[self._between(standing, self._options)].tolist())
        # The score rises with every change; the bound is for rounding errors.
        for _ in range(len(self.arcs.event)):
            if not sum(self._improve(event, standing, attached, scores) for event in standing):
                break
        return np.array(sorted(self._between(standing, self._options)), dtype=np.int64)

    def missed(self, easiest: Array, chosen: Array) -> Array:
        found = Reachability(len(self.arcs.event), self.arcs.edges(chosen))
        implied = [found.reaches(*edge) for edge in self.arcs.edges(easiest)]
        return np.compress(np.logical_not(implied), easiest)

    def _ends(self, arc: int) -> tuple[int, int]:
        return self.arcs.earlier[arc], self.arcs.later[arc]

    def _between(self, standing: dict[int, int], edges: Iterable[tuple[int, int]]) -> list[int]:
        found = (self._arc.get((standing[parent], standing[child])) for parent, child in edges)
        return [arc for arc in found if arc is not None]

    def _improve(
        self, event: int, standing: dict[int, int], attached: Counter[int], scores: Array
    ) -> bool:
        """Give one event its best mention, and say if that was a change."""
        if len(self._mentions[event]) == 1:
            return False
        edges, current, later = self._edges_at[event], standing[event], self.arcs.later
        attached.subtract(later[self._between(standing, edges)].tolist())

        def worth(mention: int) -> tuple[int, float, bool]:
            standing[event] = mention
            arcs = self._between(standing, edges)
            off_root = sorted({m for m in later[arcs].tolist() if not attached[m]})
            gain = scores[arcs].sum() - scores[len(self.arcs) :][off_root].sum()
            # Mentions far apart have no candidate arc, so keeping every edge comes first.
            return len(arcs), gain, mention == current

        standing[event] = max(self._mentions[event], key=worth)
        attached.update(later[self._between(standing, edges)].tolist())
        return standing[event] != current
