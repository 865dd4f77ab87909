"""A weighted set of strings for each mention, compared over all arcs at once."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

import numpy as np

from lowcoref.core.arrays import Array, ranges


class Bags:
    def __init__(self, bags: Iterable[Mapping[str, float] | Iterable[str]]) -> None:
        number: dict[str, int] = {}
        owners: list[int] = []
        items: list[int] = []
        weights: list[float] = []
        count = 0
        for bag in bags:
            weighted = bag if isinstance(bag, Mapping) else dict.fromkeys(bag, 1.0)
            owners += [count] * len(weighted)
            items += [number.setdefault(item, len(number)) for item in weighted]
            weights += weighted.values()
            count += 1
        self.labels = list(number)
        self._width = len(number) + 1
        keys = np.array(owners, dtype=np.int64) * self._width + np.array(items, dtype=np.int64)
        order = np.argsort(keys)
        # The last key is past every bag, so that a search always lands on something.
        self._keys = np.append(keys[order], count * self._width)
        self._weights = np.append(np.array(weights)[order], 0.0)
        self._starts = np.searchsorted(self._keys, np.arange(count + 1) * self._width)
        self.sizes = np.diff(self._starts)
        self._norms = np.sqrt(np.bincount(self._keys // self._width, self._weights**2))

    def shared(self, a: Array, b: Array) -> tuple[Array, Array, Array]:
        """Each item that both bags of a pair hold: the pair, the item, and its weights' product."""
        pair, entry = ranges(self._starts[a], self._starts[a + 1])
        item = self._keys[entry] % self._width
        wanted = b[pair] * self._width + item
        other = np.searchsorted(self._keys, wanted)
        both = self._keys[other] == wanted
        return pair[both], item[both], self._weights[entry[both]] * self._weights[other[both]]

    def overlap(self, a: Array, b: Array) -> Array:
        # Pairs repeat, most of all when the bags are sentences.
        distinct, inverse = np.unique(a * len(self.sizes) + b, return_inverse=True)
        pair, _, product = self.shared(*np.divmod(distinct, max(len(self.sizes), 1)))
        summed: Array = np.bincount(pair, product, len(distinct))[inverse]
        return summed

    def cosine(self, a: Array, b: Array) -> Array:
        """NaN where a bag is empty."""
        norms = self._norms[a] * self._norms[b]
        similarity: Array = self.overlap(a, b) / np.where(norms > 0, norms, np.nan)
        return similarity
