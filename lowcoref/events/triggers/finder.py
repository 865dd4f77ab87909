"""A trained trigger finder: the span detector, then a type and a realis for each span.

It reads words alone, and each sentence apart from the others, since that is how it was trained.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.core.document import Document
from lowcoref.core.event import Event
from lowcoref.entities.annotator import Annotator
from lowcoref.entities.model import batches
from lowcoref.entities.recipe import detector_recipe
from lowcoref.events.triggers.sentences import in_sentences
from lowcoref.features.events import tagging
from lowcoref.features.events.lexicon import Lexicon
from lowcoref.language.annotated import AnnotatedText
from lowcoref.language.view import View
from lowcoref.mentions.detector.boundaries import Spans, boundary_templates
from lowcoref.mentions.detector.model import Detector
from lowcoref.mentions.detector.spans import Detection
from lowcoref.ml.linear import Linear
from lowcoref.ml.probe import Probe
from lowcoref.storage.archive import State
from lowcoref.storage.recipe import check_recipe


@dataclass(frozen=True, eq=False)
class Attribute:
    """The type or the realis of a trigger: a logistic regression for each value."""

    values: Sequence[str | None]
    model: Linear | None
    """None where the corpus has only one value."""
    probe: Probe | None = None

    def of(self, text: AnnotatedText, spans: Spans, slots: Array) -> list[str | None]:
        if self.model is None:
            return [self.values[0]] * len(spans)
        scores = self.model.scores(slots)
        if self.probe is not None and text.vectors is not None:
            scores += self.probe.scores(text.vectors[spans.start].__getitem__, len(spans))
        return [self.values[k] for k in scores.argmax(axis=1)]

    def to_state(self) -> State:
        model, probe = self.model and self.model.to_state(), self.probe and self.probe.to_state()
        return {"values": self.values, "model": model, "probe": probe}

    @classmethod
    def from_state(cls, state: State) -> Attribute:
        model, probe = state["model"], state["probe"]
        return cls(
            state["values"], model and Linear.from_state(model), probe and Probe.from_state(probe)
        )


@dataclass(frozen=True, eq=False)
class TriggerFinder:
    tagger: tagging.WordTagger
    annotator: Annotator
    detector: Detector
    cutoff: float
    """The least probability of a trigger."""
    attributes: Mapping[str, Attribute]
    sentences: int
    """How many it learned from."""

    def find(self, documents: Sequence[Document]) -> list[Document]:
        """The documents with these triggers as their events, named ``m1``, ``m2`` and so on."""
        cut = [in_sentences(replace(document, events=())) for document in documents]
        filled = (sentence for sentences in cut for sentence in sentences if sentence.words)
        found = (events for batch in batches(filled) for events in self._events(batch))
        done = []
        for document in documents:
            starts = [start for start, stop in document.sentence_spans if start < stop]
            placed = zip(starts, islice(found, len(starts)), strict=True)
            triggers = [
                (e, tuple(t + start for t in e.tokens)) for start, own in placed for e in own
            ]
            events = (replace(e, id=f"m{n}", tokens=at) for n, (e, at) in enumerate(triggers, 1))
            done.append(replace(document, events=tuple(events)))
        return done

    def _events(self, sentences: Sequence[Document]) -> list[list[Event]]:
        views = [tagged_view(self.annotator, self.tagger, sentence) for sentence in sentences]
        text = self.annotator.annotate(views)
        spans = disjoint(self.detector.detect(text), self.cutoff)
        slots = attribute_slots(text, spans, self.detector)
        types, realis = (
            self.attributes[name].of(text, spans, slots) for name in ("type", "realis")
        )
        firsts = np.concatenate([view.firsts for view in views])[spans.start].tolist()
        lasts = np.concatenate([view.lasts for view in views])[spans.end].tolist()
        events: list[list[Event]] = [[] for _ in sentences]
        for k, owner in enumerate(text.documents.owner[spans.start].tolist()):
            events[owner].append(
                Event("", tuple(range(firsts[k], lasts[k] + 1)), types[k], realis[k])
            )
        return events

    def summary(self) -> State:
        values = {name: [*filter(None, a.values)] for name, a in self.attributes.items()}
        return {"cutoff": self.cutoff, "sentences": self.sentences, **values}

    def to_state(self) -> State:
        return {
            "annotator": replace(self.annotator, encoder=None).to_state(),
            "detector": self.detector.to_state(),
            "cutoff": self.cutoff,
            "attributes": {name: each.to_state() for name, each in self.attributes.items()},
            "sentences": self.sentences,
            "limits": tagging.LIMITS | detector_recipe(),
        }

    @classmethod
    def from_state(cls, state: State, lexicon: Lexicon) -> TriggerFinder:
        check_recipe(state["limits"], tagging.LIMITS | detector_recipe())
        annotator = replace(Annotator.from_state(state["annotator"]), encoder=lexicon.encoder)
        detector = Detector.from_state(state["detector"], annotator.sample())
        attributes = {name: Attribute.from_state(own) for name, own in state["attributes"].items()}
        tagger = tagging.WordTagger(lexicon)
        return cls(tagger, annotator, detector, state["cutoff"], attributes, state["sentences"])


def tagged_view(annotator: Annotator, tagger: tagging.WordTagger, sentence: Document) -> View:
    return annotator.view(replace(sentence, layers=tagger.tag(sentence.words)))


def disjoint(detection: Detection, cutoff: float) -> Spans:
    """The spans that reach the cutoff, without those that overlap a likelier one."""
    spans, taken, kept = detection.spans, set[int](), []
    likely = np.flatnonzero(detection.probability >= cutoff)
    for row in likely[np.argsort(-detection.probability[likely], kind="stable")].tolist():
        if taken.isdisjoint(words := range(spans.start[row], spans.end[row] + 1)):
            taken.update(words)
            kept.append(row)
    return spans[np.array(sorted(kept), dtype=np.int64)]


def attribute_slots(text: AnnotatedText, spans: Spans, detector: Detector) -> Array:
    """(n_templates, n_spans) what the boundary tagger reads at each span's first word."""
    return boundary_templates(text).slots(detector.reads["boundaries"])[:, spans.start]
