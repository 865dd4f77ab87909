"""Scores of boosted trees without LightGBM, whose import takes seconds.

This is QuickScorer (Lucchese et al. 2015). A tree's leaves are the bits of a number, from left to
right. Each split that sends a row right strikes out the leaves on its left, and the row's leaf is
the first that remains. So all the splits of all the trees are tested at once.
"""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from lowcoref.core.arrays import Array

MOST_LEAVES = 16
_ROWS_AT_ONCE = 256
# For each set of struck leaves, the first that remains.
_FIRST_LEFT = np.log2(~np.arange(1 << MOST_LEAVES) & np.arange(1, (1 << MOST_LEAVES) + 1))
_FIRST_LEFT = _FIRST_LEFT.astype(np.uint8)
# Bits of LightGBM's decision_type.
_DEFAULT_LEFT, _NAN_IS_MISSING = 2, 8


class QuickScorer:
    def __init__(self, text: str) -> None:
        """``text`` is LightGBM's text format, with numeric splits alone."""
        trees = [
            {name: values.split() for name, _, values in (x.partition("=") for x in t.splitlines())}
            for t in text.split("\nTree=")[1:]
        ]
        self._trees = trees
        self._of_leaf: Array | None = None
        most = max((len(tree["leaf_value"]) for tree in trees), default=1)
        # A split is a feature, a threshold, and whether NaN goes right. Many trees share one.
        self._splits: dict[tuple[int, float, bool], int] = {(0, np.inf, False): 0}
        self._split = np.zeros((most - 1, len(trees)), dtype=np.int64)
        self._struck = np.zeros((most - 1, len(trees), 1), dtype=np.uint16)
        self._values = np.zeros((len(trees), MOST_LEAVES))
        for number, tree in enumerate(trees):
            leaves: list[int] = []
            self._walk(number, tree, 0 if len(tree["leaf_value"]) > 1 else ~0, leaves)
            self._values[number, : len(leaves)] = [float(tree["leaf_value"][k]) for k in leaves]
        feature, threshold, nan_right = map(np.array, zip(*self._splits, strict=True))
        self._column = 2 * feature + nan_right
        # Rounded down, a threshold divides single-precision values as the exact one does.
        near = np.clip(threshold, -1e38, 1e38).astype(np.float32)
        self._threshold = np.where(near > threshold, np.nextafter(near, -np.inf), near)[:, None]

    def scores(self, features: Array) -> Array:
        scores = np.zeros(len(features))
        for rows, leaf in self._leaves(features):
            scores[rows] = self._values.take(leaf).sum(axis=0)
        return scores

    def contributions(self, features: Array) -> Array:
        """What each feature adds to each row's score: the change in value at each of its splits."""
        of_leaf = self._changes(features.shape[1])
        parts = np.zeros(features.shape)
        for rows, leaf in self._leaves(features):
            for of_tree in leaf:
                parts[rows] += of_leaf[of_tree]
        return parts

    def _changes(self, width: int) -> Array:
        if self._of_leaf is None:
            self._of_leaf = np.zeros((self._values.size, width))
            for number, tree in enumerate(self._trees):
                if len(tree["leaf_value"]) > 1:
                    paths = _paths(tree, 0, np.zeros(width))
                    self._of_leaf[MOST_LEAVES * number :][: len(paths)] = paths
        return self._of_leaf

    def _leaves(self, features: Array) -> Iterator[tuple[slice, Array]]:
        """Blocks of rows, and their leaf in each tree, as a place in the table of all leaves."""
        offsets = MOST_LEAVES * np.arange(len(self._values))[:, None]
        for start in range(0, len(features), _ROWS_AT_ONCE):
            block = features[start : start + _ROWS_AT_ONCE].T.astype(np.float32)
            # Each feature twice: with NaN as the lowest value, and as the highest.
            both = np.stack([np.fmax(block, -np.inf), np.fmin(block, np.inf)], axis=1)
            right = both.reshape(-1, block.shape[1])[self._column] > self._threshold
            ones = right.astype(np.uint16)
            struck = np.zeros((len(offsets), block.shape[1]), dtype=np.uint16)
            for split, leaves in zip(self._split, self._struck, strict=True):
                struck |= ones[split] * leaves
            yield slice(start, start + _ROWS_AT_ONCE), offsets + _FIRST_LEFT.take(struck)

    def _walk(self, number: int, tree: dict[str, list[str]], node: int, leaves: list[int]) -> None:
        """Note the splits under a node, and add its leaves from left to right."""
        if node < 0:
            leaves.append(~node)
            return
        first = len(leaves)
        self._walk(number, tree, int(tree["left_child"][node]), leaves)
        self._struck[node, number] = (1 << len(leaves)) - (1 << first)
        threshold, kind = float(tree["threshold"][node]), int(tree["decision_type"][node])
        # Where training met no NaN, LightGBM reads it as 0.
        nan_right = not kind & _DEFAULT_LEFT if kind & _NAN_IS_MISSING else threshold < 0
        split = int(tree["split_feature"][node]), threshold, nan_right
        self._split[node, number] = self._splits.setdefault(split, len(self._splits))
        self._walk(number, tree, int(tree["right_child"][node]), leaves)


def _paths(tree: dict[str, list[str]], node: int, changes: Array) -> list[Array]:
    """For each leaf under a node, from left to right, each feature's changes on the way to it."""
    if node < 0:
        return [changes]
    paths = []
    for child in (int(tree["left_child"][node]), int(tree["right_child"][node])):
        value = tree["leaf_value"][~child] if child < 0 else tree["internal_value"][child]
        onward, change = changes.copy(), float(value) - float(tree["internal_value"][node])
        onward[int(tree["split_feature"][node])] += change
        paths += _paths(tree, child, onward)
    return paths
