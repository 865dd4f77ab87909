"""What each mention is like by itself, and how often the document repeats it."""

from __future__ import annotations

from enum import IntEnum

import numpy as np

from lowcoref.core.arrays import Array, over_spans, span_sums
from lowcoref.features.extended.per_mention import of_each
from lowcoref.features.extended.similarity import gap_to_equal, others_equal
from lowcoref.language.packs.pack import Number, Person, SemanticClass
from lowcoref.mentions.table import Kind, MentionTable


def _labels(values: type[IntEnum]) -> tuple[str, ...]:
    return tuple(value.name.lower() for value in values)


@of_each("shape", _labels(Kind))
def kind(table: MentionTable) -> Array:
    """Name, nominal or pronoun, as predicted."""
    return table.kind


@of_each("shape", _labels(Person))
def person(table: MentionTable) -> Array:
    """Its grammatical person."""
    return table.person


@of_each("shape", _labels(Number))
def number(table: MentionTable) -> Array:
    """Its grammatical number."""
    return table.number


@of_each("shape", _labels(SemanticClass))
def semantic_class(table: MentionTable) -> Array:
    """Person, place, organisation and so on."""
    return table.semantic_class


@of_each("shape", ("none", "indefinite", "definite", "demonstrative", "reflexive"))
def determiner(table: MentionTable) -> Array:
    """Its kind of determiner, or that it is a reflexive."""
    tests = [table.is_reflexive, table.is_demonstrative, table.is_definite, table.is_indefinite]
    return np.select(tests, [4, 3, 2, 1], 0)


@of_each("shape")
def length(table: MentionTable) -> Array:
    """Its length in words."""
    return np.subtract(table.end + 1, table.start)


@of_each("shape")
def capitals(table: MentionTable) -> Array:
    """The share of its words that are capitalised or tagged as part of a name."""
    named = table.text.words.capital | table.text.words.named
    return np.divide(span_sums(named, table.start, table.end), table.end + 1 - table.start)


@of_each("shape")
def head_frequency(table: MentionTable) -> Array:
    """The logarithm of its head's count in the training text."""
    return table.text.words.frequency.take(table.head)


@of_each("shape")
def rarest_word(table: MentionTable) -> Array:
    """The same for its rarest word."""
    return over_spans(np.minimum, table.text.words.frequency, table.start, table.end)


@of_each("shape")
def confidence(table: MentionTable) -> Array:
    """The detector's probability that it is a mention; 1 if mentions are given."""
    return table.confidence


@of_each("repetition")
def same_strings(table: MentionTable) -> Array:
    """How many other mentions of the document have its string."""
    return others_equal(table, table.core_id)


@of_each("repetition")
def same_heads(table: MentionTable) -> Array:
    """How many other mentions of the document have its head."""
    return others_equal(table, table.text.words.root[table.head])


@of_each("repetition")
def last_same_string(table: MentionTable) -> Array:
    """How many mentions ago its string last stood; unknown if it is new."""
    return gap_to_equal(table, table.core_id)


@of_each("repetition")
def last_same_head(table: MentionTable) -> Array:
    """How many mentions ago its head last stood; unknown if it is new."""
    return gap_to_equal(table, table.text.words.root[table.head])


FEATURES = (
    *kind,
    *person,
    *number,
    *semantic_class,
    *determiner,
    *length,
    *capitals,
    *head_frequency,
    *rarest_word,
    *confidence,
    *same_strings,
    *same_heads,
    *last_same_string,
    *last_same_head,
)
