"""The metrics on plain clusters: lists of lists of anything hashable.

Entities and events are both scored here. `count` works on one document, `counts.total` adds
documents up, and `pool` turns the sums into scores.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping

from lowcoref.core.exceptions import choose
from lowcoref.metrics.bcubed import b_cubed
from lowcoref.metrics.blanc import blanc, coreference_links, non_coreference_links
from lowcoref.metrics.ceaf import ceaf_entities, ceaf_mentions
from lowcoref.metrics.counts import Counts, Score, total
from lowcoref.metrics.lea import lea
from lowcoref.metrics.muc import muc
from lowcoref.metrics.overlap import Clusters, Overlap, mentions, overlap_of

# Each metric, with the counts that it needs.
METRICS: dict[str, dict[str, Callable[[Overlap], Counts]]] = {
    "muc": {"muc": muc},
    "bcub": {"bcub": b_cubed},
    "ceafm": {"ceafm": ceaf_mentions},
    "ceafe": {"ceafe": ceaf_entities},
    "blanc": {"coref_links": coreference_links, "noncoref_links": non_coreference_links},
    "lea": {"lea": lea},
    "mentions": {"mentions": mentions},
}
CONLL = ("muc", "bcub", "ceafe")


def count(key: Clusters, response: Clusters, metrics: Iterable[str] = METRICS) -> dict[str, Counts]:
    """One document's counts. Singletons count, so leave them out of both sides to drop them."""
    overlap = overlap_of(key, response)
    return {
        name: counter(overlap)
        for metric in metrics
        for name, counter in choose(METRICS, metric, "metric").items()
    }


def pool(totals: Mapping[str, Counts], *, blanc_either_side: bool = False) -> dict[str, Score]:
    """The score of each metric that was counted."""
    scores = {}
    for name, counts in totals.items():
        if name == "coref_links":
            scores["blanc"] = blanc(counts, totals["noncoref_links"], either_side=blanc_either_side)
        elif name != "noncoref_links":
            scores[name] = counts.score
    return scores


def conll_mean(totals: Mapping[str, Counts]) -> float:
    """The mean F1 of MUC, B-cubed and CEAF-e, in percent."""
    return sum(totals.get(name, Counts()).score.f1 for name in CONLL) / len(CONLL)


def conll_f1(documents: Iterable[tuple[Clusters, Clusters]]) -> float:
    """The CoNLL mean over each document's ``(key, response)``, counting nothing else."""
    return conll_mean(total(count(key, response, CONLL) for key, response in documents))
