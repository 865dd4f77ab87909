"""What every event learner offers: scores for arcs, which the one decoder then chooses among."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np

from lowcoref.arrays import Array
from lowcoref.decoding.graph import Arcs, decode
from lowcoref.document import Document
from lowcoref.events.task import Task
from lowcoref.features.events.lexicon import Lexicon
from lowcoref.fitting.hashing import SLOTS
from lowcoref.modelfile import State

REASONS = 4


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

    @cached_property
    def chosen(self) -> Array:
        return decode(self.arcs, self.scores)


class Learner(Protocol):
    def fit(self, train: Sequence[Document], dev: Sequence[Document]) -> None:
        """Every document has two events or more."""

    def score(self, document: Document) -> Scored: ...

    def summary(self) -> State:
        """What training chose, in a few JSON values."""

    def to_state(self) -> State: ...

    def restore(self, state: State) -> None: ...


def weighed(features: Iterable[tuple[str, float]]) -> str:
    heaviest = sorted(features, key=lambda feature: -abs(feature[1]))[:REASONS]
    return ", ".join(f"{name} ({weight:+.2g})" for name, weight in heaviest)


def packed(weights: Array) -> State:
    """Hashed weights without their zeros. Steps between slots compress better than slots do."""
    used = np.flatnonzero(weights)
    return {"steps": np.diff(used, prepend=0).astype(np.int32), "values": weights[used]}


def unpacked(state: State) -> Array:
    weights = np.zeros(SLOTS, dtype=np.float32)
    weights[np.cumsum(state["steps"])] = state["values"]
    return weights
