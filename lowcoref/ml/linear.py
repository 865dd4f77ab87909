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
_ITEMS_AT_ONCE = 1024
_FEW_OUTPUTS = 4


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
    def _steps(self) -> Array:
        """A final model's weights as whole steps, by slot if it has few outputs, or else by row.

        Scoring waits on memory, so one small look-up is quicker than two. numpy copies a row
        fastest if its size is a power of two.
        """
        _, rows, outputs = self.weights.shape
        by_slot = outputs <= _FEW_OUTPUTS
        table = np.zeros((SLOTS if by_slot else rows, 1 << (outputs - 1).bit_length()), np.int16)
        table[self.known if by_slot else slice(1, None), :outputs] = self.weights[0, 1:] * _STEPS
        return table

    def scores(self, slots: Array, fold: int = -1) -> Array:
        """(n_items, n_outputs) from (n_templates, n_items). The default model saw every fold."""
        models, _, outputs = self.weights.shape
        summed = np.zeros((slots.shape[1], outputs), dtype=np.float32)
        for start in range(0, len(summed), _ITEMS_AT_ONCE):
            block = slots[:, start : start + _ITEMS_AT_ONCE]
            if models > 1:
                total = self.weights[fold].take(self._row.take(block), axis=0).sum(axis=0)
            else:
                rows = block if outputs <= _FEW_OUTPUTS else self._row.take(block)
                steps = self._steps.take(rows, axis=0).sum(axis=0, dtype=np.int32)
                total = steps[:, :outputs] / _STEPS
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
    slots: Array,
    labels: Array,
    folds: Array,
    schedule: Schedule,
    seed: int,
    prior: Array | None = None,
) -> Linear:
    """Logistic regression, for each column of ``labels``. ``slots`` has a row for each item.

    A label of NaN is unknown, and teaches nothing. ``prior`` holds log odds for each item,
    which the model learns to correct.
    """

    def gradient(scores: Array, rows: Array, _: Array) -> Array:
        scores = scores if prior is None else scores + prior[rows, None, None]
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
