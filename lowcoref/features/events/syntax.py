"""The paper's two features over dependency trees: ancestry, and the path between two mentions."""

from __future__ import annotations

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.features.events.table import EventPairs, Named
from lowcoref.features.indicators import Column

_DEEPEST = 16
_LONGEST_SPELT = 3
LIMITS = {"deepest ancestor": _DEEPEST, "longest path spelt": _LONGEST_SPELT}


def syntactic(pairs: EventPairs) -> Named:
    """Whether one mention is the syntactic ancestor of the other."""
    if pairs.table.document.layers.heads is not None:
        _, up, down = _paths(pairs)
        yield "ancestor.a", Column(up == 0)
        yield "ancestor.b", Column(down == 0)


def dependency(pairs: EventPairs) -> Named:
    """The relations that lead from each mention up to their lowest common ancestor."""
    layers = pairs.table.document.layers
    if layers.heads is None:
        return
    ancestors, up, down = _paths(pairs)
    relations = layers.relations or ("",) * len(layers.heads)
    labels = []
    for line in ancestors[:, :_LONGEST_SPELT].tolist():
        steps = [relations[token] for token in line if token >= 0]
        labels += ["", *("/".join(steps[:n]) or "top" for n in range(_LONGEST_SPELT + 1)), "long"]
    for side, mention, length in (("a", pairs.a, up), ("b", pairs.b, down)):
        position = mention * (_LONGEST_SPELT + 3) + np.minimum(length, _LONGEST_SPELT + 1) + 1
        yield f"path.{side}", Column(position, labels)
        yield f"path_length.{side}", Column(np.where(length < 0, np.nan, length))
    yield "path_length", Column(np.where(up < 0, np.nan, up + down))
    yield from pairs.labels("relation", pairs.table.at_head(relations))
    yield from pairs.numbers("depth", (ancestors >= 0).sum(axis=1))


def _paths(pairs: EventPairs) -> tuple[Array, Array, Array]:
    """Each mention's line of ancestors, and each pair's steps to a common one, or -1."""
    heads = np.array([*(pairs.table.document.layers.heads or ()), -1])
    lines = [pairs.table.head]
    for _ in range(_DEEPEST):
        lines.append(heads[lines[-1]])
    ancestors = np.stack(lines, axis=1)
    near = np.flatnonzero(pairs.same_sentence)
    of_a, of_b = ancestors[pairs.a[near], :, None], ancestors[pairs.b[near], None, :]
    meet = ((of_a == of_b) & (of_a >= 0)).reshape(len(near), len(lines) ** 2)
    joined = meet.any(axis=1)
    up, down = np.full((2, len(pairs.a)), -1)
    up[near[joined]], down[near[joined]] = np.divmod(meet[joined].argmax(axis=1), len(lines))
    return ancestors, up, down
