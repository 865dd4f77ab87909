"""Krippendorff's alpha over chains, with the MASI distance of Passonneau (2006).

A unit is a mention that any annotator of its document marked. An annotator's value for it is the
set of mentions in its chain, itself included, or the empty set if they did not mark it. With n
values in all, and m for a unit,

    alpha = 1 - (n - 1) * sum over units of (distances within the unit / (m - 1)) / all distances

where distances are summed over ordered pairs of values. Chains that share no mention are at
distance 1, so both sums come from the tables of overlaps, without listing pairs of mentions.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from lowcoref.metrics.overlap import overlap_of


class AlphaCounts(NamedTuple):
    values: int = 0
    unmarked: int = 0
    """The values that are the empty set."""
    observed: float = 0.0
    """The distances within units, each unit's over its annotators less one."""
    similarity: float = 0.0
    """MASI summed over all ordered pairs of the other values."""


def masi(shared: int, first: int, second: int) -> float:
    """The similarity of two sets of these sizes: Jaccard's index times a weight for their relation.

    The weight is 1 for equal sets, 2/3 if one holds the other, and 1/3 if they only intersect.
    """
    weight = 1 if shared == first == second else 2 / 3 if shared == min(first, second) else 1 / 3
    return weight * shared / (first + second - shared)


def alpha_counts(annotations: Sequence[Sequence[Sequence[Hashable]]]) -> AlphaCounts:
    """One document's counts, from the chains of each of its two or more annotators."""
    units = {mention for chains in annotations for chain in chains for mention in chain}
    sizes = [len(chain) for chains in annotations for chain in chains]
    observed, similarity = 0.0, float(sum(size * size for size in sizes))
    for pair in combinations(annotations, 2):
        table = overlap_of(*pair)
        observed += sum(table.key_sizes) + sum(table.response_sizes) - sum(table.cells.values())
        for (a, b), shared in table.cells.items():
            first, second = table.key_sizes[a], table.response_sizes[b]
            alike = masi(shared, first, second)
            observed -= shared * alike
            similarity += 2 * first * second * alike
    values = len(units) * len(annotations)
    return AlphaCounts(
        values, values - sum(sizes), 2 * observed / (len(annotations) - 1), similarity
    )


def alpha(documents: Iterable[AlphaCounts]) -> float | None:
    """None if there is no unit. If all values are equal, the formula has 0/0, and this gives 1."""
    pooled = AlphaCounts(*map(sum, zip(*documents, strict=True)))
    if not pooled.values:
        return None
    expected = pooled.values**2 - pooled.unmarked**2 - pooled.similarity
    return 1 - (pooled.values - 1) * pooled.observed / expected if expected else 1.0
