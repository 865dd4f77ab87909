"""Classifiers that give a probability but have no rules: linear, forest, and any other.

Their reason for a pair is the features that weighed most: those that would move the probability
furthest if they had their commonest training value.
"""

from __future__ import annotations

import warnings
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.core.exceptions import LowcorefError
from lowcoref.ml.c45.rows import distinct_rows
from lowcoref.ml.c45.storage import Tree
from lowcoref.ml.columns import Column, columns_from_state, columns_to_state
from lowcoref.ml.estimators.encoding import Encoding, as_frame
from lowcoref.ml.estimators.stored import UntrustedError, from_plain, to_plain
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
class Wrapped(Scorer):
    """A user's classifier of a kind that we cannot copy into arrays, so it predicts itself."""

    encoding: Encoding
    header: Sequence[tuple[str, int | None]] | None
    """The columns of its DataFrame. None if it takes an array."""
    estimator: Any
    probes: Array
    """(n_probes, n_columns): training rows on which a saved copy must give the same answers."""

    def _score(self, X: Array) -> Array:
        encoded = self.encoding.apply(X)
        given = encoded if self.header is None else as_frame(encoded, self.header)
        if hasattr(self.estimator, "predict_proba"):
            with warnings.catch_warnings():
                warnings.filterwarnings("ignore", "Cannot compute class probabilities")
                found = np.asarray(self.estimator.predict_proba(given), dtype=np.float64)
            # With an objective of the user's own, LightGBM gives one column, of raw scores.
            return sigmoid(found) if found.ndim == 1 else found[:, 1]
        if hasattr(self.estimator, "decision_function"):
            return sigmoid(np.asarray(self.estimator.decision_function(given), dtype=np.float64))
        return np.asarray(self.estimator.predict(given), dtype=np.float64)

    def to_state(self) -> State:
        from sklearn import __version__

        try:
            plain = to_plain(self.estimator)
        except UntrustedError as error:
            raise LowcorefError(
                f"a resolver that uses {error} works in memory but cannot be saved, because a model"
                " file holds no code; docs/scikit-learn.md lists the estimators that it can hold"
            ) from None
        state = self._state(
            "estimator",
            encoding=asdict(self.encoding),
            header=self.header,
            estimator=plain,
            probes=self.probes,
            answers=self._score(self.probes),
            version=__version__,
        )
        self.from_state(state)
        return state

    @classmethod
    def from_state(cls, state: State) -> Wrapped:
        from sklearn import __version__

        columns, encoding = columns_from_state(state["columns"]), Encoding(**state["encoding"])
        try:
            estimator, probes = from_plain(state["estimator"]), state["probes"]
            made = cls(columns, state["usual"], encoding, state["header"], estimator, probes)
            if not np.allclose(made._score(probes), state["answers"], atol=1e-6):
                raise ValueError("its answers have changed")
        except (AttributeError, ImportError, LookupError, TypeError, ValueError) as error:
            raise LowcorefError(
                f"the model's classifier, from scikit-learn {state['version']}, cannot be rebuilt"
                f" under {__version__} ({error}); use that version, or train it again"
            ) from None
        return made
