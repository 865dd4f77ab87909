"""Settings that are chosen by the CoNLL F1 of the chains they give on held-out documents."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from lowcoref.decoding.selection import final_chains
from lowcoref.learners.linker import Example, ScoredLinks
from lowcoref.metrics.partition import conll_f1

_TRIED = (0.15, 0.25, 0.35, 0.45, 0.55, 0.65, 0.75)


def best_threshold(quality: Callable[[float], float]) -> float:
    """The top of a parabola through the scores: on a few documents, the best one is luck."""
    scores = [quality(threshold) for threshold in _TRIED]
    if max(scores) == min(scores):
        return 0.5
    grid = np.arange(25, 66) / 100
    return float(grid[np.polyval(np.polyfit(_TRIED, scores, 2), grid).argmax()])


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
