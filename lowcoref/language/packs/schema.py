"""The parts of a language pack, and how an entry is spelt as the cells of a table's row."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import fields
from enum import IntEnum
from functools import lru_cache
from itertools import product
from typing import Any

from lowcoref.language.folding import fold
from lowcoref.language.packs.entry import Entry, Gender, Number, Person, SemanticClass

FORMAT_VERSION = 2
MANIFEST = "pack.toml"
LONGEST_ENTRY = 5

SETTINGS: dict[str, type] = {
    "code": str,
    "name": str,
    "head_first": bool,
    "capitalised_nouns": bool,
}
# Each table's columns, after "word".
TABLES: dict[str, tuple[str, ...]] = {
    "pronouns": ("person", "number", "gender", "class", "reflexive", "possessive", "agrees"),
    "demonstratives": ("number",),
    "determiners": ("number", "indefinite"),
    "titles": ("gender",),
    "nouns": ("class", "gender", "number"),
    "plurals": ("singular",),
    "given_names": ("gender",),
    "name_cues": ("class",),
    "senses": ("sense",),
}
LISTS = (
    "family_names",
    "places",
    "organisations",
    "other_names",
    "prepositions",
    "conjunctions",
    "relativisers",
    "copulas",
    "speech_verbs",
    "object_markers",
    "stop_words",
)
AFFIXES = ("plural_suffixes", "noun_plural_suffixes", "singular_endings", "prefixes", "suffixes")
# How raw text is cut. Format 1 has none of these.
CUTTING = ("split_prefixes", "split_suffixes", "whole_words", "joining_marks", "abbreviations")

_GAP = re.compile(r"(?<=[\u0600-\u06ff])[\s\u200c]+(?=[\u0600-\u06ff])")
_COLUMNS = {f.name.removeprefix("semantic_"): f.name for f in fields(Entry)}
_FLAG = {"yes": True, "no": False}
_CHOICES: dict[str, Mapping[str, object]] = {
    **{
        column: {member.name.lower(): member for member in values}
        for column, values in [
            ("person", Person),
            ("number", Number),
            ("gender", Gender),
            ("class", SemanticClass),
        ]
    },
    **dict.fromkeys(("reflexive", "possessive", "indefinite"), _FLAG),
}
_SYNONYMS = {
    **{"1": "first", "2": "second", "3": "third", "sg": "singular", "pl": "plural"},
    **{"m": "male", "f": "female", "n": "neuter", "masculine": "male", "feminine": "female"},
    **{"organization": "organisation", "location": "place", "true": "yes", "false": "no"},
}


def phrase_key(text: str) -> str:
    """The key of an entry: its words' keys, with one space between them."""
    return " ".join(fold(text).split())


def spellings(text: str) -> list[str]:
    """Every key of an entry: in Arabic script, a space or a joiner is often typed for the other."""
    first, *rest = _GAP.split(text.strip())
    if not rest or len(rest) > LONGEST_ENTRY:
        return [phrase_key(text)]
    choices = product(*((f" {part}", f"\u200c{part}") for part in rest))
    return [phrase_key(first + "".join(choice)) for choice in choices]


def cells_of(entry: Entry) -> dict[str, str]:
    """The entry's known values, by column."""
    values = {column: getattr(entry, name) for column, name in _COLUMNS.items()}
    return {column: _cell(value) for column, value in values.items() if value}


def entry_of(cells: Mapping[str, str]) -> Entry:
    """The inverse of `cells_of`. A value that its column does not allow raises ValueError."""
    return _entry(tuple(cells.items()))


@lru_cache(maxsize=1024)
def _entry(cells: tuple[tuple[str, str], ...]) -> Entry:
    return Entry(**{_COLUMNS[column]: _value(column, cell) for column, cell in cells if cell})


def _cell(value: IntEnum | bool | str | tuple[str, ...]) -> str:
    if isinstance(value, IntEnum):
        return value.name.lower()
    if isinstance(value, tuple):
        return "|".join(value)
    return value if isinstance(value, str) else "yes"


def _value(column: str, cell: str) -> Any:
    key = phrase_key(cell)
    if column == "agrees":
        return tuple(sorted({word.strip() for word in key.split("|")} - {""}))
    if column not in _CHOICES:
        return key
    choices, key = _CHOICES[column], _SYNONYMS.get(key, key)
    if key not in choices:
        raise ValueError(f"{column} cannot be {cell!r}; write {', '.join(choices)} or nothing")
    return choices[key]
