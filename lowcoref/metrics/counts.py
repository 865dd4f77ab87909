"""What a metric counts in one document, and the score that pooled counts give.

The arithmetic has no branches, so the same code scores one set of numbers or, given arrays,
a thousand resamples at once.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import fsum
from operator import add, sub
from typing import NamedTuple


@dataclass(frozen=True, slots=True)
class Score:
    """Precision, recall and F1, in percent."""

    precision: float
    recall: float
    f1: float


class Counts(NamedTuple):
    """The numerators and denominators of recall and precision."""

    recall_numerator: float = 0
    recall_denominator: float = 0
    precision_numerator: float = 0
    precision_denominator: float = 0

    @property
    def score(self) -> Score:
        precision = ratio(self.precision_numerator, self.precision_denominator)
        recall = ratio(self.recall_numerator, self.recall_denominator)
        f1 = ratio(2 * precision * recall, precision + recall)
        return Score(100 * precision, 100 * recall, 100 * f1)

    def plus(self, other: Counts) -> Counts:
        return Counts(*map(add, self, other))

    def minus(self, other: Counts) -> Counts:
        return Counts(*map(sub, self, other))


def ratio(numerator: float, denominator: float) -> float:
    """A quotient in which 0/0 is 0, as in the reference scorers."""
    return numerator / (denominator + (denominator == 0))


def total(documents: Iterable[Mapping[str, Counts]]) -> dict[str, Counts]:
    """Add up each metric's counts. The sums are exact, so the order of documents is no matter."""
    rows: dict[str, list[Counts]] = {}
    for document in documents:
        for name, counts in document.items():
            rows.setdefault(name, []).append(counts)
    return {name: Counts(*map(fsum, zip(*each, strict=True))) for name, each in rows.items()}
