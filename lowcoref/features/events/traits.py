"""Traits: weighted labels of a single mention, from which a model learns how early events come.

A trait counts for one end of an arc and against the other, so that a lemma seen before *arrest* in
the text teaches as much as one seen after it. Each function belongs to a feature group.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from lowcoref.core.arrays import Array, group_sum
from lowcoref.features.events.table import EventTable, Traits
from lowcoref.features.indicators import slots
from lowcoref.ml.hashing import SLOTS

_BACK, _BEFORE, _CLOSED, _AFTER = 20, 8, 5, 3
LIMITS = {
    "reach back": _BACK,
    "words before": _BEFORE,
    "function words before": _CLOSED,
    "words after": _AFTER,
}


@dataclass(frozen=True, eq=False)
class HashedTraits:
    """Each mention's traits, and the mean traits of its whole event, for a linear model."""

    event: Array
    """(n_mentions,)"""
    owner: Array
    """With ``keys`` and ``values``: (n_traits,) the mention that has each."""
    keys: Array
    values: Array

    def matrix(self) -> Any:
        """A SciPy CSR matrix with a row for each mention."""
        from scipy.sparse import csr_matrix

        shape, event = (len(self.event), SLOTS), self.event[self.owner]
        shares = (self.values / np.bincount(self.event)[event]).astype(np.float32)
        own = csr_matrix((self.values, (self.owner, slots("mention", self.keys))), shape)
        return own + csr_matrix((shares, (event, slots("event", self.keys))), shape)[self.event]

    def scores(self, weights: Array) -> Array:
        """`matrix` times ``weights``, without the time that importing SciPy takes."""
        own, pooled = (
            np.bincount(self.owner, self.values * weights[slots(of, self.keys)], len(self.event))
            for of in ("mention", "event")
        )
        return np.add(own, group_sum(self.event, pooled) / np.bincount(self.event)[self.event])


def head_traits(table: EventTable) -> Traits:
    yield "lemma", _plain(table.lemma)
    yield "word", _plain(table.at_head(table.keys))


def type_traits(table: EventTable) -> Traits:
    yield "type", _plain(event.type or "" for event in table.events)


def neighbour_traits(table: EventTable) -> Traits:
    """The words around a trigger, where tense and connectives such as *after* are found."""
    before, closed, after = [], [], []
    for start, end in zip(table.start.tolist(), table.end.tolist(), strict=True):
        first, stop = table.sentence_around(start)
        back = range(start - 1, max(first, start - _BACK) - 1, -1)
        before.append(_fading([table.keys[t] for t in back[:_BEFORE]], 0.85))
        words = [table.keys[t] for t in back if table.is_function_word[t]]
        closed.append(_fading(words[:_CLOSED], 0.75))
        after.append(_fading(table.keys[end + 1 : min(end + 1 + _AFTER, stop)], 0.7))
    yield from (("words_before", before), ("function_words_before", closed), ("words_after", after))
    previous = table.beside(table.start - 1)
    endings = [word[-2:] for word in table.at_head(table.keys)]
    yield "previous", _plain(previous)
    yield "ending", _plain(endings)
    yield "form", _plain(f"{table.shape(p)} -{e}" for p, e in zip(previous, endings, strict=True))


def pos_traits(table: EventTable) -> Traits:
    if (tags := table.document.layers.tags) is not None:
        yield "pos", _plain(table.at_head(tags))


def dependency_traits(table: EventTable) -> Traits:
    heads, relations = table.document.layers.heads, table.document.layers.relations
    if heads is None or relations is None:
        return
    below: dict[int, dict[str, float]] = defaultdict(dict)
    for head, relation in zip(heads, relations, strict=True):
        below[head][relation] = 0.5
    yield "relation", _plain(table.at_head(relations))
    yield "governor", _plain(table.keys[heads[t]] if heads[t] >= 0 else "" for t in table.head)
    yield "dependents", [below[token] for token in table.head.tolist()]


def _plain(labels: Iterable[str]) -> list[dict[str, float]]:
    return [{label: 1.0} for label in labels]


def _fading(words: Iterable[str], rate: float) -> dict[str, float]:
    weights: dict[str, float] = {}
    for place, word in enumerate(words):
        weights.setdefault(word, rate**place)
    return weights
