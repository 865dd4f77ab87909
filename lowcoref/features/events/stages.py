"""The usual course of a news story: an attack, then harm, a search, an arrest and a trial.

A list of stages has a line for each kind of event, with tabs between its name, its stage (a number
that grows as a story goes on) and its lemmas. A trigger that is not listed takes after the listed
words that the thesaurus relates it to.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.features.events.thesaurus import Thesaurus
from lowcoref.storage.files import bundled, read_text

_DOUBT = 0.3
"""Weight for no kind at all, beside that of the kinds which the thesaurus suggests."""
LIMITS = {"doubt of a stage": _DOUBT}


class Stages:
    def __init__(self, text: str, thesaurus: Thesaurus) -> None:
        self.text, self._thesaurus = text, thesaurus
        rows = [line.split("\t") for line in text.splitlines()]
        self.names = [name for name, _, _ in rows]
        self.stage = np.array([float(stage) for _, stage, _ in rows])
        self.kind = {word: kind for kind, row in enumerate(rows) for word in row[2].split()}

    @cached_property
    def _of_sense(self) -> dict[str, Array]:
        found: dict[str, Array] = {}
        for word, kind in self.kind.items():
            for sense, share in self._thesaurus.senses([word]).items():
                found.setdefault(sense, np.zeros(len(self.names)))[kind] += share
        return found

    def mixture(self, forms: Sequence[str]) -> Array:
        """(n_kinds,) how far a trigger with these forms is of each kind. The sum is at most 1."""
        shares = np.zeros(len(self.names))
        if listed := [self.kind[form] for form in forms if form in self.kind]:
            shares[listed[0]] = 1
            return shares
        for sense, weight in self._thesaurus.meaning(forms).above.items():
            shares += weight * self._of_sense.get(sense, 0)
        return np.divide(shares, shares.sum() + _DOUBT)


def bundled_stages(language: str | None, thesaurus: Thesaurus | None) -> Stages | None:
    path = bundled("lexicons") / str(language) / "thesaurus" / "stages.tsv"
    return Stages(read_text(path), thesaurus) if thesaurus and path.is_file() else None
