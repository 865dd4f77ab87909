"""Growing the trees that correct the first pass."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.decoding.clusters import antecedent_probabilities
from lowcoref.entities.linkers.linker import Example
from lowcoref.entities.pairs import corefer
from lowcoref.entities.ranker.shortlist import Shortlist
from lowcoref.ml.boosting import Growth, Trees, as_matrix, fit_trees

_GROWTH = Growth(rounds=220, rate=0.22, leaves=16, feature_share=0.25, random_splits=True)
# The trees start from this share of the first pass's score, which leaves them more to decide.
TRUST = 0.55


def fit_second_pass(
    train: Sequence[Example], lists: Sequence[Shortlist], reads: Sequence[str], seed: int
) -> Trees:
    """The loss is minus the log of the probability of each mention's right antecedents together,
    or of "no antecedent" if none is listed."""
    offsets = np.cumsum([0, *(len(example.table) for example in train)])
    anaphor = np.concatenate([s.anaphor + k for s, k in zip(lists, offsets, strict=False)])
    labels = zip(train, lists, strict=True)
    right = np.concatenate([corefer(e.entity, s.antecedent, s.anaphor) for e, s in labels])
    evidence = np.concatenate([as_matrix(listed.columns, reads) for listed in lists])
    start = TRUST * np.concatenate([listed.score for listed in lists])

    def loss(correction: Array) -> tuple[Array, Array]:
        chance = antecedent_probabilities(anaphor, start + correction.astype(np.float32), 0)
        share = chance * right
        share /= np.bincount(anaphor, share)[anaphor] + 1e-30
        return chance - share, chance * (1 - chance)

    return fit_trees(evidence, loss, _GROWTH, seed)
