"""Linear models over hashed features, trained by AdaGrad (Duchi, Hazan and Singer 2011).

A later stage must learn from scores like those that it will meet on new text. So one pass trains
a model for each fold, which never sees that fold, beside the model that sees everything: they
share each batch's sparse matrix, and cost little more than one.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lowcoref.core.arrays import Array, ranges
from lowcoref.ml.folds import FOLDS
from lowcoref.ml.hashing import SLOTS
from lowcoref.ml.losses import latent_softmax_gradient, sigmoid, softmax
from lowcoref.storage.archive import State

# A stored weight is a whole number of steps, of which this many make 1.
_STEPS = 256
_ITEMS_AT_ONCE = 4096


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


@dataclass(frozen=True, eq=False)
class Linear:
    """Weights for the slots that training met. ``weights[fold]`` never saw that fold."""

    known: Array
    weights: Array
    """Models by slots by outputs. The first slot stands for all unknown ones, and weighs 0."""

    @cached_property
    def _row(self) -> Array:
        return _row_of_slot(self.known)

    @cached_property
    def _by_slot(self) -> Array | None:
        """For a final model of few outputs, each slot's rounded weights as one machine word.

        Scoring waits on memory, so one small look-up is quicker than two.
        """
        outputs = self.weights.shape[2]
        if len(self.weights) > 1 or outputs not in (1, 2, 4):
            return None
        table = np.zeros((SLOTS, outputs), dtype=np.int16)
        table[self.known] = self.weights[0, 1:] * _STEPS
        return table.view(f"i{2 * outputs}").ravel()

    def scores(self, slots: Array, fold: int = -1) -> Array:
        """Items by outputs. The default model is the one that saw all the folds."""
        summed = np.zeros((slots.shape[1], self.weights.shape[2]), dtype=np.float32)
        for start in range(0, len(summed), _ITEMS_AT_ONCE):
            block = slots[:, start : start + _ITEMS_AT_ONCE]
            if self._by_slot is None:
                total = self.weights[fold].take(self._row.take(block), axis=0).sum(axis=0)
            else:
                steps = self._by_slot.take(block, mode="wrap").view(np.int16)
                total = steps.sum(axis=0, dtype=np.int32).reshape(block.shape[1], -1) / _STEPS
            summed[start : start + _ITEMS_AT_ONCE] = total
        return summed

    def final(self) -> Linear:
        """Without the models of the folds, and rounded as the model file rounds it."""
        return Linear.from_state(self.to_state())

    def to_state(self) -> State:
        steps = np.diff(self.known, prepend=0).astype(np.int32)
        return {"steps": steps, "weights": np.round(self.weights[-1] * _STEPS).astype(np.int16)}

    @classmethod
    def from_state(cls, state: State) -> Linear:
        return cls(np.cumsum(state["steps"]), state["weights"][None].astype(np.float32) / _STEPS)


def fit_logistic(
    slots: Array, labels: Array, folds: Array, schedule: Schedule, seed: int
) -> Linear:
    """Logistic regression, for each column of ``labels``. ``slots`` has a row for each item.

    A label of NaN is unknown, and teaches nothing.
    """

    def gradient(scores: Array, rows: Array, _: Array) -> Array:
        error: Array = np.nan_to_num(sigmoid(scores) - labels[rows, None, :], copy=False)
        return error

    sizes = np.ones(len(slots), dtype=np.int64)
    return _fit(slots, sizes, folds, labels.shape[1], gradient, schedule, seed)


def fit_ranker(
    slots: Array,
    right: Array,
    offset: Array,
    sizes: Array,
    folds: Array,
    schedule: Schedule,
    seed: int,
) -> Linear:
    """Two outputs: a softmax over each group of rows, whose scores start from ``offset``, and a
    logistic regression on each row alone.

    The softmax learns from the easiest right row of a group, and the regression from them all.
    """

    def gradient(scores: Array, rows: Array, batch_sizes: Array) -> Array:
        probability = softmax(scores[:, :, 0] + offset[rows, None], batch_sizes)
        ranking = latent_softmax_gradient(probability, right[rows, None], batch_sizes)
        return np.stack([ranking, (sigmoid(scores[:, :, 1]) - right[rows, None]) / 2], axis=2)

    return _fit(slots, sizes, folds, 2, gradient, schedule, seed)


def _row_of_slot(known: Array) -> Array:
    # One more than there are slots, so that -1, which pads a short row, is unknown.
    row = np.zeros(SLOTS + 1, dtype=np.int32)
    row[known] = np.arange(1, len(known) + 1)
    return row


def _fit(
    slots: Array,
    sizes: Array,
    folds: Array,
    outputs: int,
    gradient: Callable[[Array, Array, Array], Array],
    schedule: Schedule,
    seed: int,
) -> Linear:
    from scipy.sparse import csr_matrix

    counts = np.zeros(SLOTS, dtype=np.int64)
    for start in range(0, len(slots), 200_000):
        block = slots[start : start + 200_000].ravel()
        counts += np.bincount(block[block >= 0], minlength=SLOTS)
    known = np.flatnonzero(counts >= schedule.min_count)
    row_of_slot, models, width = _row_of_slot(known), FOLDS + 1, slots.shape[1]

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
    return Linear(known, weights.reshape(-1, models, outputs).transpose(1, 0, 2).copy())


def _renumber(values: Array, scratch: Array) -> tuple[Array, Array]:
    """The distinct values, and each value's place among them, in linear time."""
    scratch[:] = 0
    scratch[values] = 1
    used = np.flatnonzero(scratch)
    scratch[used] = np.arange(len(used))
    return used, scratch[values].astype(np.min_scalar_type(len(used)))
