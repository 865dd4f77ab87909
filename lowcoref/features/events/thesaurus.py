"""Word senses and their relations, which tell a model that a quake is an earthquake.

A thesaurus is text with a line for each sense, and tabs between five fields: its class, its words
with their weights (``quake:0.5``), the senses akin to it, those above it, and the lemmas of its
definition. Senses are named by their line, from 0. A line with two fields is an irregular form and
its lemma. ``scripts/build_thesaurus.py`` makes the English one.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from lowcoref.storage.files import bundled, read_text

_MOST_SENSES, _MOST_RELATED = 12, 60
LIMITS = {"most senses": _MOST_SENSES, "most related senses": _MOST_RELATED}
_CLASS, _WORDS, _AKIN, _ABOVE, _DEFINITION = range(5)


@dataclass(frozen=True)
class Meaning:
    """A trigger's senses, weighted by how usual they are, in ever wider circles."""

    senses: Mapping[str, float]
    akin: Mapping[str, float]
    """With derivations: ``die`` and ``death``."""
    above: Mapping[str, float]
    """With hypernyms, causes and entailments too."""
    wide: Mapping[str, float]
    definition: Mapping[str, float]
    classes: Mapping[str, float]
    frequency: float

    @property
    def main_class(self) -> str:
        return max(self.classes, key=self.classes.__getitem__, default="")


class Thesaurus:
    def __init__(self, text: str) -> None:
        self.text = text
        self._meanings: dict[tuple[str, ...], Meaning] = {}

    def __contains__(self, word: str) -> bool:
        return word in self._senses

    @property
    def words(self) -> list[str]:
        return [*self._senses, *self._irregular]

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.splitlines()

    def _fields(self, sense: str) -> list[str]:
        return self._lines[int(sense)].split("\t")

    @cached_property
    def _senses(self) -> dict[str, str]:
        """Each word's senses and weights, as ``12 0.5 740 2``. Strings are the quickest to make."""
        senses: dict[str, str] = {}
        for number, line in enumerate(self._lines):
            fields = line.split("\t", 2)
            for entry in fields[_WORDS].split() if len(fields) > 2 else ():
                word, _, weight = entry.rpartition(":")
                senses[word] = f"{senses.get(word, '')} {number} {weight}"
        return senses

    @cached_property
    def _irregular(self) -> dict[str, str]:
        return dict(line.split("\t") for line in self._lines if line.count("\t") == 1)

    def meaning(self, forms: Sequence[str]) -> Meaning:
        """What a trigger may mean, given the forms under which it might be listed."""
        listed = self._listed(forms)
        if listed not in self._meanings:
            self._meanings[listed] = self._meaning(listed)
        return self._meanings[listed]

    def senses(self, forms: Sequence[str]) -> dict[str, float]:
        """The usual senses of these forms, and the share of each."""
        counts = self._counts([form for form in forms if form in self])
        usual = sorted(counts, key=lambda sense: -counts[sense])[:_MOST_SENSES]
        whole = sum(count**0.5 for count in counts.values())
        return {sense: counts[sense] ** 0.5 / whole for sense in usual}

    def classes(self, forms: Sequence[str]) -> dict[str, float]:
        """How often these forms are used in each class of senses, such as ``v32`` or ``n4``."""
        found: dict[str, float] = defaultdict(float)
        for sense, count in self._counts(self._listed(forms)).items():
            found[self._fields(sense)[_CLASS]] += count
        return found

    def _listed(self, forms: Sequence[str]) -> tuple[str, ...]:
        spellings = (w for form in forms for w in (form, self._irregular.get(form, form)))
        return tuple(dict.fromkeys(word for word in spellings if word in self))

    def _counts(self, listed: Sequence[str]) -> dict[str, float]:
        counts: dict[str, float] = defaultdict(float)
        entries = [entry for form in listed for entry in self._senses[form].split()]
        for sense, weight in zip(entries[::2], entries[1::2], strict=True):
            counts[sense] = max(counts[sense], float(weight))
        return counts

    def _meaning(self, forms: Sequence[str]) -> Meaning:
        counts, senses = self._counts(forms), self.senses(forms)
        akin = self._spread(senses, _AKIN, 0.7)
        above = self._spread(akin, _ABOVE, 0.7)
        wide = self._spread(self._spread(above, _ABOVE, 0.5), _AKIN, 0.5)
        definition: dict[str, float] = defaultdict(float)
        classes: dict[str, float] = defaultdict(float)
        for sense, share in akin.items():
            fields = self._fields(sense)
            classes[fields[_CLASS]] += share
            synonyms = [entry.rpartition(":")[0] for entry in fields[_WORDS].split()]
            for words in (synonyms, fields[_DEFINITION].split()):
                for word in words:
                    definition[word] += share / len(words) ** 0.5
        return Meaning(
            senses,
            akin,
            above,
            _heaviest(wide),
            _heaviest(definition),
            classes,
            sum(counts.values()),
        )

    def _spread(self, senses: Mapping[str, float], field: int, decay: float) -> dict[str, float]:
        spread = dict(senses)
        for sense, weight in senses.items():
            others = self._fields(sense)[field].split()
            for other in others:
                spread[other] = spread.get(other, 0) + weight * decay / len(others) ** 0.5
        return spread


def bundled_thesaurus(language: str | None) -> Thesaurus | None:
    path = bundled("lexicons") / str(language) / "thesaurus" / "senses.tsv"
    return Thesaurus(read_text(path)) if language and path.is_file() else None


def _heaviest(weights: Mapping[str, float]) -> dict[str, float]:
    return dict(sorted(weights.items(), key=lambda entry: -entry[1])[:_MOST_RELATED])
