"""Best-first decoding of a latent antecedent tree or graph.

Liu, Mitamura and Hovy (2018), section 3.1. Mentions stand in text order after a root. An arc joins
a mention to an earlier one, and runs forward (the earlier is the parent) or backward. One pass
from left to right takes each mention's arcs, best first, while they score above its arc to the
root. A tree keeps one. A graph keeps all that neither close a cycle nor follow from the others,
judged between events, since coreferent mentions share their links.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lowcoref.core.arrays import Array


@dataclass(frozen=True, eq=False)
class Arcs:
    """The candidate arcs of one document. Mentions are numbered in text order from 0.

    Scores come as one vector: a score for each arc, then one for each mention's arc to the root.
    """

    event: Array
    """The event of each mention, as a number below the count of mentions."""
    earlier: Array
    later: Array
    backward: Array
    tree: bool = False

    def __len__(self) -> int:
        return len(self.later)

    @cached_property
    def parent(self) -> Array:
        return np.where(self.backward, self.later, self.earlier)

    @cached_property
    def child(self) -> Array:
        return np.where(self.backward, self.earlier, self.later)

    def edges(self, chosen: Array) -> list[tuple[int, int]]:
        """The parent and child events of these arcs."""
        parents, children = self.event[self.parent[chosen]], self.event[self.child[chosen]]
        return list(zip(parents.tolist(), children.tolist(), strict=True))


class Reachability:
    """The paper's sets R(m): the nodes that can be reached from each node, as rows of bits."""

    def __init__(self, size: int, edges: Iterable[tuple[int, int]] = ()) -> None:
        # One buffer under two views: single bits are quicker without numpy, and rows with it.
        self._width = size // 8 + 1
        self._bytes = bytearray(size * self._width)
        self._rows = np.frombuffer(self._bytes, np.uint8).reshape(size, self._width)
        for parent, child in edges:
            self.add(parent, child)

    def reaches(self, parent: int, child: int) -> bool:
        return bool(self._bytes[parent * self._width + (child >> 3)] >> (child & 7) & 1)

    def reach(self, parents: Array | slice, children: Array | int) -> Array:
        """`reaches`, for many pairs."""
        found: Array = (self._rows[parents, children >> 3] >> (children & 7) & 1).astype(bool)
        return found

    def add(self, parent: int, child: int) -> None:
        gaining = self.reach(slice(None), parent) & ~self.reach(slice(None), child)
        gaining[parent] = True
        gained = self._rows[child].copy()
        gained[child >> 3] |= 1 << (child & 7)
        self._rows[gaining] |= gained

    def irreducible(self, edges: Sequence[tuple[int, int]]) -> Array:
        """Which of the edges that built these sets are in the transitive reduction."""
        indirect = Reachability(len(self._rows))
        for parent, child in edges:
            indirect._rows[parent] |= self._rows[child]
        return np.array([not indirect.reaches(*edge) for edge in edges], dtype=bool)


def decode(arcs: Arcs, scores: Array) -> Array:
    """The arcs chosen, by equation 2. A mention with none hangs from the root."""
    above_root = np.flatnonzero(scores[: len(arcs)] > scores[len(arcs) + arcs.later])
    ranked = best_first(arcs, scores, above_root)
    if arcs.tree:
        return first_of_each(arcs, ranked)
    reachable = Reachability(len(arcs.event))
    accepted = []
    for arc, (parent, child) in zip(ranked.tolist(), arcs.edges(ranked), strict=True):
        cyclic = parent == child or reachable.reaches(child, parent)
        if not cyclic and not reachable.reaches(parent, child):
            reachable.add(parent, child)
            accepted.append(arc)
    chosen = np.array(accepted, dtype=np.int64)
    # The paper's check looks only at the new arc, which can itself make an older one redundant.
    reduced: Array = chosen[reachable.irreducible(arcs.edges(chosen))]
    return reduced


def best_first(arcs: Arcs, scores: Array, among: Array) -> Array:
    """These arcs by their later mention, then best first. A tie goes to the nearer mention."""
    ranked: Array = among[np.lexsort((-arcs.earlier[among], -scores[among], arcs.later[among]))]
    return ranked


def first_of_each(arcs: Arcs, ranked: Array) -> Array:
    """The first of each mention's arcs."""
    first: Array = ranked[np.diff(arcs.later[ranked], prepend=-1) != 0]
    return first


def tree_clusters(arcs: Arcs, chosen: Array) -> Array:
    """For each mention, the first mention of the cluster that a decoded tree puts it in."""
    first = np.arange(len(arcs.event))
    first[arcs.later[chosen]] = arcs.earlier[chosen]
    while not np.array_equal(first, first[first]):
        first = first[first]
    return first
