"""Raw text to a document that keeps the text and the offsets of its tokens.

Dari and Persian words come from hazm, and all others from Unicode's word boundaries (UAX #29).
A line break always ends a sentence. Every character but white space is in exactly one token.
"""

from __future__ import annotations

import regex

from lowcoref.core.document import Document
from lowcoref.language.script import arabic_share
from lowcoref.language.tokeniser import hazm_words
from lowcoref.language.tokeniser.sentences import sentence_starts

PERSIAN_CODES = ("prs", "fa")

_LINE = regex.compile(r"[^\n\r\v\f\x1c-\x1e\x85\u2028\u2029]+")
_WORD = regex.compile(r"\S+?(?:\b|(?!\S))", regex.WORD)
# Corpora make a token of the English possessive, and of an elided article: l'homme.
_CLITIC = regex.compile(r"(?<=\w)(?=['’]s$)|(?<=^\p{L}['’])(?=\p{Ll}{3})")


def tokenise(text: str, name: str, language: str | None = None) -> Document:
    """Split a text into sentences and words. With no language code, its script decides."""
    persian = language.lower() in PERSIAN_CODES if language else (arabic_share(text) or 0) >= 0.5
    word_spans = hazm_words.word_spans if persian else _unicode_spans
    words: list[str] = []
    starts: list[int] = []
    offsets: list[tuple[int, int]] = []
    for line in _LINE.finditer(text):
        spans = [(line.start() + a, line.start() + b) for a, b in word_spans(line[0])]
        found = [text[a:b] for a, b in spans]
        starts += [len(words) + start for start in sentence_starts(found, persian)]
        words += found
        offsets += spans
    return Document(
        name, tuple(words), tuple(starts), text=text, offsets=tuple(offsets), cut_from_text=True
    )


def _unicode_spans(line: str) -> list[tuple[int, int]]:
    spans = []
    for word in _WORD.finditer(line):
        start, end = word.span()
        if clitic := _CLITIC.search(word[0]):
            spans.append((start, start + clitic.start()))
            start += clitic.start()
        spans.append((start, end))
    return spans
