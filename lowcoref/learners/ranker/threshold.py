"""Settings that are chosen by the CoNLL F1 of the chains they give on held-out documents."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from lowcoref.decoding.selection import final_chains
from lowcoref.learners.linker import Example, ScoredLinks
from lowcoref.metrics.partition import conll_f1

_TRIED = np.array([0.08, 0.12, 0.17, 0.23, 0.3, 0.38, 0.47, 0.57, 0.68, 0.8])


def best_threshold(quality: Callable[[float], float]) -> float:
    """Each score is averaged with its neighbours': on a few documents, the best one is luck."""
    scores = np.array([quality(threshold) for threshold in _TRIED])
    smoothed = np.convolve(scores, [1, 2, 1], mode="valid")
    best = _TRIED[1:-1][smoothed == smoothed.max()]
    return float(best[np.abs(best - 0.4).argmin()])


def linking_quality(examples: Sequence[Example], links: Sequence[ScoredLinks]) -> float:
    """CoNLL F1 without singletons."""
    sides = []
    for example, made in zip(examples, links, strict=True):
        chains = final_chains(
            example.table, made.anaphor[made.chosen], made.antecedent[made.chosen]
        )
        sides.append((_true_chains(example), [chain for chain in chains if len(chain) > 1]))
    return conll_f1(sides)


def _true_chains(example: Example) -> list[list[int]]:
    chains: dict[int, list[int]] = {}
    for row, entity in enumerate([*example.entity.tolist(), *example.missed]):
        chains.setdefault(entity, []).append(row)
    return [chain for entity, chain in chains.items() if entity >= 0 and len(chain) > 1]
