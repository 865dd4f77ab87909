"""Pairs of mentions whose own words suggest that they name different things.

Such mentions look alike, so a learner is drawn to link them; and even if it does not, a pronoun or
a short form between them can join their chains.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from lowcoref.core.arrays import Array, ranges, sharing
from lowcoref.language.packs.pack import SemanticClass
from lowcoref.language.traits import Trait
from lowcoref.mentions.names.proper import names_of
from lowcoref.mentions.roles import inner_strings
from lowcoref.mentions.table import MentionTable

COMPARED_WORDS = 6
NEAREST = 8
"""How many earlier mentions with each of its words a mention is compared with."""


class Conflict(IntEnum):
    NONE = 0
    GIVEN_NAMES = 1
    """Farid Safi and Najib Safi; also Farid Safi and Farid Noori."""
    GENDERS = 2
    """Mr Haidari and Mrs Haidari."""
    TITLES = 3
    """Dr Noori and Engineer Noori."""
    NUMBERS = 4
    """District 3 and district 5."""
    NAMES = 5
    """Takhar province and Logar province."""
    MODIFIERS = 6
    """The ministry of health and the ministry of education."""
    POSSESSOR = 7
    """Zahra and Zahra's mother."""

    @property
    def label(self) -> str:
        return self.name.lower().replace("_", "-")


@dataclass(frozen=True, eq=False)
class Contrasts:
    """Pairs of rows of a table, sorted by the later, and how they conflict."""

    earlier: Array
    later: Array
    kind: Array
    only_earlier: Array
    """(n_pairs, COMPARED_WORDS) the position of each word that the later lacks, or -1."""
    only_later: Array


def contrasts(table: MentionTable) -> Contrasts:
    """The conflicts among mentions that share a word, are nested, or may both be people's names."""
    place, count = table.derived(content_places), len(table)
    people = np.flatnonzero(_may_be_person(table))
    row = np.append(np.nonzero(place >= 0)[0], people)
    lemmas = np.append(table.words.lemma_id[place[place >= 0]] + 1, np.zeros_like(people))
    outer, inner = ranges(np.arange(1, count + 1), np.searchsorted(table.start, table.end, "right"))
    earlier, later = sharing(row, table.documents.scoped(lemmas, row), NEAREST)
    unlike = (earlier < later) & (table.core_id[earlier] != table.core_id[later])
    numbers = np.concatenate([(later * count + earlier)[unlike], inner * count + outer])
    j, i = np.divmod(np.unique(numbers), max(count, 1))
    kind, only_i, only_j = _compared(table, i, j)
    return Contrasts(*(column[kind > 0] for column in (i, j, kind, only_i, only_j)))


def content_places(table: MentionTable) -> Array:
    """(n_mentions, COMPARED_WORDS) the positions of each mention's first content words, or -1.

    A numeral after the first of them counts as one, though a pack may list it as a determiner.
    """
    words = table.words
    content = ~words.have(Trait.FUNCTION | Trait.PUNCTUATION)
    numeral = words.have(Trait.DETERMINER) & ~words.have(Trait.INDEFINITE | Trait.DEMONSTRATIVE)
    places = np.flatnonzero(content | (numeral & table.text.pack.head_first))
    start = np.where(table.text.pack.head_first, table.first, table.start)
    chosen = np.searchsorted(places, start)[:, None] + np.arange(COMPARED_WORDS)
    inside = chosen < np.searchsorted(places, table.end + 1)[:, None]
    return np.append(places, -1).take(np.where(inside & ~table.is_pronoun[:, None], chosen, -1))


def _may_be_person(table: MentionTable) -> Array:
    return np.logical_and(table.is_name, np.isin(table.semantic_class, (0, SemanticClass.PERSON)))


def _in_one_name(table: MentionTable, i: Array, j: Array) -> Array:
    """Whether a mention of the document has the heads of both, as "Farid Safi" has two."""
    place, lemma = table.derived(content_places), table.words.lemma_id
    word = np.where(place >= 0, table.text.documents.groups(lemma)[place], -1)
    together = (word[:, :, None] << 32 | word[:, None, :])[table.is_name]
    head = table.text.documents.groups(lemma)[table.head]
    return np.isin(head[i] << 32 | head[j], together)


def _compared(table: MentionTable, i: Array, j: Array) -> tuple[Array, Array, Array]:
    words, place = table.words, table.derived(content_places)
    a, b = place[i], place[j]
    equal = words.lemma_id[a][:, :, None] == words.lemma_id[b][:, None, :]
    equal &= (a >= 0)[:, :, None] & (b >= 0)[:, None, :]
    a, b = np.where(equal.any(axis=2), -1, a), np.where(equal.any(axis=1), -1, b)

    def has(side: Array, flag: Array) -> Array:
        return np.asarray((flag[side] & (side >= 0)).any(axis=1))

    def both(flag: Array) -> Array:
        return np.logical_and(has(a, flag), has(b, flag))

    title, anything = words.have(Trait.TITLE), np.ones(len(words.key), dtype=bool)
    named = (names_of(table.text).inside | words.have(Trait.GIVEN_NAME)) & ~title
    role = words.have(Trait.NOUN) & (words.semantic_class == SemanticClass.PERSON) & ~title
    person = _may_be_person(table)
    alike = (table.head_id[i] == table.head_id[j]) | equal[:, 0, 0]
    people, apart = person[i] & person[j], table.end[i] < table.start[j]
    people &= equal.any(axis=(1, 2)) | ~_in_one_name(table, i, j)
    inner, gender = table.derived(inner_strings), table.gender
    holds = inner.hold(i, table.core_id[j]) | inner.hold(j, table.core_id[i])
    holds = np.where(apart, holds, table.end[j] <= table.end[i])
    related = (has(a, role) & ~has(b, anything) & person[j]) | (
        has(b, role) & ~has(a, anything) & person[i]
    )
    tests = {
        Conflict.POSSESSOR: related | (holds & (table.head_id[i] != table.head_id[j])),
        Conflict.GIVEN_NAMES: apart & people & both(named),
        Conflict.GENDERS: apart & people & (gender[i] != gender[j]) & (gender[i] * gender[j] > 0),
        Conflict.TITLES: apart & alike & both(title),
        Conflict.NUMBERS: apart & alike & both(words.digit | words.have(Trait.DETERMINER)),
        Conflict.NAMES: apart & alike & both(named),
        Conflict.MODIFIERS: apart & (alike | people) & both(anything),
    }
    return np.select(list(tests.values()), list(tests), 0), a, b
