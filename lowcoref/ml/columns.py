"""What a classifier knows about each column of its feature matrix."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lowcoref.storage.archive import State

UNKNOWN = "unknown"

_NEEDS_NO_QUOTES = re.compile(rf"(?!(?:{UNKNOWN}|or|and)$)\w+(?:[.-]\w+)*", re.IGNORECASE)


@dataclass(frozen=True)
class Column:
    name: str
    values: tuple[str, ...] | None = None
    """The name of each code of a nominal column. None for a numeric one."""
    counts: bool = False
    """Whether training showed only whole numbers from 0, so that ``<= 0`` can read ``= 0``."""

    def show(self, value: float) -> str:
        """A value as a rule writes it. A number reads back as the same 32-bit float."""
        if np.isnan(value):
            return UNKNOWN
        if self.values is not None and value in range(len(self.values)):
            label = str(self.values[int(value)])
            plain = _NEEDS_NO_QUOTES.fullmatch(label)
            return label if plain else json.dumps(label, ensure_ascii=not label.isprintable())
        return np.format_float_positional(np.float32(value), trim="-")


def columns_to_state(columns: Sequence[Column]) -> list[State]:
    return [{"name": c.name, "values": c.values, "counts": c.counts} for c in columns]


def columns_from_state(state: Sequence[State]) -> tuple[Column, ...]:
    return tuple(
        Column(c["name"], None if c["values"] is None else tuple(c["values"]), c["counts"])
        for c in state
    )
