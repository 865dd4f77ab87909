"""The score that an arc must beat, chosen on documents that are new to the model in topic too."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from typing import TypeAlias

import numpy as np

from lowcoref.core.arrays import Array, appended
from lowcoref.core.document import Document
from lowcoref.decoding.graph import Arcs, decode
from lowcoref.events.task import Task, quality
from lowcoref.language.folding import fold
from lowcoref.metrics.counts import Counts
from lowcoref.ml.folds import topic_folds
from lowcoref.ml.threshold_search import best_settings

Trial: TypeAlias = tuple[Document, Arcs, Array]
"""A labelled document, and the scores of its arcs from a model that never saw it."""

_LEAST_LINKS = 5
_WIDE_GAP = 0.01
# The thresholds tried let so many arcs through for each gold link, whatever the scores' scale.
_ARCS_A_LINK = np.geomspace(0.3, 12, 28)
_SMOOTHING = (1, 2, 3, 2, 1)


def folds_of(documents: Sequence[Document], seed: int) -> Array:
    texts = [tuple(map(fold, document.words)) for document in documents]
    return topic_folds(texts, [len(document.events) for document in documents], seed)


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

    @cache
    def counts(trial: int, above: int) -> Mapping[str, Counts]:
        """Decoding depends only on how many of a document's arcs pass the threshold."""
        document, arcs, scores = trials[trial]
        root = np.sort(appended(scores, -np.inf))[-above - 1]
        chosen = decode(arcs, appended(scores, np.full(len(arcs.event), root)))
        return task.counts(document, arcs, chosen)

    def at(threshold: float) -> float:
        return quality([counts(k, int((t[2] > threshold).sum())) for k, t in enumerate(trials)])

    best = best_settings(list(thresholds), at, _SMOOTHING)
    return float(best[len(best) // 2])
