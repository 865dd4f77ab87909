"""Looking inside a user's estimator, which may be a pipeline or a search around a classifier."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from sklearn.base import OneToOneFeatureMixin
from sklearn.compose import ColumnTransformer
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.utils import get_tags
from sklearn.utils.validation import has_fit_parameter

from lowcoref.core.arrays import Array
from lowcoref.core.exceptions import LowcorefError, choose
from lowcoref.ml.c45.estimator import C45Classifier
from lowcoref.ml.columns import Column


def steps_of(estimator: Any) -> list[Any]:
    """What the rows pass through, ending with the classifier. A fitted search gives its best."""
    if isinstance(estimator, Pipeline):
        active = (step for _, step in estimator.steps if step not in (None, "passthrough"))
        return [inner for step in active for inner in steps_of(step)]
    if hasattr(estimator, "_run_search"):
        return steps_of(getattr(estimator, "best_estimator_", estimator.estimator))
    return [estimator]


def joined(before: Sequence[Any], last: Any) -> Any:
    """One estimator of these fitted steps, without what a search kept of its trials."""
    return make_pipeline(*before, last) if before else last


def parts_of(estimator: Any) -> list[Any]:
    """The estimator, and every estimator among its parameters."""
    return [estimator, *(v for v in estimator.get_params().values() if hasattr(v, "get_params"))]


def feeds_c45(estimator: Any) -> bool:
    """Whether it ends in C4.5, and each column gets there whole, with its unknown values."""
    *before, last = steps_of(estimator)
    return isinstance(last, C45Classifier) and all(
        isinstance(step, OneToOneFeatureMixin) and takes_nan(step) for step in before
    )


def takes_nan(step: Any) -> bool:
    return bool(get_tags(step).input_tags.allow_nan)


def picked_by_name(
    estimator: Any, columns: Sequence[Column], names: Sequence[str]
) -> dict[int, str]:
    """The place of each feature that a first ``ColumnTransformer`` names, and the name it uses."""
    places = {c.name: place for place, c in enumerate(columns)} | {
        str(name): place for place, name in enumerate(names)
    }
    picked = {}
    for selection in _selections(steps_of(estimator)[0]):
        if callable(selection) or (
            isinstance(selection, slice) and isinstance(selection.start or selection.stop, str)
        ):
            return dict(enumerate(map(str, names)))
        for name in [selection] if np.ndim(selection) == 0 else selection:
            if isinstance(name, str):
                known = places if name in places else dict.fromkeys(names, 0)
                picked[choose(known, name, "feature in the ColumnTransformer")] = str(name)
    return picked


def _selections(first: Any) -> Iterator[Any]:
    for part in parts_of(first):
        if isinstance(part, ColumnTransformer):
            yield from (selection for _, _, selection in part.transformers)


def fit_by_groups(estimator: Any, X: Any, y: Array, groups: Array) -> None:
    """Fit, giving the (n_rows,) ``groups`` to whatever wants them.

    Searches, calibration and ``LogisticRegressionCV`` each take groups in their own way, or not at
    all, but all take a list of splits. So a splitter by groups is swapped for its splits.
    """
    steps = estimator.steps if isinstance(estimator, Pipeline) else [("", estimator)]
    splitters = [(step, step.cv) for _, step in steps if _splits_groups(getattr(step, "cv", None))]
    for step, splitter in splitters:
        try:
            step.cv = list(splitter.split(X, y, groups))
        except ValueError as error:
            raise LowcorefError(
                f"{splitter!r} cannot split the {len(np.unique(groups))} documents at hand"
                f" ({error}); ask for fewer splits. Without a dev corpus, the threshold is chosen"
                " by training on two thirds of the documents"
            ) from None
    estimator.fit(X, y, **{"groups": groups} if has_fit_parameter(estimator, "groups") else {})
    for step, splitter in splitters:
        step.cv = splitter


def _splits_groups(splitter: Any) -> bool:
    """scikit-learn's other splitters warn when they are given groups."""
    kind = type(splitter)
    wanted = "Group" in kind.__name__ or not kind.__module__.startswith("sklearn.")
    return wanted and hasattr(splitter, "get_n_splits")
