"""What the grammar knows of a word out of context.

The lists of hazm and of the language pack are boiled down, at training time, to a few class
numbers for each word. A word that is not listed is looked up without its ending.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from lowcoref.core.arrays import Array, appended
from lowcoref.ml.hashing import text_hash
from lowcoref.storage.archive import State


class Listing(NamedTuple):
    """A word's classes. Each is a small number, and 0 where the lists are silent."""

    tags: int = 0
    """The set of tags that hazm's word list gives."""
    frequency: int = 0
    """The number of digits of its count there."""
    form: int = 0
    """A verb's tense and person."""
    verb: int = 0
    """Which of the common verbs it is a form of."""
    kind: int = 0
    """The language pack's lists that hold it."""
    group: int = 0
    """Its class in ``scripts/persian/word_classes.txt``."""

    @property
    def is_known(self) -> bool:
        return bool(self.tags or self.kind or self.group)


class Words(NamedTuple):
    """Columns of hashes and class numbers, with a row for each token."""

    key: Array
    stem: Array
    affix: Array
    shape: Array
    last1: Array
    last2: Array
    last3: Array
    last4: Array
    first1: Array
    first2: Array
    first3: Array
    tags: Array
    frequency: Array
    form: Array
    verb: Array
    kind: Array
    group: Array

    def between(self, start: int, stop: int) -> Words:
        """These rows, and the last, which is of zeros."""
        return Words(*(appended(column[start:stop], column[-1]) for column in self))


# These are keys: آ and ئ are already folded.
_ENDINGS = ("های", "ها", "هایی", "هایش", "هایشان", "ی", "ای", "یی", "ان", "یان", "ات", "ین")
_CLITICS = ("ش", "اش", "شان", "م", "مان", "تر", "ترین", "اند", "ست", "را")
_FUSED = ("در", "از", "به", "با", "و", "ب", "این", "بر")
_SILENT = Listing()


@dataclass(frozen=True, eq=False)
class WordList:
    hashes: Array
    """Of the keys, ascending."""
    classes: Array
    """A `Listing` in each row."""

    @classmethod
    def of(cls, listings: Mapping[str, Listing]) -> WordList:
        hashes, rows = np.unique([text_hash(key) for key in listings], return_index=True)
        return cls(hashes, np.array(list(listings.values()), dtype=np.uint8)[rows])

    def words(self, keys: Sequence[str]) -> Words:
        """The columns of these keys, with one more row, of zeros, for what is beyond a sentence."""
        rows = b"".join(map(self._described, keys)) + bytes(4 * len(Words._fields))
        return Words(*np.frombuffer(rows, np.uint32).reshape(len(keys) + 1, -1).T.copy())

    def cues(self, key: str) -> tuple[str, ...]:
        """What the lists say of a word, for telling a stem and its affix from a whole word."""
        _, ending, listing = self._analyse(key)
        if not (listing.is_known or listing.form):
            return ("not listed",)
        how = "listed without an ending" if ending else "listed"
        tags, frequency, form, _, kind, _ = listing
        classes = (f"tags {tags}", f"verb form {form}", f"kind {kind}", f"ending {ending}")
        return (f"{how}, {frequency} digits", how, *(f"{how}, {each}" for each in classes))

    def to_state(self) -> State:
        steps = np.diff(self.hashes, prepend=0).astype("<u4")
        # Stored byte plane by byte plane, the mostly empty high bytes compress to nothing.
        return {
            "steps": steps.view(np.uint8).reshape(-1, 4).T.copy(),
            "classes": self.classes.T.copy(),
        }

    @classmethod
    def from_state(cls, state: State) -> WordList:
        steps = state["steps"].T.copy().view("<u4").ravel()
        return cls(np.cumsum(steps, dtype=np.int64), state["classes"].T)

    @cached_property
    def _rows(self) -> dict[int, int]:
        return dict(zip(self.hashes.tolist(), range(len(self.hashes)), strict=True))

    @cached_property
    def _described(self) -> Callable[[str], bytes]:
        return lru_cache(1 << 16)(self._describe)

    def _listing(self, key: str) -> Listing:
        row = self._rows.get(text_hash(key))
        return _SILENT if row is None else Listing(*self.classes[row].tolist())

    def _describe(self, key: str) -> bytes:
        shape = _shape(key)
        if shape in ("digits", "year", "latin"):
            key = shape
        stem, affix, listing = self._analyse(key)
        pieces = (key[-1:], key[-2:], key[-3:], key[-4:], key[:1], key[:2], key[:3])
        texts = (key, stem, affix, shape, *pieces)
        return np.array([*map(text_hash, texts), *listing], dtype=np.uint32).tobytes()

    def _analyse(self, key: str) -> tuple[str, str, Listing]:
        """The stem, what was taken off to find it, and the classes."""
        own = self._listing(key)
        if not (own.is_known or own.form) or key.endswith(("ها", "های")):
            splits = [
                (key.removesuffix(e), "-" + e) for e in _ENDINGS + _CLITICS if key.endswith(e)
            ]
            splits += [(key.removeprefix(f), f + "-") for f in _FUSED if key.startswith(f)]
            options = [(stem, affix, self._listing(stem)) for stem, affix in splits]
            options = [option for option in options if len(option[0]) > 2 and option[2].is_known]
            if options:
                # بیانیه‌ای and کتاب‌های end alike once folded; the commoner stem decides.
                stem, affix, found = max(options, key=lambda option: option[2].frequency)
                return stem, affix, found._replace(form=own.form, verb=own.verb)
        return key, "", own


def _shape(key: str) -> str:
    if key[:1].isdigit():
        return "year" if len(key) == 4 and key.isdigit() else "digits" if key.isascii() else "nth"
    if not any(map(str.isalnum, key)):
        return "mark"
    return "latin" if key.isascii() else str(min(len(key), 9))
