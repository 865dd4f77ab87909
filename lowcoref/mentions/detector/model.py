"""The detector's three stages in turn, each trained on out-of-fold scores from the one before."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.core.progress import progress
from lowcoref.language.annotated import AnnotatedText
from lowcoref.mentions.detector.boundaries import (
    Boundary,
    Spans,
    boundary_labels,
    boundary_templates,
)
from lowcoref.mentions.detector.evidence import span_evidence
from lowcoref.mentions.detector.spans import candidate_spans, span_templates
from lowcoref.ml.boosting import Growth, Trees, as_matrix, fit_trees
from lowcoref.ml.linear import Linear, Schedule, fit_logistic
from lowcoref.ml.losses import sigmoid
from lowcoref.storage.archive import State
from lowcoref.storage.recipe import Reads, checked_reads

_BOUNDARIES = Schedule(rate=0.12, epochs=4, dropout=0.15, damping=4, batches=150)
_SPANS = Schedule(rate=0.1, epochs=4, dropout=0.15, damping=6, batches=150)
_GROWTH = Growth(rounds=120, rate=0.12, leaves=16, feature_share=0.3)
# The trees see only the spans to which the linear scorer gives about 1% or more.
_SHORTLIST = -4.6
# Trees take longer to grow than linear models, so they have fewer folds.
_TREE_FOLDS = 3


@dataclass(frozen=True, eq=False)
class Detection:
    """Spans in reading order, and the probability that each is a mention."""

    spans: Spans
    probability: Array


@dataclass(frozen=True, eq=False)
class Detector:
    boundaries: Linear
    spans: Linear
    trees: Trees
    reads: Reads

    def detect(self, text: AnnotatedText) -> Detection:
        edges = self.boundaries.scores(boundary_templates(text).slots(self.reads["boundaries"]))
        spans, evidence = _shortlist(text, edges, self.spans, self.reads, fold=-1)
        return Detection(spans, sigmoid(evidence[:, 0] + self.trees.scores(evidence)))

    def to_state(self) -> State:
        linear = {"boundaries": self.boundaries.to_state(), "spans": self.spans.to_state()}
        return linear | {"trees": self.trees.text, "reads": self.reads}

    @classmethod
    def from_state(cls, state: State, sample: AnnotatedText) -> Detector:
        """``sample`` is any text with the model's layers, to show which columns the code offers."""
        boundaries, spans = map(Linear.from_state, (state["boundaries"], state["spans"]))
        trees, reads = Trees(state["trees"]), checked_reads(state, _offered(sample))
        trees.check_width(reads["span_trees"])
        return cls(boundaries, spans, trees, reads)


def fit_detector(
    texts: Sequence[AnnotatedText], gold: Sequence[Spans], folds: Array, seed: int
) -> tuple[Detector, list[Detection]]:
    """The detector, and what it finds in each training text without having seen that text."""
    progress("learning where mentions start and end")
    lengths = [len(text.keys) for text in texts]
    reads = _offered(texts[0])
    slots = [boundary_templates(text).slots() for text in texts]
    labels = np.concatenate([boundary_labels(*pair) for pair in zip(gold, lengths, strict=True)])
    rows = np.concatenate([matrix.T for matrix in slots])
    boundaries = fit_logistic(rows, labels, np.repeat(folds, lengths), _BOUNDARIES, seed)
    edges = [boundaries.scores(matrix, fold) for matrix, fold in zip(slots, folds, strict=True)]
    boundaries = boundaries.final()
    del slots, rows

    progress("learning to score spans")
    candidates = [candidate_spans(*pair) for pair in zip(texts, edges, strict=True)]
    parts = zip(texts, candidates, edges, strict=True)
    rows = np.concatenate([span_templates(*of).slots().T for of in parts])
    right, row_folds = _labels(candidates, gold, folds)
    scorer = fit_logistic(rows, right[:, None], row_folds, _SPANS, seed)
    del rows

    progress("learning which spans are mentions")
    listed = [
        _shortlist(t, e, scorer, reads, f) for t, e, f in zip(texts, edges, folds, strict=True)
    ]
    shortlists = [spans for spans, _ in listed]
    evidence = np.concatenate([matrix for _, matrix in listed])
    right, row_folds = _labels(shortlists, gold, folds)
    scores = evidence[:, 0].copy()
    for held in (row_folds % _TREE_FOLDS == fold for fold in range(_TREE_FOLDS)):
        if held.any() and not held.all():
            scores[held] += _boost(evidence[~held], right[~held], seed).scores(evidence[held])
    chances = np.split(sigmoid(scores), np.cumsum([len(spans) for spans in shortlists])[:-1])
    detector = Detector(boundaries, scorer.final(), _boost(evidence, right, seed), reads)
    return detector, [Detection(*pair) for pair in zip(shortlists, chances, strict=True)]


def _offered(text: AnnotatedText) -> Reads:
    spans, edges = Spans(*np.zeros((2, 1), dtype=int)), np.zeros((len(text.keys), len(Boundary)))
    return {
        "boundaries": tuple(dict.fromkeys(boundary_templates(text).names)),
        "spans": tuple(dict.fromkeys(span_templates(text, spans, edges).names)),
        "span_trees": tuple(span_evidence(text, spans, edges, np.zeros(1))),
    }


def _shortlist(
    text: AnnotatedText, edges: Array, scorer: Linear, reads: Reads, fold: int
) -> tuple[Spans, Array]:
    """The likelier spans, and the trees' (n_spans, n_columns) evidence, the linear score first."""
    spans = candidate_spans(text, edges)
    score = scorer.scores(span_templates(text, spans, edges).slots(reads["spans"]), fold)[:, 0]
    kept = np.flatnonzero(score > _SHORTLIST)
    kept = kept[np.argsort(spans.codes[kept])]
    columns = span_evidence(text, spans[kept], edges, score[kept])
    return spans[kept], as_matrix(columns, reads["span_trees"])


def _labels(spans: Sequence[Spans], gold: Sequence[Spans], folds: Array) -> tuple[Array, Array]:
    right = [np.isin(found.codes, key.codes) for found, key in zip(spans, gold, strict=True)]
    return np.concatenate(right).astype(np.float32), np.repeat(folds, [len(s) for s in spans])


def _boost(evidence: Array, right: Array, seed: int) -> Trees:
    start = evidence[:, 0].copy()

    def logistic(scores: Array) -> tuple[Array, Array]:
        chance = sigmoid(start + scores.astype(np.float32))
        return chance - right, chance * (1 - chance)

    return fit_trees(evidence, logistic, _GROWTH, seed)
