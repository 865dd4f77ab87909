"""A decision tree as flat arrays, and the way that a row finds its leaves.

Nodes are in breadth-first order, so a node's children stand together, sorted by the value that
leads to them. The last child takes whatever the others do not: the values above a threshold, or
the nominal values that no other branch names. A row whose value is unknown goes down every
branch, in that branch's share (Quinlan, 1993, chapter 3). A forest is a tree with several roots.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from functools import cached_property

import numpy as np

from lowcoref.core.arrays import Array, ranges
from lowcoref.storage.archive import State

LEAF = -1
REST = np.inf
"""The value on a node's last branch."""


@dataclass(frozen=True, eq=False)
class Tree:
    """Each field is (n_nodes,), but ``counts``, which is (n_nodes, n_classes)."""

    parent: Array
    """-1 for a root."""
    value: Array
    """What leads here from the parent: a nominal value, an upper bound, or `REST`."""
    share: Array
    """The part of a row that comes here when its value for the parent's test is unknown."""
    counts: Array
    """The training weight of each class that reached the node."""
    feature: Array
    """The column that the node tests, or `LEAF`."""
    nominal: Array
    """Whether the test is for equality, and not against a threshold."""

    @cached_property
    def first(self) -> Array:
        """Each node's first child."""
        return np.searchsorted(self.parent, np.arange(len(self.parent)), "left")

    @cached_property
    def stop(self) -> Array:
        """One past each node's last child."""
        return np.searchsorted(self.parent, np.arange(len(self.parent)), "right")

    @cached_property
    def weight(self) -> Array:
        return np.asarray(self.counts.sum(axis=1))

    @cached_property
    def errors(self) -> Array:
        """The training weight that each node would get wrong as a leaf."""
        return np.asarray(self.weight - self.counts.max(axis=1))

    @cached_property
    def leaves(self) -> Array:
        """Which nodes are leaves that some training row reached."""
        return np.asarray((self.feature == LEAF) & (self.weight > 0))

    @cached_property
    def distribution(self) -> Array:
        """Class probabilities. A branch that no training row took answers as its parent does."""
        counts = self.counts.copy()
        for level in list(self.levels())[1:]:
            empty = level[self.weight[level] == 0]
            counts[empty] = counts[self.parent[empty]]
        return np.asarray(counts / np.maximum(counts.sum(axis=1, keepdims=True), 1e-300))

    @property
    def size(self) -> int:
        """The number of nodes, without the branches that no training row took."""
        return int(np.count_nonzero((self.weight > 0) | (self.parent < 0)))

    @property
    def roots(self) -> int:
        return int(self.first[0])

    def children(self, node: int) -> range:
        return range(self.first[node], self.stop[node])

    def levels(self) -> Iterator[Array]:
        """The nodes of each depth, from the roots down."""
        start, stop = 0, self.roots
        while start < stop:
            yield np.arange(start, stop)
            start, stop = stop, self.stop[stop - 1]

    def sum_over_leaves(self, values: Array) -> Array:
        """For each node, the sum of ``values`` over the leaves below it."""
        total = np.where(self.leaves, values, 0.0)
        for level in list(self.levels())[:0:-1]:
            np.add.at(total, self.parent[level], total[level])
        return total

    def cut(self, nodes: Array) -> Tree:
        """The tree in which the nodes of this mask are leaves."""
        kept = self.parent < 0
        for level in list(self.levels())[1:]:
            kept[level] = kept[self.parent[level]] & ~nodes[self.parent[level]]
        parent = np.where(self.parent < 0, -1, (np.cumsum(kept) - 1)[self.parent])
        whole = replace(self, parent=parent, feature=np.where(nodes, LEAF, self.feature))
        return Tree(**{name: array[kept] for name, array in whole.to_state().items()})

    def branch(self, node: Array, value: Array) -> Array:
        """The child of each node that a known value leads to."""
        first, last = self.first[node], self.stop[node] - 1
        child = first + (value > self.value[first])
        wide = np.flatnonzero(last - first > 2)
        if len(wide):
            found = np.searchsorted(self._branches, _ordered_pairs(node[wide], value[wide]))
            child[wide] = np.minimum(found, last[wide])
        return np.where(self.nominal[node] & (self.value[child] != value), last, child)

    def descend(self, X: Array) -> tuple[Array, Array, Array]:
        """Send (n_rows, n_columns) down. Gives each arrival's row, leaf and part: (n_arrivals,)."""
        row = np.repeat(np.arange(len(X)), self.roots)
        node, part = np.tile(np.arange(self.roots), len(X)), np.ones(len(row))
        arrived = []
        while True:
            done = self.feature[node] == LEAF
            arrived.append((row[done], node[done], part[done]))
            if done.all():
                row, node, part = map(np.concatenate, zip(*arrived, strict=True))
                return row, node, part
            row, node, part = row[~done], node[~done], part[~done]
            value = X[row, self.feature[node]]
            unknown = np.isnan(value)
            spread = node[unknown]
            node = self.branch(node, value)
            if len(spread):
                owner, child = ranges(self.first[spread], self.stop[spread])
                taken = self.share[child] > 0
                owner, child = np.flatnonzero(unknown)[owner[taken]], child[taken]
                row = np.concatenate([row[~unknown], row[owner]])
                node = np.concatenate([node[~unknown], child])
                part = np.concatenate([part[~unknown], part[owner] * self.share[child]])

    def average(self, X: Array, values: Array) -> Array:
        """The mean of ``values``, (n_nodes, ...), over each row's leaves: (n_rows, ...)."""
        means = np.zeros((len(X), *values.shape[1:]))
        step = max(1, (1 << 16) // self.roots)
        for start in range(0, len(X), step):
            row, leaf, part = self.descend(X[start : start + step])
            np.add.at(means, start + row, (values[leaf].T * part).T)
        return means / self.roots

    @cached_property
    def _branches(self) -> Array:
        return _ordered_pairs(self.parent, self.value)

    def to_state(self) -> State:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @classmethod
    def from_state(cls, state: State, columns: int) -> Tree:
        """Rebuild a tree over so many columns, and refuse arrays in which a row could get lost."""
        tree = cls(**state)
        nodes = np.arange(len(tree.parent))
        if (
            any(len(array) != len(nodes) for array in state.values())
            or (tree.parent >= nodes).any()
            or (np.diff(tree.parent) < 0).any()
            or not LEAF <= tree.feature.min() <= tree.feature.max() < columns
            or ((tree.feature == LEAF) != (tree.stop - tree.first < 2)).any()
        ):
            raise ValueError("its tree is inconsistent")
        return tree


def _ordered_pairs(major: Array, minor: Array) -> Array:
    """Pairs that numpy can search: it orders complex numbers by real, then imaginary part."""
    pairs = major.astype(np.complex128)
    pairs.imag = minor
    return pairs
