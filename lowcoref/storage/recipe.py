"""A model's recipe: the windows, limits and word lists behind the columns that it reads.

Weights mean nothing under another recipe, so a model saves its own and loading compares the two.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from lowcoref.core.exceptions import LowcorefError

Reads: TypeAlias = dict[str, tuple[str, ...]]
"""The names of the columns, or of the hashed templates, that each stage of a model reads."""

_ADVICE = "train it again, or use the release of lowcoref that made it"


class RecipeError(LowcorefError):
    """The model needs something that this release computes otherwise, or not at all."""

    def __init__(self, problem: str) -> None:
        super().__init__(f"the model does not fit this release: {problem}; {_ADVICE}")


def check_recipe(saved: Mapping[str, Any], current: Mapping[str, Any]) -> None:
    """Refuse a model if any of its entries differs. It does not read what it has no entry for."""
    saved, ours = json.loads(json.dumps([saved, current]))
    if differing := [name for name, value in saved.items() if ours.get(name) != value]:
        raise RecipeError(
            ", ".join(
                f"it has {name} = {saved[name]}, and the code {ours.get(name, 'has none')}"
                for name in differing
            )
        )


def check_columns(needed: Iterable[str], available: Iterable[str]) -> None:
    """Refuse a model that reads a column which the code, or its own features, do not give."""
    present = set(available)
    if missing := [name for name in dict.fromkeys(needed) if name not in present]:
        raise RecipeError(f"it reads {', '.join(map(repr, missing))}, which nothing here computes")


def checked_reads(saved: Mapping[str, Any], offered: Reads) -> Reads:
    """What each stage of a saved model reads, once it is known that the code offers all of it.

    A version 1 model names nothing. It comes with ``could_read``, all that the stage had in that
    version, and reads as much of that as its layers and features give.
    """
    if "could_read" in saved:
        return {
            stage: tuple(name for name in saved["could_read"][stage] if name in names)
            for stage, names in offered.items()
        }
    for stage, names in offered.items():
        check_columns(saved["reads"][stage], names)
    return {stage: tuple(saved["reads"][stage]) for stage in offered}
