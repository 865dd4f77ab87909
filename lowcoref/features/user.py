"""How a user's own feature sees mentions, and how what it returns is checked."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from types import SimpleNamespace
from typing import Any

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.core.exceptions import LowcorefError
from lowcoref.language.packs.pack import Gender, Number, SemanticClass
from lowcoref.mentions.table import Kind, MentionTable


@dataclass(frozen=True)
class UserFunction:
    """A function of two mentions, as a function of a table and the rows of its pairs."""

    function: Callable[..., Any]
    labels: tuple[str, ...] | None
    per_pair: bool

    def __call__(self, table: MentionTable, antecedent: Array, anaphor: Array) -> Array:
        try:
            return self._checked(self._run(table, antecedent, anaphor), len(anaphor))
        except Exception as error:
            hint = (
                ""
                if self.per_pair
                else ". Its arguments hold an array for all pairs at once; to get one pair at a"
                " time, write @lowcoref.feature(per_pair=True)"
            )
            raise LowcorefError(
                f"the feature {self.function.__name__!r} failed on {table.text.document.name!r}:"
                f" {type(error).__name__}: {str(error).rstrip('.')}{hint}"
            ) from error

    def _run(self, table: MentionTable, antecedent: Array, anaphor: Array) -> Any:
        if not self.per_pair:
            columns = table.derived(_columns)
            return self.function(_Mentions(columns, antecedent), _Mentions(columns, anaphor))
        rows = table.derived(_rows)
        pairs = zip(antecedent.tolist(), anaphor.tolist(), strict=True)
        return np.array([self.function(rows[i], rows[j]) for i, j in pairs], dtype=object)

    def _checked(self, result: Any, count: int) -> Array:
        values = np.asarray(result)
        if values.shape != (count,):
            raise ValueError(f"it gave the shape {values.shape} for {count} pairs")
        if values.dtype.kind in "OU":
            position = {label: number for number, label in enumerate(self.labels or ())}
            values = np.array([position.get(value, value) for value in values.tolist()], object)
            if stray := next((repr(value) for value in values if isinstance(value, str)), None):
                if self.labels is None:
                    raise ValueError(f"it gave {stray}; list such values as labels=[...]")
                raise ValueError(f"it gave {stray}, which is not among its labels={self.labels}")
        values = values.astype(np.float32)
        known = values[~np.isnan(values)]
        if np.isinf(known).any():
            raise ValueError("it gave an infinite value; give NaN for unknown")
        if self.labels is not None and not np.isin(known, range(len(self.labels))).all():
            raise ValueError(f"it gave a number that is no position in labels={self.labels}")
        return values


class _Mentions:
    """One side of all the pairs. A column is gathered only if the feature asks for it."""

    def __init__(self, columns: dict[str, Array], rows: Array) -> None:
        self._columns, self._rows = columns, rows

    def __getattr__(self, name: str) -> Array:
        if name.startswith("_") or name not in self._columns:
            raise AttributeError(f"a mention has no {name!r}; it has {', '.join(_ATTRIBUTES)}")
        return self._columns[name].take(self._rows)


def _strings(values: Sequence[str]) -> Array:
    return np.array(values, dtype=str)


def _named(values: Array, names: type[IntEnum]) -> Array:
    return _strings([member.name.lower() for member in names]).take(values)


def _word(table: MentionTable, position: Array) -> Array:
    """The key of the word at each position, or "" beyond the text."""
    keys = (*table.text.keys, "")
    return _strings([keys[word] for word in position.tolist()])


def _tag(table: MentionTable) -> Array:
    tags = table.text.document.layers.tags
    return _strings([tags[head] if tags else "" for head in table.head.tolist()])


_ATTRIBUTES: dict[str, Callable[[MentionTable], Array]] = {
    "text": lambda t: _strings([t.text.document.text_of(mention) for mention in t.mentions]),
    "key": lambda t: _strings([" ".join(t.text.keys[i] for i in m.tokens) for m in t.mentions]),
    "head": lambda t: _word(t, t.head),
    "first": lambda t: _word(t, t.start),
    "last": lambda t: _word(t, t.end),
    "before": lambda t: _word(t, t.start - 1),
    "after": lambda t: _word(t, t.end + 1),
    "tag": _tag,
    "kind": lambda t: _named(t.kind, Kind),
    "number": lambda t: _named(t.number, Number),
    "gender": lambda t: _named(t.gender, Gender),
    "semantic_class": lambda t: _named(t.semantic_class, SemanticClass),
    "person": lambda t: t.person.astype(np.int64),
    "start": lambda t: t.start,
    "end": lambda t: t.end,
    "length": lambda t: t.end - t.start + 1,
    "sentence": lambda t: t.sentence,
    "index": lambda t: np.arange(len(t)),
}


def _columns(table: MentionTable) -> dict[str, Array]:
    return {name: column(table) for name, column in _ATTRIBUTES.items()}


def _rows(table: MentionTable) -> list[SimpleNamespace]:
    columns = table.derived(_columns)
    rows = zip(*(column.tolist() for column in columns.values()), strict=True)
    return [SimpleNamespace(**dict(zip(columns, row, strict=True))) for row in rows]
