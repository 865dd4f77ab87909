"""Features beyond the paper's, all from words alone. Each function is one group."""

from __future__ import annotations

from collections import defaultdict

import numpy as np

from lowcoref.core.arrays import Array, appended, codes, rank_in_group
from lowcoref.features.events.table import EventPairs, EventTable, Named
from lowcoref.features.indicators import Column
from lowcoref.mentions.word_sets import WordSets

_REACH, _USAGE_REACH = 12, 4
_MOST_USES = 10
_LONGEST_PREFIX, _STEM, _LONGEST_SENTENCE = 8, 5, 100
LIMITS = {
    "context reach": _REACH,
    "usage reach": _USAGE_REACH,
    "most uses": _MOST_USES,
    "longest prefix": _LONGEST_PREFIX,
    "stem letters": _STEM,
    "longest sentence": _LONGEST_SENTENCE,
}


def spelling(pairs: EventPairs) -> Named:
    """How alike the triggers look, for the derivations and compounds that a lemma misses."""
    table, a, b = pairs.table, pairs.a, pairs.b
    words = table.at_head(table.keys)
    phrases = [[table.lemmas[token] for token in event.tokens] for event in table.events]
    content = WordSets.of(
        [table.lemmas[t] for t in event.tokens if not table.is_function_word[t]]
        for event in table.events
    )
    yield "same_trigger", pairs.same([" ".join(phrase) for phrase in phrases])
    yield "trigger_overlap", Column(content.cosine(a, b))
    yield "trigrams", Column(WordSets.of(map(_trigrams, table.lemma)).cosine(a, b))
    prefixes = WordSets.of(
        [word[:n] for n in range(1, min(len(word), _LONGEST_PREFIX) + 1)] for word in table.lemma
    )
    yield "common_prefix", Column(prefixes.overlap(a, b))
    yield from pairs.compared("inflection", table.at_head(table.inflections))
    yield from pairs.labels("ending", [word[-3:] for word in words])
    yield from pairs.numbers("trigger_length", [len(phrase) for phrase in phrases])
    yield from pairs.numbers("word_length", [len(word) for word in words])
    yield from pairs.numbers("capital", [table.document.words[t][:1].isupper() for t in table.head])


def neighbours(pairs: EventPairs) -> Named:
    """The words just before and after each trigger."""
    table = pairs.table
    places = {"before": table.start - 1, "before2": table.start - 2, "after": table.end + 1}
    for name, tokens in places.items():
        words = table.beside(tokens)
        yield from pairs.labels(name, [table.shape(word) for word in words])
        yield f"same_{name}", pairs.same(words)
    closed = np.flatnonzero(appended(True, table.is_function_word)) - 1
    last = closed[np.searchsorted(closed, table.start) - 1]
    yield from pairs.compared("opener", table.beside(last))
    yield from pairs.numbers("opener_gap", table.start - last)


def context(pairs: EventPairs) -> Named:
    """Shared words around the triggers, which stand in for shared arguments."""
    table, a, b = pairs.table, pairs.a, pairs.b
    left = [_side(table, token, -1) for token in table.start.tolist()]
    right = [_side(table, token, 1) for token in table.end.tolist()]
    sides, count = WordSets.of([*left, *right]), len(table)
    yield "left_left", Column(sides.overlap(a, b))
    yield "right_right", Column(sides.overlap(a + count, b + count))
    yield "left_right", Column(sides.overlap(a, b + count) + sides.overlap(a + count, b))
    around = WordSets.of(before | after for before, after in zip(left, right, strict=True))
    yield "around", Column(around.cosine(a, b))
    # The same sentence can hold any number of words, and its mentions share them all.
    sentences = WordSets.of(
        [
            _stem(table.lemmas[t])
            for t in range(start, stop)[:_LONGEST_SENTENCE]
            if not table.is_function_word[t]
        ]
        for start, stop in table.document.sentence_spans
    )
    yield "sentence_similarity", Column(sentences.cosine(table.sentence[a], table.sentence[b]))
    yield "sentence_overlap", Column(sentences.overlap(table.sentence[a], table.sentence[b]))


def usage(pairs: EventPairs) -> Named:
    """How the whole document uses the two lemmas, in marked and unmarked places alike."""
    table = pairs.table
    number = {lemma: k for k, lemma in enumerate(dict.fromkeys(table.lemma))}
    places: dict[str, list[int]] = defaultdict(list)
    for token, lemma in enumerate(table.lemmas):
        if lemma in number:
            places[lemma].append(token)
    pooled = []
    for lemma in number:
        words: dict[str, float] = defaultdict(float)
        for token in places[lemma][:_MOST_USES]:
            left, right = (_side(table, token, step, _USAGE_REACH) for step in (-1, 1))
            for word, weight in (left | right).items():
                words[word] += weight
        pooled.append(words)
    own = codes(table.lemma)
    a, b = own[pairs.a], own[pairs.b]
    yield "used_alike", Column(np.where(a == b, np.nan, WordSets.of(pooled).cosine(a, b)))
    homes = WordSets.of(
        map(str, table.sentence_of(np.array(places[lemma][:_MOST_USES]))) for lemma in number
    )
    yield "used_together", Column(np.where(a == b, np.nan, homes.overlap(a, b)))
    yield from pairs.numbers("uses", [len(places[lemma]) for lemma in table.lemma])
    yield from pairs.numbers("lemma_mentions", np.bincount(own)[own])
    yield from pairs.numbers("lemma_rank", _rank(own))


def position(pairs: EventPairs) -> Named:
    """Where each mention stands in the document and in its sentence."""
    table, a, b = pairs.table, pairs.a, pairs.b
    sentence = table.sentence
    first, stop = table.bounds[sentence], table.bounds[sentence + 1]
    marked = codes(sentence.tolist())
    marks = np.array([not any(map(str.isalnum, key)) for key in table.keys], dtype=bool)
    marks_before = appended(0, np.cumsum(marks))
    yield "mentions_apart", Column(b - a)
    yield "nearness", Column(np.minimum(b - a, 2) + 2 * ~pairs.same_sentence)
    yield "tokens_apart", Column(table.start[b] - table.end[a])
    yield "marked_sentences_apart", Column(marked[b] - marked[a])
    yield "punctuation_between", Column(marks_before[table.start[b]] - marks_before[table.end[a]])
    yield from pairs.numbers("sentence", sentence)
    yield from pairs.numbers("marked_sentence", marked)
    yield from pairs.numbers("from_start", table.start - first)
    yield from pairs.numbers("to_end", stop - table.end)
    yield from pairs.numbers("rank_in_sentence", _rank(marked))
    yield from pairs.numbers("events_in_sentence", np.bincount(marked)[marked])
    yield from pairs.numbers("headline", ~marks[stop - 1])


def clusters(pairs: EventPairs) -> Named:
    """The two events as wholes: how often, how early and how near each other they are mentioned."""
    table = pairs.table
    event = table.event
    first = np.unique(event, return_index=True)[1][event]
    yield from pairs.numbers("cluster_size", np.bincount(event)[event])
    yield from pairs.numbers("rank_in_cluster", _rank(event))
    yield from pairs.numbers("first_mention", first)
    yield "first_mentions_apart", Column(first[pairs.b] - first[pairs.a])
    group = pairs.event_pair
    apart = table.start[pairs.b] - table.end[pairs.a]
    nearest = np.full(len(group), np.inf)
    np.minimum.at(nearest, group, apart)
    yield "nearest_tokens_apart", Column(nearest[group])
    yield "is_nearest", Column(nearest[group] == apart)
    yield "sentences_shared", Column(np.bincount(group, pairs.same_sentence)[group])


def _trigrams(word: str) -> list[str]:
    padded = f" {word} "
    return [padded[k : k + 3] for k in range(len(word))]


def _stem(lemma: str) -> str:
    return lemma[:_STEM]


def _side(table: EventTable, token: int, step: int, reach: int = _REACH) -> dict[str, float]:
    """The content words on one side of a token in its sentence. The nearer weigh more."""
    start, stop = table.sentence_around(token)
    words: dict[str, float] = {}
    for t in range(token + step, min(max(token + step * (reach + 1), start - 1), stop), step):
        if not table.is_function_word[t]:
            words.setdefault(_stem(table.lemmas[t]), 0.75 ** len(words))
    return words


def _rank(group: Array) -> Array:
    """How many earlier mentions are in each mention's group."""
    return rank_in_group(group, -np.arange(len(group)))[0]
