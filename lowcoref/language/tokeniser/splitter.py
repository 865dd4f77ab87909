"""Which words have an affix that is a token of its own: برادر+ش and buku+nya, but not کوشش.

The affixes are those that the training corpus splits off. For each that a word could have, a
logistic regression weighs how often the corpus has the word whole and split, whether it has the
stem alone or with other affixes, the letters at the cut, and what a word list says of both.
"""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypeAlias
from unicodedata import category

from lowcoref.language.folding import fold
from lowcoref.language.tokeniser.weights import Cues, Weights, probability

Lexicon: TypeAlias = Callable[[str], Cues]
"""What a word list says of a folded word, with the most telling cue first."""

# The whole word can still be a mention after a wrong split, so a doubtful one is made.
_LEAST_PROBABILITY = 0.35
_LONGEST_WORD = 60
MOST_AFFIXES = 3


class Split(NamedTuple):
    """A way to cut a word in two."""

    at: int
    stem: str
    affix: str
    """Its key, with a hyphen on the side of the stem: -nya."""

    @property
    def is_suffix(self) -> bool:
        return self.affix[0] == "-"

    @property
    def name(self) -> str:
        return f"{self.stem} {self.affix}"


def splits_at(word: str, at: int) -> tuple[Split, Split]:
    """The cut as that of a suffix, and of a prefix."""
    left, right = fold(word[:at]), fold(word[at:])
    return Split(at, left, f"-{right}"), Split(at, right, f"{left}-")


def can_start_token(character: str) -> bool:
    return category(character) not in ("Cf", "Mn", "Mc", "Me")


@dataclass(frozen=True, eq=False)
class Splitter:
    affixes: Sequence[str] = ()
    counts: Mapping[str, int] = field(default_factory=dict)
    """Of each word that is not split, by its key, and of each split, by its name."""
    weights: Weights = field(default_factory=dict)
    lexicon: Lexicon | None = None

    def candidates(self, word: str) -> Iterator[Split]:
        key = fold(word)
        ends, begins = key.endswith(self._suffixes), key.startswith(self._prefixes)
        if (ends or begins) and len(word) <= _LONGEST_WORD:
            for at in range(1, len(word)):
                if can_start_token(word[at]):
                    yield from (s for s in splits_at(word, at) if s.affix in self._affixes)

    def best(self, word: str, own: Counter[str]) -> Split | None:
        """``own`` are the counts of a training document, which it must not see of itself."""
        scored = [
            (probability(self.weights, self.cues(word, split, own)), split)
            for split in self.candidates(word)
        ]
        chance, split = max(scored, default=(0.0, None))
        return split if chance >= _LEAST_PROBABILITY else None

    def cues(self, word: str, split: Split, own: Counter[str]) -> Cues:
        def count(name: str) -> int:
            return self.counts.get(name, 0) - own[name]

        key, stem, affix = fold(word), split.stem, split.affix
        whole, cut, alone = map(_amount, (count(key), count(split.name), count(stem)))
        others = sum(count(f"{stem} {other}") > 0 for other in self.affixes if other != affix)
        later = bisect_right(self._words, key)
        longer = sum(w.startswith(key) and count(w) > 0 for w in self._words[later : later + 6])
        edges = (stem[-size:] if split.is_suffix else stem[:size] for size in (1, 2, 3))
        general = [
            f"word whole {whole}",
            f"word split {cut}",
            f"word whole {whole}, split {cut}",
            f"stem alone {alone}",
            f"stem alone {alone}, word whole {whole}",
            f"stem with other affixes {_amount(others)}",
            f"word begins others {_amount(longer)}",
            f"stem of {min(len(stem), 6)} letters",
            f"joiner {not can_start_token(word[split.at - 1])}",
            f"capital {word[0].isupper()}",
        ]
        if self.lexicon:
            of_word, of_stem = self.lexicon(key), self.lexicon(stem)
            general += [f"word {cue}" for cue in of_word] + [f"stem {cue}" for cue in of_stem]
            general += [f"word {of_word[0]}, stem {of_stem[0]}"]
        letters = (f"stem's edge ‹{edge}›" for edge in edges)
        return (*general, affix, *(f"{affix} {cue}" for cue in (*general, *letters)))

    @cached_property
    def _affixes(self) -> frozenset[str]:
        return frozenset(self.affixes)

    @cached_property
    def _suffixes(self) -> tuple[str, ...]:
        return tuple(affix[1:] for affix in self.affixes if affix[0] == "-")

    @cached_property
    def _prefixes(self) -> tuple[str, ...]:
        return tuple(affix[:-1] for affix in self.affixes if affix[0] != "-")

    @cached_property
    def _words(self) -> list[str]:
        return sorted(name for name in self.counts if " " not in name)


def _amount(count: int) -> str:
    return "never" if count < 1 else "once" if count < 2 else "rarely" if count < 6 else "often"
