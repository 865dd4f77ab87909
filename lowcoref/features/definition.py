"""What a feature is: a named function from pairs of mentions to a column of numbers."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from lowcoref.core.arrays import Array

if TYPE_CHECKING:
    from lowcoref.mentions.table import MentionTable

PairFunction: TypeAlias = Callable[["MentionTable", Array, Array], Array]
"""From a table, the antecedents' rows and the anaphors' rows to values, with NaN for unknown."""


NO_YES = ("no", "yes")


@dataclass(frozen=True)
class Feature:
    name: str
    short: str
    """Its name in rules, as in the paper's ``DIST = 0``."""
    group: str
    labels: tuple[str, ...] | None
    """What the values 0, 1, 2 ... of a nominal feature mean. A numeric feature has none."""
    description: str
    function: PairFunction

    @property
    def nominal(self) -> bool:
        return self.labels is not None


def define(
    group: str, short: str | None = None, labels: tuple[str, ...] | None = None
) -> Callable[[PairFunction], Feature]:
    """Make a function a `Feature` of the same name, described by its docstring."""

    def as_feature(function: PairFunction) -> Feature:
        name = function.__name__
        return Feature(name, short or name.upper(), group, labels, first_line(function), function)

    return as_feature


def select(
    features: Any, members: Callable[[str], Iterable[str]], default: str | None = None
) -> list[str]:
    """What a user's choice of features stands for, each once. ``members`` expands one name.

    The choice is a name or a function, or a list of them. One string may hold several names, with
    commas or plus signs between them. ``-name`` leaves one out: of ``default``, if none is put in.
    """
    items = [features] if isinstance(features, str) or callable(features) else features
    texts = [str(getattr(item, "__name__", item)).replace("+", ",") for item in items]
    names = [name.strip() for text in texts for name in text.split(",") if name.strip()]
    left_out = {found for name in names if name[0] == "-" for found in members(name[1:])}
    wanted = [name for name in names if name[0] != "-"]
    if left_out and default and not wanted:
        wanted = [default]
    found = (found for name in wanted for found in members(name))
    return [name for name in dict.fromkeys(found) if name not in left_out]


def first_line(function: Callable[..., object]) -> str:
    return (inspect.getdoc(function) or "").partition("\n")[0]


def first_true(*tests: Array) -> Array:
    """For each pair, the number of the first test that it meets, from 1, or 0 if it meets none."""
    values = np.zeros(len(tests[0]), dtype=np.int8)
    for number in range(len(tests), 0, -1):
        values[tests[number - 1]] = number
    return values
