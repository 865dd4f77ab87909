"""Features from a frozen encoder's vectors. They are unknown in a model that has no encoder."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from lowcoref.core.arrays import Array, over_spans
from lowcoref.features.definition import define
from lowcoref.mentions.detector.probes import unit
from lowcoref.mentions.table import MentionTable
from lowcoref.ml.probe import Inputs

_DISTANCES = np.array([1, 2, 3, 5, 8, 16, 32])
_PAIRS_AT_ONCE = 4096


@define("encoder", "ENC_PAIR")
def encoder_pair(table: MentionTable, i: Array, j: Array) -> Array:
    """The log odds that the two corefer, from a probe of their vectors."""
    if (probe := table.text.pair_probe) is None:
        return np.full(len(i), np.nan)
    return probe.scores(pair_inputs([table], i, j), len(i))[:, 0]


@define("encoder", "ENC_SPANS")
def encoder_span_cosine(table: MentionTable, i: Array, j: Array) -> Array:
    """The cosine between the mean vectors of the two mentions."""
    return _cosines(table, 0, i, j)


@define("encoder", "ENC_HEADS")
def encoder_head_cosine(table: MentionTable, i: Array, j: Array) -> Array:
    """The cosine between the vectors of their heads."""
    return _cosines(table, 1, i, j)


def pair_inputs(tables: Sequence[MentionTable], i: Array, j: Array) -> Inputs:
    """Products and sums of the two mentions' vectors, their kinds, and where they stand.

    ``i`` and ``j`` count the rows of all the tables, end to end.
    """
    vectors = np.concatenate([table.derived(_vectors) for table in tables])
    scale = np.float32(vectors.shape[2])
    own = vectors.sum(axis=1) * np.sqrt(scale) / 2
    start, end, sentence, kind, string, head = (
        np.concatenate([getattr(table, name) for table in tables])
        for name in ("start", "end", "sentence", "kind", "core_id", "head_id")
    )
    running = np.cumsum(np.concatenate([table.confidence for table in tables]), dtype=np.float64)

    def inputs(rows: Array) -> Array:
        a, b = i[rows], j[rows]
        products = vectors[a] * vectors[b]
        flags = [string[a] == string[b], head[a] == head[b], start[b] <= end[a]]
        flags += [start[b] - end[a] <= 2, *(sentence[b] - sentence[a] > k for k in range(3))]
        flags += [running[b] - running[a] > k for k in _DISTANCES]
        flags += [kind[side] == k for side in (a, b) for k in range(4)]
        parts = [products.reshape(len(rows), 2 * int(scale)) * (scale * 0.6), own[a], own[b]]
        parts += [8 * products.sum(axis=2), 3 * np.column_stack(flags)]
        return np.hstack(parts, dtype=np.float32)

    return inputs


def _vectors(table: MentionTable) -> Array:
    """(n_mentions, 2, n_dimensions) each mention's mean and its head, of length 1."""
    vectors = table.text.vectors
    assert vectors is not None
    mean = over_spans(np.add, vectors, table.start, table.end)
    return np.stack([unit(mean), unit(vectors[table.head])], axis=1)


def _cosines(table: MentionTable, which: int, i: Array, j: Array) -> Array:
    cosine = np.full(len(i), np.nan)
    if table.text.vectors is not None:
        vectors = table.derived(_vectors)[:, which]
        for start in range(0, len(i), _PAIRS_AT_ONCE):
            rows = slice(start, start + _PAIRS_AT_ONCE)
            cosine[rows] = np.einsum("ij,ij->i", vectors[i[rows]], vectors[j[rows]])
    return cosine


FEATURES = (encoder_pair, encoder_span_cosine, encoder_head_cosine)
