"""Whether a rule can ever fire, given the rules above it.

A tree's rules cover every pair, so a rule that is added below them silently does nothing. Each
column has only a few values that the conditions tell apart. A rule is then a box, with a set of
those values on each side, and it can fire if the earlier boxes leave any of it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TypeAlias

import numpy as np

from lowcoref.core.arrays import Array, appended
from lowcoref.ml.columns import Column
from lowcoref.ml.rules.rule import Rule

_Box: TypeAlias = tuple[int, ...]
"""For each column, a bit for each of its values."""

_MAX_STEPS = 1_000_000


def unreachable(
    rules: Sequence[Rule], asked: Sequence[int], columns: Sequence[Column]
) -> list[int]:
    """Those of the ``asked`` places whose rule no pair reaches, as far as a short search shows."""
    if not asked:
        return []
    domains = [_domain(place, column, rules) for place, column in enumerate(columns)]
    boxes = [_box(rule, domains) for rule in rules]
    budget = _MAX_STEPS // len(asked)
    return [place for place in asked if _covered(boxes[place], boxes[:place], budget)]


def _domain(place: int, column: Column, rules: Sequence[Rule]) -> Array:
    if column.values is not None:
        return np.array([*range(len(column.values)), np.nan], dtype=np.float32)
    named = [v for rule in rules for c in rule.conditions if c.column == place for v in c.values]
    marks = np.array([0, *named], dtype=np.float32)
    if column.counts:
        values = np.maximum(np.concatenate([np.floor(marks), np.floor(marks) + 1]), 0)
    else:
        values = np.concatenate(
            [marks, *(np.nextafter(marks, np.float32(s)) for s in ("inf", "-inf"))]
        )
    return appended(np.unique(values), np.float32("nan"))


def _box(rule: Rule, domains: Sequence[Array]) -> _Box:
    sides = [(1 << len(domain)) - 1 for domain in domains]
    for condition in rule.conditions:
        met = np.packbits(condition.part(domains[condition.column]) > 0, bitorder="little")
        sides[condition.column] &= int.from_bytes(met.tobytes(), "little")
    return tuple(sides)


def _covered(box: _Box, earlier: Sequence[_Box], budget: int) -> bool:
    waiting = [(box, earlier)] if all(box) else []
    while waiting:
        box, earlier = waiting.pop()
        budget -= len(earlier)
        touching = [other for other in earlier if all(map(int.__and__, box, other))]
        if not touching or budget < 0:
            return False
        waiting += [(piece, touching[1:]) for piece in _without(box, touching[0])]
    return True


def _without(box: _Box, other: _Box) -> Iterator[_Box]:
    inside = list(box)
    for place, side in enumerate(other):
        if outside := inside[place] & ~side:
            yield (*inside[:place], outside, *inside[place + 1 :])
        inside[place] &= side
