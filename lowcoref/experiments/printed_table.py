"""A result's table as people read it: its cells, and the notes that say what they mean."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import ceil, isnan
from typing import Any

import pandas as pd

from lowcoref.experiments.design import Design
from lowcoref.experiments.tabulation import ENDS
from lowcoref.metrics import events, scores

METRIC_LABELS = scores.LABELS | events.LABELS


@dataclass(frozen=True)
class Printed:
    rows: list[list[str]]
    """The header comes first. The first column is text, and the others are figures."""
    notes: list[str]


def cells(table: pd.DataFrame, design: Design, sizes: bool) -> list[list[str]]:
    """The tested metric and its test, the cost of training, and then the other metrics."""
    tested, *others = design.metrics
    counted = ["documents", "tokens", "links"] if sizes else []
    header = ["System", *map(str.title, counted), METRIC_LABELS[tested], "Difference", "p (Holm)"]
    rows = [[*header, "Training (s)", "Tree size", *(METRIC_LABELS[name] for name in others)]]
    for name, row in table.iterrows():
        rows.append(
            [
                name,
                *(_number(row[size], ",.0f") for size in counted),
                _interval(row, tested, ".1f") or "failed",
                _interval(row, "difference", "+.1f"),
                _p_value(row["p_holm"]),
                _number(row["train_seconds"], ".1f"),
                _number(row["tree_size"], ",.0f"),
                *(_interval(row, metric, ".1f") for metric in others),
            ]
        )
    return rows


def method(design: Design, folds: int, documents: int, against: str, signature: str) -> list[str]:
    data = f"{documents} test document{'s' * (documents > 1)}"
    data = f"{documents} documents in {folds} folds" if folds > 1 else data
    mentions = "gold" if design.gold_mentions or design.events else "detected"
    return [
        f"F1 in percent on {data}, with {mentions} mentions and 95% bootstrap intervals"
        f" ({design.resamples:,} resamples, seed {design.seed}).",
        f"Differences in {METRIC_LABELS[design.metrics[0]]} are from {against}; p is from a paired"
        " randomisation test, with Holm's correction.",
        f"Signature: {signature}",
    ]


def failures(table: pd.DataFrame) -> list[str]:
    return [f"{name} failed: {error}" for name, error in table["error"].dropna().items()]


def advice(table: pd.DataFrame) -> Iterator[str]:
    """What more annotation would give, judged by the step from about half the data to all."""
    for name, curve in table[table["status"] == "ok"].groupby("curve", sort=False):
        if (smaller := curve[curve["difference_low"].notna()]).empty:
            continue
        full = curve.iloc[-1]
        half = smaller.loc[(smaller["tokens"] / full["tokens"] - 0.5).abs().idxmin()]
        gain, high, low = (0 - half[f"difference{end}"] for end in ENDS)
        factor = full["tokens"] / half["tokens"]
        step = (
            f"{name}: going from {half['documents']:.0f} to {full['documents']:.0f} training"
            f" documents gave {gain:+.1f} [{low:+.1f}, {high:+.1f}]."
        )
        more = f"{full['documents'] * (factor - 1):.0f} more documents"
        more += f" ({full['tokens'] * (factor - 1):,.0f} tokens)"
        if low > 0:
            yield (
                f"{step} A step of the same ratio takes about {more}; curves flatten, so expect"
                " that gain or less."
            )
        else:
            yield f"{step} These data do not show that {more} would help."


def _number(value: float, form: str) -> str:
    return "" if isnan(value) else format(value, form)


def _interval(row: Mapping[str, Any], name: str, form: str) -> str:
    value, low, high = (_number(row[name + end], form) for end in ENDS)
    return f"{value} [{low}, {high}]" if low else value


def _p_value(p: float) -> str:
    """Rounded up, so that it never looks smaller than it is."""
    return "" if isnan(p) else f"{ceil(round(p * 1000, 6)) / 1000:.3f}"
