"""Features from a frozen encoder's vectors. They are unknown in a model that has no encoder."""

from __future__ import annotations

import numpy as np

from lowcoref.core.arrays import Array, appended, over_spans
from lowcoref.features.definition import define
from lowcoref.language.encoder.attention import paid
from lowcoref.mentions.detector.probes import unit
from lowcoref.mentions.table import Kind, MentionTable
from lowcoref.ml.networks import Layers, Values

_DISTANCES = np.array([1, 2, 3, 5, 8, 16, 32])
_PAIRS_AT_ONCE = 2048
_MENTION_WIDTH, _PAIR_WIDTH = 128, 96


@define("encoder", "ENC_PAIR")
def encoder_pair(table: MentionTable, i: Array, j: Array) -> Array:
    """A probe's log odds of this antecedent against none, from vectors and attention."""
    if (probe := table.text.pair_probe) is None:
        return np.full(len(i), np.nan)
    scores = np.zeros(len(i))
    for start in range(0, len(i), _PAIRS_AT_ONCE):
        rows = slice(start, start + _PAIRS_AT_ONCE)
        scores[rows] = probe.mean(pair_network, *pair_batch(table, i[rows], j[rows]))[0]
    return scores


@define("encoder", "ENC_SPANS")
def encoder_span_cosine(table: MentionTable, i: Array, j: Array) -> Array:
    """The cosine between the mean vectors of the two mentions."""
    return _cosines(table, 0, i, j)


@define("encoder", "ENC_HEADS")
def encoder_head_cosine(table: MentionTable, i: Array, j: Array) -> Array:
    """The cosine between the vectors of their heads."""
    return _cosines(table, 1, i, j)


def pair_network(
    layers: Layers, mentions: Array, pairs: Array, i: Array, j: Array
) -> tuple[Values, Values]:
    """Each pair's score over that of "no antecedent", and its log odds of coreferring."""
    vectors = layers.dropout(layers.given(mentions), 0.3)
    own = layers.dropout(layers.relu(layers.dense("mention", vectors, _MENTION_WIDTH)), 0.2)
    sought = layers.rows(layers.dense("sought", own, _MENTION_WIDTH), j)
    hidden = layers.relu(
        layers.rows(layers.dense("antecedent", own, _PAIR_WIDTH), i)
        + layers.rows(layers.dense("anaphor", own, _PAIR_WIDTH), j)
        + layers.dense("match", layers.rows(own, i) * sought, _PAIR_WIDTH)
        + layers.dense("pair", layers.given(pairs), _PAIR_WIDTH)
    )
    scores = layers.dense("scores", hidden, 2, bias=-3)
    return scores[:, 0] - layers.rows(layers.dense("new", own, 1), j)[:, 0], scores[:, 1]


def pair_batch(table: MentionTable, i: Array, j: Array) -> tuple[Array, Array, Array, Array]:
    """What `pair_network` takes: the mentions used, the pairs, and their rows among those."""
    used, places = np.unique(appended(i, j), return_inverse=True)
    vectors = table.derived(_vectors)[used]
    count, parts, width = vectors.shape
    mentions = vectors.reshape(count, parts * width) * np.float32(width**0.5)
    return mentions, _pair_inputs(table, i, j), places[: len(i)], places[len(i) :]


def _pair_inputs(table: MentionTable, i: Array, j: Array) -> Array:
    """The attention from each one's head to the other, their cosines, kinds and places."""
    attention, vectors = table.text.attention, table.derived(_vectors)
    assert attention is not None
    gap, sentences = table.start[j] - table.end[i], table.sentence[j] - table.sentence[i]
    running = np.cumsum(table.confidence, dtype=np.float64)
    flags = [table.core_id[i] == table.core_id[j], table.head_id[i] == table.head_id[j]]
    flags += [*(gap > k for k in (0, 2, 120)), *(sentences > k for k in (0, 1, 2, 4))]
    flags += [running[j] - running[i] > k for k in _DISTANCES]
    flags += [table.kind[side] == kind for side in (i, j) for kind in Kind]
    flags += [table.is_zero[i], table.is_zero[j]]
    looks = [
        paid(attention, table.head[a], table.start[b], table.end[b]) for a, b in ((j, i), (i, j))
    ]
    cosines = np.einsum("ijk,ijk->ij", vectors[i], vectors[j]) * (8 / 3)
    return 3 * np.hstack([*looks, np.column_stack(flags), cosines], dtype=np.float32)


def _vectors(table: MentionTable) -> Array:
    """(n_mentions, 4, n_dimensions) each mention's mean, head, first and last word, of length 1."""
    vectors = table.text.vectors
    assert vectors is not None
    mean = over_spans(np.add, vectors, table.start, table.end)
    words = (vectors[place] for place in (table.head, table.start, table.end))
    return np.stack([unit(part) for part in (mean, *words)], axis=1)


def _cosines(table: MentionTable, which: int, i: Array, j: Array) -> Array:
    cosine = np.full(len(i), np.nan)
    if table.text.vectors is not None:
        vectors = table.derived(_vectors)[:, which]
        for start in range(0, len(i), _PAIRS_AT_ONCE):
            rows = slice(start, start + _PAIRS_AT_ONCE)
            cosine[rows] = np.einsum("ij,ij->i", vectors[i[rows]], vectors[j[rows]])
    return cosine


FEATURES = (encoder_pair, encoder_span_cosine, encoder_head_cosine)
