"""Spreading runs over joblib's workers, and keeping the finished ones.

A worker gets a split with all its systems, so that what they share is done once. Each finished run
is a small JSON file, named by the hash of all that decides its result. A run of a user's own
feature or classifier is never kept: no hash shows whether their code would do the same again.
"""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from concurrent.futures import BrokenExecutor
from dataclasses import asdict, replace
from pathlib import Path
from pickle import PicklingError
from typing import TypeAlias

import joblib

from lowcoref.core.exceptions import LowcorefError, UsageError
from lowcoref.core.progress import progress
from lowcoref.experiments.cross_validation import Split
from lowcoref.experiments.design import Design, System
from lowcoref.experiments.fingerprints import CODE, corpus_hash, sha256, system_hash, text_hash
from lowcoref.experiments.runs import Run, Runner
from lowcoref.metrics.counts import Counts
from lowcoref.storage.files import PathLike, read_text
from lowcoref.storage.inputs import Kind
from lowcoref.storage.output import atomic_file

_VERSION = 2
_UNKEPT = "unkept"
_Batch: TypeAlias = tuple[Split, dict[str, System]]


def run_all(
    design: Design,
    systems: Sequence[System],
    splits: Sequence[Split],
    versions: Mapping[str, str],
    jobs: int | None,
    cache: PathLike | None,
) -> dict[str, list[Run]]:
    """Each system's runs, in the order of the splits."""
    if jobs == 0:
        raise UsageError("the number of jobs must be 1 or more, or -1 for every core")
    folder = None if cache is None else _made(cache)
    keys, batches = _keyed(design, systems, splits, versions)
    wanted = dict.fromkeys(key for each in keys.values() for key in each)
    done = {key: run for key in wanted if folder and (run := _load(folder, key))}
    if done:
        progress(f"resuming: {len(done)} of {len(wanted)} runs are finished")
    if folder and (own := [name for name, each in keys.items() if each[0].endswith(_UNKEPT)]):
        progress(f"never cached, since they run code of yours: {', '.join(own)}")
    workers = joblib.effective_n_jobs(jobs)
    if workers > 1:
        # Between them, the first split's parts hold every document. Encoding these here fills the
        # cache of vectors, where the workers would each encode them at once.
        split, batch = batches[0]
        encoding = {k: s for k, s in batch.items() if "encoder" in s.options and k not in done}
        done |= _work(design, split, encoding, folder)
    tasks = _tasks(batches, done, workers)
    # loky and Dask's nannies share the cores out among the workers' own threads.
    parallel = joblib.Parallel(jobs, return_as="generator_unordered", batch_size=1)
    try:
        for runs in parallel(joblib.delayed(_work)(design, *task, folder) for task in tasks):
            done |= runs
            for key, run in runs.items():
                _keep(folder, key, run)
            progress(f"finished {len(done)} of {len(wanted)} runs")
    except PicklingError:
        raise LowcorefError(
            "a feature or a classifier holds something that cannot be sent to a worker, such as an"
            " open file; use one job"
        ) from None
    except BrokenExecutor:
        raise LowcorefError("a worker died, perhaps for lack of memory; use fewer jobs") from None
    return {name: [done[key] for key in each] for name, each in keys.items()}


def _keyed(
    design: Design, systems: Sequence[System], splits: Sequence[Split], versions: Mapping[str, str]
) -> tuple[dict[str, list[str]], list[_Batch]]:
    """The key of each system's runs, and the runs that share their training documents."""
    # These decide how the runs are summed up or, through the data's hash, are counted already.
    relevant = replace(design, folds=None, layers=None, metric=None, resamples=1)
    common = (_VERSION, relevant)
    hashes = {system.name: system_hash(system, design) for system in systems}
    # A run without an encoder is the same whichever encoders it is compared with.
    plain = {name: versions[name] for name in CODE}
    keys: dict[str, list[str]] = {system.name: [] for system in systems}
    batches = []
    for share in sorted({system.share for system in systems}, reverse=True):
        for split in (whole.part(share, design.seed) for whole in splits):
            data = [corpus_hash(each or ()) for each in (split.train, split.test, split.dev)]
            data += [text_hash([*split.train, *split.test, *(split.dev or ())], design.raw_text)]
            batch = {}
            for system in (system for system in systems if system.share == share):
                own = hashes[system.name]
                used = versions if "encoder" in system.options else plain
                key = sha256((common, used, data, own or system.name))[:32] + (
                    "" if own else _UNKEPT
                )
                keys[system.name].append(key)
                batch[key] = system
            batches.append((split, batch))
    return keys, batches


def _tasks(batches: Sequence[_Batch], done: Mapping[str, Run], workers: int) -> list[_Batch]:
    """What is left. A split is shared out only among workers that would otherwise be idle."""
    left = [(split, [p for p in batch.items() if p[0] not in done]) for split, batch in batches]
    parts = max(1, workers // max(1, sum(bool(batch) for _, batch in left)))
    return [
        (split, dict(batch[k::parts])) for split, batch in left for k in range(parts) if batch[k:]
    ]


def _work(
    design: Design, split: Split, systems: Mapping[str, System], folder: Path | None
) -> dict[str, Run]:
    runner, runs = Runner(design, split), {}
    for key, system in systems.items():
        progress(f"fold {split.fold}: {system.name}")
        runs[key] = runner.run(system)
        # A worker on another machine lacks the folder. Its runs are kept when they come back.
        if folder and folder.is_dir():
            _keep(folder, key, runs[key])
    return runs


def _made(cache: PathLike) -> Path:
    folder = Path(cache).absolute()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise LowcorefError(f"cannot be the cache folder: {error.strerror}", cache) from None
    return folder


def _keep(folder: Path | None, key: str, run: Run) -> None:
    """A failure is not kept, so that it is tried again."""
    if folder and run.error is None and not key.endswith(_UNKEPT) and _load(folder, key) is None:
        with atomic_file(folder / f"{key}.run") as temporary:
            temporary.write_bytes(json.dumps(asdict(run)).encode())


def _load(folder: Path, key: str) -> Run | None:
    """None if the run is not there, or its file is damaged."""
    try:
        run = Run(**json.loads(read_text(folder / f"{key}.run", kind=Kind.BOOKKEEPING)))
        counts = tuple({name: Counts(*four) for name, four in each.items()} for each in run.counts)
    except (ValueError, TypeError, AttributeError):
        return None
    return replace(run, counts=counts, warnings=tuple(run.warnings)) if counts else None
