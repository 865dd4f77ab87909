"""A hidden Markov model of names, with a state for each tag.

As in Nymble (Bikel et al. 1997), a transition depends on the word that it leaves, so "Mr" and
"said" tell on their neighbours. As in TnT (Brants 2000), an emission is found by Bayes' rule from
P(state | word), which backs off to what rare words with the same affixes and lexicon entry did.
The model is nothing but counts, so that those of two corpora add up.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce

import numpy as np

from lowcoref.core.arrays import Array, codes, recurrence, shifted
from lowcoref.core.segments import Segments
from lowcoref.mentions.names.evidence import Observation, Shape
from lowcoref.storage.archive import State

TAGS = ("O", *(f"{edge}-{kind}" for kind in ("PER", "ORG", "LOC", "MISC") for edge in "BI"))

_STATES = len(TAGS)
_STATE_OF = {tag: state for state, tag in enumerate(TAGS)}
_ALLOWED = np.array([[b[0] != "I" or a[1:] == b[1:] for b in TAGS] for a in TAGS])
_BOUNDARY = Observation("", Shape.MARK, "", "")
_ANY_WORD, _ANY_RARE_WORD = "all", "rare"
_RARE = 5
_CACHED_WORDS = 1 << 16

# Pseudo-counts and weights, chosen on ParsTwiNER's dev split.
_WORD_PRIOR = 0.7
_AFFIX_PRIOR = 10.0
_AFFIX_WEIGHT = 0.5
_TRANSITION_PRIOR = 4.0
_SURELY_NO_NAME = 0.999
# A word that no dictionary has is mostly slang in a tweet, but mostly a name in an article, above
# all if it recurs there. These odds were chosen on the development fifth of dari_ntrex.
_ARTICLE = 80
_NEW_ODDS = 4.0
_REPEATED_ODDS = 20.0


@dataclass(frozen=True, eq=False)
class Counts:
    """How often each piece of evidence was seen in each state, by the state that came next."""

    rows: dict[str, int]
    table: Array
    """Row by state by next state. The last row is empty, for evidence that was never seen."""
    dictionary: frozenset[str] = frozenset()
    """Ordinary words of the language. One that is missing here is more likely a name."""

    def to_state(self) -> State:
        cells = np.flatnonzero(self.table)
        return {
            "evidence": list(self.rows),
            "steps": np.diff(cells, prepend=0).astype(np.int32),
            "counts": self.table.ravel()[cells].astype(np.int32),
            "dictionary": sorted(self.dictionary),
        }

    @classmethod
    def from_state(cls, state: State) -> Counts:
        rows = {evidence: row for row, evidence in enumerate(state["evidence"])}
        table = np.zeros((len(rows) + 1, _STATES, _STATES), np.float32)
        table.ravel()[np.cumsum(state["steps"], dtype=np.int64)] = state["counts"]
        return cls(rows, table, frozenset(state["dictionary"]))


def count(
    sentences: Iterable[tuple[Sequence[Observation], Sequence[str]]], dictionary: frozenset[str]
) -> Counts:
    """Count tagged sentences. The result leaves the dictionary out: the model is given that."""
    seen: Counter[tuple[Observation, str, str]] = Counter()
    for words, tags in sentences:
        seen.update(zip((_BOUNDARY, *words), ("O", *tags), (*tags, "O"), strict=True))
    frequency: Counter[str] = Counter()
    for (word, _, _), times in seen.items():
        frequency[word.key] += times
    rows: dict[str, int] = {}
    cells, weights = [], []
    for (word, tag, following), times in seen.items():
        evidence = _evidence(word, dictionary)
        rare = frequency[word.key] <= _RARE
        # Few listed names are rare, so the frequent ones also show what a listing is worth.
        used = (*evidence, _ANY_RARE_WORD) if rare else evidence[: 3 if word.listed else 2]
        for position, piece in enumerate((_ANY_WORD, *used)):
            row = rows.setdefault(piece, len(rows))
            cells.append((row * _STATES + _STATE_OF[tag]) * _STATES + _STATE_OF[following])
            weights.append(times if position < 3 else min(times, _RARE))
    table = np.bincount(np.array(cells, np.int64), weights, (len(rows) + 1) * _STATES**2)
    return Counts(rows, table.astype(np.float32).reshape(-1, _STATES, _STATES))


def _known(key: str, dictionary: frozenset[str]) -> str:
    stems = (key[:-cut] for cut in (1, 2, 3) if len(key) - cut > 2)
    return "word" if key in dictionary else "form" if not dictionary.isdisjoint(stems) else ""


def _evidence(word: Observation, dictionary: frozenset[str]) -> tuple[str, ...]:
    """The word, its class as a neighbour, its class as a rare word, and then its affixes."""
    key = word.key
    kind = f"{word.shape} {word.listed} {word.role}"
    return (
        f"w {'0' if word.shape is Shape.NUMBER else key} {word.shape[0]}{word.listed}",
        f"c {kind}",
        f"r {kind} {_known(key, dictionary)}",
        *(f"s{size} {key[-size:]}" for size in (1, 2, 3)),
        *(f"p{size} {key[:size]}" for size in (2, 3)),
    )


class HiddenMarkovModel:
    def __init__(self, counts: Sequence[Counts]) -> None:
        self._counts = counts
        self.dictionary = max((part.dictionary for part in counts), key=len)
        self._rows = lru_cache(_CACHED_WORDS)(self._find_rows)
        self.is_new = lru_cache(_CACHED_WORDS)(self._is_new)
        every, rare = (
            sum(c.table[c.rows.get(name, -1)] for c in counts) + 0.1 * _ALLOWED
            for name in (_ANY_WORD, _ANY_RARE_WORD)
        )
        self._transition = _shares(every)
        self._prior, self._rare_prior = _shares(every.sum(1)), _shares(rare.sum(1))

    def _is_new(self, word: Observation) -> bool:
        """Whether neither the training text, the dictionary nor the pack explains the word."""
        if word.role or word.shape in (Shape.NUMBER, Shape.MARK):
            return False
        return not _known(word.key, self.dictionary) and all(r[0] < 0 for r in self._rows(word))

    def decode(
        self, words: Sequence[Observation], sentence_starts: Sequence[int], documents: Segments
    ) -> list[str]:
        """The most probable tags of the words of some documents."""
        types = codes((_BOUNDARY, *words))[1:]
        vocabulary = list(dict.fromkeys((_BOUNDARY, *words)))
        by_type, transition = self._probabilities(vocabulary)
        posterior = by_type[types]
        if self.dictionary:
            article = documents.sizes[documents.owner] >= _ARTICLE
            new = article & np.array([self.is_new(word) for word in vocabulary])[types]
            odds = np.where(recurrence(documents.scoped(types)) > 1, _REPEATED_ODDS, _NEW_ODDS)
            posterior[new, 1:] *= odds[new, None]
            posterior[article] = _shares(posterior[article])
        emission = np.log(posterior / self._prior)
        # A word that is never in a name cuts its sentence in two, which are decoded side by side.
        outside = posterior[:, 0] > _SURELY_NO_NAME
        emission[outside, 1:] = -np.inf
        previous = np.concatenate([[0], types[:-1]])
        previous[[start for start in sentence_starts if start < len(words)]] = 0
        opens = (previous == 0) | shifted(outside, -1)
        with np.errstate(divide="ignore"):
            states = viterbi(np.log(transition), emission, types, previous, np.flatnonzero(opens))
        return [TAGS[state] for state in states.tolist()]

    def _find_rows(self, word: Observation) -> tuple[tuple[int, ...], ...]:
        evidence = _evidence(word, self.dictionary)
        return tuple(tuple([c.rows.get(piece, -1) for piece in evidence]) for c in self._counts)

    def _probabilities(self, words: Sequence[Observation]) -> tuple[Array, Array]:
        """P(state | word) and P(next state | state, word) for each word."""
        rows = np.array([self._rows(word) for word in words])

        def seen(piece: int) -> Array:
            parts: list[Array] = [c.table[rows[:, i, piece]] for i, c in enumerate(self._counts)]
            return reduce(np.add, parts)

        word, neighbour = seen(0), seen(1)
        guess = _smooth(seen(2).sum(2), _smooth(neighbour.sum(2), self._rare_prior, 1.0), 2.0)
        for piece in range(3, rows.shape[2]):
            affix = _smooth(seen(piece).sum(2), self._rare_prior, _AFFIX_PRIOR)
            guess = guess * (affix / self._rare_prior) ** _AFFIX_WEIGHT
        by_class = _smooth(neighbour, self._transition, _TRANSITION_PRIOR)
        posterior = _smooth(word.sum(2), _shares(guess), _WORD_PRIOR)
        return posterior, _smooth(word, by_class, _TRANSITION_PRIOR)


def viterbi(
    transition: Array, emission: Array, types: Array, previous: Array, starts: Array
) -> Array:
    """The best state of each token, in stretches that begin at ``starts`` and lie between O's.

    ``transition`` is (n_types, states, states) and ``emission`` (n_tokens, states), both as log
    probabilities. ``previous`` is the type before each token.
    The stretches advance together, longest first, so a step is a few array operations.
    """
    lengths = np.diff(starts, append=len(types))
    order = np.argsort(-lengths, kind="stable")
    starts, lengths = starts[order], lengths[order]
    running = np.searchsorted(-lengths, -np.arange(lengths[0])).tolist()
    best = transition[previous[starts], 0] + emission[starts]
    back = np.zeros((len(types), emission.shape[1]), np.int8)
    for step, active in enumerate(running[1:], 1):
        at = starts[:active] + step
        paths = best[:active, :, None] + transition[previous[at]]
        back[at] = paths.argmax(1)
        best[:active] = paths.max(1) + emission[at]
    last = starts + lengths - 1
    # A stretch that ends at a cut ends in O, so this term matters only at a sentence's end.
    states = np.zeros(len(types), np.int8)
    states[last] = (best + transition[types[last], :, 0]).argmax(1)
    for step in range(len(running) - 1, 0, -1):
        at = starts[: running[step]] + step
        states[at - 1] = back[at, states[at]]
    return states


def _shares(counts: Array) -> Array:
    shares: Array = counts / counts.sum(-1, keepdims=True)
    return shares


def _smooth(counts: Array, prior: Array, weight: float) -> Array:
    return _shares(counts + weight * prior)
