"""A feature's values for all the arcs of a document, and their conjunctions for linear models.

Trees read numeric columns as they are. A linear model reads templates: each names some columns,
and every combination of their values is one indicator, hashed to a place in the weight vector.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np

from lowcoref.core.arrays import Array, ranges
from lowcoref.ml.hashing import SLOTS, Templates, text_hashes
from lowcoref.storage.archive import State

Template: TypeAlias = tuple[str, ...]
Valued: TypeAlias = Mapping[Template, float]
"""Templates, and the value of their indicators. A larger value is learned sooner."""

REASONS = 4
_UNKNOWN = 1 << 20


@dataclass(frozen=True, eq=False)
class Column:
    values: Array
    """Numbers, with NaN for unknown; or positions in ``labels``."""
    labels: Sequence[str] | None = None
    rows: Array | None = None
    """The arc of each value, in order, where an arc may have any number of them."""

    @cached_property
    def keys(self) -> Array:
        """A number for each value that is the same in every document."""
        if self.labels is not None:
            return np.take(text_hashes(self.labels), self.values)
        return bucket(self.values).astype(np.uint32)

    def show(self, position: int) -> str:
        value = self.values[position]
        return f"{float(value):.3g}" if self.labels is None else self.labels[value] or "none"


Columns: TypeAlias = Mapping[str, Column]


def bucket(values: Array) -> Array:
    """Quarters up to 1, and then half-octaves: 2, 3, 4, 5-6, 7-9, 10-13 and so on."""
    numbers = values.astype(np.float64)
    size = np.abs(numbers)
    steps = np.rint(4 * np.minimum(size, 1) + 2 * np.log2(np.maximum(size, 1)))
    return np.where(np.isnan(numbers), _UNKNOWN, np.sign(numbers) * steps).astype(np.int64)


def indicators(columns: Columns, templates: Valued, count: int) -> Any:
    """A SciPy CSR matrix of ``count`` rows, with the value of each indicator that is on."""
    from scipy.sparse import csr_matrix

    rows, places = [np.zeros(0, np.int32)], [np.zeros(0, np.int32)]
    values = [np.zeros(0, np.float32)]
    for template in _usable(columns, templates):
        row, _, place = _conjoin(columns, template, np.arange(count))
        values.append(np.full(len(row), templates[template], np.float32))
        rows.append(row.astype(np.int32))
        places.append(place)
    row, place = np.concatenate(rows), np.concatenate(places)
    return csr_matrix((np.concatenate(values), (row, place)), (count, SLOTS))


def linear_scores(
    columns: Columns, templates: Valued, count: int, weights: Sequence[Array]
) -> Array:
    """`indicators` times each row of ``weights``, without the matrix."""
    scores = np.zeros((len(weights), count))
    for template in _usable(columns, templates):
        row, _, place = _conjoin(columns, template, np.arange(count))
        for summed, vector in zip(scores, weights, strict=True):
            summed += templates[template] * np.bincount(row, vector[place], count)
    return scores


def weightiest(
    columns: Columns, templates: Valued, arcs: Array, weights: Array
) -> list[list[tuple[str, float]]]:
    """For each of these arcs, the indicators with the largest weights, as ``name=value & ...``."""
    found: list[list[tuple[float, Template, list[int]]]] = [[] for _ in arcs]
    for template in _usable(columns, templates):
        row, positions, place = _conjoin(columns, template, arcs)
        for k in np.flatnonzero(weights[place]):
            weight = templates[template] * float(weights[place[k]])
            found[row[k]].append((weight, template, [p[k] for p in positions]))
    return [
        [
            (
                " & ".join(f"{n}={columns[n].show(p)}" for n, p in zip(names, at, strict=True)),
                weight,
            )
            for weight, names, at in sorted(entries, key=lambda entry: -abs(entry[0]))[:REASONS]
        ]
        for entries in found
    ]


def weighed(features: Iterable[tuple[str, float]]) -> str:
    heaviest = sorted(features, key=lambda feature: -abs(feature[1]))[:REASONS]
    return ", ".join(f"{name} ({weight:+.2g})" for name, weight in heaviest)


def packed(weights: Array) -> State:
    """Hashed weights without their zeros. Steps between slots compress better than slots do."""
    used = np.flatnonzero(weights)
    return {"steps": np.diff(used, prepend=0).astype(np.int32), "values": weights[used]}


def unpacked(state: State) -> Array:
    weights = np.zeros(SLOTS, dtype=np.float32)
    weights[np.cumsum(state["steps"])] = state["values"]
    return weights


def _usable(columns: Columns, templates: Valued) -> Iterator[Template]:
    return (template for template in templates if all(name in columns for name in template))


def _conjoin(columns: Columns, template: Template, arcs: Array) -> tuple[Array, list[Array], Array]:
    """Each combination of values: its place in ``arcs``, in each column, and among the weights."""
    row = np.arange(len(arcs))
    positions: list[Array] = []
    for name in template:
        position, rows = arcs[row], columns[name].rows
        if rows is not None:
            owner, position = ranges(*np.searchsorted(rows, [position, position + 1]))
            row, positions = row[owner], [p[owner] for p in positions]
        positions.append(position)
    keys = [columns[name].keys[p] for name, p in zip(template, positions, strict=True)]
    return row, positions, slots(" ".join(template), *keys)


def slots(name: str, *keys: Array) -> Array:
    hashed = Templates()
    hashed.add(name, *keys)
    places: Array = hashed.slots()[0]
    return places
