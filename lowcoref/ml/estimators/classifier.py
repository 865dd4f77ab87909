"""What every fitted pair classifier offers."""

from __future__ import annotations

from typing import Protocol

from lowcoref.core.arrays import Array
from lowcoref.ml.columns import Column
from lowcoref.ml.rules.rule import Rule
from lowcoref.storage.archive import State


class PairClassifier(Protocol):
    @property
    def columns(self) -> tuple[Column, ...]: ...

    @property
    def size(self) -> int | None:
        """The nodes of a tree or a forest, or the rules of a list. None for other models."""

    def probability(self, X: Array) -> Array:
        """From (n_pairs, n_columns) values, NaN for unknown, to (n_pairs,) chances of a link."""

    def reasons(self, X: Array) -> list[str]:
        """For each pair, the rule that fired or the features that weighed most."""

    def rules(self) -> tuple[Rule, ...] | None:
        """None for a model that has no rules."""

    def to_state(self) -> State: ...
