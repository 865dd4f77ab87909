"""Raw text to a document that keeps the text and the offsets of its tokens.

Every character but white space is in exactly one token. With nothing learned and nothing stated,
the tokeniser gives the usual words and sentences of `words` and `sentences`.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from lowcoref.core.characters import Span
from lowcoref.core.document import Document
from lowcoref.core.recutting import recut
from lowcoref.language.folding import fold, is_blank
from lowcoref.language.script import arabic_share
from lowcoref.language.tokeniser.lines import paragraphs
from lowcoref.language.tokeniser.sentences import PERSIAN_CODES, Gap, Paragraph
from lowcoref.language.tokeniser.splitter import MOST_AFFIXES, Lexicon, Split, Splitter
from lowcoref.language.tokeniser.weights import Weights, probability
from lowcoref.language.tokeniser.words import CHUNK, joint_cues, joints
from lowcoref.storage.archive import State

__all__ = ["PERSIAN_CODES", "Stated", "Tokeniser", "tokenise"]

_SHORTEST_STEM = 2
_MOST_PIECES = 9


class Stated(NamedTuple):
    """What a language pack says about cutting, as folded keys. It overrules what is learned."""

    split_prefixes: Sequence[str] = ()
    split_suffixes: Sequence[str] = ()
    whole_words: Sequence[str] = ()
    joining_marks: Sequence[str] = ()
    abbreviations: Sequence[str] = ()


@dataclass(frozen=True, eq=False)
class Tokeniser:
    language: str = ""
    stated: Stated = field(default_factory=Stated)
    joints: Weights = field(default_factory=dict)
    """Whether a joint is decided against the usual way; ``gaps`` is the same for sentences."""
    gaps: Weights = field(default_factory=dict)
    splitter: Splitter = field(default_factory=Splitter)
    readings: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The corpus's words for the two pieces of a contraction: "d el" is read as de, el."""
    own_counts: Counter[str] = field(default_factory=Counter)
    """While a training document is cut, what it added to the splitter's counts."""

    def __call__(self, text: str, name: str) -> Document:
        offsets, starts = self._cut(text)
        words = tuple(text[start:end] for start, end in offsets)
        return Document(name, words, starts, text=text, offsets=offsets, cut_from_text=True)

    def recut(self, document: Document) -> Document:
        """The document cut in this way, unless its tokens are the user's own."""
        if not document.cut_from_text or document.text is None:
            return document
        return recut(document, *self._cut(document.text))

    def as_read(self, document: Document) -> Document:
        """The document with the pieces of each contraction spelled as the corpus spells them."""
        if not (self.readings and document.offsets):
            return document
        words = list(document.words)
        for at, (left, right) in enumerate(pairwise(document.offsets)):
            if left[1] == right[0]:
                pieces = " ".join(document.words[at : at + 2])
                words[at : at + 2] = self.readings.get(pieces, words[at : at + 2])
        return replace(document, words=tuple(words))

    def paragraphs(self, text: str) -> Iterator[Paragraph]:
        """Those that show anything, on the usual tokens, from which sentences are found."""
        persian = self.language in PERSIAN_CODES
        abbreviations = {word.rstrip(".") for word in self.stated.abbreviations}
        for start, end in paragraphs(text):
            spans = []
            for chunk in CHUNK.finditer(text, start, end):
                at, stop = chunk.span()
                if not is_blank(chunk[0]):
                    cuts = (at + joint.at for joint in joints(chunk[0], persian) if joint.is_cut)
                    spans += list(pairwise([at, *cuts, stop]))
            if spans:
                yield Paragraph(text, spans, self.language, abbreviations)

    def summary(self) -> State:
        affixes = list(self.splitter.affixes) if self.splitter.weights else []
        return {"split_affixes": affixes} if affixes else {}

    def to_state(self) -> State:
        splitter = self.splitter
        return {
            "joints": self.joints,
            "gaps": self.gaps,
            "affixes": splitter.affixes,
            "affix_weights": splitter.weights,
            "counts": splitter.counts,
            "readings": self.readings,
        }

    def with_state(self, state: State, lexicon: Lexicon | None) -> Tokeniser:
        splitter = Splitter(state["affixes"], state["counts"], state["affix_weights"], lexicon)
        learned = {name: state[name] for name in ("joints", "gaps", "readings")}
        return replace(self, splitter=splitter, **learned)

    def _cut(self, text: str) -> tuple[tuple[Span, ...], tuple[int, ...]]:
        offsets: list[Span] = []
        for chunk in CHUNK.finditer(text):
            at = chunk.start()
            offsets += [(at + start, at + end) for start, end in self._pieces(chunk[0])]
        beginnings = []
        for paragraph in self.paragraphs(text):
            beginnings.append(paragraph.spans[0][0])
            for gap in paragraph.gaps():
                if gap.is_end != self._overrules(paragraph, gap):
                    beginnings.append(paragraph.spans[gap.start][0])
        # Tokens that show nothing go with the sentence before, or with the first.
        starts = {bisect_left(offsets, (at, at)) for at in beginnings[1:]} | {0}
        return tuple(offsets), tuple(sorted(starts - {len(offsets)}))

    def _overrules(self, paragraph: Paragraph, gap: Gap) -> bool:
        if not self.gaps or paragraph.keys[gap.word] in paragraph.abbreviations:
            return False
        return probability(self.gaps, paragraph.cues(gap)) > 0.5

    @cached_property
    def _pieces(self) -> Callable[[str], list[Span]]:
        return lru_cache(1 << 16)(self._cut_chunk)

    def _cut_chunk(self, chunk: str) -> list[Span]:
        found = joints(chunk, self.language in PERSIAN_CODES)
        cuts = {joint.at for joint in found if joint.is_cut}
        if self.joints and found:
            cues = zip(found, joint_cues(chunk, found), strict=True)
            cuts ^= {joint.at for joint, each in cues if probability(self.joints, each) > 0.5}
        if self.stated.whole_words or self.stated.joining_marks:
            edges = [0, *(joint.at for joint in found), len(chunk)]
            cuts -= set(self._stated_joins(chunk, edges))
        words = pairwise([0, *sorted(cuts), len(chunk)])
        cuts |= {start + at for start, end in words for at in self._affix_cuts(chunk[start:end])}
        return list(pairwise([0, *sorted(cuts), len(chunk)]))

    def _stated_joins(self, chunk: str, edges: list[int]) -> Iterator[int]:
        for i, (start, end) in enumerate(pairwise(edges)):
            between_words = chunk[start - 1 : start].isalnum() and chunk[end : end + 1].isalnum()
            if between_words and fold(chunk[start:end]) in self.stated.joining_marks:
                yield from (start, end)
            for last in range(i + 2, min(i + _MOST_PIECES, len(edges))):
                if fold(chunk[start : edges[last]]) in self.stated.whole_words:
                    yield from edges[i + 1 : last]

    def _affix_cuts(self, word: str) -> Iterator[int]:
        start = 0
        for _ in range(MOST_AFFIXES):
            if (split := self._split(word)) is None:
                return
            yield start + split.at
            if split.is_suffix:
                word = word[: split.at]
            else:
                start, word = start + split.at, word[split.at :]

    def _split(self, word: str) -> Split | None:
        if fold(word) in self.stated.whole_words:
            return None
        stated = [s for s in self._stated.candidates(word) if len(s.stem) >= _SHORTEST_STEM]
        if stated:
            return max(stated, key=lambda split: len(split.affix))
        return self.splitter.best(word, self.own_counts)

    @cached_property
    def _stated(self) -> Splitter:
        prefixes = (f"{affix.strip('-')}-" for affix in self.stated.split_prefixes)
        return Splitter(
            [*prefixes, *(f"-{affix.strip('-')}" for affix in self.stated.split_suffixes)]
        )


def tokenise(text: str, name: str, language: str | None = None) -> Document:
    """Split a text in the usual way. With no language code, its script tells if it is Persian."""
    if not language:
        language = "prs" if (arabic_share(text) or 0) >= 0.5 else ""
    return _usual(language.lower())(text, name)


@lru_cache(maxsize=4)
def _usual(language: str) -> Tokeniser:
    return Tokeniser(language)
