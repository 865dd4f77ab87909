"""The features of the grammar's stages, as hashed columns."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lowcoref.core.arrays import Array, appended, ranges, span_sums
from lowcoref.core.segments import Segments
from lowcoref.language.grammar.wordlist import Words
from lowcoref.ml.hashing import Templates, mix

TAGS = (
    "NOUN", "ADJ", "ADV", "NUM", "PRON", "DET", "ADP", "RA", "CCONJ", "SCONJ", "VERB", "AUX",
    "PUNCT",
)  # fmt: skip
TAG = {name: number for number, name in enumerate(TAGS)}
NAME_ROLES = ("name", "name_goes_on", "person")
ROLES = (
    "starts", "ends", "continues", "continues_full", "subject", "object", "preverb", "possessor",
    "same_unit", "apposition", "plural_verb",
)  # fmt: skip
ROLE = {name: number for number, name in enumerate(ROLES)}
LONGEST = 14


@dataclass(frozen=True, eq=False)
class Tokens:
    """The words of some sentences, and the way to their neighbours."""

    words: Words
    starts: Array
    runs: Segments
    """Runs of sentences, over each of which costs are summed apart."""

    @classmethod
    def of(cls, words: Words, sentence_starts: Sequence[int] | Array) -> Tokens:
        whole = Segments.of_sizes([len(words.key) - 1])
        return cls(words, np.asarray(sentence_starts, dtype=np.int64), whole)

    def __len__(self) -> int:
        return len(self.words.key) - 1

    @cached_property
    def bounds(self) -> tuple[Array, Array]:
        """The start and the stop of each token's sentence."""
        stops = appended(self.starts, len(self))[1:]
        return np.repeat(self.starts, stops - self.starts), np.repeat(stops, stops - self.starts)

    @cached_property
    def near(self) -> dict[int, Array]:
        """For each offset, the row of the token that far away."""
        return {by: self.within(np.arange(len(self)) + by) for by in range(-3, 4)}

    def within(self, rows: Array) -> Array:
        """Each token's row of ``rows``, or the row of zeros if that is outside its sentence."""
        start, stop = self.bounds
        return np.where((rows >= start) & (rows < stop), rows, len(self))

    def following(self, wanted: Array) -> Array:
        """For each token, the next wanted token of its sentence."""
        rows = appended(np.where(wanted, np.arange(len(self)), len(self))[1:], len(self))
        return self.within(np.minimum.accumulate(rows[::-1])[::-1])

    def preceding(self, wanted: Array) -> Array:
        rows = appended(-1, np.where(wanted, np.arange(len(self)), -1)[:-1])
        return self.within(np.maximum.accumulate(rows))


def padded(values: Array) -> Array:
    """A column like those of `Words`: from 1, with a 0 for what is beyond the sentence."""
    return appended(values + 1, 0).astype(np.uint32)


def word_templates(tokens: Tokens) -> Templates:
    """For tags and for names: the word, its classes and its neighbours."""
    t, w, at = Templates(), tokens.words, tokens.near
    for name, column in zip(w._fields, w, strict=True):
        t.add(name, column[:-1])
    listed = mix(w.tags, w.affix, w.form)
    t.add("listed", listed[:-1])
    t.add("listed, ending", w.tags[:-1], w.frequency[:-1], w.last1[:-1])
    for by in (-1, 1):
        for name in ("key", "last2", "kind", "group", "verb", "frequency"):
            t.add(f"{name} {by}", getattr(w, name)[at[by]])
        t.add(f"listed {by}", listed[at[by]])
        t.add(f"key {2 * by}", w.key[at[2 * by]])
        t.add(f"key, key {by}", w.key[:-1], w.key[at[by]])
        t.add(f"listed, class {by}", listed[:-1], w.group[at[by]], w.verb[at[by]])
    return t


@dataclass(frozen=True, eq=False)
class Tagged:
    """Tokens with the probabilities of `TAGS` and of `NAME_ROLES`."""

    tokens: Tokens
    tag_odds: Array
    name_odds: Array

    @cached_property
    def tags(self) -> Array:
        tags: Array = self.tag_odds.argmax(axis=1)
        return tags

    @cached_property
    def is_verb(self) -> Array:
        return self.among("VERB", "AUX")

    def among(self, *tags: str) -> Array:
        """Whether each token has one of these tags."""
        found: Array = np.array([tag in tags for tag in TAGS])[self.tags]
        return found

    @cached_property
    def fine(self) -> Array:
        """The tag, with the word itself if it is of a closed class, and whether it is a name."""
        w = self.tokens.words
        closed = self.among("PRON", "DET", "ADP", "CCONJ", "SCONJ", "PUNCT")
        detail = np.where(self.is_verb, w.verb[:-1], self.name_odds[:, 0] > 0.4)
        return padded(mix(self.tags, np.where(closed, w.key[:-1], detail)))


def role_templates(tagged: Tagged) -> Templates:
    """For a token's place in its phrase: mostly its two borders, and the verb of its clause."""
    tokens, t = tagged.tokens, Templates()
    w, at, tag, fine = tokens.words, tokens.near, padded(tagged.tags), tagged.fine
    unsure = padded(
        mix(
            tagged.tags,
            _bins(tagged.tag_odds[:, TAG["ADJ"]], 3),
            _bins(tagged.tag_odds[:, TAG["ADV"]], 3),
        )
    )
    name = padded(mix(*(_bins(odds, 3) for odds in tagged.name_odds.T)))
    for by in (-1, 0, 1):
        for label in ("key", "stem", "last1", "last2", "last3", "kind", "group"):
            t.add(f"{label} {by}", getattr(w, label)[at[by]])
        t.add(f"listed {by}", w.tags[at[by]], w.affix[at[by]])
        t.add(f"frequency {by}", w.frequency[at[by]], tag[at[by]])
        t.add(f"fine {by}", fine[at[by]])
    t.add("form", w.form[:-1])
    for left in (-1, 0):
        a, b, before, after = at[left], at[left + 1], at[left - 1], at[left + 2]
        pairs = {
            "keys": (w.key[a], w.key[b]),
            "key, tag": (w.key[a], tag[b]),
            "tag, key": (tag[a], w.key[b]),
            "ending, tag": (w.last2[a], tag[a], tag[b]),
            "tag, ending": (tag[a], tag[b], w.last1[b]),
            "unsure": (unsure[a], unsure[b]),
            "names": (name[a], name[b]),
            "kinds": (w.kind[a], w.kind[b]),
            "groups": (w.group[a], w.group[b]),
            "group, fine": (w.group[a], fine[b]),
            "fine, group": (fine[a], w.group[b]),
            "fine": (fine[a], fine[b]),
            "fine before": (fine[before], tag[a], tag[b]),
            "fine after": (tag[a], tag[b], fine[after]),
            "four tags": (tag[before], tag[a], tag[b], tag[after]),
            "key after": (w.key[b], fine[after]),
            "key before": (fine[before], w.key[a]),
        }
        for label, columns in pairs.items():
            t.add(f"{label} {left}", *columns)
    t.add("three on", tag[at[1]], tag[at[2]], tag[at[3]])
    t.add("three back", tag[at[-1]], tag[at[-2]], tag[at[-3]])

    own, rows = tag[:-1], np.arange(len(tokens))
    verb = tokens.following(tagged.is_verb)
    to_verb = np.where(verb < len(tokens), np.minimum(verb - rows, 6), 0)
    t.add("verb", own, to_verb, w.verb[verb])
    t.add("verb, key", w.key[:-1], w.verb[verb])
    t.add("verb, next key", w.key[at[1]], w.verb[verb])
    open_class = tagged.among("NOUN", "ADJ", "NUM")
    stop, opener = tokens.following(~open_class), tokens.preceding(~open_class)
    start, end = tokens.bounds
    ahead = np.minimum(np.minimum(stop, end) - rows, 4)
    behind = np.minimum(rows - np.where(opener < len(tokens), opener, start - 1), 4)
    t.add("run ahead", own, ahead, fine[stop])
    t.add("run behind", own, behind, fine[opener])
    t.add("run", tag[opener], behind, ahead, tag[stop])
    t.add("run, tags", tag[opener], own, tag[at[1]], tag[stop])
    return t


def candidate_spans(tagged: Tagged, roles: Array) -> tuple[Array, Array]:
    """The spans that the phrase finder scores. All others have a probability of 0."""
    starts = np.flatnonzero(roles[:, ROLE["starts"]] > 0.01)
    barrier = tagged.tag_odds[:, [TAG["VERB"], TAG["AUX"], TAG["RA"]]].sum(axis=1) > 0.95
    stops = np.minimum(tagged.tokens.following(barrier), tagged.tokens.bounds[1])[starts]
    owner, ends = ranges(starts, np.minimum(stops, starts + LONGEST))
    kept = roles[ends, ROLE["ends"]] > 0.01
    return starts[owner[kept]], ends[kept]


def span_templates(tagged: Tagged, roles: Array, starts: Array, ends: Array) -> Templates:
    """For the phrase finder: a span's edges, and how well it holds together."""
    t, w, at = Templates(), tagged.tokens.words, tagged.tokens.near
    tag, fine = padded(tagged.tags), tagged.fine
    before, after, length = at[-1][starts], at[1][ends], ends - starts

    def count(*names: str) -> Array:
        return np.minimum(span_sums(tagged.among(*names), starts, ends), 2)

    inside = mix(count("ADP"), count("CCONJ"), count("PUNCT"), count("SCONJ", "ADV", "VERB"))
    opens, closes = _log_bins(roles[starts, ROLE["starts"]]), _log_bins(roles[ends, ROLE["ends"]])
    t.add("opens", opens)
    t.add("closes", closes)
    t.add("edges", opens // 2, closes // 2)
    for name in ("continues", "continues_full"):
        goes_on = roles[:, ROLE[name]]
        cost = tagged.tokens.runs.sums(-np.log(goes_on + 1e-4), starts, ends, starts)
        held = np.minimum(np.sqrt(np.maximum(cost, 0)) * 5, 14).astype(int)
        leaves = _log_bins(goes_on[ends])
        t.add(f"held {name}", held)
        t.add(f"held {name}, inside", held // 2, inside)
        t.add(f"leaves {name}", leaves)
        t.add(f"leaves {name}, after", leaves // 2, tag[after])
        t.add(f"held, leaves {name}", held // 2, leaves // 2)
    t.add("length", length)
    t.add("inside", inside, tag[before], tag[after])
    t.add("around", fine[before], tag[after])
    t.add("first, last", fine[starts], fine[ends], np.minimum(length, 2))
    t.add("first, after", tag[starts], fine[after], np.minimum(length, 2))
    t.add("four tags", tag[before], tag[starts], tag[ends], tag[after])
    t.add("first key", w.key[starts], np.minimum(length, 2))
    t.add("first key, after", w.key[starts], w.key[after])
    t.add("group, length", w.group[starts], np.minimum(length, 4))
    t.add("kind, last", w.kind[starts], fine[ends], np.minimum(length, 2))
    beyond = at[2][ends]
    t.add("parallel", fine[starts], tag[after], fine[beyond], w.last2[starts] == w.last2[beyond])
    pattern = [np.where(length >= i, tag[np.minimum(starts + i, ends)], 0) for i in range(5)]
    t.add("pattern", *pattern)
    return t


def _bins(probability: Array, count: int) -> Array:
    bins: Array = (np.sqrt(probability) * count * 0.999).astype(np.int64)
    return bins


def _log_bins(probability: Array) -> Array:
    odds = np.log(probability + 1e-4) - np.log(1 + 1e-4 - probability)
    bins: Array = (np.clip(odds, -5, 5) * 1.6 + 8).astype(np.int64)
    return bins
