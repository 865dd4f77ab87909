"""What the grammar found in a document, as columns for the mention detector."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

import numpy as np

from lowcoref.core.arrays import Array, appended, span_sums
from lowcoref.language.grammar.templates import (
    LONGEST,
    NAME_ROLES,
    ROLE,
    ROLES,
    TAG,
    TAGS,
    Tagged,
    Tokens,
)
from lowcoref.ml.hashing import text_hashes

_SPAN_FEATURES = (
    "core_phrase", "full_phrase", "share_of_start", "share_of_end", "chain", "chain_full",
    "goes_on", "joined_to_last", "prepositions", "conjunctions", "verbs", "punctuation",
    "name_share", "cuts_name", "title", "comma_then_phrase", "phrase_then_comma", "relative_clause",
    "object_marker", "tokens_to_verb", "agrees_with_verb",
)  # fmt: skip


@dataclass(frozen=True, eq=False)
class Parse:
    """Tags and phrases. Every array has a row for each token."""

    TOKEN_FEATURES: ClassVar = (*ROLES, *NAME_ROLES, *(f"is_{tag.lower()}" for tag in TAGS))
    SPAN_FEATURES: ClassVar = _SPAN_FEATURES

    tagged: Tagged
    roles: Array
    """The probability of each of `ROLES`."""
    phrases: Array
    """By first token and length less one, the probabilities of a core and of a full phrase."""

    @classmethod
    def of(cls, tokens: Tokens, batches: Sequence[Sequence[Array]]) -> Parse:
        shapes = ((len(TAGS),), (len(NAME_ROLES),), (len(ROLES),), (LONGEST, 2))
        empty = [np.zeros((0, *shape), dtype=np.float32) for shape in shapes]
        tag_odds, name_odds, roles, phrases = map(np.concatenate, zip(empty, *batches, strict=True))
        return cls(Tagged(tokens, tag_odds, name_odds), roles, phrases)

    @cached_property
    def tags(self) -> tuple[str, ...]:
        """Universal part-of-speech tags, and ``RA`` for the object marker."""
        proper = (self.tagged.tags == TAG["NOUN"]) & (self.tagged.name_odds[:, 0] > 0.5)
        numbers = np.where(proper, len(TAGS), self.tagged.tags)
        return tuple(map((*TAGS, "PROPN").__getitem__, numbers.tolist()))

    @cached_property
    def token_features(self) -> Array:
        """The probabilities that `TOKEN_FEATURES` names."""
        columns = (self.roles, self.tagged.name_odds, self.tagged.tag_odds)
        return np.hstack(columns).astype(np.float32)

    def span_features(self, starts: Array, ends: Array) -> Array:
        """The columns that `SPAN_FEATURES` names, for any spans that include both their ends."""
        columns = self._phrase_columns(starts, ends) | self._cue_columns(starts, ends)
        return np.array([columns[name] for name in _SPAN_FEATURES], dtype=np.float32).T

    @cached_property
    def _phrase_mass(self) -> tuple[Array, Array]:
        """How many phrases are expected to start, and to end, at each token; and 0 for none."""
        either, size = self.phrases.max(axis=2), len(self.phrases)
        ends = np.arange(size)[:, None] + np.arange(LONGEST)
        ending = np.bincount(ends.ravel(), either.ravel(), size + 1)[: size + 1]
        return appended(either.sum(axis=1), 0), ending

    def _phrase_columns(self, starts: Array, ends: Array) -> dict[str, Array]:
        length = ends - starts
        found = self.phrases[starts, np.minimum(length, LONGEST - 1)] * (length < LONGEST)[:, None]
        starting, ending = self._phrase_mass
        goes_on = appended(self.roles[:, ROLE["continues"]], 0)

        def chain(role: str) -> Array:
            """The log probability that an ezafe chain runs through the span and stops there."""
            link = self.roles[:, ROLE[role]].astype(np.float64)
            held = span_sums(np.log(link + 1e-4), starts, ends - 1)
            odds: Array = held + np.log(1 + 1e-4 - link[ends])
            return odds

        return {
            "core_phrase": found[:, 0],
            "full_phrase": found[:, 1],
            "share_of_start": found.max(axis=1) / (starting[starts] + 0.01),
            "share_of_end": found.max(axis=1) / (ending[ends] + 0.01),
            "chain": chain("continues"),
            "chain_full": chain("continues_full"),
            "goes_on": goes_on[ends],
            "joined_to_last": goes_on[self.tagged.tokens.near[-1][starts]],
        }

    def _cue_columns(self, starts: Array, ends: Array) -> dict[str, Array]:
        tagged, tokens = self.tagged, self.tagged.tokens
        words, at, size = tokens.words, tokens.near, len(tokens)
        comma, that, marker = (words.key == key for key in text_hashes((",", "که", "را")))
        starting, ending = self._phrase_mass
        before, after = at[-1][starts], at[1][ends]
        name, name_goes_on, person = (appended(odds, 0) for odds in tagged.name_odds.T)

        def expected(*tags: str) -> Array:
            odds = tagged.tag_odds[:, [TAG[tag] for tag in tags]].sum(axis=1, dtype=np.float64)
            return span_sums(odds, starts, ends)

        verb = tokens.following(tagged.is_verb)[ends]
        plural_verb = appended(self.roles[:, ROLE["plural_verb"]], 0.5)
        # Number shows on the last word of a verb group: گفته بودند.
        finite = tokens.following(tagged.is_verb & ~appended(tagged.is_verb, False)[at[1]])[ends]
        plural = np.isin(words.affix[starts], text_hashes(("-ها", "-های", "-هایی", "-ان", "-یان")))
        return {
            "prepositions": expected("ADP"),
            "conjunctions": expected("CCONJ", "SCONJ"),
            "verbs": expected("VERB", "AUX"),
            "punctuation": expected("PUNCT"),
            "name_share": span_sums(name.astype(np.float64), starts, ends) / (ends - starts + 1),
            "cuts_name": np.maximum(name_goes_on[before], name_goes_on[ends]),
            "title": (1 - name[starts]) * person[ends],
            "comma_then_phrase": comma[after] * starting[at[2][ends]],
            "phrase_then_comma": comma[before] * ending[at[-2][starts]],
            "relative_clause": that[after] | ((comma | marker)[after] & that[at[2][ends]]),
            "object_marker": marker[after],
            "tokens_to_verb": np.where(verb < size, verb - ends, 0),
            "agrees_with_verb": np.where(plural, plural_verb[finite], 1 - plural_verb[finite]),
        }
