"""Ablation: the same learner, trained again without each feature and without each group."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from lowcoref.core.document import Documents
from lowcoref.core.exceptions import UsageError, choose
from lowcoref.experiments.cross_validation import corpora_of
from lowcoref.experiments.design import Design, System
from lowcoref.experiments.experiment import carry_out
from lowcoref.experiments.result import Result
from lowcoref.experiments.systems import cross
from lowcoref.features.registry import expand, lookup
from lowcoref.storage.files import PathLike

_UNITS = {"both": ("group", "feature"), "group": ("group",), "feature": ("feature",)}
_FULL = "all features"


def ablate(
    corpus: Documents,
    learner: Any = None,
    features: Any = None,
    *,
    by: str = "both",
    pairs: str | None = None,
    pruning: str | None = None,
    decoder: str | None = None,
    criterion: str | None = None,
    encoder: PathLike | None = None,
    test: Documents | None = None,
    dev: Documents | None = None,
    jobs: int | None = None,
    cache: PathLike | None = None,
    **settings: Any,
) -> Result:
    """Measure what each feature and each group is worth, by leaving it out.

    Parameters
    ----------
    corpus : Corpus
    learner : str, resolver or scikit-learn classifier, optional
        Default: the paper's, which is ``c45`` for entities and ``paper`` for events.
    features : str or list, optional
        The full set, as for the resolver.
    by : {"both", "group", "feature"}
        What to leave out. Event features come only in groups.
    pairs, pruning, decoder, criterion : str, optional
        As for `Resolver`.
    encoder : str or Path, optional
        Every system has it. With detected mentions, one more row leaves it out of the detector too.
    test, dev, jobs, cache, **settings
        As for `compare`, whose settings from ``folds`` to ``seed`` all apply.

    Returns
    -------
    Result
        As from `compare`. Each ``difference`` is from the full set: below 0, the feature helps.
    """
    design, units = Design(**settings), choose(_UNITS, by, "unit of ablation")
    learner = ("paper" if design.events else "c45") if learner is None else learner
    options = {"pairs": pairs, "pruning": pruning, "decoder": decoder, "criterion": criterion}
    crossed = cross(
        design, learner, None if features is None else {"": features}, encoder, **options
    )
    full, *others = [system for system in crossed if "encoder" in system.options] or crossed
    if others:
        raise UsageError("an ablation takes one learner and one value of each option")
    if full.features is None:
        raise UsageError(f"the learner {full.name} reads no features, so none can be left out")
    named = {"learner": full.labels["learner"]}
    systems = [replace(full, name=_FULL, labels=named)]
    for (unit, name), members in _parts(full, units, design.events).items():
        if rest := tuple(feature for feature in full.features if feature not in members):
            row = f"without {name}" + " (group)" * (unit == "group" and not design.events)
            labels = named | {"left_out": name, "unit": unit}
            systems.append(replace(full, name=row, features=rest, against=_FULL, labels=labels))
    if "encoder" in full.options and not (design.events or design.gold_mentions):
        rest = tuple(feature for feature in full.features if feature not in expand("encoder"))
        plain = {name: value for name, value in full.options.items() if name != "encoder"}
        labels = named | {"left_out": "encoder", "unit": "encoder"}
        if rest:
            row = "without the encoder"
            systems.append(System(row, full.learner, rest, plain, against=_FULL, labels=labels))
    if len(systems) == 1:
        raise UsageError(f"an ablation needs two {units[-1]}s or more, to leave one out")
    return carry_out("ablation", design, systems, corpora_of(corpus, test, dev), jobs, cache)


def _parts(full: System, units: tuple[str, ...], events: bool) -> dict[tuple[str, str], list[str]]:
    names = full.features or ()
    if events:
        return {("group", name): [name] for name in names}
    parts: dict[tuple[str, str], list[str]] = {}
    for unit in units:
        for feature in lookup(names):
            name = feature.group if unit == "group" else feature.name
            parts.setdefault((unit, name), []).append(feature.name)
    return parts
