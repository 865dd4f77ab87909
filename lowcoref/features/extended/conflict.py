"""Whether the two mentions' own words conflict."""

from __future__ import annotations

import numpy as np

from lowcoref.core.arrays import Array, appended
from lowcoref.features.definition import define
from lowcoref.mentions.conflicts import Conflict, contrasts
from lowcoref.mentions.table import MentionTable


@define("similarity", labels=tuple(kind.label for kind in Conflict))
def word_conflict(table: MentionTable, i: Array, j: Array) -> Array:
    """Other given names, titles, numbers or modifiers with one head, or a mention's possessor."""
    found = table.derived(contrasts)
    numbers, wanted = appended(found.later * len(table) + found.earlier, -1), j * len(table) + i
    place = np.searchsorted(numbers[:-1], wanted)
    return np.where(numbers[place] == wanted, appended(found.kind, 0)[place], 0)


FEATURES = (word_conflict,)
