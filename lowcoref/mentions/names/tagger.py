"""The name tagger behind IsProperNoun: B- and I- tags for PER, ORG, LOC and MISC.

It is a hidden Markov model over the counts that the language pack ships and those learnt from a
corpus's NE mentions. With neither, it falls back on capitals and the pack's lists.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.core.document import Document
from lowcoref.core.segments import Segments
from lowcoref.language.folding import fold
from lowcoref.language.packs.pack import LanguagePack
from lowcoref.mentions.names.evidence import Observation, Observer
from lowcoref.mentions.names.hmm import Counts, HiddenMarkovModel, count
from lowcoref.mentions.names.labels import corrected_tags, is_named
from lowcoref.mentions.names.rules import tags_by_rule
from lowcoref.ml.folds import consecutive_folds
from lowcoref.storage.archive import State

_FEWEST_NAMES = 50


class NameTagger:
    """``NameTagger(pack)`` is the pack's own tagger; `fit_names` adds what a corpus teaches."""

    def __init__(self, pack: LanguagePack, learnt: Counts | None = None) -> None:
        self._pack = pack
        self._observer = Observer(pack)
        self._learnt = learnt
        shipped = None if pack.name_tagger is None else Counts.from_state(pack.name_tagger)
        counts = [part for part in (shipped, learnt) if part is not None]
        self._model = HiddenMarkovModel(counts) if counts else None

    def tag(
        self, document: Document, keys: Sequence[str], sizes: Sequence[int] = ()
    ) -> tuple[str, ...]:
        """A tag for each word. Only the words and the sentences of the document are read.

        ``sizes`` are the lengths of its parts, if it is several documents joined.
        """
        return self._tag(document, self._observer.observe(document, keys), sizes)

    def to_state(self) -> State:
        """What was learnt from the corpus. The shipped counts are part of the pack's state."""
        return {"learnt": None if self._learnt is None else self._learnt.to_state()}

    @classmethod
    def from_state(cls, state: State, pack: LanguagePack) -> NameTagger:
        return cls(pack, None if state["learnt"] is None else Counts.from_state(state["learnt"]))

    def __reduce__(self) -> tuple[object, ...]:
        return self.from_state, (self.to_state(), self._pack)

    def _tag(
        self, document: Document, words: Sequence[Observation], sizes: Sequence[int] = ()
    ) -> tuple[str, ...]:
        parts = Segments.of_sizes(sizes or [len(words)])
        if self._model is None or not words:
            starts = np.array(document.sentence_starts)
            return tuple(
                tag
                for part in parts.slices
                for tag in tags_by_rule(words[part], _sentences(starts, part), self._pack)
            )
        tags = self._model.decode(words, document.sentence_starts, parts)
        opening = set(document.sentence_starts)
        for part in parts.slices:
            # A new word that is a name where the context shows it is one throughout its document.
            kinds = {
                word.key: tag[1:]
                for word, tag in zip(words[part], tags[part], strict=True)
                if tag != "O" and self._model.is_new(word)
            }
            for i, word in enumerate(words[part], part.start):
                if tags[i] == "O" and (kind := kinds.get(word.key)):
                    tags[i] = ("I" if i not in opening and tags[i - 1][1:] == kind else "B") + kind
        return tuple(tags)


def fit_names(
    corpus: Sequence[Document], pack: LanguagePack
) -> tuple[NameTagger, list[tuple[str, ...]]]:
    """A tagger, and tags for each document from a tagger that has not seen its annotation."""
    base = NameTagger(pack)
    observed = [base._observer.observe(d, [fold(word) for word in d.words]) for d in corpus]
    guessed = [base._tag(d, words) for d, words in zip(corpus, observed, strict=True)]
    named = [sum(map(is_named, document.mentions)) for document in corpus]
    if sum(named) < _FEWEST_NAMES:
        return base, guessed

    dictionary = base._model.dictionary if base._model else frozenset()
    labels = [corrected_tags(*parts, pack) for parts in zip(corpus, observed, guessed, strict=True)]

    def trained_on(chosen: Sequence[int]) -> NameTagger:
        if sum(named[i] for i in chosen) < _FEWEST_NAMES:
            return base
        sentences = (
            (observed[i][start:stop], labels[i][start:stop])
            for i in chosen
            for start, stop in corpus[i].sentence_spans
        )
        return NameTagger(pack, count(sentences, dictionary))

    # A fold is a run of neighbours, since the pieces of a long document share their names.
    size = len(corpus)
    starts = np.flatnonzero(np.diff(consecutive_folds(size)[::-1], prepend=-1))
    for start, stop in pairwise([*starts.tolist(), size]):
        tagger = trained_on([*range(start), *range(stop, size)])
        guessed[start:stop] = map(tagger._tag, corpus[start:stop], observed[start:stop])
    return trained_on(range(size)), guessed


def _sentences(starts: Array, part: slice) -> list[tuple[int, int]]:
    """The start and the stop of each sentence of one document, counted from its own start."""
    own = starts[(starts >= part.start) & (starts < part.stop)] - part.start
    return list(pairwise([*own.tolist(), part.stop - part.start]))
