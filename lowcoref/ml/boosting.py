"""Boosted trees through LightGBM, which start from a linear model's score and correct it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lowcoref.core.arrays import Array, Columns
from lowcoref.ml.losses import sigmoid
from lowcoref.ml.quickscorer import QuickScorer
from lowcoref.storage.recipe import RecipeError

Objective = Callable[[Array], tuple[Array, Array]]
"""From the trees' scores to the gradient and the curvature of the loss."""

_SMALLEST_LEAF = 10
# Trees take longer to grow than linear models, so they have fewer folds.
_TREE_FOLDS = 3
_PARAMETERS = {
    "objective": "none",
    "verbose": -1,
    "max_bin": 31,
    "min_data_in_leaf": _SMALLEST_LEAF,
    "min_sum_hessian_in_leaf": 1.0,
    "lambda_l2": 10.0,
    "feature_pre_filter": False,
    # LightGBM's threads spin as they wait: beside any other work, two are far slower than one.
    "num_threads": 1,
    "deterministic": True,
    "force_col_wise": True,
}


@dataclass(frozen=True)
class Growth:
    rounds: int
    rate: float
    leaves: int
    """At most `quickscorer.MOST_LEAVES`."""
    feature_share: float
    random_splits: bool = False
    """Try one threshold a feature, at random: quicker, and smoother on little data."""


@dataclass(frozen=True, eq=False)
class Trees:
    text: str
    """LightGBM's own text format; empty if there was nothing to split."""

    @cached_property
    def _scorer(self) -> QuickScorer:
        return QuickScorer(self.text)

    def scores(self, features: Array) -> Array:
        return self._scorer.scores(features)

    def contributions(self, features: Array) -> Array:
        return self._scorer.contributions(features)

    def check_width(self, columns: Sequence[str]) -> None:
        """Refuse a list of columns that is not as long as the one that the trees grew on."""
        last = re.search(r"^max_feature_idx=(\d+)", self.text, re.MULTILINE)
        if last and int(last[1]) + 1 != len(columns):
            raise RecipeError(
                f"its trees read {int(last[1]) + 1} columns, but it names {len(columns)}, so a"
                " feature is missing from its list or was added to it"
            )

    @property
    def width(self) -> int:
        """How many columns they were grown on."""
        return int(self.text.partition("max_feature_idx=")[2].partition("\n")[0]) + 1

    @property
    def nodes(self) -> int:
        lines = self.text.splitlines()
        return sum(2 * int(line[11:]) - 1 for line in lines if line.startswith("num_leaves="))


def as_matrix(columns: Columns, names: Iterable[str]) -> Array:
    """(n_rows, n_names) the named columns, as trees read them."""
    return np.array([columns[name] for name in names], dtype=np.float32).T


def fit_trees(features: Array, objective: Objective, growth: Growth, seed: int) -> Trees:
    import lightgbm

    parameters = _PARAMETERS | {
        "learning_rate": growth.rate,
        "num_leaves": growth.leaves,
        "feature_fraction": growth.feature_share,
        "extra_trees": growth.random_splits,
        "seed": seed,
    }
    if len(features) < 2 * _SMALLEST_LEAF:
        return Trees("")
    data = lightgbm.Dataset(features, np.zeros(len(features)), params=parameters).construct()
    if all(data.feature_num_bin(column) < 2 for column in range(features.shape[1])):
        return Trees("")
    booster = lightgbm.Booster(parameters, data)
    for _ in range(growth.rounds):
        booster.update(fobj=lambda scores, _: objective(scores))
    # What follows the trees is settings and importances, which prediction does not read.
    return Trees(booster.model_to_string().partition("end of trees")[0] + "end of trees\n")


def fit_corrections(
    evidence: Array, right: Array, folds: Array, growth: Growth, seed: int
) -> tuple[Trees, Array]:
    """Trees that correct the log odds in the first column, and each row's out-of-fold result."""

    def grown(rows: Array | slice) -> Trees:
        start, labels = evidence[rows, 0].copy(), right[rows]

        def logistic(scores: Array) -> tuple[Array, Array]:
            chance = sigmoid(start + scores.astype(np.float32))
            return chance - labels, chance * (1 - chance)

        return fit_trees(evidence[rows], logistic, growth, seed)

    scores = evidence[:, 0].copy()
    for held in (folds % _TREE_FOLDS == fold for fold in range(_TREE_FOLDS)):
        if held.any() and not held.all():
            scores[held] += grown(~held).scores(evidence[held])
    return grown(slice(None)), scores
