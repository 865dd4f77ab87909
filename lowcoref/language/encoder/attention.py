"""Where an encoder's attention heads look from each word. Some look from a pronoun to its noun.

Only a head's strongest targets are kept, each in 16 bits: 10 for how far away the target is, and
6 for the square root of its weight. Such arrays are (n_words, n_heads, TARGETS), and those of
several documents can be put end to end.
"""

from __future__ import annotations

import numpy as np

from lowcoref.core.arrays import Array

TARGETS = 4
REACH = 512
_LEVELS = 64
_WEIGHTS = (np.arange(_LEVELS, dtype=np.float32) / (_LEVELS - 1)) ** 2
_ROWS_AT_ONCE = 1024


def packed(offsets: Array, weights: Array) -> Array:
    """From how many words later each target lies, and the share of attention that it gets."""
    level = np.rint(np.sqrt(weights.astype(np.float32).clip(0, 1)) * (_LEVELS - 1))
    return np.asarray((offsets + REACH) * _LEVELS + level, dtype=np.uint16)


def paid(attention: Array, words: Array, start: Array, end: Array) -> Array:
    """(n, n_heads) the square root of the attention that each word pays to its span."""
    found = np.zeros((len(words), attention.shape[1]), dtype=np.float32)
    first, last = ((edge - words + REACH).clip(-1, 2 * REACH) for edge in (start, end))
    for at in range(0, len(words), _ROWS_AT_ONCE):
        rows = slice(at, at + _ROWS_AT_ONCE)
        own = attention[words[rows]].reshape(len(words[rows]), -1)
        place = (own // _LEVELS).view(np.int16)
        low, high = (edge[rows, None].astype(np.int16) for edge in (first, last))
        hits = np.flatnonzero((place >= low) & (place <= high))
        weights = _WEIGHTS[own.ravel()[hits] % _LEVELS]
        sums = np.bincount(hits // TARGETS, weights, found[rows].size)
        found[rows] = sums.reshape(found[rows].shape)
    return np.sqrt(found, out=found)
