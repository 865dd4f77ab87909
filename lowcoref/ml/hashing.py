"""Feature hashing over whole columns. The hashes are part of the model format: never change them.

A template is a name and one or more integer columns. Each row of it is hashed to one of
``SLOTS`` weights, so that a model needs no dictionary of features.
"""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from lowcoref.core.arrays import Array, shifted, span_sums

SLOT_BITS = 22
SLOTS = 1 << SLOT_BITS
_MULTIPLIER = np.uint32(0x9E3779B1)


@lru_cache(maxsize=1 << 16)
def text_hash(text: str) -> int:
    return zlib.crc32(text.encode("utf-8", "replace"))


def text_hashes(texts: Sequence[str]) -> Array:
    return np.fromiter(map(text_hash, texts), np.uint32, len(texts))


def mix(first: Array, *others: Array) -> Array:
    """One hash for each row of these integer columns."""
    mixed = first.astype(np.uint32)
    for column in others:
        mixed *= _MULTIPLIER
        mixed ^= mixed >> np.uint32(15)
        np.add(mixed, column, out=mixed, casting="unsafe", dtype=np.uint32)
    return mixed


def string_hashes(column: Array, starts: Array, ends: Array) -> Array:
    """A hash of each span's sequence of values, made of its first value and its bigrams."""
    bigrams = mix(column, shifted(column, 1), column).astype(np.int64)
    return mix(column[starts], span_sums(bigrams, starts, ends - 1), ends - starts)


class Templates:
    """Collects templates, and gives their slots. Templates of one name share their weights."""

    def __init__(self) -> None:
        self.names: list[str] = []
        self._columns: list[Array] = []

    def add(self, name: str, *columns: Array) -> None:
        self.names.append(name)
        self._columns.append(columns[0] if len(columns) == 1 else mix(*columns))

    def __len__(self) -> int:
        return len(self.names)

    def slots(self, only: Iterable[str] | None = None) -> Array:
        """(n_templates, n_items), of every template or of those that a model names."""
        wanted = frozenset(self.names if only is None else only)
        kept = [k for k, name in enumerate(self.names) if name in wanted]
        slots = np.array([self._columns[k] for k in kept], dtype=np.uint32)
        slots = slots.reshape(len(kept), len(self._columns[0]))
        slots *= _MULTIPLIER
        slots ^= text_hashes([self.names[k] for k in kept])[:, None]
        slots *= _MULTIPLIER
        slots >>= np.uint32(32 - SLOT_BITS)
        return slots.view(np.int32)
