"""A set of words for each mention, and how many words the two mentions of each pair share."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import chain

import numpy as np

from lowcoref.core.arrays import Array, appended, codes, ranges

LONGEST_BAG = 24
"""Words past this many are left out, so that a very long span costs no more than a long one."""


@dataclass(frozen=True, eq=False)
class WordSets:
    row: Array
    """With ``word``: the members, sorted by row and then by word."""
    word: Array
    size: Array
    weight: Array | None
    """Of each member. With none, each weighs 1."""
    _offset: Array
    _members: Array
    _signature: Array

    @classmethod
    def of_spans(cls, ids: Array, counts: Array, start: Array, end: Array) -> WordSets:
        """For each span, the distinct ``ids`` of its words that ``counts`` marks."""
        before = appended(0, np.cumsum(counts))
        first = before[start]
        row, position = ranges(first, np.minimum(before[end + 1], first + LONGEST_BAG))
        return cls._of_members(np.unique(row << 32 | ids[counts][position]), len(start), None)

    @classmethod
    def of(cls, sets: Iterable[Mapping[str, float] | Iterable[str]]) -> WordSets:
        """From strings, with or without weights. They are numbered by first appearance."""
        weighted = [s if isinstance(s, Mapping) else dict.fromkeys(s, 1.0) for s in sets]
        row = np.repeat(np.arange(len(weighted)), [len(words) for words in weighted])
        members = row << 32 | codes(chain.from_iterable(weighted))
        weight = np.array([value for words in weighted for value in words.values()])
        order = np.argsort(members)
        return cls._of_members(members[order], len(weighted), weight[order])

    @classmethod
    def _of_members(cls, members: Array, count: int, weight: Array | None) -> WordSets:
        row, word = members >> 32, members & 0xFFFFFFFF
        size = np.bincount(row, minlength=count)
        offset = np.cumsum(size) - size
        signature = np.zeros(count, dtype=np.int64)
        signature[size > 0] = np.bitwise_or.reduceat(1 << (word & 63), offset[size > 0])
        return cls(row, word, size, weight, offset, members, signature)

    def common(self, first: Array, second: Array) -> tuple[Array, Array, Array]:
        """Each word that both rows of a pair hold: the pair, and its place among each's members."""
        # Most pairs share nothing, and one bit for each word shows that without a search.
        maybe = (self._signature[first] & self._signature[second] != 0).nonzero()[0]
        if not len(maybe):
            return maybe, maybe, maybe
        begin = self._offset[second[maybe]]
        pair, member = ranges(begin, begin + self.size[second[maybe]])
        place, found = self._find(first[maybe][pair], self.word[member])
        return maybe[pair[found]], place[found], member[found]

    def shared(self, first: Array, second: Array) -> Array:
        """How many words the rows of each pair share."""
        return np.bincount(self.common(first, second)[0], minlength=len(first))

    def overlap(self, first: Array, second: Array) -> Array:
        """The dot product of the two rows' weights."""
        # Pairs repeat, most of all when the rows are sentences.
        distinct, inverse = np.unique(first * len(self.size) + second, return_inverse=True)
        pair, one, other = self.common(*np.divmod(distinct, max(len(self.size), 1)))
        product = None if self.weight is None else self.weight[one] * self.weight[other]
        summed: Array = np.bincount(pair, product, len(distinct))[inverse]
        return summed

    def cosine(self, first: Array, second: Array) -> Array:
        """NaN where a row is empty."""
        squares = None if self.weight is None else self.weight**2
        lengths = np.sqrt(np.bincount(self.row, squares, len(self.size)))
        norms = lengths[first] * lengths[second]
        similarity: Array = self.overlap(first, second) / np.where(norms > 0, norms, np.nan)
        return similarity

    def hold(self, row: Array, word: Array) -> Array:
        """Whether each row holds the word beside it."""
        return self._find(row, word)[1] if len(self._members) else np.zeros(len(row), dtype=bool)

    def _find(self, row: Array, word: Array) -> tuple[Array, Array]:
        wanted = row << 32 | word
        place = self._members.searchsorted(wanted)
        return place, self._members.take(place, mode="clip") == wanted
