"""The steps of every experiment: run every system on every split, tabulate, and keep a record."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any

from lowcoref.core.document import Corpus
from lowcoref.core.exceptions import LowcorefError, warn
from lowcoref.experiments import printed_table as wording
from lowcoref.experiments.classifiers import to_json
from lowcoref.experiments.cross_validation import check_corpora, splits_of, with_layers
from lowcoref.experiments.design import Design, System, anchored
from lowcoref.experiments.fingerprints import versions
from lowcoref.experiments.forecast import forecast_table
from lowcoref.experiments.result import Result
from lowcoref.experiments.runs import Run
from lowcoref.experiments.scheduling import run_all
from lowcoref.experiments.sources import describe_data
from lowcoref.experiments.tabulation import pooled_scores, run_table, system_table
from lowcoref.storage.files import PathLike

RECORD_FORMAT = "lowcoref record"
# Version 2 adds encoders, raw text and a system's own settings. A version 1 record has none.
RECORD_VERSION = 2


def carry_out(
    kind: str,
    design: Design,
    systems: Sequence[System],
    corpora: dict[str, Corpus],
    jobs: int | None,
    cache: PathLike | None,
) -> Result:
    """``kind`` is ``comparison``, ``ablation`` or ``curve``."""
    design = replace(
        design,
        language=design.language and anchored(design.language, language=True),
        layers=design.layers and os.path.abspath(design.layers),
    )
    for system in systems:
        design.resolver(system)
    used = versions(systems)
    splits = splits_of(design, with_layers(design, corpora))
    check_corpora(design, corpora, splits)
    tests = sum(system.against is not None for system in systems)
    if tests / (design.resamples + 1) > 0.05:
        warn(
            f"with {design.resamples} resamples, none of {tests} tests can be significant after"
            f" Holm's correction; give --resamples {100 * tests} or more"
        )
    runs = run_all(design, systems, splits, used, jobs, cache)
    _pass_on_warnings(runs)
    if not (scores := pooled_scores(design, splits, runs)):
        error = next(
            run.error for run in runs[max(systems, key=lambda s: s.share).name] if run.error
        )
        raise LowcorefError(f"no system could be trained: {error}")
    by_run = run_table(design, systems, splits, runs)
    table = system_table(design, systems, scores, by_run)
    for failure in wording.failures(table):
        warn(failure)

    first = next(iter(scores.values()))
    baseline = next((system.against for system in systems if system.against), systems[0].name)
    against = "the same system on all the training data" if kind == "curve" else baseline
    notes = [
        *wording.failures(table),
        *wording.method(design, len(splits), len(first.names), against, first.signature),
    ]
    record = {
        "format": RECORD_FORMAT,
        "version": RECORD_VERSION,
        "kind": kind,
        "settings": {name: to_json(value) for name, value in asdict(design).items()},
        "metric": design.metrics[0],
        "signature": first.signature,
        "versions": used,
        "results": json.loads(table.reset_index().to_json(orient="records", double_precision=15)),
        "systems": [_described(system) for system in systems],
        "data": describe_data(corpora),
    }
    ahead = None
    if kind == "curve":
        ahead = forecast_table(design, table, scores)
        notes += wording.advice(table, ahead)
        record["forecast"] = json.loads(ahead.reset_index().to_json(orient="records"))
    folds = [(split.train, split.test) for split in splits]
    inputs = tuple(d.source.path for corpus in corpora.values() for d in corpus if d.source)
    return Result(table, by_run, scores, record, folds, ahead, design, notes, inputs)


def _described(system: System) -> dict[str, Any]:
    features = system.features and [str(name) for name in system.features]
    options = {name: to_json(value) for name, value in system.options.items()}
    return vars(system) | {
        "learner": to_json(system.learner),
        "features": features,
        "options": options,
    }


def _pass_on_warnings(runs: Mapping[str, Sequence[Run]]) -> None:
    """Each once, though its counts and document names differ between the folds."""
    said: dict[str, str] = {}
    for name, each in runs.items():
        for fold, run in enumerate(each, 1):
            for message in run.warnings:
                where = f"{name}, fold {fold}" if len(each) > 1 else name
                said.setdefault(
                    re.sub(r"\d+|'[^']*'", "", message), f"{message} (first in {where})"
                )
    for message in said.values():
        warn(message)
