"""What a language pack can say about one word. In every enum, 0 is "unknown"."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum


class Person(IntEnum):
    UNKNOWN = 0
    FIRST = 1
    SECOND = 2
    THIRD = 3


class Number(IntEnum):
    UNKNOWN = 0
    SINGULAR = 1
    PLURAL = 2


class Gender(IntEnum):
    UNKNOWN = 0
    MALE = 1
    FEMALE = 2
    NEUTER = 3


class SemanticClass(IntEnum):
    UNKNOWN = 0
    PERSON = 1
    ORGANISATION = 2
    PLACE = 3
    TIME = 4
    EVENT = 5
    THING = 6
    """Any other thing. Of a pronoun, such as "it": anything but a person."""


@dataclass(frozen=True, slots=True)
class Entry:
    """A row of one of a pack's tables. A column that the row leaves empty is unknown."""

    person: Person = Person.UNKNOWN
    number: Number = Number.UNKNOWN
    gender: Gender = Gender.UNKNOWN
    semantic_class: SemanticClass = SemanticClass.UNKNOWN
    reflexive: bool = False
    possessive: bool = False
    indefinite: bool = False
    singular: str = ""
    """The singular of a broken or irregular plural."""
    sense: str = ""
    """Any label that words of like meaning share, such as "city" or "disease"."""
    agrees: tuple[str, ...] = ()
    """The pronouns that can stand for the same entity, where grammar does not say."""


UNKNOWN = Entry()
