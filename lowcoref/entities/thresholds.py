"""Choosing a decoder and its threshold by CoNLL F1, from scores that no model was trained on."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from lowcoref.core.arrays import Array
from lowcoref.decoding.links import DECODERS, chains_of, true_chains
from lowcoref.metrics.partition import conll_f1
from lowcoref.ml.threshold_search import best_settings

THRESHOLDS = (0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)


@dataclass(frozen=True, eq=False)
class HeldOut:
    """The scored candidates of one document, and the true entity of each of its mentions."""

    entity: Array
    anaphor: Array
    antecedent: Array
    score: Array


def best_decoding(
    documents: Sequence[HeldOut], decoders: Sequence[str], thresholds: Sequence[float]
) -> tuple[str, float]:
    """The best pair of settings. Of equals, the first decoder and the threshold nearest 0.5."""
    keys = [true_chains(document.entity.tolist()) for document in documents]

    def quality(decoder: str, threshold: float) -> float:
        responses = [_chains(document, decoder, threshold) for document in documents]
        return conll_f1(list(zip(keys, responses, strict=True)))

    ordered = sorted(thresholds, key=lambda threshold: abs(threshold - 0.5))
    trials = [(decoder, threshold) for decoder in decoders for threshold in ordered]
    return best_settings(trials, lambda trial: quality(*trial))[0]


def _chains(document: HeldOut, decoder: str, threshold: float) -> list[list[int]]:
    chosen = DECODERS[decoder](document.anaphor, document.antecedent, document.score, threshold)
    chains = chains_of(len(document.entity), document.anaphor[chosen], document.antecedent[chosen])
    return [chain for chain in chains if len(chain) > 1]
