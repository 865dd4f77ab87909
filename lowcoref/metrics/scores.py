"""The result of scoring: each document's counts, and the scores that they pool to."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from lowcoref.exceptions import UsageError, choose
from lowcoref.metrics.counts import Counts, Score, total
from lowcoref.metrics.partition import conll_mean, pool
from lowcoref.metrics.profiles import Profile

if TYPE_CHECKING:
    import pandas as pd

    from lowcoref.arrays import Array

LABELS = {
    "muc": "MUC",
    "bcub": "B-cubed",
    "ceafm": "CEAF-m",
    "ceafe": "CEAF-e",
    "blanc": "BLANC",
    "lea": "LEA",
    "mentions": "Mentions",
    "mor": "Mention overlap",
    "zero": "Zero anaphors",
    "conll": "CoNLL",
}


def _metric(name: str) -> property:
    return property(lambda scores: scores.metrics[name])


@dataclass(frozen=True, repr=False)
class Scores:
    """Coreference scores, in percent. Adding two, as for folds, pools their documents.

    Attributes
    ----------
    conll : float
        The mean F1 of MUC, B-cubed and CEAF-e.
    muc, bcub, ceafm, ceafe, blanc, lea, mentions
        Each has ``precision``, ``recall`` and ``f1``.
    metrics : dict
        The same by name, with ``mor`` and ``zero`` under the ``corefud`` profile.
    signature : str
        The settings and the version. Scores are comparable only if their signatures agree.
    """

    profile: Profile
    names: tuple[str, ...]
    documents: tuple[Mapping[str, Counts], ...]

    muc = _metric("muc")
    bcub = _metric("bcub")
    ceafm = _metric("ceafm")
    ceafe = _metric("ceafe")
    blanc = _metric("blanc")
    lea = _metric("lea")
    mentions = _metric("mentions")

    @cached_property
    def totals(self) -> dict[str, Counts]:
        return total(self.documents)

    @cached_property
    def metrics(self) -> dict[str, Score]:
        return pool(self.totals, blanc_either_side=self.profile.corefud)

    @property
    def conll(self) -> float:
        return conll_mean(self.totals)

    @property
    def signature(self) -> str:
        return self.profile.signature

    @property
    def counts(self) -> Array:
        """A row of counts for each document, to be resampled and given to `pooling`."""
        import numpy as np

        rows = [[n for counts in document.values() for n in counts] for document in self.documents]
        return np.array(rows, dtype=np.float64)

    def pooling(self, metric: str = "conll") -> Callable[[Array], Array]:
        """The function from sums of rows of `counts`, along the last axis, to this metric's F1."""
        choose(dict.fromkeys(["conll", *self.metrics]), metric, "metric")
        names, either_side = list(self.totals), self.profile.corefud

        def f1(sums: Any) -> Any:
            totals = {
                name: Counts(*(sums[..., 4 * i + j] for j in range(4)))
                for i, name in enumerate(names)
            }
            if metric == "conll":
                return conll_mean(totals)
            return pool(totals, blanc_either_side=either_side)[metric].f1

        return f1

    def __add__(self, other: Scores) -> Scores:
        if other.profile != self.profile:
            raise UsageError(f"cannot pool {self.signature} with {other.signature}")
        return Scores(self.profile, self.names + other.names, self.documents + other.documents)

    def to_dict(self) -> dict[str, Any]:
        """What ``lowcoref score --json`` prints."""
        metrics = {name: asdict(score) for name, score in self.metrics.items()}
        return {"signature": self.signature, "conll": self.conll, **metrics}

    def rows(self) -> list[tuple[str, float | None, float | None, float]]:
        """Each metric's label, precision, recall and F1. The CoNLL mean comes last."""
        each = [(LABELS[name], s.precision, s.recall, s.f1) for name, s in self.metrics.items()]
        return [*each, (LABELS["conll"], None, None, self.conll)]

    def to_frame(self) -> pd.DataFrame:
        """Precision, recall and F1, with a row for each metric."""
        import pandas as pd

        index = pd.Index([*self.metrics, "conll"], name="metric")
        return pd.DataFrame([row[1:] for row in self.rows()], index, ["precision", "recall", "f1"])

    def __repr__(self) -> str:
        each = ", ".join(f"{label} {f1:.2f}" for label, _, _, f1 in self.rows())
        return f"<Scores: {each} ({self.signature})>"

    def _repr_html_(self) -> str:
        table = self.to_frame().to_html(float_format="{:.2f}".format, na_rep="")
        return f"{table}<small>{self.signature}</small>"
