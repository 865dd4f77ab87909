"""Classifiers that give a probability but have no rules: linear, forest, and any other.

Their reason for a pair is the features that weighed most: those that would move the probability
furthest if they had their commonest training value.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.core.exceptions import LowcorefError
from lowcoref.ml.c45.rows import distinct_rows
from lowcoref.ml.c45.storage import Tree
from lowcoref.ml.columns import Column, columns_from_state, columns_to_state
from lowcoref.ml.estimators.encoding import Encoding
from lowcoref.ml.losses import sigmoid
from lowcoref.storage.archive import State

_REASONS = 3


@dataclass(frozen=True, eq=False)
class Scorer(ABC):
    columns: tuple[Column, ...]
    usual: Array
    """(n_columns,): each feature's commonest value in training."""

    @abstractmethod
    def _score(self, X: Array) -> Array: ...

    @abstractmethod
    def to_state(self) -> State: ...

    @property
    def size(self) -> int | None:
        return None

    def rules(self) -> None:
        return None

    def probability(self, X: Array) -> Array:
        rows, place = distinct_rows(np.asarray(X, dtype=np.float32))
        return self._score(rows)[place] if len(rows) else np.zeros(0)

    def reasons(self, X: Array) -> list[str]:
        width = len(self.columns)
        changed = np.where(np.eye(width, dtype=bool), self.usual, X[:, None, :])
        without = self.probability(changed.reshape(-1, width)).reshape(-1, width)
        reasons = []
        for row, effects in zip(X, self.probability(X)[:, None] - without, strict=True):
            named = [
                f"{self.columns[i].name} = {self.columns[i].show(row[i])} ({effects[i]:+.1%})"
                for i in np.argsort(-np.abs(effects), kind="stable")[:_REASONS]
                if abs(effects[i]) >= 0.0005
            ]
            reasons.append(", ".join(named) or "no one feature stands out")
        return reasons

    def _state(self, kind: str, **rest: object) -> State:
        columns = columns_to_state(self.columns)
        return {"kind": kind, "columns": columns, "usual": self.usual, **rest}


@dataclass(frozen=True, eq=False)
class Linear(Scorer):
    encoding: Encoding
    coefficients: Array
    intercept: float

    def _score(self, X: Array) -> Array:
        return sigmoid((self.encoding.apply(X) * self.coefficients).sum(axis=1) + self.intercept)

    def to_state(self) -> State:
        return self._state(
            "linear",
            encoding=asdict(self.encoding),
            coefficients=self.coefficients,
            intercept=self.intercept,
        )

    @classmethod
    def from_state(cls, state: State) -> Linear:
        columns, encoding = columns_from_state(state["columns"]), Encoding(**state["encoding"])
        return cls(columns, state["usual"], encoding, state["coefficients"], state["intercept"])


@dataclass(frozen=True, eq=False)
class Forest(Scorer):
    trees: Tree

    @property
    def size(self) -> int:
        return self.trees.size

    def _score(self, X: Array) -> Array:
        return self.trees.average(X, self.trees.distribution[:, 1])

    def to_state(self) -> State:
        return self._state("forest", trees=self.trees.to_state())

    @classmethod
    def from_state(cls, state: State) -> Forest:
        columns = columns_from_state(state["columns"])
        return cls(columns, state["usual"], Tree.from_state(state["trees"], len(columns)))


@dataclass(frozen=True, eq=False)
class InMemory(Scorer):
    """A user's classifier of a kind that we cannot copy into arrays."""

    encoding: Encoding
    estimator: Any

    def _score(self, X: Array) -> Array:
        encoded = self.encoding.apply(X)
        if hasattr(self.estimator, "predict_proba"):
            return np.asarray(self.estimator.predict_proba(encoded)[:, 1], dtype=np.float64)
        if hasattr(self.estimator, "decision_function"):
            return sigmoid(np.asarray(self.estimator.decision_function(encoded), dtype=np.float64))
        return np.asarray(self.estimator.predict(encoded), dtype=np.float64)

    def to_state(self) -> State:
        raise LowcorefError(
            f"a resolver that uses {type(self.estimator).__name__} works in memory but cannot be"
            " saved, because a model file holds no pickle; C45Classifier and scikit-learn's"
            " decision trees, random forests, extra trees and linear classifiers can be"
        )
