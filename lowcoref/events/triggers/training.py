"""Training a `TriggerFinder`. Each fold of topics is one text, made of its annotated sentences."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from lowcoref.core.arrays import Array, ranges, span_sums
from lowcoref.core.document import Document, mention_over
from lowcoref.core.event import Event
from lowcoref.core.progress import progress
from lowcoref.entities.annotator import Annotator
from lowcoref.events.triggers.finder import (
    Attribute,
    TriggerFinder,
    attribute_slots,
    disjoint,
    tagged_view,
)
from lowcoref.events.triggers.sentences import annotated_sentences
from lowcoref.features.events.lexicon import Lexicon, pack_for
from lowcoref.features.events.tagging import WordTagger
from lowcoref.language.annotated import AnnotatedText
from lowcoref.language.folding import fold
from lowcoref.language.grammar import load_grammar
from lowcoref.language.packs.pack import LanguagePack
from lowcoref.language.tokeniser.tokenise import PERSIAN_CODES, Tokeniser
from lowcoref.language.view import make_view
from lowcoref.language.vocabulary import learn_vocabulary
from lowcoref.mentions.detector.boundaries import Spans
from lowcoref.mentions.detector.model import fit_detector
from lowcoref.mentions.detector.spans import Detection
from lowcoref.mentions.names.tagger import NameTagger
from lowcoref.ml.folds import FOLDS, consecutive_folds, topic_folds
from lowcoref.ml.linear import Schedule, fit_logistic
from lowcoref.ml.probe import Training, fit_probe
from lowcoref.ml.threshold_search import best_settings

FEWEST_TRIGGERS = 30
_CUTOFFS = (0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5, 0.55, 0.6)
_ATTRIBUTES = Schedule(rate=0.2, epochs=6, dropout=0.2, damping=1)


@dataclass(frozen=True, eq=False)
class _Labelled:
    text: AnnotatedText
    spans: Spans
    events: Sequence[Event]
    """One for each span."""


def fit_finder(
    train: Sequence[Document],
    dev: Sequence[Document],
    lexicon: Lexicon,
    language: str | None,
    sentences: str,
    seed: int,
) -> TriggerFinder:
    """``sentences`` says which were annotated. ``dev`` only helps to choose the cutoff."""
    chosen = annotated_sentences([*train, *dev], sentences)
    parts, held_out = _folds(chosen[: len(train)], seed), chosen[len(train) :]
    count, tagger = sum(map(len, parts)), WordTagger(lexicon)
    progress(f"learning triggers from {count} sentences")
    pack = pack_for(language, lexicon.dictionary) or LanguagePack(
        language or "und", stop_words=lexicon.function_words
    )
    keys = [make_view(s, pack.code in PERSIAN_CODES).keys for part in parts for s in part]
    vocabulary = learn_vocabulary(keys, seed)
    grammar, tokeniser = load_grammar(pack.code), Tokeniser(pack.code)
    annotator = Annotator(
        pack, tagger.layers, NameTagger(pack), vocabulary, grammar, tokeniser, lexicon.encoder
    )

    folds = [_labelled(annotator, tagger, part, seen=True) for part in parts]
    texts, gold = [each.text for each in folds], [each.spans for each in folds]
    detector, detections = fit_detector(texts, gold, np.arange(len(folds)), seed)
    trials = list(zip(folds, detections, strict=True))
    if others := [sentence for document in held_out for sentence in document]:
        extra = _labelled(annotator, tagger, others, seen=False)
        trials.append((extra, detector.detect(extra.text)))
    best = best_settings(_CUTOFFS, lambda cutoff: _quality(trials, cutoff), (1, 2, 1))

    slots = np.concatenate([attribute_slots(f.text, f.spans, detector).T for f in folds])
    events = [event for each in folds for event in each.events]
    encoded = [f.text.vectors[f.spans.start] for f in folds if f.text.vectors is not None]
    vectors = np.concatenate(encoded) if encoded else None
    attributes = {
        name: _fit_attribute(slots, vectors, [getattr(event, name) for event in events], seed)
        for name in ("type", "realis")
    }
    return TriggerFinder(tagger, annotator, detector, best[len(best) // 2], attributes, count)


def _folds(documents: Sequence[Sequence[Document]], seed: int) -> list[list[Document]]:
    filled = [sentences for sentences in documents if sentences]
    every = [sentence for sentences in filled for sentence in sentences]
    if len(filled) < FOLDS:
        folds = consecutive_folds(len(every))
    else:
        texts = [[fold(word) for s in sentences for word in s.words] for sentences in filled]
        folds = topic_folds(texts, [*map(len, texts)], seed).repeat([*map(len, filled)])
    return [[every[k] for k in np.flatnonzero(folds == number)] for number in np.unique(folds)]


def _labelled(
    annotator: Annotator, tagger: WordTagger, sentences: Sequence[Document], seen: bool
) -> _Labelled:
    views = [tagged_view(annotator, tagger, sentence) for sentence in sentences]
    text = annotator.annotate(views)
    if seen:
        text = replace(text, seen_in_training=True)
    events: dict[tuple[int, int], Event] = {}
    for sentence, view, at in zip(sentences, views, text.documents.bounds.tolist(), strict=False):
        for event in sentence.events:
            # Of a trigger in two parts, such as "checked himself in", the first is learned.
            start, end = view.inward(mention_over(event.tokens)).parts[0]
            events.setdefault((at + start, at + end), event)
    ends = sorted(events)
    spans = Spans(*np.array(ends, dtype=np.int64).reshape(-1, 2).T)
    return _Labelled(text, spans, [events[span] for span in ends])


def _quality(trials: Sequence[tuple[_Labelled, Detection]], cutoff: float) -> float:
    """The mean of the F1 of exact spans and of the F1 by overlap."""
    right = total = 0
    for labelled, detection in trials:
        gold, found, size = labelled.spans, disjoint(detection, cutoff), len(labelled.text.keys)
        right += min(_touching(gold, found, size), _touching(found, gold, size))
        right += int(np.isin(found.codes, gold.codes).sum())
        total += len(gold) + len(found)
    return right / total


def _touching(spans: Spans, others: Spans, size: int) -> int:
    covered = np.bincount(ranges(others.start, others.end + 1)[1], minlength=size)
    return int(np.count_nonzero(span_sums(covered, spans.start, spans.end)))


def _fit_attribute(
    slots: Array, vectors: Array | None, labels: Sequence[str | None], seed: int
) -> Attribute:
    known = [row for row, label in enumerate(labels) if label]
    values = sorted({label for label in labels if label})
    if len(values) < 2:
        return Attribute([*values] or [None], None)
    right = np.array([[labels[row] == value for value in values] for row in known], np.float32)
    model = fit_logistic(slots[known], right, np.zeros(len(known), np.int64), _ATTRIBUTES, seed)
    if vectors is None:
        return Attribute(values, model.final())
    probe = fit_probe(vectors[known].__getitem__, right, np.arange(len(known)), Training(), seed)
    return Attribute(values, model.final(), probe)
