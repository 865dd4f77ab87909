"""A document's event mentions as columns, and the candidate arcs between them."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

import numpy as np

from lowcoref.core.arrays import Array, codes, dense, ranges, sharing
from lowcoref.core.document import Document
from lowcoref.core.event import Event
from lowcoref.decoding.graph import Arcs
from lowcoref.features.events.lemmas import inflection, lemmas_of
from lowcoref.features.events.lexicon import Lexicon
from lowcoref.features.indicators import Column
from lowcoref.language.folding import fold
from lowcoref.mentions.detector.probes import unit

Named: TypeAlias = Iterator[tuple[str, Column]]
Traits: TypeAlias = Iterator[tuple[str, Sequence[Mapping[str, float]]]]
"""Named kinds of weighted labels, with a set of them for each mention."""

# Penn Treebank and Universal Dependencies tags of nouns, verbs, adjectives and adverbs.
_CONTENT_TAGS = ("NN", "VB", "JJ", "RB", "NOUN", "PROPN", "VERB", "ADJ", "ADV")


def in_text_order(document: Document) -> list[Event]:
    return sorted(document.events, key=lambda e: (sorted(e.tokens), e.type or "", e.realis or ""))


def cluster_numbers(document: Document) -> Array:
    """The event of each mention in text order, numbered by first appearance."""
    cluster = {id: k for k, members in enumerate(document.event_clusters) for id in members}
    return codes(cluster.get(event.id, event.id) for event in in_text_order(document))


class EventTable:
    """All that features may read. No link is here, and clusters only for a directed task."""

    def __init__(self, document: Document, lexicon: Lexicon, directed: bool) -> None:
        self.events = in_text_order(document)
        self.event = cluster_numbers(document) if directed else np.arange(len(self.events))
        self.directed = directed
        self.document = replace(
            document, chains=(), event_clusters=(), after=(), subevent=(), source=None
        )
        self.lexicon = lexicon
        self.keys = tuple(map(fold, document.words))
        self.lemmas = lemmas_of(document, lexicon.lemma)
        self.start = np.array([min(event.tokens) for event in self.events], dtype=np.int64)
        self.end = np.array([max(event.tokens) for event in self.events], dtype=np.int64)
        self.head = np.array([self._head(event) for event in self.events], dtype=np.int64)
        self.bounds = np.array([*document.sentence_starts, len(document.words)])
        self.sentence = self.sentence_of(self.start)

    def __len__(self) -> int:
        return len(self.events)

    def sentence_of(self, tokens: Array) -> Array:
        return np.searchsorted(self.bounds, tokens, side="right") - 1

    def sentence_around(self, token: int) -> tuple[int, int]:
        starts = self.document.sentence_starts
        following = bisect_right(starts, token)
        return starts[following - 1], starts[following] if following < len(starts) else len(
            self.keys
        )

    def shape(self, key: str) -> str:
        """A function word itself. Other words would tie a model to the topics it learned on."""
        if self.lexicon.is_function_word(key):
            return key
        return "<number>" if key[0].isdigit() else "<word>"

    def at_head(self, layer: Sequence[str]) -> list[str]:
        return [layer[token] for token in self.head]

    def beside(self, tokens: Array) -> list[str]:
        """The word at each mention's token, or "" where that is outside its sentence."""
        inside = (tokens >= self.bounds[self.sentence]) & (tokens < self.bounds[self.sentence + 1])
        return [self.keys[t] if ok else "" for t, ok in zip(tokens, inside, strict=True)]

    @cached_property
    def lemma(self) -> list[str]:
        return self.at_head(self.lemmas)

    @cached_property
    def is_function_word(self) -> Array:
        tags = self.document.layers.tags or ("",) * len(self.keys)
        listed = {key: self.lexicon.is_function_word(key) for key in set(self.keys)}
        return np.array(
            [
                not tag.startswith(_CONTENT_TAGS) if tag else listed[key]
                for key, tag in zip(self.keys, tags, strict=True)
            ],
            dtype=bool,
        )

    @cached_property
    def inflections(self) -> list[str]:
        return list(map(inflection, self.keys, self.lemmas))

    @cached_property
    def word_classes(self) -> list[str]:
        return list(map(self.lexicon.word_class, self.keys))

    @cached_property
    def verbal(self) -> Array:
        """(n_words,) how likely each word is to be a verb; NaN with no thesaurus."""
        words = list(zip(self.keys, self.lemmas, strict=True))
        share = {word: self.lexicon.verbal(*word) for word in set(words)}
        return np.multiply([share[word] for word in words], ~self.is_function_word)

    @cached_property
    def vectors(self) -> Array | None:
        """(n_mentions, 4, n_dimensions) of length 1, if there is an encoder.

        They are the means of the head, the trigger, the two words before it, and the sentence.
        """
        lexicon, bounds = self.lexicon, self.bounds.tolist()
        if lexicon.encoder is None:
            return None
        marked = np.unique(self.sentence).tolist()
        views = [lexicon.view(self.document.words[bounds[k] : bounds[k + 1]]) for k in marked]
        encoded = [e.vectors for e in lexicon.encoder.encode(list(map(lexicon.spelled, views)))]
        sentences = dict(zip(marked, zip(views, encoded, strict=True), strict=True))
        rows = []
        for k, *tokens in zip(self.sentence, self.head, self.start, self.end, strict=True):
            view, words = sentences[k]
            head, start, end = (view.word_at(token - bounds[k]) for token in tokens)
            opening = words[max(start - 2, 0) : max(start, 1)]
            parts = words[head : head + 1], words[start : end + 1], opening, words
            rows.append([part.mean(axis=0) for part in parts])
        return unit(np.reshape(rows, (4 * len(self), -1))).reshape(len(self), 4, -1)

    @cached_property
    def frames(self) -> list[Sequence[str]]:
        """The frames of each mention: the input's, and then the lexicon's."""
        given = self.at_head(self.document.semantics.frames or ("",) * len(self.keys))
        listed = self.lexicon.frames
        phrases = [" ".join(self.lemmas[t] for t in event.tokens) for event in self.events]
        return [
            [*filter(None, [own]), *(listed.get(phrase) or listed.get(lemma, ()))]
            for own, phrase, lemma in zip(given, phrases, self.lemma, strict=True)
        ]

    def temporal_links(self) -> list[tuple[int, int, str]]:
        """The temporal layer's links between two mentions: source, target and relation."""
        mention = {token: m for m, event in enumerate(self.events) for token in event.tokens}
        return [
            (mention[link.source], mention[link.target], link.relation.upper())
            for link in self.document.semantics.temporal_links or ()
            if link.source in mention and link.target in mention
        ]

    def _head(self, event: Event) -> int:
        """The first content word of the trigger, or by preference one that governs the others."""
        heads = self.document.layers.heads
        return min(
            event.tokens,
            key=lambda token: (
                self.lexicon.is_function_word(self.keys[token]),
                heads is not None and heads[token] in event.tokens,
                token,
            ),
        )


@dataclass(frozen=True, eq=False)
class EventPairs:
    """Pairs of mentions, ``a`` before ``b``. A feature is the same for both directions of arc."""

    table: EventTable
    a: Array
    b: Array

    @cached_property
    def arcs(self) -> Arcs:
        """The forward arc of every pair and then, in a directed task, the backward one."""
        ways = 1 + self.table.directed
        backward = np.repeat(np.arange(ways) > 0, len(self.a))
        a, b = np.tile(self.a, ways), np.tile(self.b, ways)
        return Arcs(self.table.event, a, b, backward, tree=not self.table.directed)

    @cached_property
    def same_sentence(self) -> Array:
        same: Array = self.table.sentence[self.a] == self.table.sentence[self.b]
        return same

    @cached_property
    def event_pair(self) -> Array:
        """A number for each pair, shared by those that join the same two events."""
        a, b = self.table.event[self.a], self.table.event[self.b]
        return dense(np.minimum(a, b) * len(self.table) + np.maximum(a, b))

    def labels(self, name: str, labels: Sequence[str]) -> Named:
        """A label of each mention, as ``name.a`` and ``name.b``."""
        yield f"{name}.a", Column(self.a, labels)
        yield f"{name}.b", Column(self.b, labels)

    def numbers(self, name: str, values: Array | Sequence[float]) -> Named:
        yield f"{name}.a", Column(np.asarray(values)[self.a])
        yield f"{name}.b", Column(np.asarray(values)[self.b])

    def same(self, values: Sequence[Hashable]) -> Column:
        """Whether the two mentions have the same value; unknown if either's is ""."""
        number, known = codes(values), np.array([value != "" for value in values], dtype=bool)
        equal = number[self.a] == number[self.b]
        return Column(np.where(known[self.a] & known[self.b], equal, np.nan))

    def compared(self, name: str, labels: Sequence[str]) -> Named:
        """The paper's usual feature: the pair of labels, and whether they are the same."""
        yield from self.labels(name, labels)
        yield f"same_{name}", self.same(labels)


def candidate_pairs(table: EventTable, window: int, far: int) -> EventPairs:
    """Each mention with the ``window`` before it, and with the ``far`` nearest of its lemma.

    The paper pairs all mentions. The limits keep time and memory linear in a document's length.
    """
    count = len(table)
    position = np.arange(count)
    b, a = ranges(np.maximum(position - window, 0), position)
    far_a, far_b = sharing(position, codes(table.lemma), far)
    b, a = np.divmod(np.union1d(b * count + a, far_b * count + far_a), count or 1)
    apart = table.event[a] != table.event[b]
    return EventPairs(table, a[apart], b[apart])
