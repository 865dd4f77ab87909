"""Linear models over hashed features, trained by AdaGrad.

A later stage must learn from scores like those that it will meet on new text. So one pass trains
a model for each fold, which never sees that fold, beside the model that sees everything: they
share each batch's sparse matrix, and cost little more than one.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.ml.hashing import SLOTS
from lowcoref.ml.losses import latent_softmax_gradient, sigmoid, softmax
from lowcoref.ml.optimisers import Schedule, adagrad, slot_rows
from lowcoref.storage.archive import State

__all__ = ["Linear", "Schedule", "fit_logistic", "fit_ranker"]

# A stored weight is a whole number of steps, of which this many make 1.
_STEPS = 256
_ITEMS_AT_ONCE = 4096


@dataclass(frozen=True, eq=False)
class Linear:
    """Weights for the slots that training met. ``weights[fold]`` never saw that fold."""

    known: Array
    weights: Array
    """Models by slots by outputs. The first slot stands for all unknown ones, and weighs 0."""

    @cached_property
    def _row(self) -> Array:
        return slot_rows(self.known)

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
    return Linear(*adagrad(slots, sizes, folds, labels.shape[1], gradient, schedule, seed))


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

    return Linear(*adagrad(slots, sizes, folds, 2, gradient, schedule, seed))
