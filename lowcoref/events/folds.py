"""The score that an arc must beat, chosen on documents that are new to the model in topic too.

Event corpora hold many reports of one story. A model that has seen some of them is surer of the
rest than it can be of other news, so documents that share their words are kept in one fold.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TypeAlias

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.core.document import Document
from lowcoref.decoding.graph import Arcs, decode
from lowcoref.events.task import Task, quality
from lowcoref.language.folding import fold
from lowcoref.metrics.counts import Counts
from lowcoref.ml.folds import assign_folds

Trial: TypeAlias = tuple[Document, Arcs, Array]
"""A labelled document, and the scores of its arcs from a model that never saw it."""

_TOPICS = 15
_LEAST_LINKS = 5
_WIDE_GAP = 0.01
# The thresholds tried let so many arcs through for each gold link, whatever the scores' scale.
_ARCS_A_LINK = np.geomspace(0.3, 12, 28)
_SMOOTHING = np.array([1, 2, 3, 2, 1]) / 9


def topic_folds(documents: Sequence[Document], seed: int) -> Array:
    from sklearn.cluster import KMeans
    from sklearn.feature_extraction.text import TfidfVectorizer

    texts = [tuple(map(fold, document.words)) for document in documents]
    topic = np.arange(len(documents))
    if len(set(map(frozenset, texts))) > 2 * _TOPICS:
        vectors = TfidfVectorizer(analyzer=list, binary=True).fit_transform(texts)
        topic = KMeans(_TOPICS, n_init=3, random_state=seed).fit_predict(vectors)
    sizes = np.bincount(topic, [len(document.events) for document in documents])
    folds: Array = assign_folds(sizes.astype(np.int64).tolist())[topic]
    return folds


def best_threshold(task: Task, trials: Sequence[Trial], default: float) -> float:
    """The middle of the best stretch of thresholds, since a single peak is mostly noise."""
    links = sum(task.link_count(document) for document, _, _ in trials)
    ranked = -np.sort(-np.concatenate([[], *(scores for _, _, scores in trials)]))
    if links < _LEAST_LINKS or not len(ranked):
        return default
    last = ranked.take((_ARCS_A_LINK * links).astype(np.int64), mode="clip")
    # Where the scores leave a wide gap, as on little data, its middle is safer than its edge.
    gap = last - ranked.take(np.searchsorted(-ranked, -last, side="right"), mode="clip")
    thresholds = (last - np.where(gap > _WIDE_GAP, gap / 2, 0)).round(4)
    counts: list[list[Mapping[str, Counts]]] = [[] for _ in thresholds]
    for document, arcs, scores in trials:
        above = -1
        for threshold, found in zip(thresholds, counts, strict=True):
            if above != (above := int((scores > threshold).sum())):
                chosen = decode(arcs, np.append(scores, np.full(len(arcs.event), threshold)))
                latest = task.counts(document, arcs, chosen)
            found.append(latest)
    curve = np.pad([quality(found) for found in counts], len(_SMOOTHING) // 2, "edge")
    smoothed = np.convolve(curve, _SMOOTHING, "valid").round(6)
    best = np.flatnonzero(smoothed == smoothed.max())
    return float(thresholds[best[len(best) // 2]])
