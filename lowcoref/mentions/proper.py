"""Which words of a text are parts of proper names, and the class and gender of each name.

The input's own named entities or tags decide where it has them. Otherwise the evidence is the name
tagger, capital letters inside a sentence, and the pack's lists. What one occurrence of a word
shows, such as a title or a given name before it, holds for its other occurrences in the text.
"""

from __future__ import annotations

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from lowcoref.arrays import Array
from lowcoref.language.annotated import AnnotatedText
from lowcoref.language.pack import Gender, SemanticClass
from lowcoref.mentions.words import Trait, Words, words_of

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
    last: Array
    """The last word of the name that a word is in."""
    semantic_class: Array
    gender: Array


_OF_TEXT: WeakKeyDictionary[AnnotatedText, Names] = WeakKeyDictionary()


def names_of(text: AnnotatedText) -> Names:
    if text not in _OF_TEXT:
        _OF_TEXT[text] = _columns(text, words_of(text))
    return _OF_TEXT[text]


def _columns(text: AnnotatedText, words: Words) -> Names:
    pack, layers = text.pack, text.document.layers
    tags = layers.names or text.names
    types = [tag[2:].upper() for tag in tags]
    inside = np.array([bool(name) and name not in _AMOUNTS for name in types], dtype=bool)
    semantic_class = np.array([_CLASSES.get(name, 0) for name in types], dtype=np.int8)
    begins = np.array([tag.startswith("B") for tag in tags], dtype=bool)
    listed = np.array(
        [
            SemanticClass.PLACE
            if stem in pack.places
            else SemanticClass.ORGANISATION * (stem in pack.organisations)
            for stem in words.stems
        ],
        dtype=np.int8,
    )
    capitals, cased = _capitalised(text, words)
    if layers.tags and not _PROPER_TAGS.isdisjoint(layers.tags):
        inside |= np.array([tag in _PROPER_TAGS for tag in layers.tags])
    elif not layers.names:
        inside |= capitals | ((listed > 0) & ~cased & ~words.have(Trait.NOUN))
    inside &= ~words.have(Trait.PUNCTUATION | Trait.PRONOUN)
    semantic_class = np.where(semantic_class, semantic_class, listed) * inside

    goes_on = np.zeros(len(inside), dtype=bool)
    goes_on[:-1] = inside[:-1] & inside[1:] & ~begins[1:] & (np.diff(text.sentence) == 0)
    ends = np.flatnonzero(~goes_on)
    last = ends[np.searchsorted(ends, np.arange(len(inside)))]
    gender = np.zeros(len(inside), dtype=np.int8)
    firsts = np.flatnonzero(inside & ~np.roll(goes_on, 1))
    for first, final in zip(firsts.tolist(), last[firsts].tolist(), strict=True):
        name = slice(first, final + 1)
        if semantic_class[final] in (0, SemanticClass.PERSON):
            found = _personal(text, words, first, final)
            if found is not None:
                semantic_class[name], gender[name] = SemanticClass.PERSON, found
    return Names(inside, last, _shared(semantic_class, words), _shared(gender, words))


def _capitalised(text: AnnotatedText, words: Words) -> tuple[Array, Array]:
    """The words whose capital is not owed to their place, and the words that have case."""
    typed = text.document.words
    upper = np.array([word[:1].isupper() for word in typed], dtype=bool)
    lower = np.array([word[:1].islower() for word in typed], dtype=bool)
    opens = np.roll(words.have(Trait.QUOTE), 1) | (np.diff(text.sentence, prepend=-1) != 0)
    size = len(typed)
    inner_upper = np.bincount(words.stem_id[upper & ~opens], minlength=size)
    inner_lower = np.bincount(words.stem_id[lower], minlength=size)
    named = (inner_upper > inner_lower)[words.stem_id] | np.roll(upper & ~opens, -1)
    return upper & (~opens | named) & ~words.have(Trait.FUNCTION), upper | lower


def _personal(text: AnnotatedText, words: Words, first: int, last: int) -> int | None:
    """The gender of a name that a title or a given name shows to be a person's, or else None."""
    if last > first and words.traits[last] & Trait.NOUN.value:
        return None
    found = None
    for word in range(max(first - 1, 0), min(first + 1, last) + 1):
        if words.traits[word] & Trait.TITLE.value:
            found = found or int(words.gender[word])
        elif word >= first and words.traits[word] & Trait.GIVEN_NAME.value:
            return found or text.pack.given_names[words.stems[word]].gender
    return found


def _shared(values: Array, words: Words) -> Array:
    """Fill each unknown with the commonest known value of the same word."""
    width = max(*SemanticClass, *Gender) + 1
    votes = np.bincount(words.stem_id * width + values, values > 0, len(values) * width)
    commonest = votes.reshape(-1, width).argmax(axis=1).astype(np.int8)
    return np.where(values, values, commonest[words.stem_id])
