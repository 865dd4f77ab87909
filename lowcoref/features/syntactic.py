"""The syntactic features of Zia et al. (2019, Table 1): kinds of mention, and apposition.

In each feature, ``i`` holds the antecedents' rows and ``j`` the anaphors', as in the paper.
"""

from __future__ import annotations

import numpy as np

from lowcoref.core.arrays import Array, appended
from lowcoref.features.definition import define, first_true
from lowcoref.language.traits import Trait
from lowcoref.mentions.roles import last_subject, participants, speaker, subjects
from lowcoref.mentions.table import MentionTable

_PRONOUNS = (
    "neither",
    "reflexive-of-subject",
    "reflexive",
    "same-speaker",
    "speaker",
    "participant",
    "both",
    "after-last-subject",
    "after-subject",
    "anaphor",
    "antecedent",
)
_DETERMINERS = ("neither", "both", "anaphor", "indefinite", "antecedent", "definite")


@define("syntactic", "IPRO", _PRONOUNS)
def is_pronoun(table: MentionTable, i: Array, j: Array) -> Array:
    """Which of the two is a pronoun, of what kind, and whether the other is a subject."""
    first, second = table.is_pronoun[i], table.is_pronoun[j]
    talks, voice = table.derived(participants), table.derived(speaker)
    voice_id = appended(table.head_id, -1)[voice]
    reflexive, latest = table.is_reflexive[j], table.derived(last_subject)[j] == i
    talks_first, talks_second = talks[i], talks[j]
    return first_true(
        reflexive & latest,
        reflexive,
        talks_second & (table.person[i] == table.person[j]) & (voice_id[i] == voice_id[j]),
        (talks_second & (voice[j] == i)) | (talks_first & (voice[i] == j)),
        talks_first | talks_second,
        first & second,
        second & latest,
        second & table.derived(subjects)[i],
        second,
        first,
    )


@define("syntactic", "DEM", _DETERMINERS)
def demonstrative_np(table: MentionTable, i: Array, j: Array) -> Array:
    """Which of the two is a demonstrative phrase, or else what article the anaphor has."""
    first, second = table.is_demonstrative[i], table.is_demonstrative[j]
    return first_true(first & second, second, table.is_indefinite[j], first, table.is_definite[j])


@define("syntactic", "PROPER", ("neither", "both", "antecedent", "anaphor"))
def is_proper_noun(table: MentionTable, i: Array, j: Array) -> Array:
    """Which of the two is a proper name."""
    first, second = table.is_name[i], table.is_name[j]
    return first_true(first & second, first, second)


@define("syntactic", "APP", ("no", "comma", "adjacent", "copula", "nested"))
def appositive(table: MentionTable, i: Array, j: Array) -> Array:
    """Whether the anaphor stands beside the antecedent, as an apposition or a predicate does."""
    values = np.zeros(len(i), dtype=np.int8)
    near = np.flatnonzero(table.sentence[i] == table.sentence[j])
    i, j = i[near], j[near]
    words, gap = table.words, table.start[j] - table.end[i] - 1
    side_by_side = ~table.is_nested[i] & ~table.is_pronoun[j]
    values[near] = first_true(
        side_by_side & (gap == 1) & words.have(Trait.COMMA)[table.start[j] - 1],
        side_by_side & (gap == 0),
        table.derived(_predicates)[j] & (table.derived(last_subject)[j] == i),
        gap < 0,
    )
    return values


def _predicates(table: MentionTable) -> Array:
    """The mentions that follow a copula closely, as in English, or end at one, as in Dari."""
    copula, shifted = table.words.have(Trait.COPULA), table.text.documents.shifted
    governed = shifted(table.words.have(Trait.BREAK), -1)[table.start]
    follows = (shifted(copula, -1) | shifted(copula, -2))[table.start]
    ends = shifted(copula, 1)[table.end] & ~table.derived(subjects)
    found: Array = (follows | ends) & ~governed & ~table.is_nested & ~table.is_pronoun
    return found
