"""BLANC (Recasens and Hovy 2011; Luo et al. 2014): the mean over two classes of links.

Every pair of mentions is a coreference link or a non-coreference link. Both classes are counted
from the sizes of the overlaps, without listing a pair.
"""

from collections import Counter

from lowcoref.metrics.counts import Counts, Score, ratio
from lowcoref.metrics.overlap import Overlap, links


def coreference_links(overlap: Overlap) -> Counts:
    found = sum(map(links, overlap.cells.values()))
    key, response = overlap.key_sizes, overlap.response_sizes
    return Counts(found, sum(map(links, key)), found, sum(map(links, response)))


def non_coreference_links(overlap: Overlap) -> Counts:
    in_key: Counter[int] = Counter()
    in_response: Counter[int] = Counter()
    for (k, r), shared in overlap.cells.items():
        in_key[k] += shared
        in_response[r] += shared
    # Of the pairs of shared mentions, take away those that either side joins.
    joined = sum(map(links, in_key.values())) + sum(map(links, in_response.values()))
    found = links(in_key.total()) - joined + sum(map(links, overlap.cells.values()))
    key, response = overlap.key_sizes, overlap.response_sizes
    return Counts(
        found,
        links(sum(key)) - sum(map(links, key)),
        found,
        links(sum(response)) - sum(map(links, response)),
    )


def blanc(coreference: Counts, non_coreference: Counts, *, either_side: bool = False) -> Score:
    """The mean over the classes that the key has or, with ``either_side``, that either side has."""
    first, second = (
        1 * (counts.recall_denominator + either_side * counts.precision_denominator > 0)
        for counts in (coreference, non_coreference)
    )
    a, b = coreference.score, non_coreference.score
    # A class that is left out has nothing right in it, so it adds 0 to these sums.
    return Score(
        ratio(a.precision + b.precision, first + second),
        ratio(a.recall + b.recall, first + second),
        ratio(a.f1 + b.f1, first + second),
    )
