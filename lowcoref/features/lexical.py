"""The lexical features of Zia et al. (2019, Table 1): distance, strings, number and gender."""

from __future__ import annotations

import numpy as np

from lowcoref.arrays import Array
from lowcoref.features.definition import NO_YES, define
from lowcoref.mentions.table import MentionTable


@define("lexical", "DIST")
def distance(table: MentionTable, i: Array, j: Array) -> Array:
    """How many sentences lie between the two mentions: 0 within one sentence."""
    return np.subtract(table.sentence[j], table.sentence[i])


@define(
    "lexical",
    "STR",
    ("no", "same", "same-content", "shortened", "lengthened", "same-head", "within", "overlap"),
)
def string_match(table: MentionTable, i: Array, j: Array) -> Array:
    """How far the two strings match, from the same words down to one shared word."""
    content = table.content
    shared = content.shared(i, j)
    head = table.head_id[i] == table.head_id[j]
    shortened, lengthened = shared == content.size[j], shared == content.size[i]
    tests = [
        table.key_id[i] == table.key_id[j],
        table.core_id[i] == table.core_id[j],
        head & shortened,
        head & lengthened,
        head,
        (shared > 0) & (shortened | lengthened),
        shared > 0,
    ]
    return np.select(tests, range(1, 8), 0)


@define("lexical", "NUM", NO_YES)
def number_agreement(table: MentionTable, i: Array, j: Array) -> Array:
    """Whether both are singular or both plural."""
    return agreement(table.number, i, j)


@define("lexical", "GEN", NO_YES)
def gender_agreement(table: MentionTable, i: Array, j: Array) -> Array:
    """Whether the two have one gender. Dari pronouns have none, so with them it is unknown."""
    return agreement(table.gender, i, j)


def agreement(column: Array, i: Array, j: Array) -> Array:
    """1 where two values are equal, 0 where they differ, and NaN where either is 0."""
    first, second = column[i], column[j]
    return np.where((first == 0) | (second == 0), np.float32("nan"), first == second)
