"""Which words of a text are parts of proper names, and the class and gender of each name.

The input's own named entities or tags decide where it has them. Otherwise the evidence is the name
tagger, capital letters inside a sentence, and the pack's lists. What one occurrence of a word
shows, such as a title or a given name before it, holds for its other occurrences in the text.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from lowcoref.core.arrays import Array, codes, shifted
from lowcoref.language.annotated import AnnotatedText
from lowcoref.language.packs.pack import Gender, SemanticClass
from lowcoref.language.traits import Trait
from lowcoref.language.words import Words

_CLASSES = {
    **dict.fromkeys(["PER", "PERSON"], SemanticClass.PERSON),
    **dict.fromkeys(["ORG", "ORGANIZATION", "ORGANISATION"], SemanticClass.ORGANISATION),
    **dict.fromkeys(["LOC", "LOCATION", "GPE", "FAC"], SemanticClass.PLACE),
    **dict.fromkeys(["EVE", "EVENT"], SemanticClass.EVENT),
}
# OntoNotes tags these too, and they are no names.
_AMOUNTS = frozenset(["DATE", "TIME", "PERCENT", "MONEY", "QUANTITY", "ORDINAL", "CARDINAL"])
_PROPER_TAGS = frozenset(["PROPN", "NNP", "NNPS"])


@dataclass(frozen=True, eq=False)
class Names:
    """A value for each word."""

    inside: Array
    given: Array
    """Listed given names that nothing else shows to be names. One is, if it is a whole mention."""
    last: Array
    """The last word of the name that a word is in."""
    semantic_class: Array
    gender: Array


def names_of(text: AnnotatedText) -> Names:
    return text.derived(_columns)


def _columns(text: AnnotatedText) -> Names:
    words, documents = text.words, text.documents
    stem = documents.groups(words.stem_id)
    pack, layers = text.pack, text.document.layers
    tags = layers.names or text.names
    meanings = np.array(list(map(_meaning, dict.fromkeys(tags))), dtype=np.int8).reshape(-1, 3)
    tagged, opening, semantic_class = meanings[codes(tags)].T
    inside, begins = tagged > 0, opening > 0
    stems = dict.fromkeys(words.stems)
    place = np.array([stem in pack.places for stem in stems], dtype=bool)
    body = np.array([stem in pack.organisations for stem in stems], dtype=bool)
    listed = np.where(place, SemanticClass.PLACE, body * SemanticClass.ORGANISATION)[words.stem_id]
    initials = [word[:1] for word in text.document.words]
    upper = np.fromiter(map(str.isupper, initials), bool, len(initials))
    lower = np.fromiter(map(str.islower, initials), bool, len(initials))
    proper = np.array([tag in _PROPER_TAGS for tag in layers.tags or ()], dtype=bool)
    if layers.tags:
        inside |= proper
    if not layers.names:
        guessed = (listed > 0) & ~upper & ~lower & ~words.have(Trait.NOUN)
        if not pack.capitalised_nouns:
            guessed |= _capitalised(text, stem, upper, lower)
        inside |= guessed & ~np.isin(documents.owner, documents.owner[np.flatnonzero(proper)])
    inside &= ~words.have(Trait.PUNCTUATION | Trait.PRONOUN)
    semantic_class = np.where(semantic_class, semantic_class, listed) * inside

    goes_on = np.zeros(len(inside), dtype=bool)
    goes_on[:-1] = inside[:-1] & inside[1:] & ~begins[1:] & (np.diff(text.sentence) == 0)
    ends = np.flatnonzero(~goes_on)
    last = ends[np.searchsorted(ends, np.arange(len(inside)))]
    gender = np.zeros(len(inside), dtype=np.int8)
    firsts = np.flatnonzero(inside & ~shifted(goes_on, -1))
    for first, final in zip(firsts.tolist(), last[firsts].tolist(), strict=True):
        name = slice(first, final + 1)
        if semantic_class[final] in (0, SemanticClass.PERSON):
            found = _personal(text, words, first, final)
            if found is not None:
                semantic_class[name], gender[name] = SemanticClass.PERSON, found
    given = words.have(Trait.GIVEN_NAME) & ~words.have(Trait.NOUN) & ~inside & ~lower
    for word in np.flatnonzero(given).tolist():
        semantic_class[word] = SemanticClass.PERSON
        gender[word] = pack.given_names[words.stems[word]].gender
    return Names(inside, given, last, _shared(semantic_class, stem), _shared(gender, stem))


def _meaning(tag: str) -> tuple[bool, bool, int]:
    """Whether a tag marks a word of a name, whether that is its first, and its class."""
    name = tag[2:].upper()
    return bool(name) and name not in _AMOUNTS, tag.startswith("B"), _CLASSES.get(name, 0)


def _capitalised(text: AnnotatedText, stem: Array, upper: Array, lower: Array) -> Array:
    """The words whose capital is not owed to their place."""
    words = text.words
    opens = shifted(words.have(Trait.DOUBLE_QUOTE), -1) | (np.diff(text.sentence, prepend=-1) != 0)
    size = len(upper)
    inner_upper = np.bincount(stem[upper & ~opens], minlength=size)
    inner_lower = np.bincount(stem[lower], minlength=size)
    named = (inner_upper > inner_lower)[stem] | shifted(upper & ~opens, 1)
    found: Array = upper & (~opens | named) & ~words.have(Trait.FUNCTION)
    return found


def _personal(text: AnnotatedText, words: Words, first: int, last: int) -> int | None:
    """The gender of a name that a title or a given name shows to be a person's, or else None."""
    if last > first and words.traits[last] & Trait.NOUN.value:
        return None
    found = None
    for word in range(max(first - 1, text.documents.first[first]), min(first + 1, last) + 1):
        if words.traits[word] & Trait.TITLE.value:
            found = found or int(words.gender[word])
        elif word >= first and words.traits[word] & Trait.GIVEN_NAME.value:
            return found or text.pack.given_names[words.stems[word]].gender
    return found


def _shared(values: Array, stem: Array) -> Array:
    """Fill each unknown with the commonest known value of the same word."""
    width = max(*SemanticClass, *Gender) + 1
    votes = np.bincount(stem * width + values, values > 0, len(values) * width)
    commonest = votes.reshape(-1, width).argmax(axis=1).astype(np.int8)
    return np.where(values, values, commonest[stem])
