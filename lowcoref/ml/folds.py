"""Folds of the training data, from which every stage takes its out-of-fold scores."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from lowcoref.core.arrays import Array

FOLDS = 5
_TOPICS = 15


def assign_folds(sizes: Sequence[int]) -> Array:
    """A fold for each document: the longest first, each to the fold that holds least so far."""
    folds, filled = np.zeros(len(sizes), dtype=np.int64), np.zeros(FOLDS, dtype=np.int64)
    for document in np.argsort(-np.asarray(sizes), kind="stable"):
        folds[document] = filled.argmin()
        filled[folds[document]] += sizes[document]
    return folds


def topic_folds(texts: Sequence[Sequence[str]], sizes: Sequence[int], seed: int) -> Array:
    """`assign_folds`, with texts that share their words kept together.

    A model that has seen some reports of a story is surer of the rest than of other news.
    """
    from sklearn.cluster import KMeans
    from sklearn.feature_extraction.text import TfidfVectorizer

    topic = np.arange(len(texts))
    if len(set(map(frozenset, texts))) > 2 * _TOPICS:
        vectors = TfidfVectorizer(analyzer=list, binary=True).fit_transform(texts)
        topic = KMeans(_TOPICS, n_init=3, random_state=seed).fit_predict(vectors)
    folds: Array = assign_folds(np.bincount(topic, sizes).astype(np.int64).tolist())[topic]
    return folds


def consecutive_folds(items: int, count: int = FOLDS) -> Array:
    """A fold for each item, in runs of neighbours, so that one long document fills them all."""
    return np.arange(items) * count // max(items, 1)
