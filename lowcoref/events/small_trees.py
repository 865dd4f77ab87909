"""Scores of boosted trees of eight leaves or fewer, without LightGBM, whose import takes seconds.

This is QuickScorer (Lucchese et al. 2015). A tree's leaves are the bits of a byte, from left to
right. Each split that sends a row right strikes out the leaves on its left, and the row's leaf is
the first that remains. So all the splits of all the trees are tested at once.
"""

from __future__ import annotations

import numpy as np

from lowcoref.arrays import Array

LEAVES = 8
_ROWS_AT_ONCE = 1024
_FIRST_BIT = [max((byte & -byte).bit_length() - 1, 0) for byte in range(256)]
# Bits of LightGBM's decision_type.
_DEFAULT_LEFT, _NAN_IS_MISSING = 2, 8


class SmallTrees:
    def __init__(self, text: str) -> None:
        """``text`` is LightGBM's text format, with numeric splits alone."""
        trees = [
            {name: values.split() for name, _, values in (x.partition("=") for x in t.splitlines())}
            for t in text.split("\nTree=")[1:]
        ]
        # A split is a feature, a threshold, and whether NaN goes right. Many trees share one.
        self._splits: dict[tuple[int, float, bool], int] = {(0, np.inf, False): 0}
        self._split = np.zeros((LEAVES - 1, len(trees)), dtype=np.int64)
        self._struck = np.zeros((LEAVES - 1, len(trees), 1), dtype=np.uint8)
        values = np.zeros((len(trees), LEAVES))
        for number, tree in enumerate(trees):
            leaves: list[int] = []
            self._walk(number, tree, 0 if len(tree["leaf_value"]) > 1 else ~0, leaves)
            values[number, : len(leaves)] = [float(tree["leaf_value"][leaf]) for leaf in leaves]
        self._values = values[:, _FIRST_BIT]
        self._feature, self._threshold, self._nan_right = map(
            np.array, zip(*self._splits, strict=True)
        )

    def scores(self, features: Array) -> Array:
        scores = np.zeros(len(features))
        offsets = 256 * np.arange(len(self._values), dtype=np.int32)[:, None]
        for start in range(0, len(features), _ROWS_AT_ONCE):
            values = features[start : start + _ROWS_AT_ONCE].T.copy()[self._feature]
            right = (values > self._threshold[:, None]) | (
                np.isnan(values) & self._nan_right[:, None]
            )
            struck = np.bitwise_or.reduce(right[self._split].view(np.uint8) * self._struck)
            scores[start : start + _ROWS_AT_ONCE] = self._values.take(offsets + ~struck).sum(axis=0)
        return scores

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
