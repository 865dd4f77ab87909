"""A trained entity model: its annotator, its detector and its linkers."""

from __future__ import annotations

from dataclasses import dataclass

from lowcoref.core.document import Document
from lowcoref.core.progress import progress
from lowcoref.entities.annotator import Annotator
from lowcoref.entities.finding import Found, detected_mentions, given_mentions, resolved
from lowcoref.entities.learners import Learner
from lowcoref.entities.linkers.linker import Linker, LinkerSettings
from lowcoref.entities.ranker.boosted import BoostedRanker
from lowcoref.entities.ranker.threshold import linking_quality
from lowcoref.entities.training import Prepared
from lowcoref.mentions.detector.model import Detector
from lowcoref.storage.archive import State

# A linker that has learned from wrong spans can drop them, so it is offered doubtful ones too.
_GENEROUS_CUTOFF = 0.13
_CUTOFFS = (0.3, 0.4, 0.5, 0.2)
_TRIAL_WORDS = 15_000


@dataclass(frozen=True, eq=False)
class Model:
    annotator: Annotator
    linker: Linker
    detector: Detector | None = None
    cutoff: float = 0.5
    """The least probability with which a detected span reaches the linker."""

    def find(self, document: Document, gold_mentions: bool) -> Found:
        if gold_mentions:
            return given_mentions(self.annotator, document)
        return detected_mentions(self.annotator, self.detector, self.cutoff, document)

    def resolve(self, document: Document, gold_mentions: bool) -> Document:
        if not is_resolvable(document, gold_mentions):
            return document
        found = self.find(document, gold_mentions)
        return resolved(found, self.linker.link(found.table))

    def to_state(self) -> State:
        return {
            "annotator": self.annotator.to_state(),
            "linker": self.linker.to_state(),
            "detector": self.detector and self.detector.to_state(),
            "cutoff": self.cutoff,
        }

    @classmethod
    def from_state(cls, state: State, learner: Learner, settings: LinkerSettings) -> Model:
        linker = learner.make(settings)
        linker.restore(state["linker"])
        return cls(
            Annotator.from_state(state["annotator"]),
            linker,
            state["detector"] and Detector.from_state(state["detector"]),
            state["cutoff"],
        )


def is_resolvable(document: Document, gold_mentions: bool) -> bool:
    return bool(document.words) and (bool(document.chains) or not gold_mentions)


def fit_model(
    prepared: Prepared, learner: Learner, settings: LinkerSettings, gold_mentions: bool
) -> Model:
    train, dev = prepared.train, prepared.dev
    linker = learner.make(settings)
    linker.fit(train.given, dev.given if dev else None)
    if gold_mentions:
        return Model(prepared.annotator, linker)
    detector, in_train, in_dev = prepared.detection
    if isinstance(linker, BoostedRanker):
        progress("learning to link detected spans")
        spans = train.detected(in_train, _GENEROUS_CUTOFF)
        linker.fit_detected(spans, dev.detected(in_dev, _GENEROUS_CUTOFF) if dev else None)
        return Model(prepared.annotator, linker, detector, _GENEROUS_CUTOFF)

    trial, detections = (dev, in_dev) if dev else (train, in_train)
    words = sum(len(text.keys) for text in trial.texts)
    detections = detections[: max(1, len(detections) * _TRIAL_WORDS // words)]

    def quality(cutoff: float) -> float:
        examples = trial.detected(detections, cutoff)
        return linking_quality(examples, [linker.link(example.table) for example in examples])

    return Model(prepared.annotator, linker, detector, max(_CUTOFFS, key=quality))
