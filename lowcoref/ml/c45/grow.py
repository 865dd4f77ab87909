"""Growing a tree, a whole level at a time.

A node becomes a leaf when its rows are of one class, when they are too few, or when no test
gains anything. Otherwise it takes the best test, and a row whose value is unknown is shared among
the branches in proportion to the known rows (Quinlan, 1993, chapters 2 and 3).
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from lowcoref.core.arrays import Array, ranges
from lowcoref.ml.c45.criterion import TOLERANCE, Criterion
from lowcoref.ml.c45.rows import Rows
from lowcoref.ml.c45.splits import count_cells, multiway_splits, threshold_splits
from lowcoref.ml.c45.storage import LEAF, REST, Tree


@dataclass(frozen=True, eq=False)
class _Level:
    """The rows, or parts of rows, that have reached the nodes of one depth."""

    row: Array
    node: Array
    weight: Array

    def within(self, nodes: Array) -> _Level:
        """The rows of the nodes in a mask, with those nodes numbered afresh."""
        kept = nodes[self.node]
        return _Level(self.row[kept], (np.cumsum(nodes) - 1)[self.node[kept]], self.weight[kept])


def grow(
    rows: Rows,
    classes: int,
    nominal: Array,
    criterion: Criterion,
    min_leaf: float = 2,
    max_depth: int | None = None,
) -> Tree:
    """Grow an unpruned tree. ``nominal`` is a mask of the columns that are tested for equality."""
    chooser = _Chooser(rows, nominal, criterion, min_leaf)
    level = _Level(np.arange(len(rows.y)), np.zeros(len(rows.y), dtype=np.intp), rows.weight)
    parent, value, share = np.array([-1]), np.array([REST]), np.ones(1)
    grown: list[tuple[Array, ...]] = []
    offset = 0
    while len(parent):
        cell = level.node * classes + rows.y[level.row]
        counts = np.bincount(cell, level.weight, len(parent) * classes).reshape(-1, classes)
        counts = counts.astype(np.float64)
        weight = counts.sum(axis=1)
        mixed = (weight - counts.max(axis=1) > TOLERANCE) & (weight >= 2 * min_leaf - TOLERANCE)
        feature, threshold = np.full(len(parent), LEAF), np.zeros(len(parent))
        if mixed.any() and len(grown) != max_depth:
            feature[mixed], threshold[mixed] = chooser.choose(level.within(mixed), counts[mixed])
        split = feature != LEAF
        multiway = split & nominal[feature]
        grown.append((parent, value, share, counts, feature, multiway))
        level = level.within(split)
        tested = rows.X[level.row, feature[split][level.node]]
        level, owner, value, share = _divide(level, tested, multiway[split], threshold[split])
        parent = offset + np.flatnonzero(split)[owner]
        offset += len(feature)
    return Tree(*map(np.concatenate, zip(*grown, strict=True)))


class _Chooser:
    """Finds the best test for each node."""

    def __init__(self, rows: Rows, nominal: Array, criterion: Criterion, min_leaf: float) -> None:
        self.y, self.nominal, self.criterion, self.min_leaf = rows.y, nominal, criterion, min_leaf
        self.values = [np.unique(column[~np.isnan(column)]) for column in rows.X.T]
        self.codes = [
            np.where(np.isnan(column), 0, np.searchsorted(values, column) + 1).astype(np.int32)
            for values, column in zip(self.values, rows.X.T, strict=True)
        ]
        # A nominal column with nearly a value for each row would inflate the average gain.
        many = nominal & (np.array([len(v) for v in self.values]) >= 0.3 * rows.weight.sum())
        self.averaged = ~many | many.all()

    def choose(self, level: _Level, counts: Array) -> tuple[Array, Array]:
        """Each node's column, or `LEAF`, and its threshold."""
        y, splits = self.y[level.row], []
        for codes, nominal in zip(self.codes, self.nominal, strict=True):
            cells = count_cells(level.node, codes[level.row], y, level.weight, counts)
            splits.append(
                multiway_splits(cells, self.min_leaf)
                if nominal
                else threshold_splits(cells, self.min_leaf, self.criterion.guards_thresholds)
            )
        merit = self.criterion.merit(
            np.array([split.gain for split in splits]),
            np.array([split.split_information for split in splits]),
            self.averaged,
        )
        best = merit.max(axis=0)
        feature = np.where(best > TOLERANCE, np.argmax(merit > best - TOLERANCE, axis=0), LEAF)
        threshold = np.zeros(len(feature))
        for column in np.unique(feature[(feature != LEAF) & ~self.nominal[feature]]):
            nodes, values = feature == column, self.values[column].astype(np.float64)
            below, above = splits[column].below[nodes] - 1, splits[column].above[nodes] - 1
            # As in C4.5, the threshold is the greatest training value not above the midpoint.
            middle = values[below] / 2 + values[above] / 2
            place = np.searchsorted(values, middle + np.abs(middle) * 1e-12, "right") - 1
            threshold[nodes] = values[np.clip(place, below, above - 1)]
        return feature, threshold


def _divide(
    level: _Level, tested: Array, multiway: Array, threshold: Array
) -> tuple[_Level, Array, Array, Array]:
    """Pass the rows to the next level. Also gives each branch's node, value and share."""
    known = ~np.isnan(tested)
    node, tested = level.node[known], tested[known]
    side = np.where(tested <= threshold[node], threshold[node], REST)
    taken = np.concatenate([np.where(multiway[node], tested, side), np.full(len(multiway), REST)])
    values, code = np.unique(taken, return_inverse=True)
    keys = np.concatenate([node, np.arange(len(multiway))]) * len(values) + code
    branches, child = np.unique(keys, return_inverse=True)
    owner, value = np.divmod(branches, max(len(values), 1))
    child = child[: len(node)]
    weight = np.bincount(child, level.weight[known], len(branches))
    share = weight / np.bincount(owner, weight)[owner]

    spread = level.node[~known]
    part, branch = ranges(np.searchsorted(owner, spread), np.searchsorted(owner, spread, "right"))
    part, branch = np.flatnonzero(~known)[part[share[branch] > 0]], branch[share[branch] > 0]
    below = _Level(
        np.concatenate([level.row[known], level.row[part]]),
        np.concatenate([child, branch]),
        np.concatenate([level.weight[known], level.weight[part] * share[branch]]),
    )
    return below, owner, values[value], share
