"""The table of how many mentions each key chain shares with each response chain.

Every metric is a function of this table and of the chains' sizes. It has at most one cell for
each mention, so no metric needs to list pairs of mentions or of chains.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from lowcoref.metrics.counts import Counts

Clusters: TypeAlias = Iterable[Iterable[Hashable]]
_T = TypeVar("_T", bound=Hashable)


@dataclass(frozen=True, slots=True)
class Overlap:
    key_sizes: Sequence[int]
    response_sizes: Sequence[int]
    cells: Mapping[tuple[int, int], int]
    """For a key chain and a response chain, the mentions in both. Never 0."""


def chain_numbers(clusters: Iterable[Iterable[_T]]) -> tuple[dict[_T, int], list[int]]:
    """Each mention's chain, and the chains' sizes. A repeated mention stays where it came first."""
    numbers: dict[_T, int] = {}
    sizes: list[int] = []
    for cluster in clusters:
        before, number = len(numbers), len(sizes)
        for mention in cluster:
            numbers.setdefault(mention, number)
        if len(numbers) > before:
            sizes.append(len(numbers) - before)
    return numbers, sizes


def distinct(clusters: Iterable[Iterable[_T]]) -> list[list[_T]]:
    """The clusters with each mention only where it came first, and none left empty."""
    numbers, sizes = chain_numbers(clusters)
    kept: list[list[_T]] = [[] for _ in sizes]
    for mention, number in numbers.items():
        kept[number].append(mention)
    return kept


def overlap_of(key: Clusters, response: Clusters) -> Overlap:
    in_key, key_sizes = chain_numbers(key)
    in_response, response_sizes = chain_numbers(response)
    cells = Counter((k, in_response[m]) for m, k in in_key.items() if m in in_response)
    return Overlap(key_sizes, response_sizes, cells)


def links(size: int) -> int:
    """The number of pairs among ``size`` mentions."""
    return size * (size - 1) // 2


def mentions(overlap: Overlap) -> Counts:
    """Mention identification: the mentions on both sides, whatever their chains."""
    found = sum(overlap.cells.values())
    return Counts(found, sum(overlap.key_sizes), found, sum(overlap.response_sizes))
