"""Names for array types, and the index arithmetic that column-wise features share."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]


def codes(values: Iterable[Hashable]) -> Array:
    """Number the values by first appearance, so that equal values get equal numbers."""
    seen: dict[Hashable, int] = {}
    return np.array([seen.setdefault(value, len(seen)) for value in values], dtype=np.int64)


def ranges(starts: Array, stops: Array) -> tuple[Array, Array]:
    """Lay the ranges ``[start, stop)`` end to end: each value's range, and the values."""
    sizes = np.maximum(stops - starts, 0)
    owner = np.repeat(np.arange(len(sizes)), sizes)
    return owner, np.arange(len(owner)) - (np.cumsum(sizes) - sizes - starts)[owner]
