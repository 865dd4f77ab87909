"""The syntactic features of Zia et al. (2019, Table 1): kinds of mention, and apposition."""

from __future__ import annotations

import numpy as np

from lowcoref.arrays import Array
from lowcoref.features.definition import define
from lowcoref.mentions.table import MentionTable
from lowcoref.mentions.words import Trait

_SIDES = ("neither", "both", "antecedent", "anaphor")


@define("syntactic", "IPRO", _SIDES)
def is_pronoun(table: MentionTable, i: Array, j: Array) -> Array:
    """Which of the two are pronouns."""
    return _sides(table.is_pronoun, i, j)


@define("syntactic", "DEM", _SIDES)
def demonstrative_np(table: MentionTable, i: Array, j: Array) -> Array:
    """Which of the two are demonstratives, or begin with one."""
    return _sides(table.is_demonstrative, i, j)


@define("syntactic", "PROPER", _SIDES)
def is_proper_noun(table: MentionTable, i: Array, j: Array) -> Array:
    """Which of the two are proper names."""
    return _sides(table.is_name, i, j)


@define("syntactic", "APP", ("no", "comma", "adjacent", "copula", "nested"))
def appositive(table: MentionTable, i: Array, j: Array) -> Array:
    """Whether the anaphor stands in apposition to the antecedent."""
    gap = np.where(table.sentence[i] == table.sentence[j], table.start[j] - table.end[i] - 1, 99)
    between = table.start[j] - 1
    tests = [
        (gap == 1) & table.words.have(Trait.COMMA)[between],
        gap == 0,
        (gap == 1) & table.words.have(Trait.COPULA)[between],
        gap < 0,
    ]
    return np.select(tests, range(1, 5), 0)


def _sides(column: Array, i: Array, j: Array) -> Array:
    return np.select([column[i] & column[j], column[i], column[j]], [1, 2, 3], 0)
