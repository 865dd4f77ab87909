"""The mention overlap ratio, MOR (Žabokrtský et al. 2022): how well mentions' words are found.

Mentions are paired one to one so that they share the most nodes, whatever their chains and heads.
"""

from collections import Counter
from collections.abc import Sequence

from lowcoref.metrics.ceaf import best_similarity
from lowcoref.metrics.counts import Counts
from lowcoref.metrics.nodes import Node, Span


def mention_overlap(key: Sequence[Span], response: Sequence[Span]) -> Counts:
    covering: dict[Node, list[int]] = {}
    for r, span in enumerate(response):
        for node in span.nodes:
            covering.setdefault(node, []).append(r)
    shared = best_similarity(
        Counter(
            (k, r) for k, span in enumerate(key) for n in span.nodes for r in covering.get(n, ())
        )
    )
    return Counts(
        shared, sum(len(s.nodes) for s in key), shared, sum(len(s.nodes) for s in response)
    )
