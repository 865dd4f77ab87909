"""C4.5 as a scikit-learn classifier."""

from __future__ import annotations

from collections.abc import Sequence
from numbers import Integral, Real
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from lowcoref.core.arrays import Array
from lowcoref.core.exceptions import LowcorefError, UsageError, choose
from lowcoref.ml.c45.criterion import CRITERIA
from lowcoref.ml.c45.grow import grow
from lowcoref.ml.c45.prune import PRUNINGS
from lowcoref.ml.c45.rows import distinct_rows, merge_rows
from lowcoref.ml.columns import UNKNOWN

_NUMBERS = {"dtype": [np.float64, np.float32], "ensure_all_finite": "allow-nan"}


class C45Classifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Quinlan's C4.5 decision tree.

    A numeric column is split at a threshold, and a nominal one into a branch for each value. NaN
    is an unknown value: such a row goes down every branch, in parts, when fitting and predicting.

    Parameters
    ----------
    criterion : {"information-gain", "gain-ratio"}
        How a test is chosen. The first is that of Zia et al. (2019), the second C4.5's own.
    pruning : {"pessimistic", "error-based", "none"}
        The first is that of Zia et al. (2019), the second C4.5's own.
    categorical : sequence of int, str or bool, optional
        The nominal columns, by place, by name or as a mask. Default: a DataFrame's categorical
        ones. A column of strings is always nominal, and in it "unknown" counts as NaN.
    min_leaf : float
        The weight that at least two branches of a test must hold. A row weighs 1 by default.
    max_depth : int, optional
        The most tests on the way to a leaf.
    confidence : float
        The confidence level of error-based pruning, up to 0.5. A lower one prunes more.

    Attributes
    ----------
    classes_ : ndarray
        The class labels.
    categories_ : dict
        By the place of each column of strings or categories, the value behind each code.
    tree_, unpruned_tree_
        The tree after and before pruning. ``size`` is its number of nodes.

    Examples
    --------
    >>> tree = C45Classifier().fit([[0], [1], [2], [3]] * 5, [1, 1, 0, 0] * 5)
    >>> tree.predict_proba([[1], [float("nan")]]).tolist()
    [[0.0, 1.0], [0.5, 0.5]]
    """

    def __init__(
        self,
        *,
        criterion: str = "information-gain",
        pruning: str = "pessimistic",
        categorical: Sequence[int | str | bool] | None = None,
        min_leaf: float = 2,
        max_depth: int | None = None,
        confidence: float = 0.25,
    ) -> None:
        self.criterion = criterion
        self.pruning = pruning
        self.categorical = categorical
        self.min_leaf = min_leaf
        self.max_depth = max_depth
        self.confidence = confidence

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        """Grow and prune the tree. A row of weight 2 counts exactly as that row twice."""
        criterion = choose(CRITERIA, self.criterion, "criterion")
        prune = choose(PRUNINGS, self.pruning, "pruning")
        self._check_limits()
        self.categories_ = _categories(X, numbers_too=self.categorical is None)
        X, y = validate_data(self, _coded(X, self.categories_), y, **_NUMBERS)
        check_classification_targets(y)
        self.classes_ = np.unique(y)
        rows = merge_rows(X, np.searchsorted(self.classes_, y), _weights(sample_weight, len(X)))
        self.unpruned_tree_ = grow(
            rows, len(self.classes_), self._nominal(), criterion, self.min_leaf, self.max_depth
        )
        self.tree_ = prune(self.unpruned_tree_, rows, self.confidence, True)
        return self

    def predict_proba(self, X: Any) -> Array:
        """(n_rows, n_classes) probabilities, in the order of ``classes_``."""
        check_is_fitted(self)
        X = validate_data(self, _coded(X, self.categories_), reset=False, **_NUMBERS)
        rows, place = distinct_rows(X)
        return np.asarray(self.tree_.average(rows, self.tree_.distribution)[place])

    def predict(self, X: Any) -> Array:
        """The most probable class of each row."""
        best = self.predict_proba(X).argmax(axis=1)
        return np.asarray(self.classes_[best])

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = True
        return tags

    def _check_limits(self) -> None:
        limits: tuple[Any, ...] = (self.min_leaf, self.max_depth, self.confidence)
        min_leaf, max_depth, confidence = limits
        if not (isinstance(min_leaf, Real) and float(min_leaf) > 0):
            raise UsageError(f"min_leaf must be a number above 0, not {min_leaf!r}")
        if not (max_depth is None or (isinstance(max_depth, Integral) and int(max_depth) >= 0)):
            raise UsageError(f"max_depth must be None or a whole number from 0, not {max_depth!r}")
        if not (isinstance(confidence, Real) and 0 < float(confidence) <= 0.5):
            raise UsageError(f"confidence must be above 0 and at most 0.5, not {confidence!r}")

    def _nominal(self) -> Array:
        mask = np.zeros(self.n_features_in_, dtype=bool)
        mask[list(self.categories_)] = True
        given = [] if self.categorical is None else list(self.categorical)
        if given and all(isinstance(column, bool | np.bool_) for column in given):
            if len(given) != len(mask):
                raise UsageError(f"categorical is a mask of {len(given)} for {len(mask)} columns")
            return np.logical_or(mask, given)
        names = list(getattr(self, "feature_names_in_", ()))
        for column in given:
            if column in names:
                mask[names.index(column)] = True
            elif isinstance(column, Integral) and -len(mask) <= int(column) < len(mask):
                mask[int(column)] = True
            else:
                raise UsageError(f"categorical names {column!r}, which is not a column of X")
        return mask


def _categories(X: Any, numbers_too: bool) -> dict[int, list[Any]]:
    if not hasattr(X, "iloc") and not (isinstance(X, np.ndarray) and X.dtype == object):
        return {}
    import pandas as pd

    found = {}
    for place, (_, column) in enumerate(pd.DataFrame(X).items()):
        declared = isinstance(column.dtype, pd.CategoricalDtype)
        values = column.cat.categories if declared else column
        if pd.api.types.infer_dtype(values) == "string" or (declared and numbers_too):
            listed = values if declared else sorted(values.dropna().unique())
            found[place] = [value for value in listed if value != UNKNOWN]
    return found


def _coded(X: Any, categories: dict[int, list[Any]]) -> Any:
    """With numbers for those columns. A new value gets a code that no branch names."""
    if not categories:
        return X
    import pandas as pd

    frame = pd.DataFrame(X).copy()
    for place, values in categories.items():
        if place < frame.shape[1]:
            column = frame.iloc[:, place].astype(object)
            codes = pd.Index(values, dtype=object).get_indexer(column)
            frame.isetitem(place, np.where(column.isna() | column.eq(UNKNOWN), np.nan, codes))
    return frame


def _weights(sample_weight: Any, count: int) -> Array | None:
    if sample_weight is None:
        return None
    weight = np.asarray(sample_weight, dtype=np.float64)
    if weight.shape != (count,):
        raise LowcorefError(f"sample_weight has shape {weight.shape}, but there are {count} rows")
    if not np.isfinite(weight).all() or (weight < 0).any():
        raise LowcorefError("sample_weight must be finite and not negative")
    if not weight.any():
        raise LowcorefError("sample_weight is all zero; at least one weight must be above zero")
    return weight
