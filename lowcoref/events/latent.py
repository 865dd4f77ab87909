"""The paper's learner: a linear model of arcs, trained with the tree or graph latent.

Liu, Mitamura and Hovy (2018). Coreference has the templates of Table 1. Sequencing and subevents
have the cross product of the three sets in section 3.2.2, where a set may also be left out, so that
a rare conjunction backs off to its parts.

One step is not the paper's. Directed links are rare and uncertain, and averaged weights put nearly
every mention under the root, so a constant chosen on folds is added to the score of each root arc.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import compress, product

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.core.document import Document
from lowcoref.core.progress import progress
from lowcoref.decoding.passive_aggressive import Instance, train
from lowcoref.events.learner import Scored, Settings
from lowcoref.events.threshold import Trial, best_threshold, folds_of
from lowcoref.features.events.registry import compute, feature_sets
from lowcoref.features.events.table import EventPairs
from lowcoref.features.indicators import (
    Column,
    Columns,
    Template,
    Valued,
    indicators,
    linear_scores,
    packed,
    unpacked,
    weighed,
    weightiest,
)
from lowcoref.ml.hashing import text_hash
from lowcoref.storage.archive import State

# How many runs are averaged, and how many passes each makes.
_TREE_SCHEDULE, _GRAPH_SCHEDULE = (3, 10), (2, 5)
# The value of the uncrossed indicators, which otherwise get little of each update.
_SIMPLE = 3.0


def _both(name: str) -> Template:
    return f"{name}.a", f"{name}.b"


_COMPARED = ("word", "lemma", "type", "realis", "pos", "frame")
_TABLE_1 = dict.fromkeys(
    [
        *map(_both, _COMPARED),
        *((f"same_{name}",) for name in (*_COMPARED, "window")),
        ("sentences_apart",),
        ("shared_frames",),
        _both("ancestor"),
        ("order",),
    ],
    1.0,
) | {_both("lemma"): 2.0}
_SURFACE = (
    *(_both("lemma"), ("lemma.a",), ("lemma.b",)),
    _both("type"),
    ("script",),
    ("shared_argument",),
)
_DISCOURSE = (
    *(_both("path"), ("path.a",), ("path.b",), ("path_length",)),
    ("word_between",),
    *(("type_between",), ("type_between", "sentences_apart"), ("type_between", "path_length")),
    ("sentences_apart",),
    _both("timed"),
)
_ORDERING = (("order",), ("order", "temporal"))
_CROSSED = {
    surface + discourse + ordering: _SIMPLE if bool(surface) != bool(discourse) else 1.0
    for surface, discourse, ordering in product(((), *_SURFACE), ((), *_DISCOURSE), _ORDERING)
}
_ROOT: Valued = {("root",): 1.0, ("root", "type"): 1.0}


class LatentLearner:
    _weights: Array
    _threshold = 0.0

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._runs, self._iterations = _GRAPH_SCHEDULE if settings.task.directed else _TREE_SCHEDULE

    def fit(self, documents: Sequence[Document], dev: Sequence[Document]) -> None:
        task, seed = self._settings.task, self._settings.seed
        instances = [self._instance(document) for document in documents]
        progress(f"learning from {sum(len(i.gold.arcs) for i in instances)} arcs")
        self._weights = self._trained(instances)
        if not task.directed:
            return
        trials = [_trial(document, self._instance(document), self._weights) for document in dev]
        folds = folds_of(documents, seed)
        for fold in np.unique(folds) if folds.any() else ():
            weights = self._trained(list(compress(instances, folds != fold)))
            held = np.flatnonzero(folds == fold)
            trials += [_trial(documents[k], instances[k], weights) for k in held]
        self._threshold = best_threshold(task, trials, 0.0)

    def score(self, document: Document) -> Scored:
        pairs = self._settings.task.pairs(document, self._settings.lexicon)
        blocks = self._blocks(pairs)

        def reasons(arcs: Array) -> list[str]:
            way, pair = np.divmod(arcs, len(pairs.a))
            found = [
                iter(weightiest(columns, templates, pair[way == k], self._weights))
                for k, (columns, templates, _) in enumerate(blocks[:-1])
            ]
            return [weighed(next(found[k])) for k in way]

        scores = [linear_scores(*block, [self._weights])[0] for block in blocks]
        scores[-1] += self._threshold
        return Scored(pairs.arcs, np.concatenate(scores), reasons)

    def summary(self) -> State:
        weights = int(np.count_nonzero(self._weights))
        return {"threshold": self._threshold, "iterations": self._iterations, "weights": weights}

    def recipe(self) -> State:
        templates = sorted((_CROSSED if self._settings.task.directed else _TABLE_1).items())
        return {"templates checksum": text_hash(repr([templates, _ROOT]))}

    def to_state(self) -> State:
        return {"threshold": self._threshold, "weights": packed(self._weights)}

    def restore(self, state: State) -> None:
        self._threshold, self._weights = state["threshold"], unpacked(state["weights"])

    def _trained(self, instances: Sequence[Instance]) -> Array:
        """The mean of runs that take the documents in different orders."""
        seeds = [self._settings.seed * self._runs + run for run in range(self._runs)]
        mean: Array = np.mean([train(instances, self._iterations, seed) for seed in seeds], axis=0)
        return mean

    def _instance(self, document: Document) -> Instance:
        from scipy.sparse import vstack

        task = self._settings.task
        pairs = task.pairs(document, self._settings.lexicon)
        features = vstack([indicators(*block) for block in self._blocks(pairs)], "csr")
        return Instance(task.gold(document, pairs.arcs), features)

    def _blocks(self, pairs: EventPairs) -> list[tuple[Columns, Valued, int]]:
        """The columns, templates and number of the forward, backward and root arcs."""
        directed, groups = pairs.table.directed, self._settings.groups
        own = feature_sets(directed)["paper"]
        columns = compute([group for group in groups if group in own], pairs)
        added = compute([group for group in groups if group not in own], pairs)
        templates = (_CROSSED if directed else _TABLE_1) | {(n, "order"): 1.0 for n in added}
        count, mentions = len(pairs.a), len(pairs.table)
        blocks: list[tuple[Columns, Valued, int]] = [
            (columns | added | {"order": _constant(order, count)}, templates, count)
            for order in ("forward", "backward")[: 1 + directed]
        ]
        root = {"root": _constant("yes", mentions)}
        if "type" in groups:
            root["type"] = Column(np.arange(mentions), [e.type or "" for e in pairs.table.events])
        return [*blocks, (root, _ROOT, mentions)]


def _trial(document: Document, instance: Instance, weights: Array) -> Trial:
    """Each arc's margin over the root."""
    arcs = instance.gold.arcs
    scores, root = np.split(instance.features @ weights, [len(arcs)])
    return document, arcs, scores - root[arcs.later]


def _constant(label: str, count: int) -> Column:
    return Column(np.zeros(count, dtype=np.int64), [label])
