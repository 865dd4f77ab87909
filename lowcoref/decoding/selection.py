"""Which of the linked spans are kept, where the detector offered rival boundaries."""

from __future__ import annotations

import numpy as np

from lowcoref.core.arrays import Array, ranges
from lowcoref.decoding.links import chains_of
from lowcoref.mentions.table import MentionTable

_LIKELY = 0.5


def final_chains(table: MentionTable, anaphor: Array, antecedent: Array) -> list[list[int]]:
    """The chains that these links make, as rows, with the likely singletons.

    Of two detected spans that cross, or that overlap within one chain, the less likely goes, unless
    both are likely. Given mentions all stay.
    """
    chains = chains_of(len(table), anaphor, antecedent)
    confidence = table.confidence
    if not table.detected:
        return chains
    chain, kept = np.zeros(len(table), dtype=np.int64), confidence >= _LIKELY
    for number, rows in enumerate(chains):
        if len(rows) > 1:
            chain[rows], kept[rows] = number + 1, True
    a, b = ranges(np.arange(1, len(table) + 1), np.searchsorted(table.start, table.end, "right"))
    crossing = table.end[b] > table.end[a]
    same = (chain[a] == chain[b]) & (chain[a] > 0)
    same &= np.minimum(confidence[a], confidence[b]) < _LIKELY
    rivals = (crossing | same) & kept[a] & kept[b]
    a, b = a[rivals], b[rivals]
    winner, loser = np.where(confidence[a] >= confidence[b], [a, b], [b, a])
    for k in np.argsort(-confidence[winner], kind="stable"):
        kept[loser[k]] &= not kept[winner[k]]
    remaining = [[row for row in rows if kept[row]] for rows in chains]
    return [
        rows for rows in remaining if len(rows) > 1 or (rows and confidence[rows[0]] >= _LIKELY)
    ]
