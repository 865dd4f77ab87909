"""Settings that are chosen by the CoNLL F1 of the chains they give on held-out documents."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from lowcoref.decoding.links import true_chains
from lowcoref.decoding.selection import final_chains
from lowcoref.entities.linkers.linker import Example, ScoredLinks
from lowcoref.metrics.partition import conll_f1
from lowcoref.ml.threshold_search import best_settings

_TRIED = (0.08, 0.12, 0.17, 0.23, 0.3, 0.38, 0.47, 0.57, 0.68, 0.8)
_SHARE_OF_F1 = 0.48


def best_threshold(quality: Callable[[float], float]) -> float:
    best = best_settings(_TRIED, quality, (1, 2, 1), ends=False)
    return min(best, key=lambda threshold: abs(threshold - 0.4))


def expected_threshold(quality: Callable[[float], float]) -> float:
    """For calibrated probabilities, F1 is best at a threshold of about half its own value.

    So only the level of ``quality`` is used, which a weaker model's scores give well enough.
    Where their own best threshold lies says little of the stronger model's.
    """
    return round(max(_SHARE_OF_F1 * quality(0.3) / 100, _TRIED[1]), 2)


def linking_quality(examples: Sequence[Example], links: Sequence[ScoredLinks]) -> float:
    """CoNLL F1 without singletons."""
    sides = []
    for example, made in zip(examples, links, strict=True):
        chains = final_chains(
            example.table, made.anaphor[made.chosen], made.antecedent[made.chosen]
        )
        key = true_chains([*example.entity.tolist(), *example.missed])
        sides.append((key, [chain for chain in chains if len(chain) > 1]))
    return conll_f1(sides)
