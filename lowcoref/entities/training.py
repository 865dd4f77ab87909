"""Annotate the corpus and train the detector. Shared by all linkers in a comparison."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from lowcoref.core.characters import widened
from lowcoref.core.document import Corpus, Document, Mention
from lowcoref.core.exceptions import LowcorefError
from lowcoref.core.progress import progress
from lowcoref.core.unannotated import annotated_part, warn_of_unmarked
from lowcoref.entities.annotator import Annotator, fit_annotator
from lowcoref.entities.finding import detected_table
from lowcoref.entities.linkers.linker import Example, ScoredLinks
from lowcoref.entities.pair_probe import fit_pair_probe
from lowcoref.entities.ranker.threshold import linking_quality
from lowcoref.language.annotated import AnnotatedText
from lowcoref.mentions.detector.boundaries import Spans
from lowcoref.mentions.detector.model import Detector, fit_detector
from lowcoref.mentions.detector.spans import Detection
from lowcoref.mentions.detector.zeros import fit_zero_finder
from lowcoref.mentions.table import MentionTable, describe
from lowcoref.mentions.zeros import bare, is_placed_zero
from lowcoref.ml.folds import assign_folds
from lowcoref.ml.threshold_search import best_settings
from lowcoref.storage.files import PathLike

FEWEST_LINKS = 20
# Of equally good cutoffs for detected spans, the first is taken.
_CUTOFFS = (0.3, 0.4, 0.5, 0.2)
_TRIAL_WORDS = 15_000


@dataclass(frozen=True, eq=False)
class Labelled:
    """Documents as the annotator views them, and their texts."""

    documents: Sequence[Document]
    texts: Sequence[AnnotatedText]

    @cached_property
    def given(self) -> list[Example]:
        """Examples over the true mentions."""
        examples = []
        for document, text in zip(self.documents, self.texts, strict=True):
            entity = {m: number for number, chain in enumerate(document.chains) for m in chain}
            table = describe(text, list(map(bare, document.mentions)))
            numbers = np.array([entity[m] for m in document.mentions], dtype=np.int64)
            examples.append(Example(table, numbers))
        return examples

    def detected(self, detections: Sequence[Detection], cutoff: float) -> list[Example]:
        """Examples over detected spans, as many as there are detections."""
        examples = []
        for document, text, detection in zip(self.documents, self.texts, detections, strict=False):
            table = detected_table(text, detection, cutoff)
            entity = {_place(m): k for k, chain in enumerate(document.chains) for m in chain}
            numbers = [entity.pop(_place(m), -1) for m in table.mentions]
            missed = tuple(entity.values())
            examples.append(Example(table, np.array(numbers, dtype=np.int64), missed))
        return examples


@dataclass(frozen=True, eq=False)
class Prepared:
    corpus: Corpus
    annotator: Annotator
    train: Labelled
    dev: Labelled | None
    seed: int

    @cached_property
    def detection(self) -> tuple[Detector, list[Detection], list[Detection]]:
        """The detector, its out-of-fold spans in the training texts, and its spans in dev."""
        folds = assign_folds([len(text.keys) for text in self.train.texts])
        gold = [_spans(document) for document in self.train.documents]
        detector, held_out = fit_detector(self.train.texts, gold, folds, self.seed)
        if self.annotator.zero_relation:
            words = [
                [m.start for m in d.mentions if is_placed_zero(m)] for d in self.train.documents
            ]
            zeros, held_out = fit_zero_finder(self.train.texts, held_out, words, folds, self.seed)
            detector = replace(detector, zeros=zeros)
        return detector, held_out, [detector.detect(t) for t in self.dev.texts] if self.dev else []


@dataclass(frozen=True, eq=False)
class DetectedSpans:
    """What a linker is given as `DetectedExamples`."""

    prepared: Prepared

    def train(self, cutoff: float) -> list[Example]:
        return self.prepared.train.detected(self.prepared.detection[1], cutoff)

    def dev(self, cutoff: float) -> list[Example] | None:
        dev = self.prepared.dev
        return dev.detected(self.prepared.detection[2], cutoff) if dev else None

    def best_cutoff(self, link: Callable[[MentionTable], ScoredLinks]) -> float:
        prepared, (_, in_train, in_dev) = self.prepared, self.prepared.detection
        trial, found = (prepared.dev, in_dev) if prepared.dev else (prepared.train, in_train)
        words = sum(len(text.keys) for text in trial.texts)
        found = found[: max(1, len(found) * _TRIAL_WORDS // words)]

        def quality(cutoff: float) -> float:
            examples = trial.detected(found, cutoff)
            return linking_quality(examples, [link(example.table) for example in examples])

        return best_settings(_CUTOFFS, quality)[0]


def prepare(
    corpus: Corpus,
    dev: Corpus | None,
    language: PathLike | None,
    words_only: bool,
    seed: int,
    encoder: PathLike | None = None,
) -> Prepared:
    corpus, dev = annotated_part(corpus), dev and annotated_part(dev)
    _check_links(corpus)
    warn_of_unmarked(corpus)
    filled = [document for document in corpus if document.words]
    annotator, train = learn_annotator(filled, language, words_only, seed, encoder)
    if dev is not None and not _links(dev):
        raise LowcorefError("the dev corpus has no chains, so it cannot choose a threshold")
    held_out = None if dev is None else labelled(annotator, dev)
    return Prepared(corpus, annotator, train, held_out, seed)


def learn_annotator(
    corpus: Sequence[Document],
    language: PathLike | None,
    words_only: bool,
    seed: int,
    encoder: PathLike | None,
) -> tuple[Annotator, Labelled]:
    """The annotator, and the training documents as it would see them if they were new."""
    annotator, documents, texts = fit_annotator(corpus, language, words_only, seed, encoder)
    if encoder is not None:
        progress("learning which of the encoder's vectors corefer")
        folds = assign_folds([len(text.keys) for text in texts])
        probe = fit_pair_probe(Labelled(documents, texts).given, folds, seed)
        annotator = replace(annotator, pair_probe=probe)
        texts = [replace(t, pair_probe=probe.without(f)) for t, f in zip(texts, folds, strict=True)]
    return annotator, Labelled(documents, texts)


def labelled(annotator: Annotator, corpus: Corpus) -> Labelled:
    """Annotated documents that training has not seen."""
    views = [annotator.view(widened(annotator.tokeniser.recut(d))) for d in corpus if d.words]
    return Labelled([view.document for view in views], [annotator.annotate([v]) for v in views])


def _links(corpus: Corpus) -> int:
    sizes = (sum(not m.is_zero for m in chain) for document in corpus for chain in document.chains)
    return sum(size - 1 for size in sizes if size)


def _check_links(corpus: Corpus) -> None:
    links = _links(corpus)
    if links < FEWEST_LINKS:
        found = f"only {links} links, too few to learn from" if links else "no chains to learn from"
        raise LowcorefError(
            f"the corpus has {found}; training needs at least {FEWEST_LINKS} links (a chain of"
            " three mentions has two), and a useful model some hundreds, or about ten news articles"
        )


def _place(mention: Mention) -> tuple[int, int, bool]:
    return mention.start, mention.end, is_placed_zero(mention)


def _spans(document: Document) -> Spans:
    overt = [(m.start, m.end) for m in document.mentions if not is_placed_zero(m)]
    ends = np.array(overt, dtype=np.int64).reshape(-1, 2)
    return Spans(ends[:, 0], ends[:, 1])
