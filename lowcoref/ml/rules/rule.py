"""A rule is a list of conditions on a pair, and the probability that such a pair corefers.

It prints as in Zia et al. (2019, section 5.2): ``DIST = 0, APP = 1 -> class 1 [95.7%]``.
"""

from __future__ import annotations

import operator
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.ml.columns import UNKNOWN, Column

ORDERINGS = {"<=": operator.le, "<": operator.lt, ">=": operator.ge, ">": operator.gt}
BETWEEN = "between"


@dataclass(frozen=True)
class Condition:
    column: int
    operator: str
    """One of `ORDERINGS`, with one value; `BETWEEN` (above the first value, and up to the second);
    "=" (any of the values); or "!=" (none of them)."""
    values: tuple[float, ...]
    unknown: float = 0.0
    """The part of a pair that meets the condition when its value is unknown."""

    def holds(self, value: Array) -> Array:
        """Whether each value, taken as known, meets the condition."""
        if self.operator in ORDERINGS:
            return np.asarray(ORDERINGS[self.operator](value, np.float32(self.values[0])))
        if self.operator == BETWEEN:
            low, high = map(np.float32, self.values)
            return np.asarray((value > low) & (value <= high))
        return np.isin(value, np.array(self.values, np.float32), invert=self.operator == "!=")

    def part(self, value: Array) -> Array:
        """The part of each pair that meets the condition."""
        return np.where(np.isnan(value), self.unknown, self.holds(value))

    def show(self, columns: Sequence[Column]) -> str:
        """The condition, without any share of the unknown values short of all."""
        column = columns[self.column]
        if not self.values:
            return f"{column.name} {self.operator} {UNKNOWN}"
        shown = [column.show(value) for value in self.values]
        if self.operator == BETWEEN:
            text = f"{shown[0]} < {column.name} <= {shown[1]}"
        else:
            text = f"{column.name} {self.operator} {' | '.join(shown)}"
        return f"{text} or {UNKNOWN}" if self.unknown == 1 else text


@dataclass(frozen=True)
class Rule:
    number: int
    conditions: tuple[Condition, ...]
    probability: float
    """That a pair which meets the conditions corefers."""
    support: float | None = None
    """The weight of the training pairs that it covered. None for a rule that a person wrote."""
    coreferent: float | None = None
    """How much of that weight was coreferent."""

    @property
    def label(self) -> int:
        return int(self.probability > 0.5)

    @property
    def confidence(self) -> float:
        """The probability of the rule's own class."""
        return self.probability if self.label else 1 - self.probability

    @property
    def conclusion(self) -> str:
        return f"-> class {self.label} [{percent(self.confidence)}]"

    def show(self, columns: Sequence[Column]) -> str:
        premise = ", ".join(condition.show(columns) for condition in self.conditions)
        return f"{premise or 'always'} {self.conclusion}"


def percent(fraction: float) -> str:
    return np.format_float_positional(round(100 * fraction, 12), trim="0") + "%"


def pair_count(pairs: float) -> str:
    return f"{round(pairs, 1):.10g}"


def settled(probability: Array) -> Array:
    """Round away the last bits, in which a tree and its rules may differ: they add in other orders.

    The nudge keeps decimal fractions, which these are, off the boundaries of the rounding.
    """
    return np.round(probability + 1e-10 / 3, 9)


def strongest(row: Array, rule: Array, part: Array, count: int) -> tuple[Array, Array]:
    """For each of ``count`` rows, the rule that took most of it (or -1), and how much."""
    best, most = np.full(count, -1), np.zeros(count)
    part = settled(part)
    order = np.lexsort((rule, -part, row))
    first = order[np.diff(row[order], prepend=-1) > 0]
    best[row[first]], most[row[first]] = rule[first], part[first]
    return best, most
