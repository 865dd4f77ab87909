"""The `boosted` learner: arc scores from boosted trees and a linear model, for the same decoder.

Whether two mentions are linked is the mean of two log-odds: that of trees over the numeric
features, and that of a logistic regression over templates, which can weigh single words. In a
directed task a second regression says which way a link would run. It also reads each mention's
traits, and its verdicts on all the pairs that join two events are pooled. An arc's score is the
probability of the link times that of its direction, and every root arc scores one threshold.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from lowcoref.arrays import Array, group_sum
from lowcoref.document import Document
from lowcoref.events.evidence import Evidence, numeric_names
from lowcoref.events.folds import best_threshold, topic_folds
from lowcoref.events.learner import Scored, Settings
from lowcoref.features.indicators import (
    REASONS,
    indicators,
    linear_scores,
    packed,
    unpacked,
    weighed,
    weightiest,
)
from lowcoref.fitting.hashing import SLOTS
from lowcoref.fitting.losses import sigmoid
from lowcoref.fitting.trees import Growth, Trees, fit_trees
from lowcoref.modelfile import State
from lowcoref.progress import progress

_GROWTH = Growth(rounds=300, rate=0.06, leaves=8, feature_share=0.3, random_splits=True)
# Inverse strengths of the regressions' penalties.
_TREE_LINK_C, _GRAPH_LINK_C, _DIRECTION_C = 0.1, 0.02, 0.07
# Templates are many and say less about direction than traits do, so they are penalised more.
_TEMPLATE_SCALE = 0.4
# For a corpus too small for folds.
_TREE_THRESHOLD, _GRAPH_THRESHOLD = 0.4, 0.14


@dataclass(frozen=True, eq=False)
class _Model:
    prior: float
    trees: Trees | None
    link: Array
    direction: Array
    """Weights of templates and of traits, for the log-odds that an arc runs forward."""


class BoostedLearner:
    _names: list[str]
    _model: _Model

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._threshold = _GRAPH_THRESHOLD if settings.task.directed else _TREE_THRESHOLD

    def fit(self, train: Sequence[Document], dev: Sequence[Document]) -> None:
        documents = [e for e in map(partial(Evidence, self._settings), train) if len(e)]
        self._names = numeric_names(documents)
        progress(f"learning from {sum(map(len, documents))} pairs of event mentions")
        rows = _Rows(documents, self._names)
        folds = topic_folds([evidence.document for evidence in documents], self._settings.seed)
        self._model = rows.fit(np.ones(len(documents), dtype=bool))
        trials = []
        for evidence in (Evidence(self._settings, document) for document in dev):
            trials.append((evidence.document, evidence.pairs.arcs, self._chances(evidence)))
        for fold in np.unique(folds) if folds.any() else ():
            model = rows.fit(folds != fold)
            for k in np.flatnonzero(folds == fold):
                chances = _combined(documents[k], *rows.log_odds(model, k))
                trials.append((documents[k].document, documents[k].pairs.arcs, chances))
        self._threshold = best_threshold(self._settings.task, trials, self._threshold)

    def score(self, document: Document) -> Scored:
        evidence = Evidence(self._settings, document)
        root = np.full(len(document.events), self._threshold)
        scores = np.concatenate([self._chances(evidence), root])
        return Scored(evidence.pairs.arcs, scores, partial(self._reasons, evidence))

    def summary(self) -> State:
        trees = self._model.trees
        return {"threshold": self._threshold, "tree_size": trees.nodes if trees else 0}

    def to_state(self) -> State:
        model = self._model
        return {
            "names": self._names,
            "threshold": self._threshold,
            "prior": model.prior,
            "trees": model.trees and model.trees.text,
            "link": packed(model.link),
            "direction": packed(model.direction),
        }

    def restore(self, state: State) -> None:
        self._names, self._threshold = state["names"], state["threshold"]
        trees = state["trees"] and Trees(state["trees"])
        self._model = _Model(
            state["prior"], trees, unpacked(state["link"]), unpacked(state["direction"])
        )

    def _chances(self, evidence: Evidence) -> Array:
        model, pairs = self._model, evidence.pairs
        if not len(evidence):
            return np.zeros(0)
        weights = [model.link, model.direction][: 1 + pairs.table.directed]
        linear = linear_scores(evidence.columns, evidence.templates, len(evidence), weights)
        forward = linear[-1]
        if pairs.table.directed:
            earliness = evidence.traits @ model.direction
            forward = _TEMPLATE_SCALE * forward + earliness[pairs.a] - earliness[pairs.b]
        return _combined(evidence, _link(model, evidence.matrix(self._names), linear[0]), forward)

    def _reasons(self, evidence: Evidence, arcs: Array) -> list[str]:
        """What each feature adds to the log-odds of a link, whichever way it runs."""
        model, pair = self._model, arcs % len(evidence)
        found = weightiest(evidence.columns, evidence.templates, pair, model.link)
        if model.trees is None:
            return list(map(weighed, found))
        values = evidence.matrix(self._names)[pair]
        reasons = []
        for linear, row, parts in zip(
            found, values, model.trees.contributions(values), strict=True
        ):
            weights = {name: weight / 2 for name, weight in linear if "bias" not in name}
            for k in np.argsort(-np.abs(parts), kind="stable")[:REASONS]:
                name = f"{self._names[k]}={row[k]:.3g}"
                weights[name] = weights.get(name, 0) + parts[k] / 2
            reasons.append(weighed(weights.items()))
        return reasons


def _link(model: _Model, matrix: Array, linear: Array) -> Array:
    if model.trees is None:
        return linear
    mean: Array = (model.prior + model.trees.scores(matrix) + linear) / 2
    return mean


def _combined(evidence: Evidence, link: Array, forward: Array) -> Array:
    """The probability of each arc, from the log-odds of each pair's link and of its direction."""
    pairs, linked = evidence.pairs, sigmoid(link)
    if not pairs.table.directed:
        return linked
    sign = np.where(pairs.table.event[pairs.a] < pairs.table.event[pairs.b], 1, -1)
    votes = group_sum(pairs.event_pair, sign * forward * linked)
    ahead = sigmoid(sign * votes / group_sum(pairs.event_pair, linked))
    return np.concatenate([linked * ahead, linked * (1 - ahead)])


class _Rows:
    """The pairs of all the training documents, with their labels."""

    def __init__(self, documents: Sequence[Evidence], names: Sequence[str]) -> None:
        from scipy.sparse import vstack

        self._settings, self._documents = documents[0].settings, documents
        self._sizes = [len(evidence) for evidence in documents]
        self._starts = np.cumsum([0, *self._sizes])
        self._matrix = np.concatenate([evidence.matrix(names) for evidence in documents])
        self._templates = vstack([indicators(e.columns, e.templates, len(e)) for e in documents])
        labels = zip(*map(_labels, documents), strict=True)
        self._linked, self._forward, self._weight = map(np.concatenate, labels)
        if self._settings.task.directed:
            ordered = np.split(self._weight > 0, self._starts[1:-1])
            ends = [
                (e.traits, e.pairs.a[k], e.pairs.b[k])
                for e, k in zip(documents, ordered, strict=True)
            ]
            traits = vstack([matrix[a] - matrix[b] for matrix, a, b in ends])
            self._directed = _TEMPLATE_SCALE * self._templates[self._weight > 0] + traits

    def fit(self, documents: Array) -> _Model:
        """A model of the documents that this mask picks."""
        rows, seed = np.repeat(documents, self._sizes), self._settings.seed
        linked, directed = self._linked[rows], self._settings.task.directed
        prior = float(np.log((linked.sum() + 1) / ((~linked).sum() + 1)))

        def loss(scores: Array) -> tuple[Array, Array]:
            chance = sigmoid(prior + scores)
            return chance - linked, chance * (1 - chance)

        matrix = self._matrix[rows]
        trees = fit_trees(matrix, loss, _GROWTH, seed) if matrix.shape[1] else None
        strength = _GRAPH_LINK_C if directed else _TREE_LINK_C
        link = _regression(self._templates[rows], linked, np.ones(len(linked)), strength, seed)
        direction = np.zeros(SLOTS, dtype=np.float32)
        if directed:
            ordered = rows & (self._weight > 0)
            features, labels = self._directed[rows[self._weight > 0]], self._forward[ordered]
            direction = _regression(features, labels, self._weight[ordered], _DIRECTION_C, seed)
        return _Model(prior, trees, link, direction)

    def log_odds(self, model: _Model, document: int) -> tuple[Array, Array]:
        rows, evidence = slice(*self._starts[document : document + 2]), self._documents[document]
        templates, pairs = self._templates[rows], evidence.pairs
        link = _link(model, self._matrix[rows], templates @ model.link)
        if not pairs.table.directed:
            return link, link
        earliness = evidence.traits @ model.direction
        by_templates = _TEMPLATE_SCALE * (templates @ model.direction)
        return link, by_templates + earliness[pairs.a] - earliness[pairs.b]


def _labels(evidence: Evidence) -> tuple[Array, Array, Array]:
    """Whether each pair is linked, whether forward, and how much it counts for direction.

    A link is learned from the mentions that were labelled with it, where the cues are. Its
    direction is learned also, with less weight, from every pair that the labels put in order.
    """
    task, pairs = evidence.settings.task, evidence.pairs
    inferable = task.gold(evidence.document, pairs.arcs).inferable.reshape(-1, len(evidence))
    if not task.directed:
        return inferable[0], inferable[0], np.zeros(len(evidence))
    count = len(pairs.table)
    labelled = [min(link) * count + max(link) for link in task.labelled_links(evidence.document)]
    linked = np.isin(pairs.a * count + pairs.b, labelled)
    share = 0.5 / np.bincount(pairs.event_pair)[pairs.event_pair]
    return linked, inferable[0], np.where(linked, 1, share * inferable.any(axis=0))


def _regression(features: Any, labels: Array, weights: Array, strength: float, seed: int) -> Array:
    """The weights of a logistic regression, over the slots that two rows or more have."""
    from scipy.sparse import csr_matrix, vstack
    from sklearn.linear_model import LogisticRegression

    coefficients = np.zeros(SLOTS, dtype=np.float32)
    used = np.flatnonzero(np.bincount(features.indices, minlength=SLOTS) >= 2)
    if not len(used):
        return coefficients
    # Two empty rows have no effect on the weights, and let all the real ones be of one class.
    padded = vstack([features[:, used], csr_matrix((2, len(used)))])
    regression = LogisticRegression(
        C=strength,
        dual=True,
        tol=0.1,
        fit_intercept=False,
        random_state=seed,
        solver="liblinear",
        max_iter=1000,
    )
    regression.fit(padded, np.append(labels, [False, True]), np.append(weights, [1, 1]))
    coefficients[used] = regression.coef_[0]
    return coefficients
