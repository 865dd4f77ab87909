"""What a frozen encoder's vectors say of event mentions.

Each sentence is encoded alone, and only if it has an event, so that triggers and links share the
cached vectors and unannotated text costs nothing.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.features.events.table import EventPairs, EventTable, Named, Traits
from lowcoref.features.indicators import Column
from lowcoref.language.encoder.network import DEPTH, WINDOW
from lowcoref.ml.probe import Inputs

_HEAD, _TRIGGER, _OPENING, _SENTENCE = range(4)
# The first principal components say more of grammar, and the later ones more of meaning.
_COARSE, _FINE = 32, 64
_TRAIT_SCALE = 7.0
_MENTIONS, _TOKENS = (1, 2, 3, 5, 8), (1, 2, 4, 8, 16)
LIMITS = {
    "encoder depth and window": (DEPTH, WINDOW),
    "coarse and fine dimensions": (_COARSE, _FINE),
    "scale of vectors": _TRAIT_SCALE,
    "probe's distances": (_MENTIONS, _TOKENS),
}


def encoder(pairs: EventPairs) -> Named:
    """Cosines between the two mentions' vectors."""
    if (vectors := pairs.table.vectors) is not None:
        for name, cosine in _cosines(vectors, pairs.a, pairs.b).items():
            yield f"encoder_{name}", Column(cosine)


def encoder_traits(table: EventTable) -> Traits:
    """The trigger's vector itself: a direction in it says how early an event comes."""
    if (vectors := table.vectors) is not None:
        names = list(map(str, range(vectors.shape[2])))
        rows = (_TRAIT_SCALE * vectors[:, _TRIGGER]).tolist()
        yield "vector", [dict(zip(names, row, strict=True)) for row in rows]


def probe_inputs(documents: Sequence[EventPairs]) -> Inputs:
    """Each pair's two vectors, their product and their distance. Rows run through the documents."""
    tables = [pairs.table for pairs in documents]
    vectors = np.concatenate([table.vectors for table in tables if table.vectors is not None])
    at = np.cumsum([0, *map(len, tables)])
    a = np.concatenate([pairs.a + k for pairs, k in zip(documents, at, strict=False)])
    b = np.concatenate([pairs.b + k for pairs, k in zip(documents, at, strict=False)])
    plain = np.concatenate(list(map(_plain_inputs, documents)))
    own = vectors[:, _TRIGGER] * np.sqrt(vectors.shape[2])

    def inputs(rows: Array) -> Array:
        first, second = own[a[rows]], own[b[rows]]
        return np.hstack([0.6 * first * second, first, second, plain[rows]], dtype=np.float32)

    return inputs


def _plain_inputs(pairs: EventPairs) -> Array:
    table, a, b = pairs.table, pairs.a, pairs.b
    assert table.vectors is not None
    flags = [table.sentence[b] - table.sentence[a] > k for k in range(3)]
    flags += [b - a > k for k in _MENTIONS] + [table.start[b] - table.end[a] > k for k in _TOKENS]
    flags.append(pairs.same(table.lemma).values == 1)
    cosines = np.column_stack([*_cosines(table.vectors, a, b).values()])
    return np.hstack([8 * cosines, 3 * np.column_stack(flags)], dtype=np.float32)


def _cosines(vectors: Array, a: Array, b: Array) -> dict[str, Array]:
    views = {
        "heads": vectors[:, _HEAD],
        "triggers": vectors[:, _TRIGGER],
        "openings": vectors[:, _OPENING],
        "sentences": vectors[:, _SENTENCE],
        "coarse": vectors[:, _HEAD, :_COARSE],
        "fine": vectors[:, _HEAD, _FINE:],
    }
    return {name: np.einsum("ij,ij->i", view[a], view[b]) for name, view in views.items()}
