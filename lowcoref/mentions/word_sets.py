"""A set of words for each mention, and how many words the two mentions of each pair share."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from lowcoref.core.arrays import Array, ranges

LONGEST_BAG = 24
"""Words past this many are left out, so that a very long span costs no more than a long one."""


@dataclass(frozen=True, eq=False)
class Bags:
    row: Array
    """With ``word``: the members, sorted by row and then by word."""
    word: Array
    size: Array
    _offset: Array
    _members: Array
    _signature: Array

    @classmethod
    def of(cls, ids: Array, counts: Array, start: Array, end: Array) -> Bags:
        """For each span, the distinct ``ids`` of its words that ``counts`` marks."""
        before = np.append(0, np.cumsum(counts))
        first = before[start]
        row, position = ranges(first, np.minimum(before[end + 1], first + LONGEST_BAG))
        members = np.unique(row << 32 | ids[counts][position])
        row, word = members >> 32, members & 0xFFFFFFFF
        size = np.bincount(row, minlength=len(start))
        offset = np.cumsum(size) - size
        signature = np.zeros(len(start), dtype=np.int64)
        signature[size > 0] = np.bitwise_or.reduceat(1 << (word & 63), offset[size > 0])
        return cls(row, word, size, offset, members, signature)

    def shared(self, first: Array, second: Array) -> Array:
        # Most pairs share nothing, and one bit for each word shows that without a search.
        maybe = (self._signature[first] & self._signature[second] != 0).nonzero()[0]
        if not len(maybe):
            return np.zeros(len(first), dtype=np.intp)
        begin = self._offset[second[maybe]]
        pair, member = ranges(begin, begin + self.size[second[maybe]])
        found = self.hold(first[maybe][pair], self.word[member])
        return np.bincount(maybe[pair[found]], minlength=len(first))

    def hold(self, row: Array, word: Array) -> Array:
        """Whether each row's bag holds the word beside it."""
        if not len(self._members):
            return np.zeros(len(row), dtype=bool)
        wanted = row << 32 | word
        found: Array = self._members.take(self._members.searchsorted(wanted), mode="clip") == wanted
        return found
