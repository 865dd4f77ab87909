"""What the name tagger observes of each word: its key, its shape and what the lexicons say."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from lowcoref.core.document import Document
from lowcoref.language.packs.pack import LanguagePack, Number, longest_match

_CACHED_WORDS = 1 << 16
_BRACKETS = {f"-{side}{kind}b-": mark for side, mark in ("l(", "r)") for kind in "rsc"}
_STOPS = frozenset(".,:;?!()")


class Shape(StrEnum):
    PLAIN = "plain"
    CAPITAL = "capital"
    OPENING = "opening"
    """Capitalised, but where any word would be."""
    ACRONYM = "acronym"
    NUMBER = "number"
    MARK = "mark"


class Observation(NamedTuple):
    key: str
    shape: Shape
    listed: str
    """The name tag that the pack's lists of names suggest, or ""."""
    role: str
    """What else the pack knows the word as: a title, a cue, a function word, a class of noun."""


class Observer:
    """Turns a document into observations, with the work for each word type done once."""

    def __init__(self, pack: LanguagePack) -> None:
        self._pack = pack
        self._names = {
            **dict.fromkeys(pack.other_names, "B-MISC"),
            **dict.fromkeys(pack.family_names, "I-PER"),
            **dict.fromkeys(pack.given_names, "B-PER"),
            **dict.fromkeys(pack.organisations, "B-ORG"),
            **dict.fromkeys(pack.places, "B-LOC"),
        }
        self._phrases = {key for key in (*self._names, *pack.titles) if " " in key}
        self._openers = {phrase.partition(" ")[0] for phrase in self._phrases}
        self._word = lru_cache(_CACHED_WORDS)(self._observe_word)

    def observe(self, document: Document, keys: Sequence[str]) -> list[Observation]:
        seen = list(map(self._word, document.words, keys))
        for start, stop in document.sentence_spans:
            opening, free = True, start
            for i in range(start, stop):
                shape = seen[i].shape
                if opening and shape is Shape.CAPITAL:
                    seen[i] = seen[i]._replace(shape=Shape.OPENING)
                opening = shape is Shape.MARK and seen[i].key not in ",;-()"
                if i >= free and keys[i] in self._openers:
                    free = i + longest_match(self._phrases, keys, i, stop)
                    seen[i:free] = self._phrase(seen[i:free])
        return seen

    def _phrase(self, words: list[Observation]) -> list[Observation]:
        tag = self._names.get(" ".join(word.key for word in words))
        if tag is None:
            return [word._replace(listed="", role="title") for word in words]
        tags = [tag, *["I" + tag[1:]] * (len(words) - 1)]
        return [w._replace(listed=t, role="phrase") for w, t in zip(words, tags, strict=True)]

    def _observe_word(self, word: str, key: str) -> Observation:
        key = _BRACKETS.get(key, key)
        shape = _shape(word, key)
        if shape is Shape.MARK:
            # Quotes and dashes come in many forms, and the view has already merged some.
            mark = key if key in _STOPS else "-" if key[:1] in "-‐‒–—―−ـ/&" else '"'
            return Observation(mark, shape, "", "")
        return Observation(key, shape, self._names.get(key, ""), self._role(key))

    def _role(self, key: str) -> str:
        pack = self._pack
        if key in pack.titles:
            return "title"
        if key in pack.function_words:
            return "function"
        if key in pack.name_cues:
            return f"cue {pack.name_cues[key].semantic_class.name}"
        if key in pack.speech_verbs:
            return "speech"
        noun = pack.noun(key)
        if noun.semantic_class:
            return f"noun {noun.semantic_class.name}"
        if key not in self._names and pack.stem(key) in self._names:
            return "derived"
        return "plural" if noun.number is Number.PLURAL else ""


def is_caseless(word: Observation) -> bool:
    """Whether it is a word of a script that has no capitals."""
    return word.shape is Shape.PLAIN and word.key.upper() == word.key


def _shape(word: str, key: str) -> Shape:
    if not any(map(str.isalpha, key)):
        return Shape.NUMBER if any(map(str.isdigit, key)) else Shape.MARK
    letters = "".join(filter(str.isalpha, word))
    if len(letters) > 1 and letters.isupper():
        return Shape.ACRONYM
    return Shape.CAPITAL if letters[:1].isupper() else Shape.PLAIN
