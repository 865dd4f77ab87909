"""Features from the thesaurus, for a language that has one."""

from __future__ import annotations

import string

import numpy as np

from lowcoref.core.arrays import codes
from lowcoref.features.events.table import EventPairs, EventTable, Named, Traits
from lowcoref.features.events.thesaurus import Meaning, Thesaurus
from lowcoref.features.indicators import Column
from lowcoref.mentions.word_sets import WordSets

_CIRCLES = ("senses", "akin", "above", "wide", "definition", "classes")
_AROUND_WORDS = string.punctuation + "‘’“”"


def thesaurus(pairs: EventPairs) -> Named:
    """How near the two triggers are in meaning, and what sort of word each is."""
    if not (meanings := _meanings(pairs.table)):
        return
    number = codes(map(id, meanings))
    distinct = [meanings[first] for first in np.unique(number, return_index=True)[1]]
    for circle in _CIRCLES:
        bags = WordSets.of(getattr(meaning, circle) for meaning in distinct)
        yield f"shared_{circle}", Column(bags.cosine(number[pairs.a], number[pairs.b]))
    yield from pairs.compared("class", [meaning.main_class for meaning in meanings])
    yield from pairs.numbers("frequency", [meaning.frequency for meaning in meanings])
    verbal = [
        sum(w for name, w in m.classes.items() if name[0] == "v") / (sum(m.classes.values()) or 1)
        for m in meanings
    ]
    yield from pairs.numbers("verbal", verbal)


def thesaurus_traits(table: EventTable) -> Traits:
    if meanings := _meanings(table):
        for circle in ("wide", "definition", "classes"):
            bags = [getattr(meaning, circle) for meaning in meanings]
            norms = [sum(weight**2 for weight in bag.values()) ** 0.5 for bag in bags]
            yield (
                circle,
                [{k: w / n for k, w in b.items()} for b, n in zip(bags, norms, strict=True)],
            )


def _meanings(table: EventTable) -> list[Meaning]:
    known = table.lexicon.thesaurus
    if known is None:
        return []
    return [known.meaning(_forms(table, mention, known)) for mention in range(len(table))]


def _forms(table: EventTable, mention: int, known: Thesaurus) -> list[str]:
    """The whole trigger if it is listed (``pass away``); else its head and its last word."""
    tokens, head = table.events[mention].tokens, table.head[mention]
    if len(tokens) > 1 and (phrase := "_".join(table.lemmas[t] for t in tokens)) in known:
        return [phrase]
    forms = [table.keys[head].strip(_AROUND_WORDS), table.lemmas[head]]
    return forms if table.is_function_word[tokens[-1]] else [*forms, table.lemmas[tokens[-1]]]
