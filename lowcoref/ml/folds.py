"""Folds of the training data, from which every stage takes its out-of-fold scores."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from lowcoref.core.arrays import Array

FOLDS = 5


def assign_folds(sizes: Sequence[int]) -> Array:
    """A fold for each document: the longest first, each to the fold that holds least so far."""
    folds, filled = np.zeros(len(sizes), dtype=np.int64), np.zeros(FOLDS, dtype=np.int64)
    for document in np.argsort(-np.asarray(sizes), kind="stable"):
        folds[document] = filled.argmin()
        filled[folds[document]] += sizes[document]
    return folds
