"""Features from the thesaurus, for a language that has one."""

from __future__ import annotations

import string

import numpy as np

from lowcoref.core.arrays import Array, codes, group_sum
from lowcoref.features.events.stages import Stages
from lowcoref.features.events.table import EventPairs, EventTable, Named, Traits
from lowcoref.features.events.thesaurus import Meaning, Thesaurus
from lowcoref.features.indicators import Column
from lowcoref.mentions.word_sets import WordSets

_CIRCLES = ("senses", "akin", "above", "wide", "definition", "classes")
_MIDDLE_STAGE = 5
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


def stages(pairs: EventPairs) -> Named:
    """What kind of event each trigger names, and how late in a story that kind comes."""
    table, a, b = pairs.table, pairs.a, pairs.b
    if (known := table.lexicon.stages) is None:
        return
    mixture = _mixtures(table, known)
    share, lateness = mixture.sum(axis=1), mixture @ (known.stage - _MIDDLE_STAGE)
    names = zip(mixture.argmax(axis=1), share, strict=True)
    yield from pairs.labels("kind", [known.names[k] if sure > 0.4 else "" for k, sure in names])
    yield from pairs.numbers("stage", np.where(share > 0.3, lateness / (share + 1e-6), np.nan))
    # All the mentions of an event speak for it.
    total, mentions = group_sum(table.event, share), np.bincount(table.event)[table.event]
    stage, sure = group_sum(table.event, lateness) / (total + 1e-6), total / mentions
    yield from pairs.numbers("stage_known", sure)
    gap, both = stage[b] - stage[a], sure[a] * sure[b]
    yield "stages_later", Column(np.where(both > 0.1, gap, np.nan))
    yield "stages_apart", Column(np.where(both > 0.1, np.abs(gap), np.nan))
    yield "stage_order", Column(np.tanh(gap) * both)


def stage_traits(table: EventTable) -> Traits:
    if (known := table.lexicon.stages) is not None:
        mixture = _mixtures(table, known)
        yield "kind", [{known.names[k]: row[k] for k in np.flatnonzero(row)} for row in mixture]
        yield "stage", [{"late": late} for late in mixture @ (known.stage - _MIDDLE_STAGE)]


def _mixtures(table: EventTable, known: Stages) -> Array:
    """(n_mentions, n_kinds)"""
    assert table.lexicon.thesaurus is not None
    forms = [_forms(table, mention, table.lexicon.thesaurus) for mention in range(len(table))]
    return np.array(
        [known.mixture([*own, lemma]) for own, lemma in zip(forms, table.lemma, strict=True)]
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
