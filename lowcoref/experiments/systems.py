"""From lists of learners and of options to the systems that differ.

An option that a learner ignores, or a value that it cannot take, makes no further system.
"""

from __future__ import annotations

import inspect
import os
from collections.abc import Iterable, Mapping
from itertools import product
from typing import Any

from lowcoref.core.exceptions import UsageError, choose, warn
from lowcoref.decoding.links import DECODERS
from lowcoref.entities.base import BaseResolver
from lowcoref.entities.learners import DEFAULT_LEARNER, LEARNERS, OWN_CLASSIFIER
from lowcoref.entities.linkers.specialised import SPECIALISATIONS
from lowcoref.entities.pairs import STRATEGIES
from lowcoref.entities.ranker.boosted import CLUSTER_SUM
from lowcoref.events.registry import learners_for
from lowcoref.events.task import TASKS
from lowcoref.experiments.design import ENTITIES, Design, System, anchored
from lowcoref.features import registry
from lowcoref.features.events import registry as event_registry
from lowcoref.ml.c45.prune import PRUNINGS

_VALUES: dict[str, Iterable[str]] = {
    "pairs": STRATEGIES,
    "pruning": PRUNINGS,
    "decoder": (*DECODERS, CLUSTER_SUM),
    "criterion": ("information-gain", "gain-ratio", "gini"),
    "specialise": SPECIALISATIONS,
}
_ONLY_FOR = {CLUSTER_SUM: "boosted", "gain-ratio": "c45", "gini": "sklearn-tree"}
_NO_ENCODER = "none"


def cross(
    design: Design, learners: Any, features: Any, encoder: Any = None, **options: Any
) -> list[System]:
    """Every learner with every feature set and every value of the options that it reads.

    With an ``encoder``, each runs without it and with it. A resolver keeps what it sets itself.
    """
    sets, encoders = _feature_sets(features), dict.fromkeys(map(os.fspath, _listed(encoder)))
    axes = {option: _values(option, given) for option, given in options.items()}
    axes["encoder"] = list({_NO_ENCODER: None} | encoders) if encoders else []
    varied = {option for option, values in {"features": sets, **axes}.items() if len(values) > 1}
    systems, used = [], set()
    for label, given in _learners(learners).items():
        learner, own_set, fixed = _unpacked(design, given)
        reads, default = options_of(design, learner)
        if "features" in reads or not (design.gold_mentions or design.events):
            reads = (*reads, "encoder")
        expanded: dict[tuple[str, ...], str] = {}
        for name, members in (own_set or sets or {default: default}).items():
            expanded.setdefault(expand(design, members, default, "encoder" in fixed), name)
        choices = {
            option: [
                v for v in values if option == "encoder" or _ONLY_FOR.get(v, learner) == learner
            ]
            for option, values in axes.items()
            if option in reads and option not in fixed
        }
        choices = {option: values for option, values in choices.items() if values}
        # An encoder's features join each set, unless the user has placed them.
        placed = any(_encoder_features(design) & set(names) for names in expanded)
        joins = not placed and not (own_set and "encoder" in fixed)
        for names, picked in product(
            expanded if "features" in reads else [None], product(*choices.values())
        ):
            chosen = dict(zip(choices, picked, strict=True))
            labels = ({"features": expanded[names]} if names else {}) | chosen
            used |= set(labels.items())
            said = " ".join([label, *(f"{o}={v}" for o, v in labels.items() if o in varied)])
            settings = fixed | chosen
            if (name := settings.pop("encoder", _NO_ENCODER)) != _NO_ENCODER:
                settings["encoder"] = anchored(name)
                if names and joins:
                    names = expand(design, [*names, "encoder"], default)
            elif _encoder_features(design) & set(names or ()):
                if encoders:
                    continue
                raise UsageError("the features of the group 'encoder' need one; give --encoder")
            systems.append(
                System(said, learner, names, settings, labels={"learner": label} | labels)
            )
    if sets and not any(system.features for system in systems):
        warn("none of these learners reads features")
    for option, values in axes.items():
        if unused := [v for v in values if (option, v) not in used]:
            warn(f"none of these learners takes {option} {', '.join(unused)}")
    return systems


def _encoder_features(design: Design) -> set[str]:
    return set(expand(design, "encoder", ""))


def _unpacked(design: Design, given: Any) -> tuple[Any, dict[str, Any], dict[str, Any]]:
    """A resolver's learner, its feature set by name, and the other arguments that it sets."""
    if not isinstance(given, BaseResolver):
        return given, {}, {}
    from sklearn.base import clone

    own = clone(given).get_params(deep=False)
    if (task := own.pop("task", ENTITIES)) != design.task:
        raise UsageError(f"a resolver is for {task!r}, and the task is {design.task!r}; give task=")
    if given.__sklearn_is_fitted__():
        warn("a trained resolver gives only its settings: it is trained anew in each fold")
    learner, features = own.pop("learner"), own.pop("features")
    defaults = inspect.signature(type(given)).parameters
    fixed = {name: v for name, v in own.items() if v is not None and v != defaults[name].default}
    for name in {"language", "frames"} & set(fixed):
        if not isinstance(fixed[name], Mapping):
            fixed[name] = anchored(fixed[name], language=name == "language")
    features = features.get(task) if isinstance(features, Mapping) else features
    own_set = {} if features is None else _feature_sets([_listed(features)])
    return DEFAULT_LEARNER if learner is None else learner, own_set, fixed


def options_of(design: Design, learner: Any) -> tuple[tuple[str, ...], str]:
    """The options that a learner reads, and its default feature set."""
    if design.events:
        known = learners_for(TASKS[design.task])
        name = learner if isinstance(learner, str) else type(learner).__name__
        default = choose(known, name, f"{design.task} learner").features
        return ("features",) if default else (), default or "paper"
    if isinstance(learner, type) or not (isinstance(learner, str) or hasattr(learner, "fit")):
        raise UsageError(
            f"a learner is a name, a resolver or a classifier, such as SVC(), not {learner!r}"
        )
    entry = choose(LEARNERS, learner, "learner") if isinstance(learner, str) else OWN_CLASSIFIER
    return entry.options, entry.features


def expand(design: Design, features: Any, default: str, encoded: bool = False) -> tuple[str, ...]:
    if design.events:
        directed = TASKS[design.task].directed
        return event_registry.expand(features, directed, default, encoded=encoded)
    return registry.expand(features)


def _listed(given: Any) -> list[Any]:
    """One item, a list of them, or a string of them with commas between."""
    # A scikit-learn ensemble is iterable too.
    single = isinstance(given, str) or hasattr(given, "fit") or not isinstance(given, Iterable)
    return [
        part
        for item in ([given] if single else given)
        for part in (map(str.strip, item.split(",")) if isinstance(item, str) else [item])
        if part is not None and part != ""
    ]


def _learners(given: Any) -> dict[str, Any]:
    learners = {str(k): v for k, v in given.items()} if isinstance(given, Mapping) else {}
    for learner in [] if isinstance(given, Mapping) else _listed(given):
        label = name = learner if isinstance(learner, str) else type(learner).__name__
        number = 1
        while learners.get(label, learner) != learner:
            label = f"{name} {(number := number + 1)}"
        learners[label] = learner
    if not learners:
        raise UsageError("name one learner or more, such as c45,boosted")
    return learners


def _feature_sets(given: Any) -> dict[str, Any]:
    if isinstance(given, Mapping):
        return {str(name): members for name, members in given.items()}
    return {
        "+".join(getattr(m, "__name__", None) or str(m) for m in _listed(members)): members
        for members in _listed(given)
    }


def _values(option: str, given: Any) -> list[str]:
    values = list(dict.fromkeys(_listed(given)))
    for value in values:
        choose(dict.fromkeys(_VALUES[option]), value, f"value of {option}")
    return values
