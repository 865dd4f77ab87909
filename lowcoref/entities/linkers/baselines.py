"""The trivial baselines, and what every linker that learns nothing has in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np

from lowcoref.core.arrays import Array, sharing
from lowcoref.entities.linkers.linker import Example, Linker, LinkerSettings, ScoredLinks
from lowcoref.entities.pairs import Pairs
from lowcoref.mentions.table import MentionTable
from lowcoref.storage.archive import State

LIKELY = 0.5


class FixedLinker(Linker, ABC):
    """Links by fixed rules. It cannot weigh a doubtful span, so it leaves out the unlikely ones."""

    reason: str

    def __init__(self, settings: LinkerSettings) -> None:
        self.settings = settings

    @abstractmethod
    def pairs(self, table: MentionTable, likely: Array) -> Pairs:
        """The links among the rows that ``likely`` marks."""

    def fit(self, train: Sequence[Example], dev: Sequence[Example] | None) -> None:
        return

    def link(self, table: MentionTable) -> ScoredLinks:
        antecedent, anaphor = self.pairs(table, table.confidence >= LIKELY)
        order = np.lexsort((antecedent, anaphor))
        ones = np.ones(len(order))
        return ScoredLinks(anaphor[order], antecedent[order], ones, ones.astype(bool))

    def reasons(self, table: MentionTable, anaphor: Array, antecedent: Array) -> list[str]:
        return [self.reason] * len(anaphor)

    def summary(self) -> State:
        return {}

    def to_state(self) -> State:
        return {}

    def restore(self, state: State, sample: MentionTable) -> None:
        return


class Singletons(FixedLinker):
    reason = "no two mentions corefer"

    def pairs(self, table: MentionTable, likely: Array) -> Pairs:
        return _equal(np.arange(len(table)), likely)


class OneChain(FixedLinker):
    reason = "all mentions corefer"

    def pairs(self, table: MentionTable, likely: Array) -> Pairs:
        return _equal(np.zeros(len(table)), likely)


class StringMatch(FixedLinker):
    reason = "the same string"

    def pairs(self, table: MentionTable, likely: Array) -> Pairs:
        return _equal(table.key_id, likely)


class HeadMatch(FixedLinker):
    reason = "the same head word"

    def pairs(self, table: MentionTable, likely: Array) -> Pairs:
        return _equal(table.head_id, likely)


def _equal(ids: Array, likely: Array) -> Pairs:
    return sharing(np.flatnonzero(likely), ids[likely], 1)
