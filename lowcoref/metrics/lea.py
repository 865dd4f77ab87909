"""LEA (Moosavi and Strube 2016): the share of each chain's links that is found, by chain size.

A singleton has one link, to itself, which is found if it is a singleton on the other side too.
"""

from math import fsum

from lowcoref.metrics.counts import Counts
from lowcoref.metrics.overlap import Overlap, links


def lea(overlap: Overlap) -> Counts:
    key, response, cells = overlap.key_sizes, overlap.response_sizes, overlap.cells.items()
    return Counts(
        fsum(_resolved(shared, key[k], response[r]) for (k, r), shared in cells),
        sum(key),
        fsum(_resolved(shared, response[r], key[k]) for (k, r), shared in cells),
        sum(response),
    )


def _resolved(shared: int, size: int, other_size: int) -> float:
    return float(other_size == 1) if size == 1 else size * links(shared) / links(size)
