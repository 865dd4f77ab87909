"""From scored pairs to chains.

A decoder chooses among the candidate links whose score reaches a threshold. Closest-first (Soon
et al. 2001) gives each mention its nearest such antecedent, best-first (Ng and Cardie 2002) its
highest-scoring one, and merge (McCarthy and Lehnert 1995) all of them. Chains are the connected
groups of chosen links. Mentions are rows of a table in reading order, and pairs come in any order.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypeAlias

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.core.union_find import connected

Decoder: TypeAlias = Callable[[Array, Array, Array, float], Array]
"""From anaphors, antecedents, scores and a threshold to a mask of the chosen links."""


def closest_first(anaphor: Array, antecedent: Array, score: Array, threshold: float) -> Array:
    passing = np.flatnonzero(score >= threshold)
    order = np.lexsort((antecedent[passing], anaphor[passing]))
    return _last_of_each(anaphor, passing[order])


def best_first(anaphor: Array, antecedent: Array, score: Array, threshold: float) -> Array:
    """Among equal scores, the nearest antecedent wins."""
    passing = np.flatnonzero(score >= threshold)
    order = np.lexsort((antecedent[passing], score[passing], anaphor[passing]))
    return _last_of_each(anaphor, passing[order])


def merge(anaphor: Array, antecedent: Array, score: Array, threshold: float) -> Array:
    return score >= threshold


DECODERS: dict[str, Decoder] = {
    "closest-first": closest_first,
    "best-first": best_first,
    "merge": merge,
}


def chains_of(count: int, anaphor: Array, antecedent: Array) -> list[list[int]]:
    """The groups that these links make of ``count`` rows, in order. A lone row is a group too."""
    links = zip(anaphor.tolist(), antecedent.tolist(), strict=True)
    return [list(group) for group in connected(range(count), links)]


def rows_by_label(labels: Iterable[int]) -> list[list[int]]:
    """The rows that share each label, in order. Those with a negative label are in no group."""
    groups: dict[int, list[int]] = {}
    for row, label in enumerate(labels):
        if label >= 0:
            groups.setdefault(label, []).append(row)
    return list(groups.values())


def true_chains(entities: Iterable[int]) -> list[list[int]]:
    """The rows of each entity that has two or more."""
    return [rows for rows in rows_by_label(entities) if len(rows) > 1]


def _last_of_each(anaphor: Array, ordered: Array) -> Array:
    """A mask of each anaphor's last link among ``ordered``, which is sorted by anaphor."""
    chosen = np.zeros(len(anaphor), dtype=bool)
    chosen[ordered[np.diff(anaphor[ordered], append=-1) != 0]] = True
    return chosen
