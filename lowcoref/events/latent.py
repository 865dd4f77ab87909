"""The paper's learner: a linear model of arcs, trained with the tree or graph latent.

Liu, Mitamura and Hovy (2018). Coreference has the templates of Table 1. Sequencing and subevents
have the cross product of the three sets in section 3.2.2, where a set may also be left out, so that
a rare conjunction backs off to its parts.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product

import numpy as np

from lowcoref.arrays import Array
from lowcoref.decoding.passive_aggressive import Instance, train
from lowcoref.document import Document
from lowcoref.events.learner import Scored, Settings
from lowcoref.features.events.registry import compute, feature_sets
from lowcoref.features.events.table import EventPairs
from lowcoref.features.indicators import (
    Column,
    Columns,
    Template,
    indicators,
    linear_scores,
    packed,
    unpacked,
    weighed,
    weightiest,
)
from lowcoref.modelfile import State

_ITERATIONS = 8


def _both(name: str) -> Template:
    return f"{name}.a", f"{name}.b"


_COMPARED = ("word", "lemma", "type", "realis", "pos", "frame")
_TABLE_1 = (
    *map(_both, _COMPARED),
    *((f"same_{name}",) for name in (*_COMPARED, "window")),
    ("sentences_apart",),
    ("shared_frames",),
    _both("ancestor"),
)
_SURFACE = (_both("lemma"), _both("type"), ("same_script",), ("shared_argument",))
_DISCOURSE = (
    _both("path"),
    ("word_between",),
    ("type_between",),
    ("sentences_apart",),
    _both("timed"),
)
_ORDERING = (("order",), ("order", "temporal"))
_CROSSED = tuple(s + d + o for s, d, o in product(((), *_SURFACE), ((), *_DISCOURSE), _ORDERING))
_ROOT = (("root",), ("root", "type"))


class LatentLearner:
    _weights: Array

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def fit(self, documents: Sequence[Document], dev: Sequence[Document]) -> None:
        from scipy.sparse import vstack

        task, instances = self._settings.task, []
        for document in documents:
            pairs = task.pairs(document, self._settings.lexicon)
            blocks = [indicators(*block) for block in self._blocks(pairs)]
            instances.append(Instance(task.gold(document, pairs.arcs), vstack(blocks, "csr")))
        self._weights = train(instances, _ITERATIONS, self._settings.seed)

    def score(self, document: Document) -> Scored:
        pairs = self._settings.task.pairs(document, self._settings.lexicon)
        blocks = self._blocks(pairs)

        def reasons(arcs: Array) -> list[str]:
            way, pair = np.divmod(arcs, len(pairs.a))
            found = [
                iter(weightiest(columns, templates, pair[way == k], self._weights))
                for k, (columns, templates, _) in enumerate(blocks[:-1])
            ]
            return [weighed(next(found[k])) for k in way]

        scores = [linear_scores(*block, [self._weights])[0] for block in blocks]
        return Scored(pairs.arcs, np.concatenate(scores), reasons)

    def summary(self) -> State:
        return {"iterations": _ITERATIONS, "weights": int(np.count_nonzero(self._weights))}

    def to_state(self) -> State:
        return packed(self._weights)

    def restore(self, state: State) -> None:
        self._weights = unpacked(state)

    def _blocks(self, pairs: EventPairs) -> list[tuple[Columns, Sequence[Template], int]]:
        """The columns, templates and number of the forward, backward and root arcs."""
        directed, groups = pairs.table.directed, self._settings.groups
        own = feature_sets(directed)["paper"]
        columns = compute([group for group in groups if group in own], pairs)
        added = compute([group for group in groups if group not in own], pairs)
        templates = [*(_CROSSED if directed else (("order",), *_TABLE_1))]
        templates += [(name, "order") for name in added]
        count, mentions = len(pairs.a), len(pairs.table)
        blocks: list[tuple[Columns, Sequence[Template], int]] = [
            (columns | added | {"order": _constant(order, count)}, templates, count)
            for order in ("forward", "backward")[: 1 + directed]
        ]
        root = {"root": _constant("yes", mentions)}
        if "type" in groups:
            root["type"] = Column(np.arange(mentions), [e.type or "" for e in pairs.table.events])
        return [*blocks, (root, _ROOT, mentions)]


def _constant(label: str, count: int) -> Column:
    return Column(np.zeros(count, dtype=np.int64), [label])
