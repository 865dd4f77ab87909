"""The estimators that have a name, each made from the resolver's settings."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from lowcoref.core.exceptions import UsageError, choose
from lowcoref.ml.columns import Column

_DEFAULT_CRITERION = "information-gain"
DEFAULT_PRUNING = "pessimistic"

_SKLEARN_CRITERIA = {"information-gain": "entropy", "gini": "gini"}


class EstimatorSettings(Protocol):
    """The options that shape a classifier. ``None`` leaves the choice to the learner."""

    @property
    def criterion(self) -> str | None: ...
    @property
    def pruning(self) -> str | None: ...
    @property
    def seed(self) -> int: ...
    @property
    def estimator(self) -> Any: ...


def _c45(columns: Sequence[Column], settings: EstimatorSettings) -> Any:
    from lowcoref.ml.c45.estimator import C45Classifier

    return C45Classifier(
        criterion=settings.criterion or _DEFAULT_CRITERION,
        pruning=settings.pruning or DEFAULT_PRUNING,
        categorical=[column.values is not None for column in columns],
    )


def _sklearn_tree(columns: Sequence[Column], settings: EstimatorSettings) -> Any:
    from sklearn.tree import DecisionTreeClassifier

    return DecisionTreeClassifier(criterion=_criterion(settings), random_state=settings.seed)


def _logistic(columns: Sequence[Column], settings: EstimatorSettings) -> Any:
    from sklearn.linear_model import LogisticRegression

    # Newton's method does not mind the scale of a column, so none is standardised.
    return LogisticRegression(solver="newton-cholesky")


def _forest(columns: Sequence[Column], settings: EstimatorSettings) -> Any:
    from sklearn.ensemble import RandomForestClassifier

    # Both sizes are fractions of the weight, so that they count pairs and not merged rows.
    return RandomForestClassifier(
        criterion=_criterion(settings),
        max_samples=1.0,
        min_weight_fraction_leaf=2e-4,
        random_state=settings.seed,
    )


def _criterion(settings: EstimatorSettings) -> str:
    name = settings.criterion or _DEFAULT_CRITERION
    return choose(_SKLEARN_CRITERIA, name, "criterion for scikit-learn's trees")


ESTIMATORS: dict[str, Callable[[Sequence[Column], EstimatorSettings], Any]] = {
    "c45": _c45,
    "sklearn-tree": _sklearn_tree,
    "logistic": _logistic,
    "forest": _forest,
}


def make_estimator(name: str, columns: Sequence[Column], settings: EstimatorSettings) -> Any:
    """An unfitted estimator: a copy of the user's own if the settings hold one, else by name."""
    if settings.estimator is None:
        return choose(ESTIMATORS, name, "estimator")(columns, settings)
    from sklearn.base import clone, is_classifier

    from lowcoref.ml.c45.estimator import C45Classifier

    given = settings.estimator
    if isinstance(given, type) or not (hasattr(given, "__sklearn_tags__") and is_classifier(given)):
        raise UsageError(
            f"the learner {given!r} is neither a name nor a scikit-learn classifier;"
            " pass an instance, such as LogisticRegression()"
        )
    estimator = clone(given)
    if isinstance(estimator, C45Classifier):
        estimator.criterion = settings.criterion or estimator.criterion
        estimator.pruning = settings.pruning or estimator.pruning
        if estimator.categorical is None:
            estimator.categorical = [column.values is not None for column in columns]
    unseeded = [
        key
        for key, value in estimator.get_params().items()
        if key.rpartition("__")[2] == "random_state" and value is None
    ]
    return estimator.set_params(**dict.fromkeys(unseeded, settings.seed))
