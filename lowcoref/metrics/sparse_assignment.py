"""The best pairing within connected groups that have many cycles, by SciPy's sparse solver.

That solver's time grows with the square of the rows even where they hardly compete, so groups that
are nearly trees, as a real system's are, are left to `lowcoref.metrics.assignment`.
"""

from __future__ import annotations

from collections.abc import Mapping
from itertools import compress

import numpy as np
from scipy.sparse import csgraph, csr_matrix

from lowcoref.core.arrays import Array

_MANY_CYCLES = 1000
# The solver can loop for ever on rounding errors, and whole numbers of this size have none.
_SCALE = 2**40


def assign_tangled(
    weights: Mapping[tuple[int, int], float],
) -> tuple[dict[int, int], dict[tuple[int, int], float]]:
    """The column of each row in a tangled group, and the cells of the other groups."""
    cells, values = np.array(list(weights)), np.array(list(weights.values()))
    rows, columns = (np.unique(side, return_inverse=True)[1] for side in cells.T)
    columns += rows.max() + 1
    size = columns.max() + 1
    graph = csr_matrix((values, (rows, columns)), shape=(size, size))
    count, group = csgraph.connected_components(graph, directed=False)
    cycles = np.bincount(group[rows], minlength=count) - np.bincount(group) + 1
    tangled = cycles[group[rows]] > _MANY_CYCLES
    pairs = _solve(cells[tangled], values[tangled]) if tangled.any() else {}
    return pairs, dict(compress(weights.items(), ~tangled))


def _solve(cells: Array, values: Array) -> dict[int, int]:
    (row_names, rows), (column_names, columns) = (
        np.unique(side, return_inverse=True) for side in cells.T
    )
    # The solver pairs every row, so each gets a spare column that stands for having none.
    spare = np.arange(len(row_names))
    costs = -1 - np.r_[np.round(values / values.max() * _SCALE), np.zeros(len(spare))]
    table = csr_matrix((costs, (np.r_[rows, spare], np.r_[columns, len(column_names) + spare])))
    rows, columns = csgraph.min_weight_full_bipartite_matching(table)
    real = columns < len(column_names)
    chosen = row_names[rows[real]].tolist(), column_names[columns[real]].tolist()
    return dict(zip(*chosen, strict=True))
