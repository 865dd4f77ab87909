"""Whether a text is in another language than the one that a vocabulary was learned from.

Prose in one language shares its commonest words, whatever its subject. A text is foreign if it
lacks those of the training text, and is also full of short words that were hardly seen there: its
own articles and prepositions. A list of names or terms has the first sign and not the second.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import sqrt
from string import digits, punctuation

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.core.exceptions import warn
from lowcoref.language.folding import fold
from lowcoref.language.vocabulary import Vocabulary
from lowcoref.ml.hashing import text_hashes

_FEWEST_TRAINING_WORDS = 1000
_FEWEST_WORDS = 10
_SAMPLE = 1000
_COMMON_WORDS = 60
_SHORT = 4
_RARE = 1 / 5000
_NOT_WORDS = [*punctuation, *digits, *"«»“”„‘’–—।॥。、", "...", "--", "``", "''"]


@dataclass(frozen=True, eq=False)
class Familiarity:
    vocabulary: Vocabulary

    def is_foreign(self, tokens: Sequence[str]) -> bool:
        step = max(1, len(tokens) // _SAMPLE)
        words = [token for token in tokens[::step] if fold(token)[:1].isalpha()]
        if len(words) < _FEWEST_WORDS or self._total < _FEWEST_TRAINING_WORDS:
            return False
        shared, strange, grammatical = self._signs(words)
        if grammatical < 0.08:
            return False
        # A short text must be further from the usual, since chance moves it more.
        doubt = 1 / sqrt(len(words))
        if strange > 0.3 + doubt:
            return shared < 0.38
        return shared < 0.38 - 0.8 * doubt and strange > 0.16 + doubt

    def _signs(self, words: Sequence[str]) -> tuple[float, float, float]:
        """The common words' share, as a part of their usual one; the share of rare short words;
        and that of uncommon short words that recur or have two letters at most.
        """
        keys = list(map(fold, words))
        hashes = text_hashes(keys)
        common, usual = self._common
        matches = hashes[:, None] == common
        found = matches.sum(axis=0)
        # One word that both languages spell alike must not make up for all the others.
        shared = np.minimum(found, np.maximum(3 * usual * len(words), 1)).sum()
        rare = self.vocabulary.look_up(hashes, False)[0] <= _RARE * self._total
        short = [len(k) <= _SHORT and not w[0].isupper() for k, w in zip(keys, words, strict=True)]
        counts, strange = Counter(keys), rare & short
        grammatical = ~matches.any(axis=1) & short & [len(k) <= 2 or counts[k] > 1 for k in keys]
        return shared / (usual.sum() * len(words)), strange.mean(), grammatical.mean()

    @cached_property
    def _counts(self) -> Array:
        is_word = ~np.isin(self.vocabulary.hashes, text_hashes(_NOT_WORDS))
        counts: Array = self.vocabulary.counts * is_word
        return counts

    @cached_property
    def _total(self) -> int:
        return int(self._counts.sum())

    @cached_property
    def _common(self) -> tuple[Array, Array]:
        """The hashes of the commonest words, and each one's share of the training text."""
        rows = np.argsort(-self._counts, kind="stable")[:_COMMON_WORDS]
        return self.vocabulary.hashes[rows], self._counts[rows] / self._total


def warn_of_foreign(names: Sequence[str], language: str, results: str) -> None:
    """One warning for all the documents so named, if any, that their ``results`` will be poor."""
    if names:
        known = "" if language == "und" else f" ({language})"
        warn(
            f"{len(names)} document(s), such as {names[0]!r}, seem to be in another language"
            f" than the model was trained on{known}, so their {results} will be poor; train a model"
            " for that language"
        )
