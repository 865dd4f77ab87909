"""The latent antecedent tree for entities, with the decoder and training of the event tasks.

Liu, Mitamura and Hovy (2018), section 3.1, after Fernandes et al. (2012). A linear model cannot
find conjunctions as a decision tree does, so they are given: each feature with the kinds of the two
mentions, and each two of the first ten features. A link's score is its margin over the root.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.decoding.gold import GoldTree
from lowcoref.decoding.graph import Arcs, decode
from lowcoref.decoding.passive_aggressive import Instance, train
from lowcoref.entities.linkers.linker import Example, Linker, LinkerSettings, ScoredLinks
from lowcoref.entities.pairs import candidates
from lowcoref.features.indicators import (
    Column,
    Template,
    Valued,
    indicators,
    linear_scores,
    packed,
    unpacked,
    weighed,
    weightiest,
)
from lowcoref.features.registry import compute, lookup
from lowcoref.mentions.table import MentionTable
from lowcoref.storage.archive import State

_ITERATIONS = 10
_PAIRED = 10
# The value of a feature alone, which otherwise gets little of each update among its conjunctions.
_SINGLE = 3.0
_KINDS = ("is_pronoun", "is_proper_noun")


class LatentTree(Linker):
    _weights: Array

    def __init__(self, settings: LinkerSettings) -> None:
        self.settings = settings
        names = [feature.name for feature in lookup(settings.features)]
        kinds = [name for name in _KINDS if name in names]
        templates: list[Template] = [*combinations(names[:_PAIRED], 2)]
        templates += [(name, *kinds) for name in names if kinds and name not in kinds]
        self._templates = {(name,): _SINGLE for name in names} | dict.fromkeys(templates, 1.0)

    def fit(self, examples: Sequence[Example], dev: Sequence[Example] | None) -> None:
        from scipy.sparse import vstack

        instances = []
        for example in examples:
            arcs, count = _arcs(example.table), len(example.table)
            columns = self._columns(example.table, arcs.earlier, arcs.later)
            blocks = [indicators(columns, self._templates, len(arcs)), indicators(*_root(count))]
            instances.append(Instance(GoldTree(arcs, example.entity), vstack(blocks, "csr")))
        self._weights = train(instances, _ITERATIONS, self.settings.seed)

    def link(self, table: MentionTable) -> ScoredLinks:
        arcs, weights = _arcs(table), [self._weights]
        columns = self._columns(table, arcs.earlier, arcs.later)
        scores = linear_scores(columns, self._templates, len(arcs), weights)[0]
        root = linear_scores(*_root(len(table)), weights)[0]
        chosen = np.zeros(len(arcs), dtype=bool)
        chosen[decode(arcs, np.concatenate([scores, root]))] = True
        return ScoredLinks(arcs.later, arcs.earlier, scores - root[arcs.later], chosen)

    def reasons(self, table: MentionTable, anaphor: Array, antecedent: Array) -> list[str]:
        columns, rows = self._columns(table, antecedent, anaphor), np.arange(len(anaphor))
        return list(map(weighed, weightiest(columns, self._templates, rows, self._weights)))

    def summary(self) -> State:
        weights = int(np.count_nonzero(self._weights))
        return {"decoder": "best-first", "iterations": _ITERATIONS, "weights": weights}

    def to_state(self) -> State:
        return packed(self._weights)

    def restore(self, state: State, sample: MentionTable) -> None:
        self._weights = unpacked(state)

    def _columns(self, table: MentionTable, antecedent: Array, anaphor: Array) -> dict[str, Column]:
        matrix = compute(self.settings.features, table, antecedent, anaphor)
        columns = {}
        for feature, values in zip(lookup(self.settings.features), matrix.T, strict=True):
            if feature.labels is None:
                columns[feature.name] = Column(values)
            else:
                known = np.nan_to_num(values, nan=len(feature.labels)).astype(np.int64)
                columns[feature.name] = Column(known, (*feature.labels, "?"))
        return columns


def _arcs(table: MentionTable) -> Arcs:
    antecedent, anaphor = candidates(table)
    forward = np.zeros(len(anaphor), dtype=bool)
    return Arcs(np.arange(len(table)), antecedent, anaphor, forward, tree=True)


def _root(count: int) -> tuple[dict[str, Column], Valued, int]:
    return {"root": Column(np.zeros(count))}, {("root",): 1.0}, count
