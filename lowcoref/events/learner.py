"""What every event learner offers: scores for arcs, which the one decoder then chooses among."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from lowcoref.core.arrays import Array
from lowcoref.core.document import Document
from lowcoref.decoding.graph import Arcs, decode
from lowcoref.events.task import Task
from lowcoref.features.events.lexicon import Lexicon
from lowcoref.storage.archive import State


@dataclass(frozen=True)
class Settings:
    task: Task
    groups: tuple[str, ...]
    lexicon: Lexicon
    seed: int


@dataclass(frozen=True, eq=False)
class Scored:
    arcs: Arcs
    scores: Array
    """For each arc, and then for each mention's arc to the root."""
    reasons: Callable[[Array], list[str]]
    """For each of these arcs, the features that weighed most."""
    grounds: Callable[[Array], list[str]] | None = None
    """The same in plain words, where the learner has them."""

    @cached_property
    def chosen(self) -> Array:
        return decode(self.arcs, self.scores)


class Learner(Protocol):
    def fit(self, train: Sequence[Document], dev: Sequence[Document]) -> None:
        """Every document has two events or more."""

    def score(self, document: Document) -> Scored: ...

    def summary(self) -> State:
        """What training chose, in a few JSON values."""

    def recipe(self) -> State:
        """What it makes of the features' columns, as limits for the model's recipe."""

    def to_state(self) -> State: ...

    def restore(self, state: State) -> None: ...
