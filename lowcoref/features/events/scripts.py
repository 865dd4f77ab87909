"""Script clusters induced from text, in place of Chambers and Jurafsky's (2010) schema database.

Their schemas group verbs that share a protagonist, which takes a parser and a coreference system.
Here lemmas go together if they are often found within a few sentences of each other: the positive
pointwise mutual information of each pair, merged by average linkage. Unlabelled text has no event
mentions, so every content word takes part.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

import numpy as np

_MOST_LEMMAS = 2000
_LEAST_PASSAGES = 3
_LEAST_TOGETHER = 2
_LEAST_MEAN_INFORMATION = 1.0


def induce_scripts(passages: Sequence[Sequence[str]]) -> dict[str, int]:
    """The cluster of each lemma that falls in one, from the content lemmas of short passages."""
    from scipy.cluster.hierarchy import fcluster, linkage
    from scipy.sparse import csr_matrix
    from scipy.spatial.distance import squareform

    counts = Counter(lemma for passage in passages for lemma in sorted(set(passage)))
    common = [lemma for lemma, n in counts.most_common(_MOST_LEMMAS) if n >= _LEAST_PASSAGES]
    if len(common) < 2:
        return {}
    number = {lemma: k for k, lemma in enumerate(common)}
    cells = [(p, number[w]) for p, words in enumerate(passages) for w in set(words) if w in number]
    found = csr_matrix((np.ones(len(cells)), tuple(np.array(cells).T)))
    together = (found.T @ found).toarray()
    expected = np.outer(together.diagonal(), together.diagonal()) / len(passages)
    information = np.log(np.where(together >= _LEAST_TOGETHER, together / expected, 1).clip(1))
    # Rounded, so that the last digit of a logarithm never decides between two merges.
    ceiling = np.log(len(passages)) + _LEAST_MEAN_INFORMATION
    tree = linkage(squareform((ceiling - information).round(6), checks=False), "average")
    cluster = fcluster(tree, ceiling - _LEAST_MEAN_INFORMATION, "distance")
    sizes = np.bincount(cluster)
    return {lemma: int(c) for lemma, c in zip(common, cluster, strict=True) if sizes[c] > 1}
