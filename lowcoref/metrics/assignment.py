"""The one-to-one pairing of rows and columns with the greatest total weight, on a sparse table.

This is the Hungarian method in its shortest-path form (Jonker and Volgenant 1987). Rows join one
at a time. Each has a profit and each column a price, and a search from the new row finds the
cheapest way to make room for it: a path that ends at a free column, or at a row that gives up its
own. The search follows only cells that exist, so it never leaves the row's connected group.

SciPy's solver wants a dense table, which one group of 10,000 chains cannot afford, and importing
it takes longer than scoring a corpus.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from heapq import heappop, heappush
from math import inf

# Weights become whole numbers, so that rounding cannot hide a tie and prolong a search.
_SCALE = 2**48


def best_assignment(weights: Mapping[tuple[int, int], float]) -> dict[int, int]:
    """The column of each row that gets one. Weights are positive, and a missing cell is barred."""
    market = _Market()
    for (row, column), weight in weights.items():
        market.cells.setdefault(row, []).append((column, round(weight * _SCALE)))
        market.price[column] = 0
    for row in market.cells:
        market.admit(row)
    return market.column_of


@dataclass(slots=True)
class _Market:
    cells: dict[int, list[tuple[int, int]]] = field(default_factory=dict)
    price: dict[int, int] = field(default_factory=dict)
    profit: dict[int, int] = field(default_factory=dict)
    column_of: dict[int, int] = field(default_factory=dict)
    row_of: dict[int, int] = field(default_factory=dict)

    def admit(self, new: int) -> None:
        price, profit, row_of = self.price, self.profit, self.row_of
        profit[new] = max(0, *(weight - price[column] for column, weight in self.cells[new]))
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
            for column, weight in self.cells[row]:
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
        self._shift(last_row, last_column, came_from)

    def _shift(self, row: int, column: int | None, came_from: Mapping[int, int]) -> None:
        """Walk the path backwards, each row handing its column to the row before it."""
        while True:
            freed = self.column_of.pop(row, None)
            if column is not None:
                self.column_of[row], self.row_of[column] = column, row
            if freed is None:
                return
            row, column = came_from[freed], freed
