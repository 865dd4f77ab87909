"""The `boosted` learner: the probabilities of `ArcModel` as arc scores for the one decoder.

Every root arc scores one threshold, which is chosen on folds of the training documents.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from lowcoref.core.arrays import Array, group_sum, rank_in_group
from lowcoref.core.document import Document
from lowcoref.core.progress import progress
from lowcoref.events.arc_model import TEMPLATE_SCALE, ArcModel
from lowcoref.events.evidence import LEANING_SCALE, LEANING_SLOT, Evidence, crossing, numeric_names
from lowcoref.events.learner import Scored, Settings
from lowcoref.events.recipe import check_tree_columns
from lowcoref.events.threshold import best_threshold, folds_of
from lowcoref.features.events.encoder import probe_inputs
from lowcoref.features.events.registry import hashed_traits
from lowcoref.features.indicators import indicators
from lowcoref.ml.boosting import Growth, fit_trees
from lowcoref.ml.hashing import SLOTS
from lowcoref.ml.losses import sigmoid
from lowcoref.ml.optimisers import lbfgs_logistic
from lowcoref.ml.probe import Probe, Training, fit_probe
from lowcoref.storage.archive import State

_GROWTH = Growth(rounds=300, rate=0.06, leaves=8, feature_share=0.3, random_splits=True)
_PROBE = Training(epochs=3, dropout=0.3)
# Inverse strengths of the regressions' penalties.
_TREE_LINK_C, _GRAPH_LINK_C, _DIRECTION_C = 0.1, 0.02, 0.07
# For a corpus too small for folds.
_TREE_THRESHOLD, _GRAPH_THRESHOLD = 0.4, 0.14


class BoostedLearner:
    _model: ArcModel

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._threshold = _GRAPH_THRESHOLD if settings.task.directed else _TREE_THRESHOLD

    def fit(self, train: Sequence[Document], dev: Sequence[Document]) -> None:
        read = partial(Evidence, self._settings)
        documents = [evidence for evidence in map(read, train) if len(evidence)]
        progress(f"learning from {sum(map(len, documents))} pairs of event mentions")
        rows = _Rows(documents)
        folds = folds_of([evidence.document for evidence in documents], self._settings.seed)
        probe = rows.fit_probe(documents, folds) if "encoder" in self._settings.groups else None
        self._model = rows.fit(np.ones(len(documents), dtype=bool), probe)
        trials = [(e.document, e.pairs.arcs, self._model.chances(e)) for e in map(read, dev)]
        for fold in np.unique(folds) if folds.any() else ():
            model = rows.fit(folds != fold, probe and probe.without(fold))
            for k in np.flatnonzero(folds == fold):
                chances = model.chances(documents[k], rows.templates_of(k))
                trials.append((documents[k].document, documents[k].pairs.arcs, chances))
        self._threshold = best_threshold(self._settings.task, trials, self._threshold)

    def score(self, document: Document) -> Scored:
        evidence = Evidence(self._settings, document)
        root = np.full(len(document.events), self._threshold)
        chances = self._model.chances(evidence)
        reasons = partial(self._model.reasons, evidence)
        grounds = partial(self._model.grounds, evidence, chances)
        return Scored(evidence.pairs.arcs, np.concatenate([chances, root]), reasons, grounds)

    def summary(self) -> State:
        trees = self._model.trees
        return {"threshold": self._threshold, "tree_size": trees.nodes if trees else 0}

    def recipe(self) -> State:
        own = {"template scale": TEMPLATE_SCALE, "crossed with": crossing(self._settings)}
        return own | ({"leaning scale": LEANING_SCALE} if "stages" in self._settings.groups else {})

    def to_state(self) -> State:
        return {"threshold": self._threshold, "model": self._model.to_state()}

    def restore(self, state: State) -> None:
        self._threshold, self._model = state["threshold"], ArcModel.from_state(state["model"])
        if trees := self._model.trees:
            check_tree_columns(self._model.names, trees.width, self._settings.groups)
            # Damaged trees should fail here, where the file is known.
            trees.scores(np.zeros((1, trees.width)))


class _Rows:
    """The pairs of all the training documents, with their labels."""

    def __init__(self, documents: Sequence[Evidence]) -> None:
        from scipy.sparse import csr_matrix, vstack

        self._settings, self._names = documents[0].settings, numeric_names(documents)
        self._sizes = [len(evidence) for evidence in documents]
        self._starts = np.cumsum([0, *self._sizes])
        self._matrix = np.concatenate([evidence.matrix(self._names) for evidence in documents])
        self._templates = vstack([indicators(e.columns, e.templates, len(e)) for e in documents])
        labels = zip(*map(_labels, documents), strict=True)
        self._linked, self._forward, self._weight = map(np.concatenate, labels)
        if self._settings.task.directed:
            ordered = np.split(self._weight > 0, self._starts[1:-1])
            ends = [
                (
                    hashed_traits(e.settings.groups, e.pairs.table).matrix(),
                    e.pairs.a[k],
                    e.pairs.b[k],
                )
                for e, k in zip(documents, ordered, strict=True)
            ]
            traits = vstack([matrix[a] - matrix[b] for matrix, a, b in ends])
            self._directed = TEMPLATE_SCALE * self._templates[self._weight > 0] + traits
            leaning = np.concatenate([e.leaning for e in documents])[self._weight > 0]
            cells = np.arange(len(leaning)), np.full(len(leaning), LEANING_SLOT)
            self._directed += csr_matrix((leaning, cells), traits.shape, dtype=np.float32)

    def fit(self, documents: Array, probe: Probe | None) -> ArcModel:
        """A model of the documents that this mask picks."""
        rows, seed = np.repeat(documents, self._sizes), self._settings.seed
        linked, directed = self._linked[rows], self._settings.task.directed
        prior = float(np.log((linked.sum() + 1) / ((~linked).sum() + 1)))

        def loss(scores: Array) -> tuple[Array, Array]:
            chance = sigmoid(prior + scores)
            return chance - linked, chance * (1 - chance)

        trees = fit_trees(self._matrix[rows], loss, _GROWTH, seed)
        strength = _GRAPH_LINK_C if directed else _TREE_LINK_C
        link = lbfgs_logistic(self._templates[rows], linked, np.ones(len(linked)), strength)
        direction = np.zeros(SLOTS, dtype=np.float32)
        if directed:
            ordered = rows & (self._weight > 0)
            features, labels = self._directed[rows[self._weight > 0]], self._forward[ordered]
            direction = lbfgs_logistic(features, labels, self._weight[ordered], _DIRECTION_C)
        return ArcModel(self._names, prior, trees if trees.text else None, link, direction, probe)

    def fit_probe(self, documents: Sequence[Evidence], folds: Array) -> Probe:
        inputs = probe_inputs([evidence.pairs for evidence in documents])
        row_folds = np.repeat(folds, self._sizes)
        return fit_probe(inputs, self._linked[:, None], row_folds, _PROBE, self._settings.seed)

    def templates_of(self, document: int) -> Any:
        return self._templates[self._starts[document] : self._starts[document + 1]]


def _labels(evidence: Evidence) -> tuple[Array, Array, Array]:
    """Whether each pair is linked, whether forward, and how much it counts for direction.

    A link is learned from the mentions that were labelled with it, where the cues are. Its
    direction is learned also, with less weight, from every pair that the labels put in order.
    """
    task, pairs = evidence.settings.task, evidence.pairs
    inferable = task.gold(evidence.document, pairs.arcs).inferable.reshape(-1, len(evidence))
    if not task.directed:
        return inferable[0], inferable[0], np.zeros(len(evidence))
    links = np.array(task.labelled_links(evidence.document), dtype=np.int64).reshape(-1, 2)

    def labelled(node: Array) -> Array:
        ends = np.sort(np.column_stack([node[pairs.a], node[pairs.b]]))
        return np.isin(ends @ [len(node), 1], np.sort(node[links]) @ [len(node), 1])

    linked = labelled(np.arange(len(pairs.table)))
    # Where the labelled mentions are too far apart for an arc, their events' nearest stand in.
    nearest = rank_in_group(pairs.event_pair, pairs.a - pairs.b)[0] == 0
    linked |= labelled(pairs.table.event) & nearest & (group_sum(pairs.event_pair, linked) == 0)
    share = 0.5 / np.bincount(pairs.event_pair)[pairs.event_pair]
    return linked, inferable[0], np.where(linked, 1, share * inferable.any(axis=0))
