"""A trained entity model: its annotator, its detector and its linkers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from lowcoref.core.document import Document, Mention
from lowcoref.entities.annotator import Annotator
from lowcoref.entities.finding import Found, detected_mentions, given_mentions, resolved
from lowcoref.entities.learners import Learner
from lowcoref.entities.linkers.linker import Linker, LinkerSettings
from lowcoref.entities.training import DetectedSpans, Prepared
from lowcoref.mentions.detector.model import Detector
from lowcoref.mentions.table import describe
from lowcoref.storage.archive import State

# Documents go through each stage together, until they have this many words.
BATCH_WORDS = 6000
_BATCH_DOCUMENTS = 200
# A corpus with fewer singletons than this for each chain has them by accident, not by its scheme.
_STRAY_SINGLETONS = 0.02


@dataclass(frozen=True, eq=False)
class Model:
    annotator: Annotator
    linker: Linker
    detector: Detector | None = None
    cutoff: float = 0.5
    """The least probability with which a detected span reaches the linker."""
    singletons: bool = True
    """Whether a likely span that links to nothing is kept: only if the training corpus has such."""

    def find(self, documents: Sequence[Document], gold_mentions: bool) -> Found:
        if gold_mentions:
            return given_mentions(self.annotator, documents)
        found = detected_mentions(self.annotator, self.detector, self.cutoff, documents)
        return replace(found, singletons=self.singletons)

    def resolve(self, documents: Sequence[Document], gold_mentions: bool) -> list[Document]:
        """One of `batches`, with the model's chains in place of its own."""
        work = [document for document in documents if is_resolvable(document, gold_mentions)]
        done: list[Document] = []
        for batch in filter(None, [work] if self.linker.takes_batches else [[d] for d in work]):
            found = self.find(batch, gold_mentions)
            done += resolved(found, self.linker.link(found.table))
        results = iter(done)
        return [next(results) if is_resolvable(d, gold_mentions) else d for d in documents]

    def to_state(self) -> State:
        return {
            "annotator": self.annotator.to_state(),
            "linker": self.linker.to_state(),
            "detector": self.detector and self.detector.to_state(),
            "cutoff": self.cutoff,
            "singletons": self.singletons,
        }

    @classmethod
    def from_state(cls, state: State, learner: Learner, settings: LinkerSettings) -> Model:
        annotator, linker = Annotator.from_state(state["annotator"]), learner.make(settings)
        sample = annotator.sample()
        linker.restore(state["linker"], describe(sample, [Mention(0, 0)]))
        detector = state["detector"] and Detector.from_state(state["detector"], sample)
        return cls(annotator, linker, detector, state["cutoff"], state.get("singletons", True))


def batches(documents: Iterable[Document]) -> Iterator[list[Document]]:
    batch: list[Document] = []
    words = 0
    for document in documents:
        batch.append(document)
        words += len(document.words)
        if words >= BATCH_WORDS or len(batch) >= _BATCH_DOCUMENTS:
            yield batch
            batch, words = [], 0
    if batch:
        yield batch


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
    counts = prepared.corpus.stats()
    marked = counts["singletons"] > _STRAY_SINGLETONS * counts["chains"]
    detector, cutoff = prepared.detection[0], linker.fit_detected(DetectedSpans(prepared))
    return Model(prepared.annotator, linker, detector, cutoff, marked or learner.keeps_singletons)
