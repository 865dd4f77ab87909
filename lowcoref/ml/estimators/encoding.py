"""The feature matrix as scikit-learn needs it: no nominal columns, and perhaps no NaN.

A nominal column becomes an indicator for each value. An unknown value gets an indicator too,
and, for a model that cannot take NaN, the column's mean. A column that is asked for whole keeps
its codes, and its unknown values get the next code if they cannot stay NaN.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.ml.c45.rows import Rows
from lowcoref.ml.columns import Column


class Kind(IntEnum):
    NUMBER = 0
    EQUALS = 1
    IS_UNKNOWN = 2


@dataclass(frozen=True, eq=False)
class Encoding:
    """Each field is (n_encoded,). `apply` takes (n_pairs, n_columns) to (n_pairs, n_encoded)."""

    source: Array
    """The feature behind each encoded column."""
    kind: Array
    value: Array
    """The value that an indicator marks, or what stands in for an unknown number."""

    def apply(self, X: Array) -> Array:
        encoded = np.asarray(X, dtype=np.float32)[:, self.source].astype(np.float64)
        for column, kind, value in zip(encoded.T, self.kind, self.value, strict=True):
            if kind == Kind.NUMBER:
                column[np.isnan(column)] = value
            else:
                column[:] = column == value if kind == Kind.EQUALS else np.isnan(column)
        return encoded

    def header(
        self, columns: Sequence[Column], names: Mapping[int, str]
    ) -> list[tuple[str, int | None]]:
        """Each encoded column's name and, if it holds a nominal feature's codes, their number."""
        header: list[tuple[str, int | None]] = []
        for place, kind, value in zip(self.source.tolist(), self.kind, self.value, strict=True):
            column, name = columns[place], names[place]
            if kind == Kind.NUMBER:
                header.append((name, len(column.values) + 1 if column.values else None))
            else:
                header.append(
                    (f"{name}={column.show(value if kind == Kind.EQUALS else np.nan)}", None)
                )
        return header


def as_frame(encoded: Array, header: Sequence[tuple[str, int | None]]) -> Any:
    import pandas as pd

    return pd.DataFrame(
        {
            name: pd.Categorical.from_codes(np.nan_to_num(values, nan=-1).astype(int), range(codes))
            if codes
            else values
            for (name, codes), values in zip(header, encoded.T, strict=True)
        }
    )


def fit_encoding(
    columns: Sequence[Column], rows: Rows, keep_nan: bool, whole: Collection[int] = ()
) -> Encoding:
    parts: list[tuple[int, Kind, float]] = []
    for place, (column, values) in enumerate(zip(columns, rows.X.T, strict=True)):
        known = ~np.isnan(values)
        if place in whole and (column.values is not None or keep_nan or not known.any()):
            parts.append((place, Kind.NUMBER, np.nan if keep_nan else len(column.values or ())))
            continue
        if column.values is not None:
            seen = np.unique(values[known])
            # Of two values and nothing else, one indicator says all.
            marked = seen[1:] if len(seen) == 2 and known.all() else seen
            parts += [(place, Kind.EQUALS, value) for value in marked]
        elif known.any():
            mean = float(np.average(values[known], weights=rows.weight[known]))
            parts.append((place, Kind.NUMBER, np.nan if keep_nan else mean))
        if not known.all():
            parts.append((place, Kind.IS_UNKNOWN, 0.0))
    source, kind, value = zip(*parts, strict=True)
    return Encoding(np.array(source), np.array(kind), np.array(value, dtype=np.float32))
