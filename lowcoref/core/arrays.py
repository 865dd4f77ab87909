"""Names for array types, and the index arithmetic that column-wise features share."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from itertools import count
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array: TypeAlias = NDArray[Any]
Columns: TypeAlias = dict[str, Array]
"""Arrays of one length, by name."""


def appended(first: ArrayLike, second: ArrayLike) -> Array:
    """Both end to end. A Python number counts as 64 bits, so -1 fits beside unsigned hashes.

    `np.append` is changing that rule, and warns of it from numpy 2.6.
    """
    return np.concatenate([np.ravel(first), np.ravel(second)])


def codes(values: Iterable[Hashable]) -> Array:
    """Number the values by first appearance, so that equal values get equal numbers."""
    listed = list(values)
    number = dict(zip(dict.fromkeys(listed), count()))
    return np.fromiter(map(number.__getitem__, listed), np.int64, len(listed))


def ranges(starts: Array, stops: Array) -> tuple[Array, Array]:
    """Lay the ranges ``[start, stop)`` end to end: each value's range, and the values."""
    sizes = np.maximum(stops - starts, 0)
    owner = np.repeat(np.arange(len(sizes)), sizes)
    return owner, np.arange(len(owner)) - (np.cumsum(sizes) - sizes - starts)[owner]


def over_spans(operation: np.ufunc, values: Array, starts: Array, ends: Array) -> Array:
    """Reduce ``values`` over each inclusive span. Linear in the spans' length if starts ascend."""
    bounds = np.column_stack([starts, ends + 1]).ravel()
    reduced: Array = operation.reduceat(np.concatenate([values, values[:1]]), bounds)[::2]
    return reduced


def span_sums(values: Array, starts: Array, ends: Array) -> Array:
    """The sum of ``values`` over each inclusive span."""
    running = np.concatenate([[0], np.cumsum(values)])
    sums: Array = running[ends + 1] - running[starts]
    return sums


def shifted(values: Array, by: int, fill: float = 0) -> Array:
    """For each position, the value ``by`` places later."""
    padding = np.full(abs(by), fill, dtype=values.dtype)
    padded = np.concatenate([values, padding] if by > 0 else [padding, values])
    moved: Array = padded[by:] if by > 0 else padded[: len(values)]
    return moved


def dense(values: Array) -> Array:
    """Number the distinct values from 0."""
    return np.asarray(np.unique(values, return_inverse=True)[1])


def recurrence(column: Array) -> Array:
    """How many times each row's value occurs."""
    _, inverse, counts = np.unique(column, return_inverse=True, return_counts=True)
    times: Array = counts[inverse]
    return times


def group_sum(groups: Array, values: Array) -> Array:
    """For each row, the sum over its group. Groups are small integers, in any order."""
    sums: Array = np.bincount(groups, values)[groups]
    return sums


def rank_in_group(groups: Array, values: Array) -> tuple[Array, Array]:
    """Each row's rank in its group, 0 for the highest value, and the row that has rank 0."""
    order = np.lexsort((-values, groups))
    places = np.arange(len(order))
    first = np.maximum.accumulate(np.where(np.diff(groups[order], prepend=-1) != 0, places, 0))
    rank, best = np.empty_like(order), np.empty_like(order)
    rank[order], best[order] = places - first, order[first]
    return rank, best


def previous_equal(values: Array) -> Array:
    """For each row, the nearest earlier row with the same value, or -1."""
    order = np.argsort(values, kind="stable")
    previous = np.full(len(values), -1)
    repeats = values[order[1:]] == values[order[:-1]]
    previous[order[1:][repeats]] = order[:-1][repeats]
    return previous


def sharing(row: Array, key: Array, nearest: int) -> tuple[Array, Array]:
    """Pair each row with the ``nearest`` earlier rows that have the same key."""
    order = np.lexsort((row, key))
    row, key = row[order], key[order]
    position = np.arange(len(row))
    later, earlier = ranges(np.maximum(np.searchsorted(key, key), position - nearest), position)
    return row[earlier], row[later]
