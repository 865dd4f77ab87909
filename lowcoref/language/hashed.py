"""A text's words as integer columns, for the models that hash their features."""

from __future__ import annotations

import unicodedata
from array import array
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from lowcoref.core.arrays import Array, codes
from lowcoref.language.packs.pack import LanguagePack
from lowcoref.ml.hashing import mix, text_hash, text_hashes

GRAMS = 6
PRONOUN, _SPEECH_VERB = 1, 2
# Words that make up this share of the training text or more stand for themselves in `coarse`.
_FREQUENT = 1 / 1500
_QUOTES = frozenset([*"\"'`«»“”„‟‘’‹›「」", "''", "``"])


@dataclass(frozen=True, eq=False)
class HashedWords:
    """Each column has a row for each token. All but the flags and counts are hashes."""

    key: Array
    stem: Array
    root: Array
    """The first five letters of the stem, which survive most inflection."""
    prefix: tuple[Array, ...]
    """Of one to three letters."""
    suffix: tuple[Array, ...]
    """Of one to four letters."""
    grams: tuple[Array, ...]
    """Letter trigrams from inside the word."""
    shape: Array
    category: Array
    """The lists of the language pack that hold the word, as bits."""
    meaning: Array
    """Its number, gender and class as a noun."""
    name: Array
    tag: Array | None
    classes: tuple[Array, Array]
    coarse: Array
    """The word if it is frequent, or else its tag or its induced class."""
    frequency: Array
    """The logarithm of its count in the training text."""
    capital: Array
    digit: Array
    punctuation: Array
    quote: Array
    named: Array
    speech: Array
    function: Array
    """Whether it is punctuation, or a frequent or closed-class word."""


def hashed_words(text: Any) -> HashedWords:
    words, count = text.document.words, len(text.keys)
    types = codes(text.keys)
    rows = b"".join(map(_describer(_ByIdentity(text.pack)), dict.fromkeys(text.keys)))
    table = np.frombuffer(rows, np.uint32).reshape(-1, 16 + GRAMS).T.take(types, axis=1)
    key, stem, root, category, meaning, digit, punctuation, quote, function = table[:9]
    capital = np.fromiter((w[:1].isupper() + w.isupper() for w in words), np.uint32, count)
    opening = np.zeros(count, dtype=np.uint32)
    opening[[start for start in text.document.sentence_starts if start < count]] = 1
    shape = capital + 3 * (opening * (capital > 0)) + 6 * digit + 12 * punctuation

    counts, classes, frequent = np.zeros(count), np.zeros((count, 2), dtype=np.uint8), np.inf
    if text.vocabulary is not None:
        counts, classes = text.vocabulary.look_up(key, text.seen_in_training)
        frequent = max(3, text.vocabulary.counts.sum() * _FREQUENT)
    tags = text.document.layers.tags or (text.parse.tags if text.parse else None)
    tag = None if tags is None else text_hashes(tags)
    name = text_hashes(text.names)
    open_class = mix(classes[:, 0] if tag is None else tag, shape)
    return HashedWords(
        key=key,
        stem=stem,
        root=root,
        prefix=tuple(table[9:12]),
        suffix=tuple(table[12:16]),
        grams=tuple(table[16:]),
        shape=shape,
        category=category,
        meaning=meaning,
        name=name,
        tag=tag,
        classes=(classes[:, 0], classes[:, 1]),
        coarse=np.where((counts >= frequent) | (punctuation > 0), key, open_class),
        frequency=np.log1p(counts).astype(np.float32),
        capital=(capital > 0) & (opening == 0),
        digit=digit > 0,
        punctuation=punctuation > 0,
        quote=quote > 0,
        named=name != text_hash("O"),
        speech=category & _SPEECH_VERB > 0,
        function=(function > 0) | (punctuation > 0) | (counts >= 5 * frequent),
    )


@dataclass(frozen=True, eq=False)
class _ByIdentity:
    """Lets a pack, which holds dictionaries, be part of a cache's key."""

    pack: LanguagePack

    def __hash__(self) -> int:
        return id(self.pack)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ByIdentity) and other.pack is self.pack


@lru_cache(maxsize=2)
def _describer(of: _ByIdentity) -> Callable[[str], bytes]:
    """A cached `_type_row`, packed."""
    return lru_cache(1 << 16)(lambda key: array("I", _type_row(key, of.pack)).tobytes())


def _type_row(key: str, pack: LanguagePack) -> tuple[int, ...]:
    noun, stem = pack.noun(key), pack.stem(key)
    lists = (
        pack.pronouns,
        pack.speech_verbs,
        pack.demonstratives,
        pack.determiners,
        pack.titles,
        pack.given_names,
        pack.places,
        pack.prepositions,
        pack.conjunctions,
        pack.relativisers,
        pack.copulas,
        pack.object_markers,
    )
    inner = [key[i : i + 3] for i in range(1, max(len(key) - 3, 1))][:GRAMS]
    texts = [key[:1], key[:2], key[:3], key[-1:], key[-2:], key[-3:], key[-4:]]
    return (
        text_hash(key),
        text_hash(noun.singular or stem),
        text_hash((noun.singular or stem)[:5]),
        sum((key in words) << bit for bit, words in enumerate(lists)),
        noun.number + 4 * noun.gender + 16 * noun.semantic_class,
        any(map(str.isdigit, key)),
        all(unicodedata.category(letter)[0] in "PS" for letter in key),
        key in _QUOTES,
        key in pack.function_words,
        *map(text_hash, [*texts, *inner, *[""] * (GRAMS - len(inner))]),
    )
