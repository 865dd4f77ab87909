"""What the language pack and the input's layers say about each word of a text, as columns.

The pack is asked once for each distinct word. Tags, morphology and named entities, where the input
has them, then correct it. The columns are worked out once for a text, however many tables of
mentions are made from it.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntFlag, auto
from functools import lru_cache, partial
from weakref import WeakKeyDictionary, finalize, proxy

import numpy as np

from lowcoref.core.arrays import Array, codes
from lowcoref.language.annotated import AnnotatedText
from lowcoref.language.packs.pack import (
    UNKNOWN,
    Gender,
    LanguagePack,
    Number,
    Person,
    SemanticClass,
    longest_match,
)


class Trait(IntFlag):
    PUNCTUATION = auto()
    COMMA = auto()
    """A mark that can set off an apposition: a comma, a dash, a colon or an opening bracket."""
    HYPHEN = auto()
    QUOTE = auto()
    FUNCTION = auto()
    BREAK = auto()
    """Ends the part of a phrase that holds its head."""
    PREPOSITION = auto()
    CONJUNCTION = auto()
    OBJECT_MARKER = auto()
    COPULA = auto()
    SPEECH = auto()
    PRONOUN = auto()
    REFLEXIVE = auto()
    POSSESSIVE = auto()
    DEMONSTRATIVE = auto()
    DETERMINER = auto()
    INDEFINITE = auto()
    TITLE = auto()
    NOUN = auto()
    """Listed in the pack as a common noun."""
    GIVEN_NAME = auto()
    DIGITS = auto()


@dataclass(frozen=True, eq=False)
class Words:
    """A value for each word. Equal words have equal ids, and 0 is unknown in every enum."""

    traits: Array
    key_id: Array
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


_MARKS = {
    **dict.fromkeys([",", "、", "--", "–", "—", ":", "(", "-lrb-"], Trait.COMMA),
    **dict.fromkeys(['"', "``", "''", "«", "»", "“", "”", "„", "「", "」"], Trait.QUOTE),
    "-": Trait.COMMA | Trait.HYPHEN,
}
_BRACKETS = frozenset(["-lrb-", "-rrb-", "-lsb-", "-rsb-", "-lcb-", "-rcb-"])
# Universal and Penn tags.
_TAG_TRAITS = {
    **dict.fromkeys(["PRON", "PRP"], Trait.PRONOUN | Trait.FUNCTION),
    "PRP$": Trait.PRONOUN | Trait.FUNCTION | Trait.POSSESSIVE,
    **dict.fromkeys(["DET", "DT"], Trait.DETERMINER | Trait.FUNCTION),
    **dict.fromkeys(["ADP", "IN"], Trait.PREPOSITION | Trait.FUNCTION),
    **dict.fromkeys(["CCONJ", "CC"], Trait.CONJUNCTION | Trait.BREAK | Trait.FUNCTION),
    **dict.fromkeys(["SCONJ", "WDT", "WP"], Trait.BREAK | Trait.FUNCTION),
    **dict.fromkeys(["AUX", "PART", "POS"], Trait.FUNCTION),
}
_MORPHOLOGY_TRAITS = {
    "PronType=Dem": Trait.DEMONSTRATIVE,
    "Definite=Ind": Trait.INDEFINITE,
    "Reflex=Yes": Trait.REFLEXIVE,
    "Poss=Yes": Trait.POSSESSIVE,
}
_PERSONS = {"Person=1": Person.FIRST, "Person=2": Person.SECOND, "Person=3": Person.THIRD}
_NUMBERS = {
    **dict.fromkeys(["Number=Sing", "NN"], Number.SINGULAR),
    **dict.fromkeys(["Number=Plur", "Number=Dual", "NNS"], Number.PLURAL),
}
_GENDERS = {"Gender=Masc": Gender.MALE, "Gender=Fem": Gender.FEMALE, "Gender=Neut": Gender.NEUTER}

_OF_TEXT: WeakKeyDictionary[AnnotatedText, Words] = WeakKeyDictionary()


@dataclass(frozen=True)
class _Lexicon:
    """A pack's answers, kept from one text to the next."""

    word: Callable[[str], tuple[int, int, int, int, int]]
    phrases: frozenset[str]
    """The nouns and titles of several words, such as نخست وزیر."""
    openers: frozenset[str]


_OF_PACK: dict[int, _Lexicon] = {}


def _lexicon(pack: LanguagePack) -> _Lexicon:
    # A pack holds dictionaries and cannot be a key. The proxy lets it, and so its entry, go.
    if id(pack) not in _OF_PACK:
        phrases = frozenset(key for key in (*pack.nouns, *pack.titles) if " " in key)
        word = lru_cache(1 << 16)(partial(_from_pack, pack=proxy(pack)))
        _OF_PACK[id(pack)] = _Lexicon(word, phrases, frozenset(p.split()[0] for p in phrases))
        finalize(pack, _OF_PACK.pop, id(pack))
    return _OF_PACK[id(pack)]


def words_of(text: AnnotatedText) -> Words:
    if text not in _OF_TEXT:
        _OF_TEXT[text] = _columns(text)
    return _OF_TEXT[text]


def _columns(text: AnnotatedText) -> Words:
    pack, layers = text.pack, text.document.layers
    key_id = codes(text.keys)
    distinct = list(dict.fromkeys(text.keys))
    lexicon = _lexicon(pack)
    values = np.array(list(map(lexicon.word, distinct)), dtype=np.int32).reshape(-1, 5)[key_id]
    for start in [i for i, key in enumerate(text.keys) if key in lexicon.openers]:
        stop = start + longest_match(lexicon.phrases, text.keys, start, len(text.keys))
        if stop > start:
            values[start:stop] = lexicon.word(" ".join(text.keys[start:stop]))
    if layers.tags or layers.morphology:
        blank = [""] * len(key_id)
        given = np.array(list(map(_from_layers, layers.tags or blank, layers.morphology or blank)))
        values[:, 0] |= given[:, 0]
        values[:, 1:4] = np.where(given[:, 1:], given[:, 1:], values[:, 1:4])
    stems = [pack.stem(key) for key in distinct]
    lemma_id = codes(pack.noun(stem).singular or stem for stem in stems)[key_id]
    if layers.lemmas:
        lemmas = zip(layers.lemmas, text.keys, strict=True)
        lemma_id = codes(lemma.casefold() or key for lemma, key in lemmas)
    person, number, gender, semantic_class = values[:, 1:].T.astype(np.int8, order="C")
    return Words(
        values[:, 0].copy(),
        key_id,
        codes(stems)[key_id],
        lemma_id,
        tuple(np.array(stems, dtype=object)[key_id]),
        person,
        number,
        gender,
        semantic_class,
    )


def _from_pack(key: str, pack: LanguagePack) -> tuple[int, int, int, int, int]:
    """The traits, person, number, gender and class of a word."""
    if key in _BRACKETS or not any(map(str.isalnum, key)):
        return (Trait.PUNCTUATION | _MARKS.get(key, 0)).value, 0, 0, 0, 0
    stem = pack.stem(key)
    traits = 0
    if key in pack.function_words or stem in pack.pronouns:
        entry = (
            pack.pronouns.get(stem)
            or pack.demonstratives.get(key)
            or pack.determiners.get(key, UNKNOWN)
        )
        found = {
            Trait.FUNCTION: True,
            Trait.BREAK: key in pack.phrase_breaks,
            Trait.PREPOSITION: key in pack.prepositions,
            Trait.CONJUNCTION: key in pack.conjunctions,
            Trait.OBJECT_MARKER: key in pack.object_markers,
            Trait.COPULA: key in pack.copulas,
            Trait.PRONOUN: stem in pack.pronouns,
            Trait.REFLEXIVE: entry.reflexive,
            Trait.POSSESSIVE: entry.possessive,
            Trait.DEMONSTRATIVE: key in pack.demonstratives,
            Trait.DETERMINER: key in pack.determiners,
            Trait.INDEFINITE: pack.determiners.get(key, UNKNOWN).indefinite,
        }
        traits = sum(trait.value for trait, present in found.items() if present)
        return traits, entry.person, entry.number, entry.gender, entry.semantic_class
    entry = pack.noun(key)
    gender, semantic_class = entry.gender, entry.semantic_class
    if semantic_class:
        traits |= Trait.NOUN.value
    if stem in pack.titles:
        traits |= Trait.TITLE.value
        gender = gender or pack.titles[stem].gender
        semantic_class = semantic_class or SemanticClass.PERSON
    if stem in pack.given_names:
        traits |= Trait.GIVEN_NAME.value
    if key in pack.speech_verbs:
        traits |= Trait.SPEECH.value
    if any(map(str.isdigit, key)):
        traits |= Trait.DIGITS.value
    return traits, 0, entry.number, gender, semantic_class


@lru_cache(maxsize=1 << 12)
def _from_layers(tag: str, morphology: str) -> tuple[int, int, int, int]:
    """The traits, person, number and gender that a tag and its features give."""
    said = [*morphology.split("|"), tag]
    traits = _TAG_TRAITS.get(tag, Trait(0))
    for value in said:
        traits |= _MORPHOLOGY_TRAITS.get(value, 0)
    person, number, gender = (
        next((int(table[value]) for value in said if value in table), 0)
        for table in (_PERSONS, _NUMBERS, _GENDERS)
    )
    return traits.value, person, number, gender
