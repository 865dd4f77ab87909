"""How good a test is: entropy, information gain and gain ratio.

Zia et al. (2019) choose the test of highest information gain (equations 1 and 2). C4.5's own
choice is the highest gain ratio among the tests of at least average gain (Quinlan, 1993, chapter
2), with two guards against thresholds, which have many chances to look good (Quinlan, 1996).
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from lowcoref.core.arrays import Array

TOLERANCE = 1e-6
"""Differences below this are rounding. Of two equal tests, the first is taken."""


def weighted_log(weight: Array) -> Array:
    """``w log2 w``, which is 0 at 0."""
    return np.asarray(weight * np.log2(np.where(weight > 0, weight, 1.0)))


def information(counts: Array) -> Array:
    """From (n, n_classes) counts to (n,): entropy in bits (equation 1), times the weight."""
    return np.asarray(weighted_log(counts.sum(axis=-1)) - weighted_log(counts).sum(axis=-1))


def information_gain(known: Array, remaining: Array, weight: Array) -> Array:
    """Equation 2, times the fraction of the node's ``weight`` whose value is known.

    ``known`` is (n_nodes, n_classes), the counts of that fraction. ``remaining`` is (n_nodes,),
    the `information` that is left in the branches.
    """
    return np.asarray((information(known) - remaining) / weight)


@dataclass(frozen=True)
class Criterion:
    merit: Callable[[Array, Array, Array], Array]
    """Scores the tests, (n_columns, n_nodes), from their gain (NaN where one is not allowed) and
    split information, and from the (n_columns,) mask of those that count in the average gain."""
    guards_thresholds: bool
    """Whether a threshold pays for its choice, and must leave more rows on each side."""


def _gain(gain: Array, split_information: Array, averaged: Array) -> Array:
    return np.nan_to_num(gain)


def _gain_ratio(gain: Array, split_information: Array, averaged: Array) -> Array:
    counted = ~np.isnan(gain) & averaged[:, None]
    average = np.where(counted, gain, 0).sum(axis=0) / np.maximum(counted.sum(axis=0), 1)
    eligible = (gain >= average - 1e-3) & counted.any(axis=0) & (split_information > 0)
    return np.asarray(np.where(eligible, gain, 0) / np.where(eligible, split_information, 1))


CRITERIA = {
    "information-gain": Criterion(_gain, guards_thresholds=False),
    "gain-ratio": Criterion(_gain_ratio, guards_thresholds=True),
}
