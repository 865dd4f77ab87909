"""The trained grammar: four linear models, each of which reads what those before it found."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.language.grammar import templates
from lowcoref.language.grammar.parse import Parse
from lowcoref.language.grammar.templates import LONGEST, Tagged, Tokens
from lowcoref.language.grammar.wordlist import WordList
from lowcoref.language.tokeniser.tokenise import PERSIAN_CODES
from lowcoref.ml.hashing import Templates
from lowcoref.ml.linear import Linear
from lowcoref.ml.losses import sigmoid
from lowcoref.storage.archive import State, damage_reported, load_model
from lowcoref.storage.files import bundled

MODEL_FILE = "persian_grammar.lcm"

_STAGES = ("tagger", "names", "roles", "phrases")
_BATCH = 2000


@dataclass(frozen=True, eq=False)
class Grammar:
    """A part-of-speech tagger and noun-phrase finder for Dari and Persian."""

    word_list: WordList
    tagger: Linear
    names: Linear
    roles: Linear
    phrases: Linear
    credit: str

    def parse(self, keys: Sequence[str], sentence_starts: Sequence[int]) -> Parse:
        """Tag the keys of a view and find their phrases, in time and memory that grow linearly."""
        batches = [
            self._parse(Tokens.of(self.word_list.words(keys[start:stop]), starts))
            for start, stop, starts in _batches(len(keys), sentence_starts)
        ]
        return Parse.of(Tokens.of(self.word_list.words(keys), sentence_starts), batches)

    def to_state(self) -> State:
        stages = {name: getattr(self, name).to_state() for name in _STAGES}
        return {"word_list": self.word_list.to_state(), "credit": self.credit, **stages}

    @classmethod
    def from_state(cls, state: State) -> Grammar:
        stages = {name: Linear.from_state(state[name]) for name in _STAGES}
        return cls(WordList.from_state(state["word_list"]), credit=state["credit"], **stages)

    def _parse(self, tokens: Tokens) -> tuple[Array, Array, Array, Array]:
        slots = templates.word_templates(tokens).slots()
        tag_odds = shares(sigmoid(self.tagger.scores(slots)))
        tagged = Tagged(tokens, tag_odds, sigmoid(self.names.scores(slots)))
        roles = _odds(self.roles, templates.role_templates(tagged))
        starts, ends = templates.candidate_spans(tagged, roles)
        phrases = np.zeros((len(tokens), LONGEST, 2), dtype=np.float32)
        found = templates.span_templates(tagged, roles, starts, ends)
        phrases[starts, ends - starts] = _odds(self.phrases, found)
        return tag_odds, tagged.name_odds, roles, phrases


def load_grammar(pack_code: str) -> Grammar | None:
    """The bundled grammar of a language, if it has one."""
    return _bundled() if pack_code in PERSIAN_CODES else None


def shares(odds: Array) -> Array:
    """The probabilities of one tag against the rest, scaled to a sum of 1."""
    scaled: Array = odds / odds.sum(axis=1, keepdims=True)
    return scaled


@cache
def _bundled() -> Grammar:
    path = bundled("models") / MODEL_FILE
    with damage_reported(path):
        return Grammar.from_state(load_model(path)[1])


def _odds(model: Linear, features: Templates) -> Array:
    return sigmoid(model.scores(features.slots()))


def _batches(size: int, starts: Sequence[int]) -> Iterator[tuple[int, int, list[int]]]:
    """Runs of whole sentences, and where each begins. A sentence longer than a batch is cut."""
    start = 0
    while start < size:
        stop = min(start + _BATCH, size)
        if stop < size and (last := starts[bisect_right(starts, stop) - 1]) > start:
            stop = last
        later = starts[bisect_right(starts, start) : bisect_left(starts, stop)]
        yield start, stop, [0, *(s - start for s in later)]
        start = stop
