"""The one table of word columns, which the detector, the mention table and the features all read.

The pack is asked once for each distinct word. Tags and morphology, where the input has them, then
correct it.
"""

from __future__ import annotations

import unicodedata
from array import array
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from lowcoref.core.arrays import Array, codes
from lowcoref.core.document import Document
from lowcoref.core.segments import Segments
from lowcoref.language.packs.pack import LanguagePack, longest_match
from lowcoref.language.traits import QUOTES, Trait, from_layers, from_pack
from lowcoref.language.vocabulary import Vocabulary
from lowcoref.ml.hashing import mix, text_hash, text_hashes

GRAMS = 6
# Bits of `category`.
PRONOUN, _SPEECH_VERB, DEMONSTRATIVE, GIVEN_NAME, PLACE = 1, 2, 4, 32, 64
# Words that make up this share of the training text or more stand for themselves in `coarse`.
FREQUENT = 1 / 1500
_HASHED, _TRAITS = 16 + GRAMS, 6


@dataclass(frozen=True, eq=False)
class Words:
    """Columns of shape (n_words,).

    Hashes, such as ``key``, mean the same in every text, and are for learned weights. Ids, such as
    ``stem_id``, count from 0 in this text, and are for comparing. In every enum 0 is unknown.
    """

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
    sense: Array
    """Its group in the pack's table of senses."""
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
    traits: Array
    stem_id: Array
    """Without case endings and clitics."""
    lemma_id: Array
    """Without plural marks as well."""
    stems: tuple[str, ...]
    person: Array
    number: Array
    gender: Array
    semantic_class: Array
    _masks: dict[Trait, Array] = field(default_factory=dict, repr=False)

    def have(self, trait: Trait) -> Array:
        """Which words have this trait, or any of several."""
        if trait not in self._masks:
            self._masks[trait] = self.traits & trait.value != 0
        return self._masks[trait]


def word_columns(
    document: Document,
    documents: Segments,
    keys: Sequence[str],
    pack: LanguagePack,
    *,
    names: Sequence[str],
    tags: Sequence[str] | None,
    vocabulary: Vocabulary | None,
    seen_in_training: bool,
) -> Words:
    words, count, lexicon = document.words, len(keys), pack.derived(_Lexicon)
    types, distinct = codes(keys), list(dict.fromkeys(keys))
    table = np.frombuffer(b"".join(map(lexicon.row, distinct)), np.uint32)
    table = table.reshape(-1, _HASHED + _TRAITS).T.take(types, axis=1)
    key, stem, root, category, meaning, digit, punctuation, quote, function = table[:9]
    said = _corrected(table[_HASHED:].astype(np.int32), document, documents, keys, lexicon)
    person, number, gender, semantic_class = said[1:5].astype(np.int8)
    stems = [pack.stem(key) for key in distinct]
    lemma_id = codes(pack.noun(stem).singular or stem for stem in stems)[types]
    if lemmas := document.layers.lemmas:
        lemma_id = codes(lemma.casefold() or key for lemma, key in zip(lemmas, keys, strict=True))
    capital = np.fromiter((w[:1].isupper() + w.isupper() for w in words), np.uint32, count)
    opening = np.zeros(count, dtype=np.uint32)
    opening[[start for start in document.sentence_starts if start < count]] = 1
    shape = capital + 3 * (opening * (capital > 0)) + 6 * digit + 12 * punctuation

    counts, classes, frequent = np.zeros(count), np.zeros((count, 2), dtype=np.uint8), np.inf
    if vocabulary is not None:
        counts, classes = vocabulary.look_up(key, seen_in_training)
        frequent = max(3, vocabulary.counts.sum() * FREQUENT)
    tag = None if tags is None else text_hashes(tags)
    name = text_hashes(names)
    open_class = mix(classes[:, 0] if tag is None else tag, shape)
    return Words(
        key=key,
        stem=stem,
        root=root,
        prefix=tuple(table[9:12]),
        suffix=tuple(table[12:16]),
        grams=tuple(table[16:_HASHED]),
        shape=shape,
        category=category,
        meaning=meaning,
        sense=said[5].astype(np.uint32),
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
        traits=said[0],
        stem_id=codes(stems)[types],
        lemma_id=lemma_id,
        stems=tuple(np.array(stems, dtype=object)[types]),
        person=person,
        number=number,
        gender=gender,
        semantic_class=semantic_class,
    )


class _Lexicon:
    """A pack's answers, kept from one text to the next."""

    def __init__(self, pack: LanguagePack) -> None:
        self.pack = pack
        # The nouns and titles of several words, such as نخست وزیر.
        self.phrases = frozenset(key for key in (*pack.nouns, *pack.titles) if " " in key)
        self.senses = frozenset(key for key in pack.senses if " " in key)
        self.openers = frozenset(phrase.split()[0] for phrase in self.phrases | self.senses)
        self.row = lru_cache(1 << 16)(self._row)

    def _row(self, key: str) -> bytes:
        row = (*_type_row(key, self.pack), *from_pack(key, self.pack), self.sense(key))
        return array("I", row).tobytes()

    def sense(self, key: str) -> int:
        senses = self.pack.senses
        entry = senses.get(key) or senses.get(self.pack.noun(key).singular)
        return text_hash(entry.sense) >> 1 if entry else 0


def _corrected(
    said: Array, document: Document, documents: Segments, keys: Sequence[str], lexicon: _Lexicon
) -> Array:
    """(6, n_words) traits, person, number, gender, class and sense, after phrases and layers."""
    for start in [i for i, key in enumerate(keys) if key in lexicon.openers]:
        limit = documents.last[start] + 1
        if (stop := start + longest_match(lexicon.phrases, keys, start, limit)) > start:
            said[:5, start:stop].T[:] = from_pack(" ".join(keys[start:stop]), lexicon.pack)
        if (stop := start + longest_match(lexicon.senses, keys, start, limit)) > start:
            said[5, start:stop] = lexicon.sense(" ".join(keys[start:stop]))
    tags, morphology, blank = document.layers.tags, document.layers.morphology, [""] * len(keys)
    if tags or morphology:
        given = np.array(list(map(from_layers, tags or blank, morphology or blank))).T
        said[0] |= given[0]
        said[1:4] = np.where(given[1:], given[1:], said[1:4])
    return said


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
        key in QUOTES,
        key in pack.function_words,
        *map(text_hash, [*texts, *inner, *[""] * (GRAMS - len(inner))]),
    )
