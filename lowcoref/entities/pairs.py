"""Which pairs of mentions are candidates for a link, and which of them are trained on.

A mention's candidates are the `WINDOW` mentions before it and, however far back they lie, the
nearest `FAR` that share each of its match keys: its string, its head, a word of its name, its
initials. So the number of pairs grows linearly with the length of a document. Every strategy for
training draws on those candidates, and pairs are always sorted by anaphor, then by antecedent.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

import numpy as np

from lowcoref.core.arrays import Array, ranges, sharing

if TYPE_CHECKING:
    from lowcoref.mentions.table import MentionTable

WINDOW = 30
FAR = 3
DEFAULT_STRATEGY = "window"

Pairs: TypeAlias = tuple[Array, Array]
"""The rows of the antecedents, and the rows of the anaphors."""


def candidates(table: MentionTable, window: int = WINDOW, far: int = FAR) -> Pairs:
    rows = np.arange(len(table))
    anaphor, antecedent = ranges(np.maximum(rows - window, 0), rows)
    earlier, later = sharing(*table.match_keys, far)
    beyond = later - earlier > window
    return _sorted(len(table), (antecedent, anaphor), (earlier[beyond], later[beyond]))


def corefer(entity: Array, antecedent: Array, anaphor: Array) -> Array:
    """The label of each pair. A span whose entity is -1 is no mention, and corefers with none."""
    label: Array = (entity[antecedent] == entity[anaphor]) & (entity[anaphor] >= 0)
    return label


def window_pairs(table: MentionTable, entity: Array) -> Pairs:
    """All the candidates, so that training sees what prediction will."""
    return candidates(table)


def soon_pairs(table: MentionTable, entity: Array) -> Pairs:
    """Soon et al. (2001): each anaphor with its nearest antecedent, and the mentions between."""
    return _back_to(table, _nearest_antecedent(entity, np.ones(len(table), dtype=bool)))


def ng_cardie_pairs(table: MentionTable, entity: Array) -> Pairs:
    """Ng and Cardie (2002): as Soon's, but only a pronoun takes a pronoun as its antecedent."""
    nearest = _nearest_antecedent(entity, np.ones(len(table), dtype=bool))
    nearest_full = _nearest_antecedent(entity, ~table.is_pronoun)
    target = np.where(table.is_pronoun, nearest, nearest_full)
    antecedent, anaphor = _back_to(table, target)
    # The pronouns that were passed over do corefer, so they are no negative examples.
    kept = (antecedent == target[anaphor]) | ~corefer(entity, antecedent, anaphor)
    return antecedent[kept], anaphor[kept]


STRATEGIES: dict[str, Callable[[MentionTable, Array], Pairs]] = {
    "soon": soon_pairs,
    "ng-cardie": ng_cardie_pairs,
    "window": window_pairs,
}


def _nearest_antecedent(entity: Array, eligible: Array) -> Array:
    """For each row, the last eligible row of its entity before it, or -1."""
    last: dict[int, int] = {}
    nearest = []
    for row, (number, counts) in enumerate(zip(entity.tolist(), eligible.tolist(), strict=True)):
        nearest.append(last.get(number, -1))
        if counts and number >= 0:
            last[number] = row
    return np.array(nearest, dtype=np.int64)


def _back_to(table: MentionTable, target: Array) -> Pairs:
    """Each row that has a target, paired with it and with the candidates after it."""
    antecedent, anaphor = candidates(table)
    between = (target[anaphor] >= 0) & (antecedent > target[anaphor])
    linked = np.flatnonzero(target >= 0)
    return _sorted(len(table), (antecedent[between], anaphor[between]), (target[linked], linked))


def _sorted(count: int, *parts: Pairs) -> Pairs:
    numbers = np.concatenate([anaphor * count + antecedent for antecedent, anaphor in parts])
    numbers.sort(kind="stable")
    anaphor, antecedent = np.divmod(numbers[np.diff(numbers, prepend=-1) != 0], max(count, 1))
    return antecedent, anaphor
