"""CEAF (Luo 2005): the similarity of the best one-to-one pairing of key and response chains.

The mention-based form measures a pair by φ3 = |K ∩ R|, and the entity-based form by
φ4 = 2 |K ∩ R| / (|K| + |R|). Only chains that share a mention are ever compared.
"""

from collections.abc import Mapping
from math import fsum

from lowcoref.metrics.assignment import best_assignment
from lowcoref.metrics.counts import Counts
from lowcoref.metrics.overlap import Overlap


def ceaf_mentions(overlap: Overlap) -> Counts:
    best = best_similarity(overlap.cells)
    return Counts(best, sum(overlap.key_sizes), best, sum(overlap.response_sizes))


def ceaf_entities(overlap: Overlap) -> Counts:
    key, response = overlap.key_sizes, overlap.response_sizes
    best = best_similarity(
        {(k, r): phi4(shared, key[k], response[r]) for (k, r), shared in overlap.cells.items()}
    )
    return Counts(best, len(key), best, len(response))


def phi4(shared: int, key_size: int, response_size: int) -> float:
    return 2 * shared / (key_size + response_size)


def best_similarity(similarities: Mapping[tuple[int, int], float]) -> float:
    return fsum(similarities[pair] for pair in best_assignment(similarities).items())
