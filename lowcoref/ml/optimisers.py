"""The optimisers of linear models over hashed features.

AdaGrad is for many rows and out-of-fold scores, L-BFGS for an exact fit to few rows, and
passive-aggressive updates for a model whose output is a whole structure.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, TypeVar

import numpy as np

from lowcoref.core.arrays import Array, ranges
from lowcoref.ml.folds import FOLDS
from lowcoref.ml.hashing import SLOTS
from lowcoref.ml.losses import sigmoid

_T = TypeVar("_T")
_LBFGS = {"maxiter": 60, "ftol": 1e-4, "maxcor": 8}


@dataclass(frozen=True)
class Schedule:
    rate: float
    epochs: int
    dropout: float
    """The share of features that each step leaves out, so that no word carries a decision alone."""
    damping: float = 1.0
    """AdaGrad's starting sum of squares. It holds back the weights of rare features."""
    min_count: int = 2
    batches: int = 60


def slot_rows(known: Array) -> Array:
    # One more than there are slots, so that -1, which pads a short row, is unknown.
    row = np.zeros(SLOTS + 1, dtype=np.int32)
    row[known] = np.arange(1, len(known) + 1)
    return row


def adagrad(
    slots: Array,
    sizes: Array,
    folds: Array,
    outputs: int,
    gradient: Callable[[Array, Array, Array], Array],
    schedule: Schedule,
    seed: int,
) -> tuple[Array, Array]:
    """AdaGrad (Duchi, Hazan and Singer 2011), for each fold's model and the full one in one pass.

    ``slots`` is (n_rows, n_templates), in groups of ``sizes`` rows. ``gradient`` gets a batch's
    scores (n_rows, n_models, outputs), rows and sizes. Returns the slots that have weights, and
    the weights as (n_models, n_known + 1, outputs).
    """
    from scipy.sparse import csr_matrix

    counts = np.zeros(SLOTS, dtype=np.int64)
    for start in range(0, len(slots), 200_000):
        block = slots[start : start + 200_000].ravel()
        counts += np.bincount(block[block >= 0], minlength=SLOTS)
    known = np.flatnonzero(counts >= schedule.min_count)
    row_of_slot, models, width = slot_rows(known), FOLDS + 1, slots.shape[1]

    random = np.random.RandomState(seed)
    stops, scratch = np.cumsum(sizes), np.zeros(len(known) + 1, dtype=np.int32)
    batches = []
    count = min(len(sizes), schedule.batches)
    for groups in np.array_split(random.permutation(len(sizes)), count):
        _, rows = ranges(stops[groups] - sizes[groups], stops[groups])
        batches.append((rows, sizes[groups], *_renumber(row_of_slot[slots[rows].ravel()], scratch)))

    longest = max(len(local) for *_, local in batches)
    kept = (random.random_sample(2 * longest) >= schedule.dropout) / (1 - schedule.dropout)
    kept = kept.astype(np.float32)
    seen = (np.arange(models) != np.arange(FOLDS)[:, None]).astype(np.float32)[:, :, None]
    weights = np.zeros((len(known) + 1, models * outputs), dtype=np.float32)
    squares = np.full_like(weights, schedule.damping)
    for epoch in range(schedule.epochs):
        # A slower last epoch settles the frequent features, which every batch moves.
        rate = np.float32(schedule.rate / (2 if epoch == schedule.epochs - 1 else 1))
        for batch in random.permutation(len(batches)):
            rows, batch_sizes, used, local = batches[batch]
            matrix = csr_matrix((len(rows), len(used)), dtype=np.float32)
            shift = random.randint(longest)
            matrix.data, matrix.indices = kept[shift : shift + len(local)], local.astype(np.int32)
            matrix.indptr = np.arange(0, len(local) + 1, width, dtype=np.int32)
            current = weights.take(used, axis=0)
            scores = (matrix @ current).reshape(len(rows), models, outputs)
            error = gradient(scores, rows, batch_sizes) * seen[folds[rows]]
            step = matrix.T @ error.reshape(len(rows), -1).astype(np.float32)
            total = squares.take(used, axis=0)
            total += step * step
            squares[used] = total
            step /= np.sqrt(total, out=total)
            current -= rate * step
            weights[used] = current
            weights[0] = 0
    return known, weights.reshape(-1, models, outputs).transpose(1, 0, 2).copy()


def _renumber(values: Array, scratch: Array) -> tuple[Array, Array]:
    """The distinct values, and each value's place among them, in linear time."""
    scratch[:] = 0
    scratch[values] = 1
    used = np.flatnonzero(scratch)
    scratch[used] = np.arange(len(used))
    return used, scratch[values].astype(np.min_scalar_type(len(used)))


def lbfgs_logistic(features: Any, labels: Array, weights: Array, strength: float) -> Array:
    """Minimise ``strength`` times the weighted log loss, plus half the squared coefficients.

    Only the columns of the CSR matrix that two rows or more have get a coefficient.
    scikit-learn's solver scales the loss and stops otherwise from one version to the next.
    """
    from scipy.optimize import minimize

    coefficients = np.zeros(features.shape[1], dtype=np.float32)
    used = np.flatnonzero(np.bincount(features.indices) >= 2)
    if not len(used):
        return coefficients
    matrix, costs = features[:, used].astype(np.float32), strength * weights

    def objective(point: Array) -> tuple[float, Array]:
        scores = matrix @ point.astype(np.float32)
        loss = costs @ (np.logaddexp(0, scores) - labels * scores)
        gradient = matrix.T @ (costs * (sigmoid(scores) - labels)).astype(np.float32)
        return loss + point @ point / 2, gradient + point

    found = minimize(objective, np.zeros(len(used)), jac=True, method="L-BFGS-B", options=_LBFGS)
    coefficients[used] = found.x
    return coefficients


def passive_aggressive(
    items: Sequence[_T],
    mistake: Callable[[_T, Array], tuple[Array, Array, float] | None],
    size: int,
    iterations: int,
    seed: int,
) -> Array:
    """The mean of ``size`` weights over all steps, in so many passes over the shuffled items.

    ``mistake`` gets an item and the weights. It gives the features in which the right answer
    differs from the model's, by how much, and the loss; or None if the model is right.
    """
    weights = np.zeros(size, dtype=np.float32)
    # Each update times the steps before it, so that the mean needs no pass over all the weights.
    lag = np.zeros(size)
    generator = Random(seed)
    step = 0
    for _ in range(iterations):
        for item in sorted(items, key=lambda _: generator.random()):
            if (found := mistake(item, weights)) and found[1].any():
                columns, delta, loss = found
                update = loss / np.square(delta).sum() * delta
                weights[columns] += update
                lag[columns] += step * update
            step += 1
    return (weights - lag / step).astype(np.float32)
