"""The logistic function, and the softmax over groups of neighbouring rows."""

from __future__ import annotations

import numpy as np

from lowcoref.core.arrays import Array


def sigmoid(scores: Array) -> Array:
    probability: Array = 1 / (1 + np.exp(-np.clip(scores, -30, 30)))
    return probability


def softmax(scores: Array, sizes: Array) -> Array:
    """Probabilities within groups of rows. The groups have these sizes, and none is empty."""
    starts = np.cumsum(sizes) - sizes
    weights = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes, axis=0))
    probability: Array = weights / np.repeat(np.add.reduceat(weights, starts), sizes, axis=0)
    return probability


def latent_softmax_gradient(probability: Array, right: Array, sizes: Array) -> Array:
    """The gradient of minus the log of the probability that each group gives its right rows.

    Any antecedent in the right entity will do, so the learner is free to prefer the easiest.
    """
    share = (probability + 1e-12) * right
    totals = np.add.reduceat(share, np.cumsum(sizes) - sizes)
    gradient: Array = probability - share / np.repeat(totals, sizes, axis=0)
    return gradient
