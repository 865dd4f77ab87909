"""The best test on one column, for all the nodes of a level at once.

The rows are first counted into cells, one for each value that a node holds. A nominal column has
one test, with a branch for each cell. A numeric one has a threshold between any two neighbouring
cells.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.ml.c45.criterion import TOLERANCE, information, information_gain, weighted_log
from lowcoref.ml.c45.rows import compact


@dataclass(frozen=True, eq=False)
class Cells:
    """The class counts, (n_cells, n_classes), of each known value at each node, by node."""

    node: Array
    code: Array
    counts: Array
    node_weight: Array
    """The whole weight of each node, unknown values included."""

    def per_node(self, values: Array) -> Array:
        total = np.zeros((len(self.node_weight), *values.shape[1:]))
        starts = np.flatnonzero(np.diff(self.node, prepend=-1))
        total[self.node[starts]] = np.add.reduceat(values, starts, dtype=np.float64)
        return total


@dataclass(frozen=True, eq=False)
class Splits:
    """One test for each node: every field is (n_nodes,). The gain is NaN where there is none."""

    gain: Array
    split_information: Array
    below: Array
    above: Array
    """The codes of the values on either side of a threshold."""


def count_cells(node: Array, code: Array, y: Array, weight: Array, counts: Array) -> Cells:
    """Count (n_rows,) arrays into cells. Code 0 is unknown. ``counts`` is (n_nodes, n_classes)."""
    nodes, classes = counts.shape
    base = int(code.max()) + 1
    found, cell = compact(node * base + code, nodes * base)
    table = np.bincount(cell * classes + y, weight, len(found) * classes).reshape(-1, classes)
    known = found % base > 0
    return Cells(found[known] // base, found[known] % base, table[known], counts.sum(axis=1))


def multiway_splits(cells: Cells, min_leaf: float) -> Splits:
    """A branch for each value. At least two branches must hold ``min_leaf``."""
    weight, known = cells.counts.sum(axis=1), cells.per_node(cells.counts)
    gain = information_gain(known, cells.per_node(information(cells.counts)), cells.node_weight)
    gain[cells.per_node(weight >= min_leaf - TOLERANCE) < 2] = np.nan
    spread = _split_information(cells, known, cells.per_node(weighted_log(weight)))
    unused = np.zeros(len(gain), dtype=np.intp)
    return Splits(gain, spread, unused, unused)


def threshold_splits(cells: Cells, min_leaf: float, guarded: bool) -> Splits:
    """The threshold of highest gain that leaves ``min_leaf`` on both sides."""
    known, nodes = cells.per_node(cells.counts), len(cells.node_weight)
    left = np.cumsum(cells.counts, axis=0) - (np.cumsum(known, axis=0) - known)[cells.node]
    right = known[cells.node] - left
    least = np.full(nodes, float(min_leaf))
    if guarded:
        least = np.maximum(least, np.minimum(0.1 * known.sum(axis=1) / known.shape[1], 25))
    smaller = np.minimum(left.sum(axis=1), right.sum(axis=1))
    inside = np.diff(cells.node, append=-1) == 0
    cut = np.flatnonzero(inside & (smaller >= least[cells.node] - TOLERANCE))
    node = cells.node[cut]
    remaining = information(left[cut]) + information(right[cut])
    gains = information_gain(known[node], remaining, cells.node_weight[node])

    owners, starts, choices = np.unique(node, return_index=True, return_counts=True)
    near = np.flatnonzero(gains >= np.repeat(np.maximum.reduceat(gains, starts), choices) - 1e-9)
    best = near[np.searchsorted(near, starts)]
    gain, branches = np.full(nodes, np.nan), np.zeros(nodes)
    gain[owners] = gains[best]
    if guarded:
        gain[owners] -= np.log2(choices) / cells.node_weight[owners]
    gain[gain < TOLERANCE] = np.nan
    cut = cut[best]
    branches[owners] = weighted_log(left[cut].sum(axis=1)) + weighted_log(right[cut].sum(axis=1))
    below, above = np.zeros((2, nodes), dtype=np.intp)
    below[owners], above[owners] = cells.code[cut], cells.code[cut + 1]
    return Splits(gain, _split_information(cells, known, branches), below, above)


def _split_information(cells: Cells, known: Array, branches: Array) -> Array:
    """The entropy of the branches' weights, where the unknown values count as one more branch."""
    total = cells.node_weight
    unknown = total - known.sum(axis=1)
    return np.asarray((weighted_log(total) - branches - weighted_log(unknown)) / total)
