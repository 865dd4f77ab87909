"""What the scores of entities and of events share: each document's counts, and their pooling."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from lowcoref.core.exceptions import UsageError, choose
from lowcoref.metrics.counts import Counts, Score, total

if TYPE_CHECKING:
    import pandas as pd

    from lowcoref.core.arrays import Array

_Profile = TypeVar("_Profile")


def metric(name: str) -> property:
    return property(lambda scores: scores.metrics[name])


@dataclass(frozen=True, repr=False)
class PooledScores(ABC, Generic[_Profile]):
    profile: _Profile
    names: tuple[str, ...]
    documents: tuple[Mapping[str, Counts], ...]

    _LABELS: ClassVar[Mapping[str, str]]
    """Every metric and the mean, in the order in which they are shown."""
    _MEAN: ClassVar[str]
    _AVERAGED: ClassVar[tuple[str, ...]]

    @property
    @abstractmethod
    def signature(self) -> str: ...

    @abstractmethod
    def _pool(self, totals: Mapping[str, Counts]) -> dict[str, Score]: ...

    @cached_property
    def totals(self) -> dict[str, Counts]:
        return total(self.documents)

    @cached_property
    def metrics(self) -> dict[str, Score]:
        return self._pool(self.totals)

    @property
    def counts(self) -> Array:
        """(n_documents, 4 * n_counters), to be resampled and given to `pooling`."""
        import numpy as np

        rows = [[n for counts in document.values() for n in counts] for document in self.documents]
        return np.array(rows, dtype=np.float64)

    def pooling(self, metric: str | None = None) -> Callable[[Array], Array]:
        """The function from sums of rows of `counts`, along the last axis, to this metric's F1.

        The default is the mean.
        """
        chosen, names = metric or self._MEAN, list(self.totals)
        choose(dict.fromkeys([self._MEAN, *self.metrics]), chosen, "metric")

        def f1(sums: Any) -> Any:
            columns = [sums[..., column] for column in range(4 * len(names))]
            totals = {name: Counts(*columns[4 * i : 4 * i + 4]) for i, name in enumerate(names)}
            scores = self._pool(totals)
            return self._mean(scores) if chosen == self._MEAN else scores[chosen].f1

        return f1

    def _mean(self, scores: Mapping[str, Score]) -> float:
        return sum(scores[name].f1 for name in self._AVERAGED) / len(self._AVERAGED)

    def __add__(self, other: Self) -> Self:
        if other.profile != self.profile or other.signature != self.signature:
            raise UsageError(f"cannot pool {self.signature} with {other.signature}")
        names, documents = self.names + other.names, self.documents + other.documents
        return replace(self, names=names, documents=documents)

    def to_dict(self) -> dict[str, Any]:
        """What the command prints with ``--json``."""
        metrics = {name: asdict(score) for name, score in self.metrics.items()}
        return {"signature": self.signature, self._MEAN: self._mean(self.metrics), **metrics}

    def _figures(self) -> dict[str, tuple[float | None, float | None, float]]:
        each = {name: (s.precision, s.recall, s.f1) for name, s in self.metrics.items()}
        figures = {**each, self._MEAN: (None, None, self._mean(self.metrics))}
        return {name: figures[name] for name in self._LABELS if name in figures}

    def rows(self) -> list[tuple[str, float | None, float | None, float]]:
        """Each metric's label, precision, recall and F1, and a row for the mean."""
        return [(self._LABELS[name], *row) for name, row in self._figures().items()]

    def to_frame(self) -> pd.DataFrame:
        """Precision, recall and F1, with a row for each metric."""
        import pandas as pd

        figures = self._figures()
        index = pd.Index(list(figures), name="metric")
        return pd.DataFrame(list(figures.values()), index, ["precision", "recall", "f1"])

    def __repr__(self) -> str:
        each = ", ".join(f"{label} {f1:.2f}" for label, _, _, f1 in self.rows())
        return f"<{type(self).__name__}: {each} ({self.signature})>"

    def _repr_html_(self) -> str:
        table = self.to_frame().to_html(float_format="{:.2f}".format, na_rep="")
        return f"{table}<small>{self.signature}</small>"
