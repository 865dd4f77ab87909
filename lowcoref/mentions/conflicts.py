"""Pairs of mentions whose own words suggest that they name different things.

Such mentions look alike, so a learner is drawn to link them; and even if it does not, a pronoun or
a short form between them can join their chains.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from lowcoref.core.arrays import Array, appended, ranges, sharing
from lowcoref.language.packs.pack import SemanticClass
from lowcoref.language.traits import Trait
from lowcoref.language.words import GIVEN_NAME, PLACE
from lowcoref.mentions.names.proper import names_of
from lowcoref.mentions.roles import inner_strings
from lowcoref.mentions.table import MentionTable

COMPARED_WORDS = 6
NEAREST = 8
"""How many earlier mentions with each of its words a mention is compared with."""
SAME_SPELLING = 0.7
"""Two names that share this much of their letters are one, unless the pack lists both."""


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
    HEADS = 8
    """The governor of Balkh and the governor's spokesman; but also Takhar and Takhar province."""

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
    plain: Array
    """Whether the conflict has its plainest form, such as one head with two names."""


def contrasts(table: MentionTable) -> Contrasts:
    """The conflicts among mentions that share a word, are nested, or may both be people's names."""
    place, count = table.derived(content_places), len(table)
    people = np.flatnonzero(_may_be_person(table))
    row = appended(np.nonzero(place >= 0)[0], people)
    lemmas = appended(table.words.lemma_id[place[place >= 0]] + 1, np.zeros_like(people))
    outer, inner = ranges(np.arange(1, count + 1), np.searchsorted(table.start, table.end, "right"))
    earlier, later = sharing(row, table.documents.scoped(lemmas, row), NEAREST)
    unlike = (earlier < later) & (table.core_id[earlier] != table.core_id[later])
    numbers = np.concatenate([(later * count + earlier)[unlike], inner * count + outer])
    j, i = np.divmod(np.unique(numbers), max(count, 1))
    found = _compared(table, i, j)
    return Contrasts(*(column[found.kind > 0] for column in vars(found).values()))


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
    return appended(places, -1).take(np.where(inside & ~table.is_pronoun[:, None], chosen, -1))


def _may_be_person(table: MentionTable) -> Array:
    return np.logical_and(table.is_name, np.isin(table.semantic_class, (0, SemanticClass.PERSON)))


def _in_one_name(table: MentionTable, i: Array, j: Array) -> Array:
    """Whether a mention of the document has the heads of both, as "Farid Safi" has two."""
    place, lemma = table.derived(content_places), table.words.lemma_id
    word = np.where(place >= 0, table.text.documents.groups(lemma)[place], -1)
    together = (word[:, :, None] << 32 | word[:, None, :])[table.is_name]
    head = table.text.documents.groups(lemma)[table.head]
    return np.isin(head[i] << 32 | head[j], together)


def _equal_words(table: MentionTable, a: Array, b: Array) -> Array:
    """(n_pairs, n_words, n_words) whether two words are one, however it is spelled."""
    from rapidfuzz.distance import Indel
    from rapidfuzz.process import cpdist

    words, keys = table.words, np.array(table.text.keys, dtype=object)
    present = (a >= 0)[:, :, None] & (b >= 0)[:, None, :]
    equal: Array = present & (words.lemma_id[a][:, :, None] == words.lemma_id[b][:, None, :])
    named = names_of(table.text).inside & ~words.digit
    pair, x, y = np.nonzero(present & ~equal & named[a][:, :, None] & named[b][:, None, :])
    first, second, listed = a[pair, x], b[pair, y], words.category & (GIVEN_NAME | PLACE) > 0
    alike = cpdist(keys[first], keys[second], scorer=Indel.normalized_similarity) >= SAME_SPELLING
    equal[pair, x, y] = alike & ~(listed[first] & listed[second])
    return equal


def _compared(table: MentionTable, i: Array, j: Array) -> Contrasts:
    words, place = table.words, table.derived(content_places)
    equal = _equal_words(table, place[i], place[j])
    a, b = np.where(equal.any(axis=2), -1, place[i]), np.where(equal.any(axis=1), -1, place[j])
    shared = equal.any(axis=2).sum(axis=1)

    def has(side: Array, flag: Array) -> Array:
        return np.asarray((flag[side] & (side >= 0)).any(axis=1))

    def both(flag: Array) -> Array:
        return np.logical_and(has(a, flag), has(b, flag))

    title, anything = words.have(Trait.TITLE), np.ones(len(words.key), dtype=bool)
    named = (names_of(table.text).inside | words.have(Trait.GIVEN_NAME)) & ~title
    same_head, apart = table.head_id[i] == table.head_id[j], table.end[i] < table.start[j]
    person, gender = _may_be_person(table), table.gender
    # Names with nothing in common conflict only if both are known to be people's.
    known = table.semantic_class == SemanticClass.PERSON
    unrelated = known[i] & known[j] & ~_in_one_name(table, i, j)
    people = apart & person[i] & person[j] & ((shared > 0) | unrelated)
    alike = apart & (same_head | equal[:, 0, 0])

    role = words.have(Trait.NOUN) & (words.semantic_class == SemanticClass.PERSON) & ~title
    inner = table.derived(inner_strings)
    holds, modifies = ~apart & (table.end[j] <= table.end[i]) & ~same_head, np.zeros_like(apart)
    for outer, own, other, rest in ((i, a, j, b), (j, b, i, a)):
        holds |= apart & ~same_head & inner.hold(outer, table.core_id[other])
        holds |= has(own, role) & ~has(own, named) & ~has(rest, anything) & person[other]
        head_is_own = (own == table.head[outer, None]).any(axis=1)
        modifies |= (
            apart & head_is_own & (rest != table.head[other, None]).all(axis=1) & (shared > 0)
        )
    tests = [
        (Conflict.POSSESSOR, holds),
        (Conflict.GIVEN_NAMES, people & both(named)),
        (Conflict.GENDERS, people & (gender[i] != gender[j]) & (gender[i] * gender[j] > 0)),
        (Conflict.TITLES, alike & both(title)),
        (Conflict.NUMBERS, alike & both(words.digit | words.have(Trait.DETERMINER))),
        (Conflict.NAMES, alike & both(named)),
        (Conflict.MODIFIERS, (alike | people) & both(anything)),
        (Conflict.HEADS, modifies & ~people),
    ]
    kind = np.select([test for _, test in tests], [kind for kind, _ in tests], 0)
    short = ((a >= 0).sum(axis=1) <= 2) & ((b >= 0).sum(axis=1) <= 2) & (shared == 1)
    minimal = short & ~table.is_demonstrative[j] & ~table.is_indefinite[i]
    return Contrasts(
        i, j, kind, a, b, minimal & ~np.isin(kind, (Conflict.POSSESSOR, Conflict.HEADS))
    )
