"""Training the probe behind the feature `encoder_pair`, on the true mentions of a corpus."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.entities.linkers.linker import Example
from lowcoref.entities.pairs import candidates, corefer
from lowcoref.features.encoder import pair_inputs
from lowcoref.ml.probe import Probe, Training, fit_probe

_TRAINING = Training(epochs=3, dropout=0.3)
_MOST_PAIRS = 200_000


def fit_pair_probe(examples: Sequence[Example], folds: Array, seed: int) -> Probe:
    pairs = [candidates(example.table) for example in examples]
    right = np.concatenate(
        [corefer(e.entity, *own) for e, own in zip(examples, pairs, strict=True)]
    )
    at = np.cumsum([0, *(len(example.table) for example in examples)])
    i, j = np.concatenate([np.array(own) + k for own, k in zip(pairs, at, strict=False)], axis=1)
    # Near pairs are the ones that only the encoder can tell apart, so more of them are kept.
    chance = 1 / np.sqrt(np.clip(j - i, 4, 36))
    kept = np.random.RandomState(seed).random_sample(len(i)) * chance.sum() < _MOST_PAIRS * chance
    inputs = pair_inputs([example.table for example in examples], i[kept], j[kept])
    row_folds = np.repeat(folds, [len(antecedents) for antecedents, _ in pairs])
    return fit_probe(inputs, right[kept, None], row_folds[kept], _TRAINING, seed)
