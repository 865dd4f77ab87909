"""Fit an estimator on pairs, and copy what it learned into arrays of our own.

The copy predicts without scikit-learn, and loads under any version of it or of numpy.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.core.exceptions import LowcorefError, choose
from lowcoref.ml.c45.prune import PRUNINGS
from lowcoref.ml.c45.rows import Rows, merge_rows
from lowcoref.ml.c45.storage import LEAF, REST, Tree
from lowcoref.ml.columns import Column
from lowcoref.ml.estimators.catalogue import DEFAULT_PRUNING, EstimatorSettings, make_estimator
from lowcoref.ml.estimators.classifier import PairClassifier
from lowcoref.ml.estimators.encoding import fit_encoding
from lowcoref.ml.estimators.scorers import Forest, InMemory, Linear, Scorer
from lowcoref.ml.estimators.sklearn_trees import copy_trees
from lowcoref.ml.rules.classifiers import RuleList, TreeClassifier
from lowcoref.storage.archive import State

_KINDS: dict[str, Callable[[State], PairClassifier]] = {
    "tree": TreeClassifier.from_state,
    "rules": RuleList.from_state,
    "linear": Linear.from_state,
    "forest": Forest.from_state,
}


def fit_classifier(
    name: str, columns: Sequence[Column], X: Array, y: Array, settings: EstimatorSettings
) -> PairClassifier:
    """Learn ``y``, (n_pairs,) labels, from ``X``, (n_pairs, n_columns) with NaN for unknown."""
    from sklearn.ensemble import ExtraTreesClassifier, RandomForestClassifier
    from sklearn.tree import DecisionTreeClassifier

    from lowcoref.ml.c45.estimator import C45Classifier

    estimator, named = make_estimator(name, columns, settings), settings.estimator is None
    # A user's own tree is left as it grew, unless they ask for pruning.
    pruning = settings.pruning or (DEFAULT_PRUNING if named else "none")
    prune = choose(PRUNINGS, pruning, "pruning")
    X, y = np.asarray(X, dtype=np.float32), np.asarray(y, dtype=np.intp)
    rows = merge_rows(X, y)
    columns = tuple(map(_observed, columns, rows.X.T))
    if len(np.unique(rows.y)) < 2:
        return TreeClassifier(columns, _leaf(rows), _leaf(rows))
    if isinstance(estimator, C45Classifier):
        estimator.fit(rows.X, rows.y, rows.weight)
        return TreeClassifier(columns, estimator.tree_, estimator.unpruned_tree_)

    is_tree = isinstance(estimator, DecisionTreeClassifier)
    is_forest = isinstance(estimator, RandomForestClassifier | ExtraTreesClassifier)
    encoding = fit_encoding(columns, rows, keep_nan=is_tree or is_forest)
    if named:
        estimator.fit(encoding.apply(rows.X), rows.y, sample_weight=rows.weight)
    else:
        # Merging would change the meaning of a user's options, such as min_samples_leaf.
        estimator.fit(encoding.apply(X), y)
    if is_tree:
        tree = copy_trees([estimator], encoding, columns)
        return TreeClassifier(columns, prune(tree, rows, 0.25, False), tree)
    usual = np.array([_commonest(values, rows.weight) for values in rows.X.T])
    if is_forest:
        exact = [replace(column, counts=False) for column in columns]
        return Forest(columns, usual, copy_trees(estimator.estimators_, encoding, exact))
    return _linear_if_equal(InMemory(columns, usual, encoding, estimator), rows.X)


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


def _linear_if_equal(fitted: InMemory, X: Array) -> Scorer:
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
