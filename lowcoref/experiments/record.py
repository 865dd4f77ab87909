"""Running an experiment again from its record, and checking that the scores are the same."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from math import isclose
from pathlib import Path
from typing import Any

from lowcoref.core.document import Corpus, Documents, as_corpus
from lowcoref.core.exceptions import LowcorefError, warn
from lowcoref.core.progress import progress
from lowcoref.entities.base import BaseResolver
from lowcoref.experiments.classifiers import NotRecordedError, from_json
from lowcoref.experiments.design import Design, System
from lowcoref.experiments.experiment import RECORD_FORMAT, RECORD_VERSION, carry_out
from lowcoref.experiments.result import Result
from lowcoref.experiments.sources import OWN_PLACES, located, read_again, recorded_corpora
from lowcoref.experiments.systems import expand, options_of
from lowcoref.io import read
from lowcoref.storage.files import PathLike, read_text
from lowcoref.storage.inputs import Kind


def rerun(
    record: PathLike | Mapping[str, Any],
    corpus: Documents | None = None,
    *,
    learners: Mapping[str, Any] | None = None,
    jobs: int | None = None,
    cache: PathLike | None = None,
) -> Result:
    """Run a comparison, an ablation or a learning curve again from its record.

    A warning names any score that differs from the record's, and the versions that have changed.

    Parameters
    ----------
    record : str, Path or dict
        A file from ``result.save("record.json")``, or ``result.record``.
    corpus : Corpus, optional
        The documents, test and dev ones included, if they have moved or never were in files.
    learners : dict, optional
        Any classifier that is not scikit-learn's own, under its name in the table.
    jobs, cache : optional
        As for `compare`.

    Returns
    -------
    Result

    Raises
    ------
    LowcorefError
        If a document has changed, or one of your own features or classifiers is missing.
    """
    path = None if isinstance(record, Mapping) else Path(record)
    saved = _opened(record)
    home = path and path.parent
    with _undamaged(path):
        settings, data, metric = saved["settings"], saved["data"], saved["metric"]
        place = partial(located, saved, home)
        places = {name: place(settings[name]) for name in ("language", "layers")}
        design = Design(**settings | places)
        systems = [_system(design, each, learners or {}, place) for each in saved["systems"]]
        before = {row["system"]: row[metric] for row in saved["results"]}
        if not all(isinstance(score, int | float | None) for score in before.values()):
            raise TypeError("a score is not a number")
        kind, versions = saved["kind"], dict(saved["versions"])
        given = read_again(data, place(data["folder"])) if corpus is None else corpus
        corpora = recorded_corpora(data, as_corpus(given))
        if not systems or "corpus" not in corpora:
            raise KeyError("systems" if not systems else "corpus")
    result = carry_out(kind, design, systems, corpora, jobs, cache)
    _report(before, versions, result.record)
    return result


def read_moved(record: Path, paths: Sequence[Path]) -> Corpus:
    """The corpus at its new place, read with the options that it was first read with."""
    saved = _opened(record)
    with _undamaged(record):
        formats, options = set(saved["data"]["files"].values()), saved["data"]["reading"]
        return read(paths, format=formats.pop() if len(formats) == 1 else None, **options)


@contextmanager
def _undamaged(path: Path | None) -> Iterator[None]:
    try:
        yield
    except (KeyError, TypeError, AttributeError) as error:
        raise LowcorefError(f"the record is damaged ({error!r}); save it again", path) from None


def _opened(given: PathLike | Mapping[str, Any]) -> Mapping[str, Any]:
    path = None if isinstance(given, Mapping) else given
    try:
        record = given if path is None else json.loads(read_text(path, kind=Kind.RECORD))
    except json.JSONDecodeError as error:
        raise LowcorefError(f"is not a record in JSON: {error.msg}", path, error.lineno) from None
    if not isinstance(record, Mapping) or record.get("format") != RECORD_FORMAT:
        raise LowcorefError("this is not a record; `compare --output FILE.json` writes one", path)
    if record.get("version") not in range(1, RECORD_VERSION + 1):
        raise LowcorefError(
            f"the record has version {record.get('version')}, and this lowcoref reads up to"
            f" version {RECORD_VERSION}; upgrade lowcoref",
            path,
        )
    return record


def _system(
    design: Design,
    saved: Mapping[str, Any],
    learners: Mapping[str, Any],
    place: Callable[[str], str | None],
) -> System:
    label = saved["labels"].get("learner", saved["name"])
    try:
        options = {name: from_json(value) for name, value in saved["options"].items()}
        learner = learners[label] if label in learners else from_json(saved["learner"])
    except NotRecordedError:
        raise LowcorefError(
            f"a record holds no code, and the learner {label!r} needs some; in Python, call"
            f" rerun(record, learners={{{label!r}: classifier}})"
        ) from None
    if isinstance(learner, BaseResolver):
        learner = learner.get_params()["learner"]
    options |= {
        name: place(v) for name, v in options.items() if name in OWN_PLACES and isinstance(v, str)
    }
    features = saved["features"] and expand(
        design, saved["features"], options_of(design, learner)[1]
    )
    return System(**{**saved, "learner": learner, "features": features, "options": options})


def _report(
    before: Mapping[str, float | None], versions: Mapping[str, str], now: Mapping[str, Any]
) -> None:
    def shown(score: float | None) -> str:
        return "failed" if score is None else f"{score:.2f}"

    scores = ((r["system"], before.get(r["system"]), r[now["metric"]]) for r in now["results"])
    moved = [
        f"{name} was {shown(old)} and is {shown(new)}"
        for name, old, new in scores
        if old != new and (old is None or new is None or not isclose(old, new, abs_tol=1e-9))
    ]
    changed = ", ".join(
        f"{name} {versions.get(name)} is now {version}"
        for name, version in now["versions"].items()
        if version != versions.get(name)
    )
    if moved:
        cause = changed or "the versions are the same: check any pack, layers or feature of yours"
        warn(f"the scores differ from the record: {', '.join(moved)}; {cause}")
    else:
        progress(f"the scores are those of the record{changed and ', although '}{changed}")
