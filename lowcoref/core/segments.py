"""Rows of several documents laid end to end, so that one array operation serves them all.

Most of the time spent on a short document is the fixed cost of array calls. Whatever is counted
or compared within a document goes through `Segments`, so a document gets the same result alone
as in any company.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise

import numpy as np

from lowcoref.core.arrays import Array, dense, shifted


@dataclass(frozen=True, eq=False)
class Segments:
    bounds: Array
    """(n_segments + 1,) the first row of each segment, and then the number of rows."""

    @classmethod
    def of_sizes(cls, sizes: Iterable[int]) -> Segments:
        return cls(np.array([*accumulate(sizes, initial=0)], dtype=np.int64))

    def __len__(self) -> int:
        return len(self.bounds) - 1

    @cached_property
    def slices(self) -> list[slice]:
        return [slice(*pair) for pair in pairwise(self.bounds.tolist())]

    @cached_property
    def sizes(self) -> Array:
        return np.diff(self.bounds)

    @cached_property
    def owner(self) -> Array:
        """(n_rows,) the segment of each row."""
        return np.repeat(np.arange(len(self)), self.sizes)

    @cached_property
    def first(self) -> Array:
        """(n_rows,) the first row of each row's segment."""
        return self.bounds.take(self.owner)

    @cached_property
    def last(self) -> Array:
        return np.subtract(self.bounds.take(self.owner + 1), 1)

    def scoped(self, values: Array, rows: Array | slice = slice(None)) -> Array:
        """The 32-bit values of these rows, made equal only within a segment."""
        return np.add(self.owner[rows] << 32, values)

    def groups(self, values: Array, rows: Array | slice = slice(None)) -> Array:
        """The same, numbered from 0."""
        return dense(self.scoped(values, rows))

    def shifted(self, values: Array, by: int) -> Array:
        """For each row, the value ``by`` rows later, or 0 outside its segment."""
        return np.multiply(shifted(values, by), shifted(self.owner, by, -1) == self.owner)

    def sums(self, values: Array, starts: Array, stops: Array, within: Array) -> Array:
        """The sum of each ``values[start:stop]``, which lies in the segment of row ``within``.

        Running sums start afresh in each segment, or their rounding would depend on the others.
        """
        running = np.zeros((len(values) + len(self), *values.shape[1:]))
        for number, rows in enumerate(self.slices, 1):
            running[rows.start + number : rows.stop + number] = values[rows].cumsum(axis=0)
        shift = self.owner[within]
        return np.asarray(running[stops + shift] - running[starts + shift])
