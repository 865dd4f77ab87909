"""The detector's three stages in turn, each trained on out-of-fold scores from the one before.

With an encoder, the first two stages each have a probe beside their linear model.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lowcoref.core.arrays import Array, Columns
from lowcoref.core.progress import progress
from lowcoref.language.annotated import AnnotatedText
from lowcoref.mentions.detector import probes
from lowcoref.mentions.detector.boundaries import (
    Boundary,
    Spans,
    boundary_labels,
    boundary_templates,
)
from lowcoref.mentions.detector.evidence import span_evidence
from lowcoref.mentions.detector.spans import Detection, candidate_spans, span_templates
from lowcoref.mentions.detector.zeros import ZeroFinder
from lowcoref.ml.boosting import Growth, Trees, as_matrix, fit_corrections
from lowcoref.ml.linear import Linear, Schedule, fit_logistic
from lowcoref.ml.losses import sigmoid
from lowcoref.ml.networks import Networks
from lowcoref.ml.probe import Probe
from lowcoref.storage.archive import State
from lowcoref.storage.recipe import Reads, checked_reads

_BOUNDARIES = Schedule(rate=0.12, epochs=4, dropout=0.15, damping=4, batches=150)
_SPANS = Schedule(rate=0.1, epochs=4, dropout=0.15, damping=6, batches=150)
_GROWTH = Growth(rounds=120, rate=0.12, leaves=16, feature_share=0.3)
# The trees see only the spans to which the linear scorer gives about 1% or more.
SHORTLIST = -4.6
PROBE_SHARE = 0.6
"""How much of a word's boundary scores comes from the probe, and not from the linear tagger."""


@dataclass(frozen=True, eq=False)
class Detector:
    reads: Reads
    boundaries: Linear
    word_probe: Networks | None
    spans: Linear
    span_probe: Probe | None
    trees: Trees
    zeros: ZeroFinder | None = None

    def detect(self, text: AnnotatedText) -> Detection:
        slots = boundary_templates(text).slots(self.reads["boundaries"])
        edges = _edges(text, self.boundaries.scores(slots), self.word_probe)
        spans, score = _shortlist(text, edges, self.spans, self.reads, fold=-1)
        columns = _evidence(text, spans, edges, score, self.span_probe)
        evidence = as_matrix(columns, self.reads["span_trees"])
        found = Detection(spans, sigmoid(evidence[:, 0] + self.trees.scores(evidence)))
        return self.zeros.detect(text, found) if self.zeros else found

    def to_state(self) -> State:
        parts = ("boundaries", "word_probe", "spans", "span_probe", "zeros")
        state = {name: (part := getattr(self, name)) and part.to_state() for name in parts}
        return state | {"trees": self.trees.text, "reads": self.reads}

    @classmethod
    def from_state(cls, state: State, sample: AnnotatedText) -> Detector:
        """``sample`` is any text with the model's layers, to show which columns the code offers."""
        boundaries, spans = map(Linear.from_state, (state["boundaries"], state["spans"]))
        words = Networks.from_state(state["word_probe"]) if state.get("word_probe") else None
        of_spans = Probe.from_state(state["span_probe"]) if state.get("span_probe") else None
        trees, reads = Trees(state["trees"]), checked_reads(state, _offered(sample, of_spans))
        trees.check_width(reads["span_trees"])
        zeros = ZeroFinder.from_state(state["zeros"], sample) if state.get("zeros") else None
        return cls(reads, boundaries, words, spans, of_spans, trees, zeros)


def fit_detector(
    texts: Sequence[AnnotatedText], gold: Sequence[Spans], folds: Array, seed: int
) -> tuple[Detector, list[Detection]]:
    """The detector, and what it finds in each training text without having seen that text."""
    boundaries, word_probe, edges = _fit_boundaries(texts, gold, folds, seed)

    progress("learning to score spans")
    candidates = [candidate_spans(*pair) for pair in zip(texts, edges, strict=True)]
    parts = zip(texts, candidates, edges, strict=True)
    rows = np.concatenate([span_templates(*of).slots().T for of in parts])
    right, row_folds = _labels(candidates, gold, folds)
    scorer = fit_logistic(rows, right[:, None], row_folds, _SPANS, seed)
    del rows
    reads, span_probe = _offered(texts[0], None), None
    listed = [
        _shortlist(t, e, scorer, reads, f) for t, e, f in zip(texts, edges, folds, strict=True)
    ]
    shortlists = [spans for spans, _ in listed]
    right, row_folds = _labels(shortlists, gold, folds)
    if word_probe is not None:
        inputs = probes.span_inputs(texts, shortlists, edges)
        span_probe = probes.fit_span_probe(inputs, right, row_folds, seed)
        reads = _offered(texts[0], span_probe)

    progress("learning which spans are mentions")
    columns = (
        _evidence(text, spans, own, score, span_probe and span_probe.without(fold))
        for text, (spans, score), own, fold in zip(texts, listed, edges, folds, strict=True)
    )
    evidence = np.concatenate([as_matrix(each, reads["span_trees"]) for each in columns])
    trees, scores = fit_corrections(evidence, right, row_folds, _GROWTH, seed)
    chances = np.split(sigmoid(scores), np.cumsum([len(spans) for spans in shortlists])[:-1])
    detector = Detector(reads, boundaries, word_probe, scorer.final(), span_probe, trees)
    return detector, [Detection(*pair) for pair in zip(shortlists, chances, strict=True)]


def _fit_boundaries(
    texts: Sequence[AnnotatedText], gold: Sequence[Spans], folds: Array, seed: int
) -> tuple[Linear, Networks | None, list[Array]]:
    """The tagger, the probe if the texts are encoded, and each text's out-of-fold scores."""
    progress("learning where mentions start and end")
    lengths = [len(text.keys) for text in texts]
    slots = [boundary_templates(text).slots() for text in texts]
    labels = [boundary_labels(*pair) for pair in zip(gold, lengths, strict=True)]
    rows, row_folds = np.concatenate([matrix.T for matrix in slots]), np.repeat(folds, lengths)
    tagger = fit_logistic(rows, np.concatenate(labels), row_folds, _BOUNDARIES, seed)
    encoded = texts[0].vectors is not None
    probe = probes.fit_word_probe(texts, labels, folds, seed) if encoded else None
    edges = [
        _edges(text, tagger.scores(matrix, fold), probe and probe.without(fold))
        for text, matrix, fold in zip(texts, slots, folds, strict=True)
    ]
    return tagger.final(), probe, edges


def _edges(text: AnnotatedText, tagged: Array, probe: Networks | None) -> Array:
    """(n_words, 4) the log odds of each `Boundary`."""
    if probe is None:
        return tagged
    return PROBE_SHARE * probes.word_scores(probe, text) + (1 - PROBE_SHARE) * tagged


def _shortlist(
    text: AnnotatedText, edges: Array, scorer: Linear, reads: Reads, fold: int
) -> tuple[Spans, Array]:
    """The likelier spans in reading order, and their log odds."""
    spans = candidate_spans(text, edges)
    score = scorer.scores(span_templates(text, spans, edges).slots(reads["spans"]), fold)[:, 0]
    kept = np.flatnonzero(score > SHORTLIST)
    kept = kept[np.argsort(spans.codes[kept])]
    return spans[kept], score[kept]


def _evidence(
    text: AnnotatedText, spans: Spans, edges: Array, score: Array, probe: Probe | None
) -> Columns:
    """What the trees may read. They start from the first column."""
    if probe is None:
        return span_evidence(text, spans, edges, score)
    probed = probe.scores(probes.span_inputs([text], [spans], [edges]), len(spans))[:, 0]
    mean = (probed + score) / 2
    columns = span_evidence(text, spans, edges, mean)
    columns |= {"linear_score": score, "encoder_span": probed}
    return columns | probes.similar_spans(text, spans, sigmoid(mean))


def _offered(text: AnnotatedText, probe: Probe | None) -> Reads:
    spans, edges = Spans(*np.zeros((2, 1), dtype=int)), np.zeros((len(text.keys), len(Boundary)))
    return {
        "boundaries": tuple(dict.fromkeys(boundary_templates(text).names)),
        "spans": tuple(dict.fromkeys(span_templates(text, spans, edges).names)),
        "span_trees": tuple(_evidence(text, spans, edges, np.zeros(1), probe)),
    }


def _labels(spans: Sequence[Spans], gold: Sequence[Spans], folds: Array) -> tuple[Array, Array]:
    right = [np.isin(found.codes, key.codes) for found, key in zip(spans, gold, strict=True)]
    return np.concatenate(right).astype(np.float32), np.repeat(folds, [len(s) for s in spans])
