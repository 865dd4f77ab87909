"""The one-to-one pairing of rows and columns with the greatest total weight, on a sparse table.

This is the Hungarian method in its shortest-path form (Jonker and Volgenant 1987). Rows join one
at a time. Each has a profit and each column a price, and a search from the new row finds the
cheapest way to make room for it: a path that ends at a free column, or at a row that gives up its
own. The search follows only cells that exist, so it never leaves the row's connected group.

Importing SciPy takes longer than scoring a corpus, so its solver is kept for the rare group that
is large and tangled, where searches are long.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from heapq import heappop, heappush
from math import inf

# Weights become whole numbers, so that rounding cannot hide a tie and prolong a search.
_SCALE = 2**48
_LARGE = 10_000


@dataclass(slots=True)
class _Side:
    """The rows, or the columns."""

    cells: dict[int, dict[int, int]] = field(default_factory=dict)
    value: dict[int, int] = field(default_factory=dict)
    """A row's profit or a column's price. It is 0 for one that has no partner."""
    partner: dict[int, int] = field(default_factory=dict)


class Assignment:
    """A best pairing that stays best while its rows are changed."""

    def __init__(self, weights: Mapping[tuple[int, int], float]) -> None:
        self._rows, self._columns, self._total = _Side(), _Side(), 0
        for (row, column), weight in weights.items():
            self._put(row, column, weight)
        for row in self._rows.cells:
            self._total += _admit(row, self._rows, self._columns)

    @property
    def pairs(self) -> dict[int, int]:
        return self._rows.partner

    @property
    def total(self) -> float:
        return self._total / _SCALE

    def set_row(self, row: int, weights: Mapping[int, float]) -> None:
        rows, columns = self._rows, self._columns
        for column in rows.cells.pop(row, ()):
            del columns.cells[column][row]
        if row in rows.partner:
            # The column that the row leaves joins again, from its own side.
            freed = rows.partner.pop(row)
            del columns.partner[freed]
            self._total -= rows.value[row] + columns.value[freed]
            self._total += _admit(freed, columns, rows)
        for column, weight in weights.items():
            self._put(row, column, weight)
        if weights:
            self._total += _admit(row, rows, columns)

    def _put(self, row: int, column: int, weight: float) -> None:
        whole = round(weight * _SCALE)
        self._rows.cells.setdefault(row, {})[column] = whole
        self._columns.cells.setdefault(column, {})[row] = whole
        self._columns.value.setdefault(column, 0)


def best_assignment(weights: Mapping[tuple[int, int], float]) -> dict[int, int]:
    """The column of each row that gets one. Weights are positive, and a missing cell is barred."""
    if is_one_to_one(weights):
        return dict(weights.keys())
    if len(weights) < _LARGE:
        return Assignment(weights).pairs
    from lowcoref.metrics.sparse_assignment import assign_tangled

    pairs, rest = assign_tangled(weights)
    return pairs | Assignment(rest).pairs


def is_one_to_one(cells: Collection[tuple[int, int]]) -> bool:
    """Whether no two cells compete for a row or a column."""
    return len({row for row, _ in cells}) == len({column for _, column in cells}) == len(cells)


def _admit(new: int, rows: _Side, columns: _Side) -> int:
    """Make room for a row, and return what the total gains."""
    profit, price, row_of = rows.value, columns.value, columns.partner
    profit[new] = max([0, *[weight - price[column] for column, weight in rows.cells[new].items()]])
    reached: dict[int, int] = {}
    came_from: dict[int, int] = {}
    settled: list[int] = []
    queue: list[tuple[int, int, int]] = []
    # The cheapest ending so far: a row, and the free column that it takes, if any.
    cost, last_row, last_column = profit[new], new, None
    row, distance, steps = new, 0, 0
    while True:
        here = distance + profit[row]
        if here < cost:
            cost, last_row, last_column = here, row, None
        for column, weight in rows.cells[row].items():
            further = here + price[column] - weight
            if further >= cost:
                continue
            if column not in row_of:
                cost, last_row, last_column = further, row, column
            elif further < reached.get(column, inf):
                reached[column], came_from[column] = further, row
                steps += 1
                heappush(queue, (further, steps, column))
        while queue and queue[0][0] > reached[queue[0][2]]:
            heappop(queue)
        if not queue or queue[0][0] >= cost:
            break
        distance, _, column = heappop(queue)
        settled.append(column)
        row = row_of[column]
    profit[new] -= cost
    for column in settled:
        price[column] += cost - reached[column]
        profit[row_of[column]] -= cost - reached[column]
    _shift(last_row, last_column, came_from, rows, columns)
    return profit[new]


def _shift(
    row: int, column: int | None, came_from: Mapping[int, int], rows: _Side, columns: _Side
) -> None:
    """Walk a path backwards, each row handing its column to the row before it."""
    while True:
        freed = rows.partner.pop(row, None)
        if column is not None:
            rows.partner[row], columns.partner[column] = column, row
        if freed is None:
            return
        row, column = came_from[freed], freed
