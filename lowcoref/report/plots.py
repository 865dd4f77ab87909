"""The figures of a comparison, an ablation and a learning curve, each with its 95% intervals."""

from __future__ import annotations

from itertools import cycle

import pandas as pd
from matplotlib.figure import Figure

from lowcoref.report.figure import Picture, label, save_figure
from lowcoref.storage.files import PathLike

_BLUE, _GREY = "#0b62a4", "0.55"
_ROW_INCHES, _LETTER_INCHES = 0.3, 0.085


def result_figure(
    kind: str, table: pd.DataFrame, metric: str, title: str, path: PathLike | None
) -> Figure:
    if kind == "curve":
        figure = _curves(table, metric, f"{title} F1")
    elif kind == "ablation":
        rows = table.iloc[1:].sort_values("difference", kind="stable")
        figure = _intervals(rows, "difference", f"Change in {title} F1", 0)
    else:
        untested = table.loc[table["p"].isna(), metric].dropna()
        line = untested.iloc[0] if len(untested) == 1 else None
        figure = _intervals(table, metric, f"{title} F1", line)
    if path is not None:
        save_figure(figure, path)
    return figure


def _intervals(table: pd.DataFrame, column: str, title: str, line: float | None) -> Figure:
    """A point and a bar for each system, and a dashed line at what they are tested against."""
    width = 5 + _LETTER_INCHES * max(map(len, table.index))
    figure = Picture(figsize=(width, 1 + _ROW_INCHES * len(table)), layout="constrained")
    axes = figure.add_subplot()
    for place, (_, row) in enumerate(table.iterrows()):
        if row["status"] == "failed":
            axes.text(0.01, place, "failed", va="center", transform=axes.get_yaxis_transform())
            continue
        face = _BLUE if row["p_holm"] <= 0.05 else "white"
        axes.plot([row[f"{column}_low"], row[f"{column}_high"]], [place, place], color=_BLUE)
        axes.plot(row[column], place, "o", color=_BLUE, markerfacecolor=face)
    if line is not None:
        axes.axvline(line, color=_GREY, linestyle="--", linewidth=0.8, zorder=0)
    axes.set_yticks(range(len(table)), [label(name) for name in table.index])
    axes.set(ylim=(len(table) - 0.5, -0.5), xlabel=f"{title} (filled: Holm's p is 0.05 or less)")
    axes.spines[["top", "right"]].set_visible(False)
    return figure


def _curves(table: pd.DataFrame, metric: str, title: str) -> Figure:
    figure = Picture(figsize=(6.4, 4), layout="constrained")
    axes = figure.add_subplot()
    curves = dict(list(table.groupby("curve", sort=False)))
    lines = []
    for curve, marker in zip(curves.values(), cycle("osD^vP")):
        lines += axes.plot(curve["tokens"], curve[metric], marker=marker)
        ends = curve[f"{metric}_low"], curve[f"{metric}_high"]
        axes.fill_between(curve["tokens"], *ends, color=lines[-1].get_color(), alpha=0.15, lw=0)
    # A legend leaves out a label that starts with an underscore, so the names are set afterwards.
    legend = axes.legend(lines, ["name"] * len(lines), frameon=False, loc="lower right")
    for text, (name, curve) in zip(legend.get_texts(), curves.items(), strict=True):
        text.set_text(label(name) + " (failed)" * curve[metric].isna().all().item())
    axes.set(xlabel="Training tokens", ylabel=title, xlim=(0, None))
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.spines[["top", "right"]].set_visible(False)
    return figure
