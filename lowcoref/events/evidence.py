"""What the boosted learner reads of a document: a matrix for trees, and templates for weights."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.core.document import Document
from lowcoref.events.learner import Settings
from lowcoref.features.events.registry import compute, hashed_traits
from lowcoref.features.events.table import EventPairs
from lowcoref.features.events.traits import HashedTraits
from lowcoref.features.indicators import Column, Template, Valued, slots

LEANING_SCALE = 3.0
LEANING_SLOT = int(slots("leaning", np.zeros(1, dtype=np.uint32))[0])


@dataclass(frozen=True, eq=False)
class Evidence:
    settings: Settings
    document: Document

    @cached_property
    def pairs(self) -> EventPairs:
        return self.settings.task.pairs(self.document, self.settings.lexicon)

    def __len__(self) -> int:
        return len(self.pairs.a)

    @cached_property
    def columns(self) -> dict[str, Column]:
        bias = Column(np.zeros(len(self), dtype=np.int64), ["1"])
        return {"bias": bias} | {n: c for own in self._groups.values() for n, c in own.items()}

    @cached_property
    def _groups(self) -> dict[str, dict[str, Column]]:
        return {group: compute([group], self.pairs) for group in self.settings.groups}

    @property
    def names(self) -> dict[str, list[str]]:
        """The columns of each group."""
        return {group: list(columns) for group, columns in self._groups.items()}

    @cached_property
    def templates(self) -> Valued:
        """Each column and each pair of labels; and all again with the `crossing`."""
        labelled = [name for name, column in self.columns.items() if column.labels is not None]
        plain: list[Template] = [(name,) for name in self.columns]
        plain += [(name, f"{name[:-2]}.b") for name in labelled if name.endswith(".a")]
        context = crossing(self.settings)
        return dict.fromkeys(plain + [(*t, context) for t in plain if context not in t], 1.0)

    @cached_property
    def traits(self) -> dict[str, HashedTraits]:
        """By group."""
        return {group: hashed_traits([group], self.pairs.table) for group in self.settings.groups}

    @property
    def leaning(self) -> Array:
        """(n_pairs,) how far the usual stages of a story put ``a`` first, as a number to weigh."""
        column = self.columns.get("stage_order")
        return np.zeros(len(self)) if column is None else LEANING_SCALE * column.values

    def matrix(self, names: Sequence[str]) -> Array:
        matrix = np.full((len(self), len(names)), np.nan, dtype=np.float32)
        for place, name in enumerate(names):
            if name in self.columns:
                matrix[:, place] = self.columns[name].values
        return matrix


def crossing(settings: Settings) -> str:
    """The column that most alters the sense of the others."""
    return "nearness" if settings.task.directed else "same_lemma"


def numeric_names(documents: Iterable[Evidence]) -> list[str]:
    return sorted(
        {n for d in documents for n, column in d.columns.items() if column.labels is None}
    )
