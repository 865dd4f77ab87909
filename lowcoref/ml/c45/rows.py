"""Training rows, with identical ones merged into weights.

A million mention pairs hold only a few thousand different rows of the ten features, and a tree
grown on those rows, each weighted by its count, is the same tree.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from lowcoref.core.arrays import Array

_MAX_KEY = 1 << 62
_MAX_SPAN = 1 << 16


@dataclass(frozen=True, eq=False)
class Rows:
    """``X`` is (n_rows, n_columns), with NaN for unknown. Classes and weights are (n_rows,)."""

    X: Array
    y: Array
    weight: Array


def merge_rows(X: Array, y: Array, weight: Array | None = None) -> Rows:
    """Merge the rows that agree in every value and in class, and drop those of no weight."""
    example, group = _groups([*X.T, y], len(X))
    total = np.bincount(group, weight, len(example)).astype(np.float64)
    kept = example[total > 0]
    return Rows(X[kept], y[kept], total[total > 0])


def distinct_rows(X: Array) -> tuple[Array, Array]:
    """The different rows of ``X``, and the place of each row of ``X`` among them."""
    example, group = _groups(list(X.T), len(X))
    return X[example], group


def compact(keys: Array, size: int) -> tuple[Array, Array]:
    """The different keys, all below ``size``, in order; and the place of each key among them."""
    if size > 4 * len(keys):
        return np.unique(keys, return_inverse=True)
    present = np.zeros(size, dtype=bool)
    present[keys] = True
    return np.flatnonzero(present), (np.cumsum(present) - 1)[keys]


def _groups(columns: list[Array], count: int) -> tuple[Array, Array]:
    """Read each row as one number in a mixed base. Unlike a hash, that cannot collide."""
    keys, size = np.zeros(count, dtype=np.int64), 1
    for column in columns if count else ():
        digits, base = _digits(np.ascontiguousarray(column))
        if size * base > _MAX_KEY:
            found, keys = compact(keys, size)
            size = len(found)
        keys *= base
        keys += digits
        size *= base
    found, group = compact(keys, size)
    example = np.empty(len(found), dtype=np.intp)
    example[group] = np.arange(count)
    return example, group


def _digits(column: Array) -> tuple[Array, int]:
    """Number a column's values in order, unknown last. Small whole numbers need no sorting."""
    low, high = float(np.fmin.reduce(column)), float(np.fmax.reduce(column))
    if low > -_MAX_SPAN and high < _MAX_SPAN:
        filled = np.fmin(column, high + 1)
        digits = filled.astype(np.int32)
        if (digits == filled).all():
            return digits - int(low), int(high - low) + 2
    values, digits = np.unique(column, return_inverse=True)
    return digits, len(values)
