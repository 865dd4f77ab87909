"""The input's dependency trees and constituents, as columns."""

from __future__ import annotations

import re
from dataclasses import dataclass

import numpy as np

from lowcoref.core.arrays import Array, over_spans
from lowcoref.core.document import Layers
from lowcoref.core.segments import Segments
from lowcoref.ml.hashing import text_hash, text_hashes

_DEEPEST = 100


@dataclass(frozen=True, eq=False)
class Tree:
    parent: Array
    """A root is its own parent."""
    relation: Array
    depth: Array
    left: Array
    right: Array
    """With ``left``, the ends of each word's subtree, leaving punctuation out."""

    def heads(self, starts: Array, ends: Array) -> Array:
        """The highest word of each span."""
        count = len(self.parent)
        heads: Array = over_spans(np.minimum, self.depth * count + np.arange(count), starts, ends)
        return heads % count


def tree_columns(layers: Layers) -> Tree | None:
    if not layers.heads:
        return None
    own = np.arange(len(layers.heads))
    parent = np.where(np.array(layers.heads) < 0, own, layers.heads)
    relations = layers.relations or ("",) * len(own)
    depth, above = np.zeros_like(own), own
    for _ in range(_DEEPEST):
        climbing = parent[above] != above
        if not climbing.any():
            break
        depth, above = depth + climbing, parent[above]
    left, right = own.copy(), own.copy()
    words = np.array([relation != "punct" for relation in relations])
    for level in range(depth.max(), 0, -1):
        nodes = np.flatnonzero((depth == level) & words)
        np.minimum.at(left, parent[nodes], left[nodes])
        np.maximum.at(right, parent[nodes], right[nodes])
    return Tree(parent, text_hashes(relations), depth, left, right)


def constituents(layers: Layers, documents: Segments) -> dict[tuple[int, int], int]:
    """The hashed label of the lowest constituent over each span."""
    labels: dict[tuple[int, int], int] = {}
    for part in documents.slices:
        opened: list[tuple[int, str]] = []
        for position, bit in enumerate((layers.constituents or ())[part], part.start):
            opened += [(position, label) for label in re.findall(r"\(([^(*)]*)", bit)]
            for _ in range(min(bit.count(")"), len(opened))):
                start, label = opened.pop()
                labels.setdefault((start, position), text_hash(label))
    return labels
