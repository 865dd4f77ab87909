"""Training the probe behind the feature `encoder_pair`, on the true mentions of a corpus."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise, starmap

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.entities.linkers.linker import Example
from lowcoref.entities.pairs import candidates, corefer
from lowcoref.features.encoder import pair_batch, pair_network
from lowcoref.ml.networks import Layers, Networks, Values, fit_networks, logistic_loss
from lowcoref.ml.probe import Training

_TRAINING = Training(epochs=5, rate=2e-3, batch=64)
_PAIR_WEIGHT = 0.3


def fit_pair_probe(examples: Sequence[Example], folds: Array, seed: int) -> Networks:
    """The loss is the ranker's, with a smaller one for whether each pair corefers."""
    batches, batch_folds = [], []
    for example, fold in zip(examples, folds.tolist(), strict=True):
        table, (i, j) = example.table, candidates(example.table)
        anaphors = np.linspace(0, len(table), 2 + len(table) // _TRAINING.batch)
        for own in starmap(slice, pairwise(np.searchsorted(j, anaphors))):
            mentions, pairs, *places = pair_batch(table, i[own], j[own])
            right = corefer(example.entity, i[own], j[own])
            batches.append((mentions.astype(np.float16), pairs.astype(np.float16), *places, right))
            batch_folds.append(fold)

    def loss(layers: Layers, batch: int) -> Values:
        mentions, pairs, i, j, right = batches[batch]
        rank, same = pair_network(layers, mentions, pairs, i, j)
        labels, weight = layers.given(right), rank.clamp(-30, 30).exp()
        member = layers.given(j == np.unique(j)[:, None])
        wanted = member @ (weight * labels) + (member @ labels == 0)
        ranking = ((member @ weight).log1p() - wanted.log()).sum()
        return (ranking + _PAIR_WEIGHT * logistic_loss(same, labels)) / _TRAINING.batch

    return fit_networks(loss, batch_folds, _TRAINING, seed)
