"""Fit an estimator on pairs, and copy what it learned into arrays of our own.

The copy predicts without scikit-learn, and loads under any version of it or of numpy. Only an
estimator that is no tree, forest or linear model is kept as it is.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.core.exceptions import LowcorefError, warn
from lowcoref.ml.c45.prune import PRUNINGS
from lowcoref.ml.c45.rows import Rows, merge_rows
from lowcoref.ml.c45.storage import LEAF, REST, Tree
from lowcoref.ml.columns import Column
from lowcoref.ml.estimators.catalogue import DEFAULT_PRUNING, EstimatorSettings, make_estimator
from lowcoref.ml.estimators.classifier import PairClassifier
from lowcoref.ml.estimators.encoding import as_frame, fit_encoding
from lowcoref.ml.estimators.scorers import Forest, Linear, Scorer, Wrapped
from lowcoref.ml.estimators.sklearn_trees import copy_trees
from lowcoref.ml.rules.classifiers import RuleList, TreeClassifier
from lowcoref.storage.archive import State

_KINDS: dict[str, Callable[[State], PairClassifier]] = {
    "tree": TreeClassifier.from_state,
    "rules": RuleList.from_state,
    "linear": Linear.from_state,
    "forest": Forest.from_state,
    "estimator": Wrapped.from_state,
}
_PROBES = 64


def fit_classifier(
    name: str,
    columns: Sequence[Column],
    X: Array,
    y: Array,
    settings: EstimatorSettings,
    names: Sequence[str] = (),
    groups: Array | None = None,
) -> tuple[PairClassifier, Any]:
    """Learn ``y``, (n_pairs,) labels, from ``X``, (n_pairs, n_columns) with NaN for unknown.

    A user's estimator may pick columns by their ``names``, and split by the (n_pairs,) ``groups``.
    Gives the classifier and the fitted estimator, which is None if the pairs are of one class.
    """
    from sklearn.ensemble import ExtraTreesClassifier, RandomForestClassifier
    from sklearn.tree import DecisionTreeClassifier

    from lowcoref.ml.c45.estimator import C45Classifier
    from lowcoref.ml.estimators import composite

    estimator, named = make_estimator(name, columns, settings), settings.estimator is None
    X, y = np.asarray(X, dtype=np.float32), np.asarray(y, dtype=np.intp)
    rows = merge_rows(X, y)
    columns = tuple(map(_observed, columns, rows.X.T))
    if len(np.unique(rows.y)) < 2:
        return TreeClassifier(columns, _leaf(rows), _leaf(rows)), None
    if isinstance(estimator, C45Classifier):
        estimator.fit(rows.X, rows.y, rows.weight)
        return TreeClassifier(columns, estimator.tree_, estimator.unpruned_tree_), estimator

    forests = RandomForestClassifier | ExtraTreesClassifier
    *before, last = composite.steps_of(estimator)
    whole, picked = (
        composite.feeds_c45(estimator),
        composite.picked_by_name(estimator, columns, names),
    )
    copied = not before and isinstance(last, DecisionTreeClassifier | forests)
    keep_nan = copied or whole or (bool(picked) and composite.takes_nan(last))
    encoding = fit_encoding(columns, rows, keep_nan, range(len(columns)) if whole else picked)
    header = encoding.header(columns, dict(enumerate(names)) | picked) if picked else None
    if named:
        estimator.fit(encoding.apply(rows.X), rows.y, sample_weight=rows.weight)
    else:
        # Merging would change the meaning of a user's options, such as min_samples_leaf.
        given = encoding.apply(X) if header is None else as_frame(encoding.apply(X), header)
        composite.fit_by_groups(
            estimator, given, y, np.arange(len(y)) if groups is None else groups
        )

    *before, last = composite.steps_of(estimator)
    if not whole:
        _warn_of_lost_kinds(composite.parts_of(last), columns)
    elif not before and isinstance(last, C45Classifier):
        return TreeClassifier(columns, last.tree_, last.unpruned_tree_), estimator
    if copied and not before and isinstance(last, DecisionTreeClassifier):
        # A user's own tree is left as it grew, unless they ask for pruning.
        prune = PRUNINGS[settings.pruning or (DEFAULT_PRUNING if named else "none")]
        tree = copy_trees([last], encoding, columns)
        return TreeClassifier(columns, prune(tree, rows, 0.25, False), tree), estimator
    usual = np.array([_commonest(values, rows.weight) for values in rows.X.T])
    if copied and not before and isinstance(last, forests):
        exact = [replace(column, counts=False) for column in columns]
        return Forest(columns, usual, copy_trees(last.estimators_, encoding, exact)), estimator
    probes = rows.X[:: -(-len(rows.X) // _PROBES)]
    wrapped = Wrapped(columns, usual, encoding, header, composite.joined(before, last), probes)
    return _linear_if_equal(wrapped, rows.X), estimator


def restore_classifier(state: State) -> PairClassifier:
    """Take back what a classifier's ``to_state`` gave."""
    return _KINDS[state["kind"]](state)


def _observed(column: Column, values: Array) -> Column:
    known = values[~np.isnan(values)]
    if np.isinf(known).any():
        raise LowcorefError(
            f"the feature {column.name} is infinite for a pair; use NaN for unknown"
        )
    whole = len(known) > 0 and bool(((known >= 0) & (known == np.floor(known))).all())
    return replace(column, counts=column.values is None and whole)


def _leaf(rows: Rows) -> Tree:
    counts = np.bincount(rows.y, rows.weight, 2).astype(np.float64)
    return Tree(*(np.array([value]) for value in (-1, REST, 1.0, counts, LEAF, False)))


def _commonest(values: Array, weight: Array) -> Any:
    found, place = np.unique(values, return_inverse=True)
    return found[np.bincount(place, weight).argmax()]


def _warn_of_lost_kinds(parts: Sequence[Any], columns: Sequence[Column]) -> None:
    from lowcoref.ml.c45.estimator import C45Classifier

    trees = [part for part in parts if isinstance(part, C45Classifier) and part.categorical is None]
    if (
        trees
        and any(column.values for column in columns)
        and not getattr(trees[0], "categories_", None)
    ):
        warn(
            "inside this learner, C45Classifier takes the nominal features for numbers, and may"
            " score far below the bare tree; put only scalers before it, or a ColumnTransformer"
            " that passes features through by name, with set_output(transform='pandas')"
        )


def _linear_if_equal(fitted: Wrapped, X: Array) -> Scorer:
    """A linear copy of the estimator, where it has coefficients and they give its answers."""
    estimator = fitted.estimator
    if not (hasattr(estimator, "coef_") and hasattr(estimator, "intercept_")):
        return fitted
    coefficients = np.ravel(estimator.coef_).astype(np.float64)
    if len(coefficients) != len(fitted.encoding.source):
        return fitted
    intercept = float(np.ravel(estimator.intercept_)[0])
    linear = Linear(fitted.columns, fitted.usual, fitted.encoding, coefficients, intercept)
    return (
        linear if np.allclose(linear.probability(X), fitted.probability(X), atol=1e-4) else fitted
    )
