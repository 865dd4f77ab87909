"""The semantic features of Zia et al. (2019, Table 1): semantic class, and aliases.

In each feature, ``i`` holds the antecedents' rows and ``j`` the anaphors', as in the paper.
"""

from __future__ import annotations

import re

import numpy as np

from lowcoref.core.arrays import Array, codes, ranges
from lowcoref.features.definition import define, first_true
from lowcoref.features.lexical import agreement
from lowcoref.language.packs.pack import SemanticClass
from lowcoref.mentions.roles import participants
from lowcoref.mentions.table import MentionTable

LOOK_BACK = 12
"""How many mentions back the nearest compatible one is sought."""

# The letters that vary when a foreign name is spelt by ear.
_VOWELS = re.compile("[اویهعaeiouy]")
_SHORTEST_SKELETON = 3

# One class more, for a pronoun such as "it", which stands for anything but a person.
_IT = len(SemanticClass)
_COMPATIBLE = np.eye(_IT + 1, dtype=np.float32)
_COMPATIBLE[_IT, SemanticClass.PERSON + 1 :] = _COMPATIBLE[SemanticClass.PERSON + 1 :, _IT] = 1
_COMPATIBLE[SemanticClass.UNKNOWN, :] = _COMPATIBLE[:, SemanticClass.UNKNOWN] = np.nan


@define("semantic", "SEMCL", ("no", "yes", "nearest"))
def semantic_compatibility(table: MentionTable, i: Array, j: Array) -> Array:
    """Whether the two are of one class (person, place ...), and the nearest such pair."""
    return np.where(table.derived(_nearest_compatible)[j] == i, 2, same_class(table, i, j))


@define("semantic", "ALIAS", ("no", "part", "initials", "spelling", "other-name"))
def alias(table: MentionTable, i: Array, j: Array) -> Array:
    """Whether one name is a part of the other, its initials, or another spelling of it."""
    names, (initials, letters) = table.name_words, table.acronym_ids
    fewer = np.minimum(names.size[i], names.size[j])
    skeleton = table.derived(_skeletons)
    return first_true(
        (fewer > 0) & (names.shared(i, j) == fewer),
        (initials[i] == letters[j]) | (initials[j] == letters[i]),
        (skeleton[i] == skeleton[j]) & (table.head_id[i] != table.head_id[j]),
        fewer > 0,
    )


def same_class(table: MentionTable, i: Array, j: Array) -> Array:
    sense = table.derived(_senses)
    same: Array = _COMPATIBLE.take(sense[i] * (_IT + 1) + sense[j])
    return same


def _senses(table: MentionTable) -> Array:
    vague = table.is_pronoun & (table.semantic_class == SemanticClass.THING)
    return np.where(vague, _IT, table.semantic_class).astype(np.intp)


def _nearest_compatible(table: MentionTable) -> Array:
    """For each mention, the last outermost one before it that agrees in every way, or -1."""
    rows, kind = np.arange(len(table)), table.semantic_class
    j, i = ranges(np.maximum(rows - LOOK_BACK, table.documents.first), rows)
    eligible = ~table.is_nested & ~table.derived(participants) & ~table.is_reflexive
    kept = eligible[i] & (table.end[i] < table.start[j])
    i, j = i[kept], j[kept]
    maybe_person = table.is_name & (kind == SemanticClass.UNKNOWN)
    fits = (
        (same_class(table, i, j) == 1)
        | (kind[j] == SemanticClass.UNKNOWN)
        | (maybe_person[i] & (kind[j] == SemanticClass.PERSON))
    )
    fits &= (agreement(table.number, i, j) != 0) & (agreement(table.gender, i, j) != 0)
    nearest = np.full(len(table), -1)
    np.maximum.at(nearest, j[fits], i[fits])
    return nearest


def _skeletons(table: MentionTable) -> Array:
    """An id for the consonants of each head. A head with too few has an id of its own."""
    stems = table.words.stems
    consonants = [_VOWELS.sub("", stems[head]) for head in table.head.tolist()]
    return codes(c if len(c) >= _SHORTEST_SKELETON else row for row, c in enumerate(consonants))
