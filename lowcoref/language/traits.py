"""What the language pack, and the input's tags, say of one word."""

from __future__ import annotations

from enum import IntFlag, auto
from functools import lru_cache

from lowcoref.language.packs.pack import (
    UNKNOWN,
    Gender,
    LanguagePack,
    Number,
    Person,
    SemanticClass,
)


class Trait(IntFlag):
    PUNCTUATION = auto()
    COMMA = auto()
    """A mark that can set off an apposition: a comma, a dash, a colon or an opening bracket."""
    HYPHEN = auto()
    DOUBLE_QUOTE = auto()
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


_DOUBLE_QUOTES = frozenset([*'"«»“”„「」', "``", "''"])
QUOTES = _DOUBLE_QUOTES | frozenset("'`‘’‹›‟")
_MARKS = {
    **dict.fromkeys([",", "、", "--", "–", "—", ":", "(", "-lrb-"], Trait.COMMA),
    **dict.fromkeys(_DOUBLE_QUOTES, Trait.DOUBLE_QUOTE),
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


def from_pack(key: str, pack: LanguagePack) -> tuple[int, int, int, int, int]:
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
def from_layers(tag: str, morphology: str) -> tuple[int, int, int, int]:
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
