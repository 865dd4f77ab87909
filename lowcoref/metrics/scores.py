"""The result of scoring entities."""

from __future__ import annotations

from collections.abc import Mapping

from lowcoref.metrics.counts import Counts, Score
from lowcoref.metrics.partition import CONLL, pool
from lowcoref.metrics.pooled import PooledScores, metric
from lowcoref.metrics.profiles import Profile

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


class Scores(PooledScores[Profile]):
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

    _LABELS = LABELS
    _MEAN = "conll"
    _AVERAGED = CONLL

    muc = metric("muc")
    bcub = metric("bcub")
    ceafm = metric("ceafm")
    ceafe = metric("ceafe")
    blanc = metric("blanc")
    lea = metric("lea")
    mentions = metric("mentions")

    @property
    def conll(self) -> float:
        return self._mean(self.metrics)

    @property
    def signature(self) -> str:
        return self.profile.signature

    def _pool(self, totals: Mapping[str, Counts]) -> dict[str, Score]:
        return pool(totals, blanc_either_side=self.profile.corefud)
