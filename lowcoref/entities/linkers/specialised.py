"""How the work is divided among classifiers: the first strategy of Zia et al. (2019).

One classifier may judge every pair on every feature. Specialised by ``type``, each judges the
pairs whose anaphor is predicted to be a name, a nominal or a pronoun. Specialised by ``group``,
each judges every pair on one group of features, and their odds are multiplied as in naive Bayes.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.features.definition import Feature
from lowcoref.mentions.table import Kind

_MARGIN = 1e-4
"""Keeps one certain specialist from silencing the others."""


@dataclass(frozen=True)
class Speciality:
    name: str
    columns: tuple[int, ...]
    kind: Kind | None = None

    def select(self, matrix: Array, kind: Array) -> tuple[Array | slice, Array]:
        """Which pairs this specialist judges, given each anaphor's kind, and what it sees."""
        rows = slice(None) if self.kind is None else np.flatnonzero(kind == self.kind)
        whole = len(self.columns) == matrix.shape[1]
        return rows, matrix[rows] if whole else matrix[rows][:, self.columns]


def unspecialised(features: Sequence[Feature]) -> list[Speciality]:
    return [Speciality("all", tuple(range(len(features))))]


def by_type(features: Sequence[Feature]) -> list[Speciality]:
    return [Speciality(kind.name.lower(), tuple(range(len(features))), kind) for kind in Kind]


def by_group(features: Sequence[Feature]) -> list[Speciality]:
    return [
        Speciality(group, tuple(i for i, member in enumerate(features) if member.group == group))
        for group in dict.fromkeys(member.group for member in features)
    ]


SPECIALISATIONS: dict[str, Callable[[Sequence[Feature]], list[Speciality]]] = {
    "none": unspecialised,
    "group": by_group,
    "type": by_type,
}


def combine(count: int, opinions: Iterable[tuple[Array | slice, Array]], prior: float) -> Array:
    """One probability for each pair, from the specialists' probabilities for their rows."""
    log_odds = np.full(count, _logit(prior))
    alone, voices = np.zeros(count), np.zeros(count, dtype=np.int8)
    for rows, probability in opinions:
        log_odds[rows] += _logit(probability) - _logit(prior)
        alone[rows] = probability
        voices[rows] += 1
    return np.where(voices > 1, 1 / (1 + np.exp(-log_odds)), alone)


def _logit(probability: Array | float) -> Array:
    inside = np.clip(probability, _MARGIN, 1 - _MARGIN)
    odds: Array = np.log(inside / (1 - inside))
    return odds
