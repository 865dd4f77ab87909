"""B-cubed (Bagga and Baldwin 1998): for each mention, the share of its chain that is right.

Recall is the sum of |K ∩ R|² / |K| over the number of key mentions. A mention that the other side
lacks earns nothing, and neither side is altered to make up for it (Pradhan et al. 2014).
"""

from math import fsum

from lowcoref.metrics.counts import Counts
from lowcoref.metrics.overlap import Overlap


def b_cubed(overlap: Overlap) -> Counts:
    key, response, cells = overlap.key_sizes, overlap.response_sizes, overlap.cells.items()
    return Counts(
        fsum(shared * shared / key[k] for (k, _), shared in cells),
        sum(key),
        fsum(shared * shared / response[r] for (_, r), shared in cells),
        sum(response),
    )
