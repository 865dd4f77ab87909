"""Scores for finding events, as in the TAC-KBP scorer (Liu, Mitamura and Hovy 2015).

Key and response triggers are paired one to one, the greatest overlap first. A pair earns the Dice
coefficient of its two spans, so a trigger that is partly right earns part of a point.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

from lowcoref.core.event import Event
from lowcoref.metrics.counts import Counts

TRIGGER_LABELS = {
    "triggers": "Triggers",
    "trigger_overlap": "Triggers, any overlap",
    "trigger_type": "Triggers and type",
    "trigger_realis": "Triggers and realis",
    "trigger_type_realis": "Triggers, type and realis",
}
ATTRIBUTES = {
    "trigger_type": ("type",),
    "trigger_realis": ("realis",),
    "trigger_type_realis": ("type", "realis"),
}
_NOT_ANNOTATED = ("", "notannotated")
# Characters of a trigger past this many are not compared, so that a wild offset costs nothing.
_LONGEST = 10_000

Overlap = tuple[float, int, int]
"""A Dice coefficient, and the places of the key's event and the response's."""


def canonical(label: str | None) -> str:
    """A type or a realis, without its letter case and punctuation."""
    return "".join(filter(str.isalnum, label or "")).casefold()


def count_triggers(key: Sequence[Event], response: Sequence[Event]) -> dict[str, Counts]:
    """Both sides' spans must be in one unit. What the key leaves out, any response gets right."""

    def counts(earned: float) -> Counts:
        return Counts(earned, len(key), earned, len(response))

    def agree(k: int, r: int, name: str) -> bool:
        gold = canonical(getattr(key[k], name))
        return gold in _NOT_ANNOTATED or gold == canonical(getattr(response[r], name))

    found = overlaps(key, response)
    pairs = one_to_one(found)
    totals = {"triggers": counts(sum(p[0] for p in pairs)), "trigger_overlap": counts(len(pairs))}
    for metric, names in ATTRIBUTES.items():
        agreeing = [o for o in found if all(agree(o[1], o[2], name) for name in names)]
        totals[metric] = counts(sum(dice for dice, _, _ in one_to_one(agreeing)))
    return totals


def overlaps(key: Sequence[Event], response: Sequence[Event]) -> list[Overlap]:
    """Every two events that overlap, the greatest overlap first."""
    ours, theirs = ([set(_units(event)) for event in side] for side in (key, response))
    holders = defaultdict(list)
    for k, units in enumerate(ours):
        for unit in units:
            holders[unit].append(k)
    found = [
        (2 * len(ours[k] & units) / (len(ours[k]) + len(units)), k, r)
        for r, units in enumerate(theirs)
        for k in {k for unit in units for k in holders.get(unit, ())}
    ]
    return sorted(found, key=lambda overlap: (-overlap[0], overlap[2], overlap[1]))


def one_to_one(ranked: Sequence[Overlap]) -> list[Overlap]:
    keys, responses, kept = set[int](), set[int](), []
    for dice, k, r in ranked:
        if k not in keys and r not in responses:
            keys.add(k)
            responses.add(r)
            kept.append((dice, k, r))
    return kept


def _units(event: Event) -> Iterator[Hashable]:
    if event.characters is not None:
        for start, end in event.characters:
            yield from range(start, min(end, start + _LONGEST))
    else:
        yield from event.span.split(",") if event.span else event.tokens
