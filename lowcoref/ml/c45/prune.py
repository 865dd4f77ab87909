"""Pruning: a subtree that does not earn its leaves becomes one leaf.

Pessimistic error pruning is the method of Zia et al. (2019, section 5.2), after Quinlan (1987).
It adds half an error to every leaf, so a subtree must mend enough errors to pay for its leaves.
"""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from lowcoref.ml.c45.error_based import error_based_prune
from lowcoref.ml.c45.rows import Rows
from lowcoref.ml.c45.storage import Tree


def pessimistic_prune(tree: Tree) -> Tree:
    """Equations 3 to 5 of Zia et al. (2019), from the root down.

    A node t becomes a leaf if ``n'(t) <= n'(T) + SE(n'(T))``, where T is its unpruned subtree.
    """
    as_leaf = tree.errors + 0.5  # n'(t), equation 3
    as_subtree = tree.sum_over_leaves(tree.errors + 0.5)  # n'(T), equation 4
    # Leaves that hold parts of rows can make n'(T) exceed N(t); the variance is then 0.
    variance = as_subtree * np.maximum(tree.weight - as_subtree, 0) / np.maximum(tree.weight, 1e-9)
    return tree.cut(as_leaf <= as_subtree + np.sqrt(variance) + 1e-9)  # equation 5


PRUNINGS: dict[str, Callable[[Tree, Rows, float, bool], Tree]] = {
    "pessimistic": lambda tree, *_: pessimistic_prune(tree),
    "error-based": error_based_prune,
    "none": lambda tree, *_: tree,
}
"""Each takes the arguments of `error_based_prune`."""
