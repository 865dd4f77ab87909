"""The number, and so the colour, that each chain is shown with.

A key's chains are numbered in text order, and its singleton entities after them. A response's chain
takes the number of the key chain that it pairs with best, so that whatever is right looks the same
on both sides. One that pairs with none may pair with such a chain of an earlier response.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from lowcoref.core.document import Document, Mention
from lowcoref.diagnosis.clusterings import Side, entity_side, event_side
from lowcoref.metrics.assignment import best_assignment

_SIDES: dict[bool, Callable[[Document], Side]] = {
    False: entity_side,
    True: lambda document: event_side(document)[0],
}
_Chain = list[tuple[Mention, int]]


@dataclass(frozen=True, slots=True)
class Mark:
    mention: Mention
    number: int
    """Its chain's number, from 1."""
    event: bool = False
    alone: bool = False
    unmatched: bool = False
    chain: int = 0
    """Its chain's position in the document's own chains, or event clusters."""
    anchor: str = ""
    """Its id on a page."""

    @property
    def label(self) -> str:
        return f"e{self.number}" if self.event else str(self.number)


def key_marks(key: Document) -> list[Mark]:
    return side_by_side([key])[0]


def side_by_side(
    documents: Sequence[Document], mutual: bool = False, prefix: str = ""
) -> list[list[Mark]]:
    """The marks of a key and of each response. With a ``prefix``, they have anchors.

    A response's mention is unmatched if the key lacks it, and the key's if every response does.
    Among ``mutual`` annotations, none of which is a key, a mention is unmatched if any lacks it.
    """
    columns: list[list[Mark]] = [[] for _ in documents]
    for event, side_of in _SIDES.items():
        sides = list(map(side_of, documents))
        holders = Counter(mention for side in sides for mention in set(side.mentions))
        enough = len(sides) if mutual else min(len(sides), 2)
        shared = {mention for mention in sides[0].mentions if holders[mention] >= enough}
        for column, (side, numbers) in enumerate(zip(sides, _numbers(sides, event), strict=True)):
            stem = f"{prefix}c{column}{'t' if event else 'm'}"
            for chain, members in enumerate(side.chains):
                for member in members:
                    mention, alone = side.mentions[member], len(members) == 1
                    anchor, lacking = prefix and f"{stem}{member}", mention not in shared
                    mark = Mark(mention, numbers[chain], event, alone, lacking, chain, anchor)
                    columns[column].append(mark)
    return columns


def _numbers(sides: Sequence[Side], event: bool) -> Iterator[dict[int, int]]:
    """For each side, the number of each of its chains."""
    numbered: list[_Chain] = []
    in_key = len(sides[0].chains)
    for side in sides:
        chains = _spans(side)
        numbers: dict[int, int] = {}
        for first, known in ((1, numbered[:in_key]), (in_key + 1, numbered[in_key:])):
            free = [i for i in range(len(chains)) if i not in numbers] if known else []
            home = {span: n for n, chain in enumerate(known, first) for span in chain}
            cells = Counter((i, home[span]) for i in free for span in chains[i] if span in home)
            numbers |= best_assignment(cells)
        rest = [i for i in range(len(chains)) if i not in numbers]
        for i in sorted(rest, key=lambda i: len(chains[i]) == 1 and not event):
            numbered.append(chains[i])
            numbers[i] = len(numbered)
        yield numbers


def _spans(side: Side) -> list[_Chain]:
    """The chains' spans. Events that share one are told apart by their order."""
    first: dict[Mention, int] = {}
    spans = [(m, i - first.setdefault(m, i)) for i, m in enumerate(side.mentions)]
    return [[spans[member] for member in chain] for chain in side.chains]
