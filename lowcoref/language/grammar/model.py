"""The trained grammar: four linear models, each of which reads what those before it found."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np

from lowcoref.core.arrays import Array, appended
from lowcoref.core.segments import Segments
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
_RUN = 2000
_WORDS_AT_ONCE = 8000


@dataclass(frozen=True, eq=False)
class Grammar:
    """A part-of-speech tagger and noun-phrase finder for Dari and Persian."""

    word_list: WordList
    tagger: Linear
    names: Linear
    roles: Linear
    phrases: Linear
    credit: str

    def parse(
        self, keys: Sequence[str], sentence_starts: Sequence[int], sizes: Sequence[int] = ()
    ) -> Parse:
        """Tag the keys of a view and find their phrases, in time and memory that grow linearly.

        ``sizes`` are the lengths of the documents, if these are the keys of several.
        """
        words, parts = self.word_list.words(keys), Segments.of_sizes(sizes or [len(keys)])
        cuts = np.array([cut for part in parts.slices for cut in _cuts(part, sentence_starts)])
        starts, batches = np.union1d(cuts, sentence_starts).astype(np.int64), []
        firsts = cuts[np.diff(cuts // _WORDS_AT_ONCE, prepend=-1) > 0].tolist()
        for start, stop in pairwise([*firsts, len(keys)]):
            own, runs = (at[(at >= start) & (at < stop)] - start for at in (starts, cuts))
            tokens = Tokens(words.between(start, stop), own, Segments(appended(runs, stop - start)))
            batches.append(self._parse(tokens))
        return Parse.of(Tokens.of(words, sentence_starts), batches)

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


def _cuts(document: slice, starts: Sequence[int]) -> Iterator[int]:
    """The start of each run of whole sentences. A sentence longer than a run is cut."""
    start = document.start
    while start < document.stop:
        yield start
        stop = start + _RUN
        if stop < document.stop and (last := starts[bisect_right(starts, stop) - 1]) > start:
            stop = last
        start = stop
