"""Passive-aggressive training of arc weights, with the correct structure latent.

Algorithm 1 and section 3.1.2 of Liu, Mitamura and Hovy (2018). Each document is decoded. If the
result does not match the gold standard, the weights move towards the easiest correct structure, by
a step that grows with the loss. The weights returned are the mean over all steps.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from lowcoref.core.arrays import Array, ranges
from lowcoref.decoding.gold import Gold
from lowcoref.decoding.graph import decode
from lowcoref.ml.optimisers import passive_aggressive

WRONG_ROOT_LOSS = 2


@dataclass(frozen=True, eq=False)
class Instance:
    """A training document."""

    gold: Gold
    features: Any
    """A SciPy CSR matrix with a row for each arc, then one for each mention's arc to the root."""


@dataclass(frozen=True, eq=False)
class Difference:
    """The rows that only the gold structure has, those only the prediction has, and the loss."""

    missed: Array
    wrong: Array
    loss: int


def difference(gold: Gold, easiest: Array, predicted: Array) -> Difference:
    """Compare two structures. Each arc that differs costs 1, and a wrong arc to the root 2.

    A predicted arc that can be inferred from the gold standard is no mistake, and is left out. Nor
    is a gold arc missed if it can be inferred from the prediction.
    """
    arcs = gold.arcs
    missed = gold.missed(easiest, predicted)
    wrong = predicted[~gold.inferable[predicted]]
    wrong_roots = np.setdiff1d(arcs.later[missed], arcs.later[predicted])
    missed_roots = np.setdiff1d(arcs.later[wrong], arcs.later[easiest])
    return Difference(
        missed=np.concatenate([missed, len(arcs) + missed_roots]),
        wrong=np.concatenate([wrong, len(arcs) + wrong_roots]),
        loss=len(missed) + len(missed_roots) + len(wrong) + WRONG_ROOT_LOSS * len(wrong_roots),
    )


def feature_delta(features: Any, found: Difference) -> tuple[Array, Array]:
    """Line 9: the features in which the two structures differ, and by how much."""
    rows = np.concatenate([found.missed, found.wrong])
    owner, entries = ranges(features.indptr[rows], features.indptr[rows + 1])
    signed = np.where(owner < len(found.missed), 1.0, -1.0) * features.data[entries]
    columns, position = np.unique(features.indices[entries], return_inverse=True)
    return columns, np.bincount(position, signed, len(columns))


def train(instances: Sequence[Instance], iterations: int, seed: int = 0) -> Array:
    """The averaged weights, after so many passes over the documents in shuffled order."""
    return passive_aggressive(instances, _mistake, instances[0].features.shape[1], iterations, seed)


def _mistake(instance: Instance, weights: Array) -> tuple[Array, Array, float] | None:
    gold, scores = instance.gold, instance.features @ weights
    predicted = decode(gold.arcs, scores)
    if gold.matches(predicted):
        return None
    found = difference(gold, gold.easiest(scores), predicted)
    return *feature_delta(instance.features, found), found.loss
