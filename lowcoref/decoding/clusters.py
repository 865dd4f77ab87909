"""Decoding by entity: a mention joins the cluster whose members together are likeliest.

Three earlier mentions of one person, each with probability 0.2, outweigh a stranger with 0.3.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from lowcoref.core.arrays import Array


@dataclass(frozen=True, eq=False)
class Clustering:
    cluster: Array
    """For each mention, the first mention of its cluster."""
    chosen: Array
    """For each link, whether it is the likeliest link into the cluster that its anaphor joined."""


def antecedent_probabilities(anaphor: Array, score: Array, count: int) -> Array:
    """A softmax over each anaphor's links and "no antecedent", whose score is 0."""
    weight = np.exp(np.clip(score, -40, 40))
    probability: Array = weight / (1 + np.bincount(anaphor, weight, count)[anaphor])
    return probability


def cluster_sum(
    count: int,
    anaphor: Array,
    antecedent: Array,
    probability: Array,
    threshold: float,
    apart: Mapping[int, Sequence[int]] | None = None,
) -> Clustering:
    """Links are sorted by anaphor. A cluster is joined if its probability reaches ``threshold``.

    A mention joins no cluster that holds one of its mentions in ``apart``, or that a later one of
    those has the better claim to. Its share for such a cluster goes to its other choices.
    """
    cluster, chosen = list(range(count)), np.zeros(len(anaphor), dtype=bool)
    linked = np.bincount(anaphor, probability, count)
    bounds = np.searchsorted(anaphor, np.arange(count + 1)).tolist()
    earlier, chances = antecedent.tolist(), probability.tolist()

    def masses(mention: int) -> dict[int, float]:
        mass: dict[int, float] = {}
        for link in range(bounds[mention + 1] - 1, bounds[mention] - 1, -1):
            entity = cluster[earlier[link]]
            mass[entity] = mass.get(entity, 0) + chances[link]
        return mass

    for mention in np.flatnonzero((linked >= threshold) & (linked > 0)).tolist():
        links, mass, barred = range(bounds[mention], bounds[mention + 1]), masses(mention), set()
        for other in apart.get(mention, ()) if apart else ():
            if other < mention:
                barred.add(cluster[other])
            else:
                barred |= {
                    each for each, claim in masses(other).items() if claim > mass.get(each, 1)
                }
        left = 1 - sum(mass.pop(entity, 0) for entity in barred)
        best = max(mass, key=mass.__getitem__, default=-1)
        if best >= 0 and mass[best] >= threshold * left:
            cluster[mention] = best
            into = [link for link in reversed(links) if cluster[earlier[link]] == best]
            chosen[max(into, key=chances.__getitem__)] = True
    return Clustering(np.array(cluster, dtype=np.int64), chosen)
