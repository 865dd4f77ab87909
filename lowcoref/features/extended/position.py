"""Where the two mentions stand: in the document, in their sentences, and towards each other."""

from __future__ import annotations

import numpy as np

from lowcoref.core.arrays import Array, ranges
from lowcoref.features.definition import define
from lowcoref.features.extended.per_mention import of_each
from lowcoref.mentions.table import MentionTable


@define("position")
def mention_distance(table: MentionTable, i: Array, j: Array) -> Array:
    """How many mentions back the antecedent lies. A detected span counts as its probability."""
    running = table.derived(_running_confidence)
    return np.asarray(np.subtract(running[j], running[i]) - table.confidence[j] + 1)


@define("position")
def word_distance(table: MentionTable, i: Array, j: Array) -> Array:
    """How many words lie between the two; negative if they overlap."""
    return np.subtract(table.start[j], table.end[i] + 1)


@define("position", labels=("apart", "same-start", "same-end", "inside", "crossing"))
def nesting(table: MentionTable, i: Array, j: Array) -> Array:
    """How the anaphor lies within the antecedent."""
    end, antecedent_end = table.end[j], table.end[i]
    tests = [
        table.start[j] > antecedent_end,
        table.start[j] == table.start[i],
        end == antecedent_end,
        end < antecedent_end,
    ]
    return np.select(tests, range(4), 4)


@define("position")
def outer_mentions_between(table: MentionTable, i: Array, j: Array) -> Array:
    """How many mentions that lie inside no other come after the antecedent, up to the anaphor."""
    return table.documents.sums(table.confidence * (table.derived(_depth) < 0.5), i + 1, j, j)


@of_each("position")
def depth(table: MentionTable) -> Array:
    """How many mentions hold this one."""
    return table.derived(_depth)


@of_each("position")
def words_before(table: MentionTable) -> Array:
    """How many words of its sentence precede it."""
    return np.subtract(table.start, np.searchsorted(table.text.sentence, table.sentence))


@of_each("position")
def words_after(table: MentionTable) -> Array:
    """How many words of its sentence follow it."""
    return np.subtract(np.searchsorted(table.text.sentence, table.sentence, "right"), table.end + 1)


@of_each("position")
def mentions_before(table: MentionTable) -> Array:
    """How many mentions of its sentence precede it."""
    running = table.derived(_running_confidence) - table.confidence
    return np.subtract(running, running[np.searchsorted(table.sentence, table.sentence)])


@of_each("position")
def sentence_number(table: MentionTable) -> Array:
    """Its sentence, from 0."""
    return table.text.sentence_number.take(table.start)


def _running_confidence(table: MentionTable) -> Array:
    return np.cumsum(table.confidence, dtype=np.float64)


def _depth(table: MentionTable) -> Array:
    stops = np.searchsorted(table.start, table.end, side="right")
    outer, inner = ranges(np.arange(1, len(table) + 1), stops)
    holds = table.end[inner] <= table.end[outer]
    return np.bincount(inner, table.confidence[outer] * holds, len(table))


FEATURES = (
    mention_distance,
    word_distance,
    nesting,
    outer_mentions_between,
    *depth,
    *words_before,
    *words_after,
    *mentions_before,
    *sentence_number,
)
