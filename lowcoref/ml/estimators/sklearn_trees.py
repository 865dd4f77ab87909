"""scikit-learn's trees, copied into our own arrays and read back in terms of the features."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.ml.c45.storage import LEAF, REST, Tree
from lowcoref.ml.columns import Column
from lowcoref.ml.estimators.encoding import Encoding, Kind


def copy_trees(estimators: Sequence[Any], encoding: Encoding, columns: Sequence[Column]) -> Tree:
    """One `Tree` with a root for each fitted ``DecisionTreeClassifier``."""
    trees = [estimator.tree_ for estimator in estimators]
    sizes = [tree.node_count for tree in trees]
    roots = np.cumsum(sizes) - sizes

    def joined(name: str) -> Array:
        return np.concatenate([getattr(tree, name) for tree in trees])

    inner = joined("children_left") >= 0
    sides = np.column_stack([joined("children_left"), joined("children_right")])
    sides += np.repeat(roots, sizes)[:, None]
    encoded = np.where(inner, joined("feature"), 0)
    kind, source = encoding.kind[encoded], encoding.source[encoded]
    equals = inner & (kind == Kind.EQUALS)
    # An indicator's right side holds the value, which is our first branch.
    sides[equals] = sides[equals, ::-1]
    threshold = _round_down(joined("threshold"), np.array([c.counts for c in columns])[source])
    value = np.select([equals, kind == Kind.IS_UNKNOWN], [encoding.value[encoded], REST], threshold)
    unknown_first = (kind == Kind.NUMBER) & joined("missing_go_to_left").astype(bool)

    levels = [roots]
    while inner[levels[-1]].any():
        levels.append(sides[levels[-1][inner[levels[-1]]]].ravel())
    order = np.concatenate(levels)
    split = order[inner[order]]

    def branches(root: float, first: Array, last: Array) -> Array:
        return np.concatenate([np.full(len(roots), root), np.column_stack([first, last]).ravel()])

    parents = np.flatnonzero(inner[order])
    counts = joined("value")[:, 0] * joined("weighted_n_node_samples")[:, None]
    return Tree(
        parent=branches(-1, parents, parents),
        value=branches(REST, value[split], np.full(len(split), REST)),
        share=branches(1.0, unknown_first[split], ~unknown_first[split]),
        counts=np.round(counts[order], 9),
        feature=np.where(inner, source, LEAF)[order],
        nominal=equals[order],
    )


def _round_down(threshold: Array, whole: Array) -> Array:
    """The greatest count or 32-bit float not above each threshold: it divides the rows alike."""
    near = threshold.astype(np.float32)
    below = np.where(near > threshold, np.nextafter(near, np.float32(-np.inf)), near)
    return np.where(whole, np.floor(threshold), below)
