"""The head word of each mention, from the input's dependency tree or from words alone.

Without a tree, the head lies in the stretch from the first content word to the first preposition,
conjunction, relativiser or comma. It is that stretch's first word in a head-first language such as
Dari, and its last word otherwise. A personal name is headed by its last word, whatever titles
precede it.
"""

from __future__ import annotations

import numpy as np

from lowcoref.core.arrays import Array, appended, ranges
from lowcoref.language.annotated import AnnotatedText
from lowcoref.language.packs.pack import SemanticClass
from lowcoref.language.traits import Trait
from lowcoref.mentions.names.proper import names_of


def following(marked: Array) -> Array:
    """For each position, and one past the last, the first marked one from there, or the length."""
    size = len(marked)
    positions = appended(np.where(marked, np.arange(size), size), size)
    return np.minimum.accumulate(positions[::-1])[::-1]


def preceding(marked: Array) -> Array:
    """For each position, the last marked one up to there, or -1."""
    return np.maximum.accumulate(np.where(marked, np.arange(len(marked)), -1))


def head_phrase(text: AnnotatedText, start: Array, end: Array) -> tuple[Array, Array]:
    """The first and last content word of the stretch that holds each mention's head.

    In a mention without content words, both are its first pronoun, or else its first word.
    """
    words = text.words
    content = ~words.have(Trait.FUNCTION | Trait.PUNCTUATION) | (
        names_of(text).inside & ~words.have(Trait.BREAK | Trait.DETERMINER)
    )
    first = following(content)[start]
    pronoun = following(words.have(Trait.PRONOUN | Trait.DEMONSTRATIVE))[start]
    empty = first > end
    first = np.where(empty, np.where(pronoun <= end, pronoun, start), first)
    stop = following(words.have(Trait.BREAK | Trait.COMMA) & ~words.have(Trait.HYPHEN))[first + 1]
    last = preceding(content)[np.minimum(stop - 1, end)]
    return first, np.where(empty, first, last)


def find_heads(text: AnnotatedText, start: Array, end: Array, first: Array, last: Array) -> Array:
    """The head of each mention, given its `head_phrase`."""
    words, names = text.words, names_of(text)
    parents = text.document.layers.heads
    if parents is not None:
        head = _governor(np.array(parents), words.have(Trait.PUNCTUATION), start, end, last)
    elif text.pack.head_first:
        head = np.minimum(following(~words.have(Trait.DIGITS))[first], last)
        after_titles = np.minimum(following(~words.have(Trait.TITLE))[head], last)
        head = np.where(_in_personal_name(text)[after_titles], after_titles, head)
    else:
        return last
    return np.where(_in_personal_name(text)[head], np.minimum(names.last[head], end), head)


def _in_personal_name(text: AnnotatedText) -> Array:
    names = names_of(text)
    personal: Array = names.inside & (names.semantic_class == SemanticClass.PERSON)
    return personal


def _governor(parent: Array, punctuation: Array, start: Array, end: Array, default: Array) -> Array:
    """The first word of each span whose parent lies outside it."""
    row, word = ranges(start, end + 1)
    outside = ((parent[word] < start[row]) | (parent[word] > end[row])) & ~punctuation[word]
    rows, firsts = np.unique(row[outside], return_index=True)
    head = default.copy()
    head[rows] = word[outside][firsts]
    return head
