"""The estimators that have a name, each made from the resolver's settings."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from lowcoref.core.exceptions import UsageError, choose
from lowcoref.ml.c45.criterion import CRITERIA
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

    from lowcoref.ml.estimators.composite import feeds_c45, steps_of

    given = settings.estimator
    known = not isinstance(given, type) and hasattr(given, "__sklearn_clone__")
    if not (known and is_classifier(estimator := clone(given))):
        raise UsageError(
            f"the learner {given!r} is neither a name nor a scikit-learn classifier;"
            " pass an instance, such as LogisticRegression()"
        )
    if feeds_c45(estimator):
        tree = steps_of(estimator)[-1]
        tree.criterion = settings.criterion or tree.criterion
        tree.pruning = settings.pruning or tree.pruning
        if tree.categorical is None:
            tree.categorical = [column.values is not None for column in columns]
    unseeded = [
        key
        for key, value in estimator.get_params().items()
        if key.rpartition("__")[2] == "random_state" and value is None
    ]
    return estimator.set_params(**dict.fromkeys(unseeded, settings.seed))


def check_criterion(name: str, settings: EstimatorSettings) -> None:
    """Refuse a criterion that fitting would, before the pairs are made."""
    if settings.estimator is not None:
        choose(CRITERIA | _SKLEARN_CRITERIA, settings.criterion or _DEFAULT_CRITERION, "criterion")
    elif name == "c45":
        choose(CRITERIA, settings.criterion or _DEFAULT_CRITERION, "criterion")
    elif name != "logistic":
        _criterion(settings)
