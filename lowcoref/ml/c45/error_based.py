"""Error-based pruning, C4.5's own (Quinlan, 1993, chapter 4).

A leaf's errors are estimated by the upper confidence limit of its training errors. From the
leaves up, a subtree gives way to one leaf, or to its own largest branch ("subtree raising"),
where that estimate is no worse.
"""

from __future__ import annotations

import math
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field
from statistics import NormalDist
from typing import Any, TypeAlias

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.ml.c45.rows import Rows
from lowcoref.ml.c45.storage import LEAF, Tree

_SLACK = 0.1 + 1e-6
"""C4.5 prefers the smaller tree unless it is worse by more than a tenth of an error."""

_Steps: TypeAlias = Generator[Any, Any, float]


def estimated_errors(weight: float, errors: float, confidence: float) -> float:
    """The upper confidence limit on the errors of a leaf, with a continuity correction."""
    if weight < 1e-6:
        return 0.0
    if errors < 1:
        # The normal approximation is poor here: go from the exact limit for no errors.
        flawless: float = weight * (1 - confidence ** (1 / weight))
        return flawless + errors * (estimated_errors(weight, 1, confidence) - flawless)
    if errors + 0.5 >= weight:
        return max(weight, errors)
    z, rate = NormalDist().inv_cdf(1 - confidence), (errors + 0.5) / weight
    spread = z * math.sqrt(rate * (1 - rate) / weight + (z / weight) ** 2 / 4)
    return weight * (rate + z * z / (2 * weight) + spread) / (1 + z * z / weight)


def error_based_prune(
    tree: Tree, rows: Rows, confidence: float = 0.25, fractional: bool = True
) -> Tree:
    """Prune a tree that was grown on ``rows``.

    Without ``fractional``, an unknown value keeps the one branch that the tree gives it.
    """
    # First go the subtrees that mend no training error.
    tree = tree.cut(tree.sum_over_leaves(tree.errors) >= tree.errors - 1e-3)
    root = _linked(tree)
    pruner = _Pruner(rows, tree.counts.shape[1], confidence, fractional)
    # The steps of the recursion are run from a list: a tree may be deeper than Python's stack.
    stack, result = [pruner.prune(root, np.arange(len(rows.y)), rows.weight)], None
    while stack:
        try:
            stack.append(stack[-1].send(result))
            result = None
        except StopIteration as finished:
            stack.pop()
            result = finished.value
    return _flat(root)


@dataclass
class _Node:
    value: float
    share: float
    counts: Array
    feature: int
    nominal: bool
    children: list[_Node] = field(default_factory=list)


@dataclass(frozen=True)
class _Pruner:
    rows: Rows
    classes: int
    confidence: float
    fractional: bool

    def prune(self, node: _Node, row: Array, weight: Array) -> _Steps:
        """Prune below a node that these rows reach, and give its estimated errors."""
        node.counts = np.bincount(self.rows.y[row], weight, self.classes).astype(np.float64)
        as_leaf = self._estimate(node.counts)
        if not node.children:
            return as_leaf
        as_subtree = 0.0
        for child, share, reached, part in self._divide(node, row, weight):
            child.share = share
            as_subtree += yield self.prune(child, reached, part)
        largest = max(reversed(node.children), key=lambda child: round(child.counts.sum(), 6))
        as_branch = self._estimate_below(largest, row, weight)
        if as_leaf <= min(as_subtree, as_branch) + _SLACK:
            node.feature, node.nominal, node.children = LEAF, False, []
            return as_leaf
        if as_branch <= as_subtree + _SLACK:
            node.feature, node.nominal = largest.feature, largest.nominal
            node.children = largest.children
            return float((yield self.prune(node, row, weight)))
        return as_subtree

    def _estimate(self, counts: Array) -> float:
        weight = float(counts.sum())
        return estimated_errors(weight, weight - float(counts.max()), self.confidence)

    def _estimate_below(self, top: _Node, row: Array, weight: Array) -> float:
        """The estimated errors of a subtree, if these rows were sent down it."""
        total, waiting = 0.0, [(top, row, weight)]
        while waiting:
            node, row, weight = waiting.pop()
            if node.children:
                waiting += [(child, r, w) for child, _, r, w in self._divide(node, row, weight)]
            else:
                total += self._estimate(np.bincount(self.rows.y[row], weight, self.classes))
        return total

    def _divide(
        self, node: _Node, row: Array, weight: Array
    ) -> Iterator[tuple[_Node, float, Array, Array]]:
        """Each child, its share of the unknown values, and the rows and weights that reach it."""
        tested = self.rows.X[row, node.feature]
        unknown, last = np.isnan(tested), len(node.children) - 1
        values = np.array([child.value for child in node.children])
        branch = np.minimum(np.searchsorted(values, tested), last)
        if node.nominal:
            branch[values[branch] != tested] = last
        branch[unknown] = -1
        known = np.bincount(branch + 1, weight, last + 2)[1:]
        for place, child in enumerate(node.children):
            share = known[place] / known.sum() if self.fractional and known.any() else child.share
            taken = (branch == place) | (unknown & (share > 0))
            yield child, share, row[taken], np.where(unknown, weight * share, weight)[taken]


def _linked(tree: Tree) -> _Node:
    columns = (tree.value, tree.share, tree.counts, tree.feature, tree.nominal)
    nodes = [_Node(*fields) for fields in zip(*columns, strict=True)]
    for node, parent in zip(nodes[1:], tree.parent[1:], strict=True):
        nodes[parent].children.append(node)
    return nodes[0]


def _flat(root: _Node) -> Tree:
    nodes, parent = [root], [-1]
    for place, node in enumerate(nodes):
        nodes += node.children
        parent += [place] * len(node.children)
    names = ("value", "share", "counts", "feature", "nominal")
    return Tree(np.array(parent), *(np.array([getattr(n, name) for n in nodes]) for name in names))
