"""A result's table as people read it: its cells, and the notes that say what they mean."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import ceil, isnan
from numbers import Integral
from typing import Any

import pandas as pd

from lowcoref.core.exceptions import UsageError, choose
from lowcoref.experiments.design import Design
from lowcoref.experiments.tabulation import ENDS, SIZES
from lowcoref.metrics import events, scores

METRIC_LABELS = scores.LABELS | events.LABELS
_HEADINGS = {
    "difference": "Difference",
    "p": "p",
    "p_holm": "p (Holm)",
    "train_seconds": "Training (s)",
    "tree_size": "Tree size",
    **{name: name.title() for name in SIZES},
}
_SIDES = ("precision", "recall")


@dataclass(frozen=True)
class Printed:
    rows: list[list[str]]
    """The header comes first. The first column is text, and the others are figures."""
    notes: list[str]


@dataclass(frozen=True)
class Layout:
    """What a printed table shows. `Result.to_latex` describes the fields."""

    columns: str | Sequence[str] | None = None
    digits: int = 1
    intervals: bool = True
    caption: str | None = None
    label: str | None = None

    def __post_init__(self) -> None:
        if not (isinstance(self.digits, Integral) and 0 <= int(self.digits) <= 10):
            raise UsageError(f"digits must be a whole number from 0 to 10, not {self.digits!r}")
        if self.label is not None and not re.fullmatch(r"[\w:./+-]+", self.label):
            raise UsageError(
                f"a label has letters, digits and :._/+-, as tab:main, not {self.label!r}"
            )

    def headings(self, design: Design, sizes: bool = False) -> dict[str, str]:
        """By default the tested metric and its test, the cost of training, and other metrics."""
        known = {name: METRIC_LABELS[name] for name in design.metrics} | _HEADINGS
        for name in design.metrics:
            if name not in ("conll", "mean"):
                known |= {f"{name}_{side}": f"{known[name]} {side[0].upper()}" for side in _SIDES}
        tested, *others = design.metrics
        names = [
            *SIZES * sizes,
            tested,
            "difference",
            "p_holm",
            "train_seconds",
            "tree_size",
            *others,
        ]
        if self.columns is not None:
            given = [self.columns] if isinstance(self.columns, str) else self.columns
            names = [name for text in given for name in text.replace(",", " ").split()] or [""]
        return {name: choose(known, name, "column") for name in names}


def cells(
    table: pd.DataFrame, pooled: Mapping[str, Any], headings: Mapping[str, str], layout: Layout
) -> list[list[str]]:
    """The header and each system's row. ``pooled`` has the scores of those that did not fail."""
    figure = f".{layout.digits}f"

    def cell(system: str, row: Any, name: str) -> str:
        metric, _, side = name.rpartition("_")
        if side in _SIDES:
            return (
                format(getattr(pooled[system].metrics[metric], side), figure)
                if system in pooled
                else ""
            )
        if name in ("p", "p_holm"):
            return _p_value(row[name])
        if name == "difference" or name not in _HEADINGS:
            value, low, high = (
                _number(row[name + end], "+" * (name == "difference") + figure) for end in ENDS
            )
            return f"{value} [{low}, {high}]" if low and layout.intervals else value
        return _number(row[name], ".1f" if name == "train_seconds" else ",.0f")

    rows = [["System", *headings.values()]]
    for system, row in table.iterrows():
        figures = [cell(system, row, name) for name in headings]
        if system not in pooled and "" in figures:
            figures[figures.index("")] = "failed"
        rows.append([system, *figures])
    return rows


def method(design: Design, folds: int, documents: int, against: str, signature: str) -> list[str]:
    data = f"{documents} test document{'s' * (documents > 1)}"
    data = f"{documents} documents in {folds} folds" if folds > 1 else data
    mentions = "gold" if design.gold_mentions or design.events else "detected"
    data += ", from raw text" * design.raw_text
    return [
        f"F1 in percent on {data}, with {mentions} mentions and 95% bootstrap intervals"
        f" ({design.resamples:,} resamples, seed {design.seed}).",
        f"Differences in {METRIC_LABELS[design.metrics[0]]} are from {against}; p is from a paired"
        " randomisation test, with Holm's correction.",
        f"Signature: {signature}",
    ]


def failures(table: pd.DataFrame) -> list[str]:
    return [f"{name} failed: {error}" for name, error in table["error"].dropna().items()]


def advice(table: pd.DataFrame, forecasts: pd.DataFrame) -> Iterator[str]:
    """What the step from about half the data to all gave, and what the next doubling may give."""
    for name, ahead in forecasts.iterrows():
        curve = table[(table["curve"] == name) & (table["status"] == "ok")]
        full, smaller = curve.iloc[-1], curve.iloc[:-1]
        half = smaller.loc[(smaller["tokens"] / full["tokens"] - 0.5).abs().idxmin()]
        gain, high, low = (0 - half[f"difference{end}"] for end in ENDS)
        yield (
            f"{name}: going from {half['documents']:.0f} to {full['documents']:.0f} training"
            f" documents gave {_gain(gain, low, high)}. Doubling them, with another"
            f" {full['tokens']:,.0f} tokens, is likely to add {_gain(*ahead)}."
        )


def _gain(value: float, low: float, high: float) -> str:
    return f"{value:+.1f}" if isnan(low) else f"{value:+.1f} [{low:+.1f}, {high:+.1f}]"


def _number(value: float, form: str) -> str:
    return "" if isnan(value) else format(value, form)


def _p_value(p: float) -> str:
    """Rounded up, so that it never looks smaller than it is."""
    return "" if isnan(p) else f"{ceil(round(p * 1000, 6)) / 1000:.3f}"
