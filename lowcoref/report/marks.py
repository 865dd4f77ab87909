"""The number, and so the colour, that each chain is shown with.

A key's chains are numbered in text order, and its singleton entities after them. A response's chain
takes the number of the key chain that it pairs with best, so that whatever is right looks the same
on both sides.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import count

from lowcoref.core.document import Document, Mention
from lowcoref.diagnosis.clusterings import Side, entity_side, event_side
from lowcoref.metrics.assignment import best_assignment
from lowcoref.metrics.overlap import overlap_of


def _entities(document: Document) -> Side:
    side = entity_side(document)
    return Side(side.mentions, sorted(side.chains, key=lambda chain: len(chain) == 1))


_SIDES: dict[bool, Callable[[Document], Side]] = {
    False: _entities,
    True: lambda document: event_side(document)[0],
}


@dataclass(frozen=True, slots=True)
class Mark:
    mention: Mention
    number: int
    """Its chain's number, from 1."""
    event: bool = False
    alone: bool = False
    unmatched: bool = False

    @property
    def label(self) -> str:
        return f"e{self.number}" if self.event else str(self.number)


def key_marks(key: Document, responses: Iterable[Document] = ()) -> list[Mark]:
    """A mention is unmatched if there are responses and none of them has it."""
    others = list(responses)
    marks = []
    for event, side_of in _SIDES.items():
        side = side_of(key)
        found = {mention for other in others for mention in side_of(other).mentions}
        marks += _marks(side, count(1), event, found if others else set(side.mentions))
    return marks


def response_marks(response: Document, key: Document) -> list[Mark]:
    marks = []
    for event, side_of in _SIDES.items():
        side, gold = side_of(response), side_of(key)
        partner = best_assignment(overlap_of(_spans(side), _spans(gold)).cells)
        spare = count(len(gold.chains) + 1)
        numbers = [partner[i] + 1 if i in partner else next(spare) for i in range(len(side.chains))]
        marks += _marks(side, numbers, event, set(gold.mentions))
    return marks


def _spans(side: Side) -> list[list[tuple[Mention, int]]]:
    """The chains' spans. Events that share one are told apart by their order."""
    first: dict[Mention, int] = {}
    spans = [(m, i - first.setdefault(m, i)) for i, m in enumerate(side.mentions)]
    return [[spans[member] for member in chain] for chain in side.chains]


def _marks(side: Side, numbers: Iterable[int], event: bool, matched: set[Mention]) -> list[Mark]:
    return [
        Mark(mention, number, event, len(chain) == 1, mention not in matched)
        for chain, number in zip(side.chains, numbers, strict=False)
        for mention in (side.mentions[member] for member in chain)
    ]
