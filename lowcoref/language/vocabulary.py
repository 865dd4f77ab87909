"""What the training text says about its words, labels aside: their frequency and their class.

Words that keep the same company fall into one class, which stands in for a part of speech. The
classes come from the singular vectors of a word-by-neighbour matrix (Schütze 1995), by k-means.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lowcoref.core.arrays import Array, dense
from lowcoref.ml.hashing import text_hashes
from lowcoref.storage.archive import State

_CLASS_COUNTS = (24, 100)
_NEIGHBOURS = 300
_DIMENSIONS = 40


@dataclass(frozen=True, eq=False)
class Vocabulary:
    hashes: Array
    """Of the folded keys, in ascending order."""
    counts: Array
    classes: Array
    """A coarse and a fine class for each word, from 1."""

    def look_up(self, hashes: Array, seen_in_training: bool) -> tuple[Array, Array]:
        """The count and the classes of each word of a document; 0 for a new word.

        A training document's own words are not counted, so that it looks like a new one.
        """
        places = np.minimum(np.searchsorted(self.hashes, hashes), len(self.hashes) - 1)
        counts = np.where(self.hashes[places] == hashes, self.counts[places], 0)
        if seen_in_training:
            types = dense(hashes)
            counts = counts - np.bincount(types)[types]
        return counts, self.classes[places] * (counts > 0)[:, None]

    def to_state(self) -> State:
        return {"hashes": self.hashes, "counts": self.counts, "classes": self.classes}


def learn_vocabulary(documents: Sequence[Sequence[str]], seed: int) -> Vocabulary:
    """From the folded keys of each document."""
    import sklearn.cluster  # noqa: F401  (loads the thread pools that are limited below)
    from threadpoolctl import threadpool_limits

    keys = [key for document in documents for key in document]
    hashes, first, tokens, counts = np.unique(
        text_hashes(keys), return_index=True, return_inverse=True, return_counts=True
    )
    # With one thread, sums come out the same on every run; and the matrices are small.
    with threadpool_limits(1):
        vectors = _vectors([keys[i] for i in first], tokens, counts, seed)
        classes = [_k_means(vectors, counts, size, seed) + 1 for size in _CLASS_COUNTS]
    return Vocabulary(hashes, counts.astype(np.int32), np.column_stack(classes).astype(np.uint8))


def _vectors(types: Sequence[str], tokens: Array, counts: Array, seed: int) -> Array:
    from scipy.sparse import csr_matrix, diags, hstack
    from sklearn.preprocessing import normalize
    from sklearn.utils.extmath import randomized_svd

    def table(rows: Array, columns: Array) -> csr_matrix:
        shape = (len(types), int(columns.max(initial=0)) + 1)
        matrix = csr_matrix((np.ones(len(rows)), (rows, columns)), shape)
        matrix.data = np.log1p(matrix.data)
        spread = np.asarray(matrix.sum(axis=0)).ravel()
        return normalize(matrix @ diags((spread + 5) ** -0.25))

    rank = np.argsort(np.argsort(-counts, kind="stable"), kind="stable")
    endings = dense(text_hashes([word[-2:] for word in types]))
    beginnings = dense(text_hashes([word[:2] for word in types]))
    # A rare neighbour counts as its ending, which is where most languages show a word's class.
    neighbour = np.where(rank < _NEIGHBOURS, rank, _NEIGHBOURS + endings)[tokens]
    rows = np.arange(len(types))
    blocks = [table(tokens[1:], neighbour[:-1]), table(tokens[:-1], neighbour[1:])]
    matrix = hstack([*blocks, 0.6 * table(rows, endings), 0.3 * table(rows, beginnings)]).tocsr()
    weighted = diags(np.sqrt(np.log1p(counts))) @ matrix
    size = min(_DIMENSIONS, *matrix.shape)
    axes = randomized_svd(weighted, size, n_iter=3, random_state=seed)[2]
    vectors: Array = normalize(matrix @ axes.T)
    return vectors


def _k_means(vectors: Array, counts: Array, size: int, seed: int) -> Array:
    from sklearn.cluster import KMeans

    common = np.argsort(-counts, kind="stable")[:3000]
    size = min(size, len(np.unique(vectors[common].round(3), axis=0)))
    means = KMeans(size, n_init=1, max_iter=30, random_state=seed)
    means.fit(vectors[common], sample_weight=np.log1p(counts[common]))
    classes: Array = means.predict(vectors)
    return classes
