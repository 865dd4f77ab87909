"""A span that stands in two chains, counted as the CorefUD scorer counts it.

Readers leave such a span in one chain. That scorer keeps it in every chain, where each copy adds
to the chain's size; looked up from the other side, it belongs to the last of them. Recall and
precision then come from different tables, and CEAF from a third.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from lowcoref.core.document import Document, Mention, kept_by_reader
from lowcoref.metrics.counts import Counts
from lowcoref.metrics.overlap import Overlap, distinct
from lowcoref.metrics.partition import METRICS


def chains_as_written(document: Document) -> Sequence[Sequence[Mention]]:
    """The chains of the document's file, shared spans included, unless they have been replaced."""
    kept = kept_by_reader(document)
    written: Sequence[Sequence[Mention]] = getattr(kept, "chains_as_written", ())
    if written and set(map(frozenset, distinct(written))) == set(map(frozenset, document.chains)):
        return written
    return document.chains


def count_shared(
    key: Sequence[Sequence[int]], response: Sequence[Sequence[int]]
) -> dict[str, Counts]:
    """As `partition.count`, for chains that may share members."""
    in_key, in_response = _homes(key), _homes(response)
    common = [(homes, in_response[m]) for m, homes in in_key.items() if m in in_response]
    sizes = [len(chain) for chain in key], [len(chain) for chain in response]
    recall = Overlap(*sizes, Counter((k, rs[-1]) for ks, rs in common for k in ks))
    precision = Overlap(*sizes, Counter((ks[-1], r) for ks, rs in common for r in rs))
    both = Overlap(*sizes, Counter((k, r) for ks, rs in common for k in ks for r in rs))
    tables = {"ceafm": (both, both), "ceafe": (both, both), "blanc": (recall, recall)}
    counts = {}
    for metric, counters in METRICS.items():
        first, second = tables.get(metric, (recall, precision))
        for name, counter in counters.items():
            counts[name] = Counts(*counter(first)[:2], *counter(second)[2:])
    return counts


def _homes(chains: Sequence[Sequence[int]]) -> dict[int, list[int]]:
    homes: dict[int, list[int]] = {}
    for number, chain in enumerate(chains):
        for member in chain:
            homes.setdefault(member, []).append(number)
    return homes
