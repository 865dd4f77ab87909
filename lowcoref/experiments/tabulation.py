"""From runs to the table: pooled scores, their intervals, and the paired tests.

Each document is scored once, by the model of the fold that did not see it. The scores pool those
documents, and intervals and tests resample them. A system that failed on any fold has no score,
since the other folds alone could not be compared with the rest of the table.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any

import numpy as np
import pandas as pd

from lowcoref.core.arrays import Array
from lowcoref.events.task import TASKS
from lowcoref.experiments.cross_validation import Split
from lowcoref.experiments.design import Design, System
from lowcoref.experiments.runs import Run
from lowcoref.metrics.events import EventScores
from lowcoref.metrics.scores import Scores
from lowcoref.metrics.significance import Pooling, bootstrap_interval, holm, paired_test

ENDS = ("", "_low", "_high")
SIZES = ("documents", "tokens", "links")


def pooled_scores(
    design: Design, splits: Sequence[Split], runs: Mapping[str, Sequence[Run]]
) -> dict[str, Scores | EventScores]:
    names = [document.name for split in splits for document in split.test]
    return {
        name: design.scores_of(names, (counts for run in each for counts in run.counts))
        for name, each in runs.items()
        if all(run.error is None for run in each)
    }


def run_table(
    design: Design,
    systems: Sequence[System],
    splits: Sequence[Split],
    runs: Mapping[str, Sequence[Run]],
) -> pd.DataFrame:
    rows = []
    for system in systems:
        for split, run in zip(splits, runs[system.name], strict=True):
            train = split.part(system.share, design.seed).train
            sizes = train.stats()
            if design.events:
                sizes["links"] = sum(map(TASKS[design.task].link_count, train))
            row: dict[str, Any] = {"system": system.name, "fold": split.fold}
            row |= {name: sizes[name] for name in SIZES} | dict.fromkeys(design.metrics, np.nan)
            if run.error is None:
                scores = design.scores_of([d.name for d in split.test], run.counts)
                values = _pooling(scores, design.metrics)(scores.counts.sum(axis=0))
                row |= zip(design.metrics, values, strict=True)
            row |= {"train_seconds": run.seconds, "tree_size": run.tree_size}
            rows.append(row | {"threshold": run.threshold, "error": run.error})
    numbers = dict.fromkeys(["train_seconds", "tree_size", "threshold"], float)
    return pd.DataFrame(rows).astype(numbers)


def system_table(
    design: Design,
    systems: Sequence[System],
    scores: Mapping[str, Scores | EventScores],
    runs: pd.DataFrame,
) -> pd.DataFrame:
    rows = []
    for system in systems:
        own = runs[runs["system"] == system.name]
        row: dict[str, Any] = {**system.labels, **{name: fmean(own[name]) for name in SIZES}}
        if system.name in scores:
            row |= {"status": "ok", **_intervals(design, scores[system.name])}
            row |= own[["train_seconds", "tree_size"]].mean().to_dict()
            if system.against and system.against in scores:
                row |= _test(design, scores[system.name], scores[system.against])
        else:
            failed = own[own["error"].notna()]
            folds = ", ".join(map(str, failed["fold"]))
            where = f"fold{'s' * (len(failed) > 1)} {folds}: " if len(own) > 1 else ""
            row |= {"status": "failed", "error": where + failed["error"].iloc[0]}
        rows.append(row)
    columns = [
        *dict.fromkeys(label for system in systems for label in system.labels),
        "status",
        *(name + end for name in (*design.metrics, "difference") for end in ENDS),
        *("p", "p_holm", "train_seconds", "tree_size", *SIZES, "error"),
    ]
    table = pd.DataFrame(rows, pd.Index([s.name for s in systems], name="system"), columns)
    return table.assign(p_holm=holm(table["p"].to_numpy(float)))


def _pooling(scores: Scores | EventScores, metrics: Sequence[str]) -> Pooling:
    each = [scores.pooling(metric) for metric in metrics]
    return lambda sums: np.stack([pool(sums) for pool in each], axis=-1)


def _with_interval(design: Design, counts: Array, pool: Pooling) -> Iterator[tuple[str, Array]]:
    """Each of `ENDS` with its value, from (n_documents, n_counts)."""
    ends = bootstrap_interval(counts, pool, resamples=design.resamples, seed=design.seed)
    return zip(ENDS, (pool(counts.sum(axis=0)), *ends), strict=True)


def _intervals(design: Design, scores: Scores | EventScores) -> dict[str, float]:
    return {
        metric + end: float(value)
        for end, values in _with_interval(design, scores.counts, _pooling(scores, design.metrics))
        for metric, value in zip(design.metrics, values, strict=True)
    }


def _test(
    design: Design, scores: Scores | EventScores, other: Scores | EventScores
) -> dict[str, float]:
    pool, ours, theirs = scores.pooling(design.metrics[0]), scores.counts, other.counts
    gaps = _with_interval(
        design, np.hstack([ours, theirs]), lambda s: np.subtract(*map(pool, np.split(s, 2, -1)))
    )
    p = paired_test(ours, theirs, pool, resamples=design.resamples, seed=design.seed)
    return {f"difference{end}": float(value) for end, value in gaps} | {"p": float(p)}
