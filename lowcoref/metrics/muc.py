"""MUC (Vilain et al. 1995): the share of the links needed to build the chains that are found.

A chain of n mentions needs n - 1 links, and the other side supplies all but one for each part
that it cuts the chain into. One chain for everything scores well, so never read MUC alone.
"""

from lowcoref.metrics.counts import Counts
from lowcoref.metrics.overlap import Overlap


def muc(overlap: Overlap) -> Counts:
    found = sum(overlap.cells.values()) - len(overlap.cells)
    key, response = overlap.key_sizes, overlap.response_sizes
    return Counts(found, sum(key) - len(key), found, sum(response) - len(response))
