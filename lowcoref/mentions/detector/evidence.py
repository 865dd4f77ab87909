"""Stage three: what the trees see of a span.

That is the linear scores, how the span fares against those that overlap it, and what the rest of
the document says. In a corpus that marks no singletons, the last matters most: does it recur?
"""

from __future__ import annotations

import numpy as np

from lowcoref.core.arrays import (
    Array,
    dense,
    group_sum,
    over_spans,
    ranges,
    rank_in_group,
    span_sums,
)
from lowcoref.language.annotated import AnnotatedText
from lowcoref.language.hashed import PRONOUN
from lowcoref.mentions.detector.boundaries import Boundary, Spans, near, recurrence
from lowcoref.mentions.detector.spans import weakest_joint
from lowcoref.ml.hashing import mix, string_hashes
from lowcoref.ml.losses import sigmoid


def span_evidence(text: AnnotatedText, spans: Spans, edges: Array, score: Array) -> Array:
    chance = sigmoid(score)
    columns = [
        score,
        *_boundaries(text, spans, edges),
        *_rivals(spans, score, chance),
        *_recurrence(text, spans, chance, edges),
        *_words(text, spans),
    ]
    if text.parse is not None:
        columns += list(text.parse.span_features(spans.start, spans.end).T)
        tokens = text.parse.token_features
        columns += [*tokens[spans.start].T, *tokens[spans.end].T]
    return np.array(columns, dtype=np.float32).T


def overlapping(spans: Spans) -> tuple[Array, Array]:
    """Each pair of spans that share a word, the earlier row first."""
    following = np.searchsorted(spans.start, spans.end, side="right")
    return ranges(np.arange(1, len(spans) + 1), following)


def _boundaries(text: AnnotatedText, spans: Spans, edges: Array) -> list[Array]:
    start, end = spans.start, spans.end
    opens, closes, joined, alone = (edges[:, kind] for kind in Boundary)
    return [
        opens[start],
        closes[end],
        opens[start] + closes[end],
        np.where(start == end, alone[start], np.nan),
        np.where(start < end, joined[weakest_joint(spans, edges)], np.nan),
        joined[end],
        near(text, joined, -1)[start],
        near(text, opens, -1)[start],
        near(text, opens, 1)[start],
        near(text, opens, 1)[end],
        near(text, closes, 1)[end],
        near(text, closes, -1)[end],
        span_sums(sigmoid(opens), start + 1, end),
        span_sums(sigmoid(closes), start, end - 1),
    ]


def _rivals(spans: Spans, score: Array, chance: Array) -> list[Array]:
    columns = []
    for shared in (spans.start, spans.end):
        rank, best = rank_in_group(shared, score)
        total = group_sum(shared, chance)
        longer = (spans.end - spans.start)[best] - (spans.end - spans.start)
        columns += [rank, score - score[best], total - chance, chance / total, longer]
    a, b = overlapping(spans)
    one, other = np.concatenate([a, b]), np.concatenate([b, a])
    left = np.sign(spans.start[other] - spans.start[one])
    right = np.sign(spans.end[other] - spans.end[one])
    relation = 3 * (left + 1) + right + 1
    mass = np.bincount(9 * one + relation, chance[other], 9 * len(spans)).reshape(-1, 9)
    return [*columns, mass[:, 0] + mass[:, 8], *(mass[:, kind] for kind in (1, 2, 3, 5, 6, 7))]


def _recurrence(text: AnnotatedText, spans: Spans, chance: Array, edges: Array) -> list[Array]:
    words, start, end = text.words, spans.start, spans.end
    content = np.flatnonzero(~words.function)
    content = content if len(content) else np.arange(len(words.key))
    first = np.clip(
        content[np.minimum(np.searchsorted(content, start), len(content) - 1)], start, end
    )
    last = np.clip(content[np.searchsorted(content, end, side="right") - 1], start, end)
    columns = []
    bag = span_sums((words.root * ~words.function).astype(np.int64), start, end)
    for string in (string_hashes(words.key, start, end), mix(bag, words.root[first])):
        group = dense(string)
        others = group_sum(group, chance) - group_sum(dense(mix(group, first)), chance)
        columns += [others, others / recurrence(group)]
    for place in (first, last):
        mass = np.bincount(place, chance, len(words.key))
        for column in (words.key, words.root):
            columns += [recurrence(column)[place], (group_sum(dense(column), mass) - mass)[place]]
        columns.append(_gap_to_twin(words.root)[place])
    # A string that always runs on into the same word is part of a longer name.
    times = _occurrences(words.key, start, end)
    columns += [times, _occurrences(words.root, start, end)]
    columns.append(_occurrences(words.key, np.maximum(start - 1, 0), end) / times)
    columns.append(_occurrences(words.key, start, np.minimum(end + 1, len(words.key) - 1)) / times)
    types = dense(words.key)
    for kind, place in ((Boundary.START, start), (Boundary.END, end), (Boundary.ALONE, first)):
        own = edges[:, kind]
        columns.append(((group_sum(types, own) - own) / (recurrence(types) - 0.999))[place])
    repeated = (recurrence(words.root) > 1) & ~words.function
    filled = span_sums(~words.function, start, end)
    columns += [span_sums(repeated, start, end) / (filled + 0.01), filled]
    return columns


def _occurrences(column: Array, starts: Array, ends: Array) -> Array:
    """How often each span's words occur in the document, judged by its first five."""
    times, grams, length = np.ones(len(starts)), column, np.minimum(ends - starts, 4)
    for extra in range(min(5, len(column))):
        if extra:
            grams = mix(grams[:-1], column[extra:])
        times[length == extra] = recurrence(grams)[starts[length == extra]]
    return times


def _gap_to_twin(column: Array) -> Array:
    """How far away the nearest other word with the same value is."""
    order = np.argsort(column, kind="stable")
    gaps = np.where(np.diff(column[order]) == 0, np.diff(order), 9999)
    nearest = np.empty(len(column))
    nearest[order] = np.minimum(np.append(gaps, 9999), np.append(9999, gaps))
    return nearest


def _words(text: AnnotatedText, spans: Spans) -> list[Array]:
    words, start, end = text.words, spans.start, spans.end
    named = words.named
    inside = np.array([tag.startswith("I") for tag in text.names])
    pronoun = words.category & PRONOUN
    columns = [end - start, start, text.sentence[start], np.full(len(start), len(named))]
    columns += [start - np.searchsorted(text.sentence, text.sentence[start])]
    columns += [np.searchsorted(text.sentence, text.sentence[end], side="right") - end]
    for flag in (words.punctuation, words.capital, words.digit, named):
        columns.append(span_sums(flag, start, end) / (end - start + 1))
    for column in (words.frequency, words.capital, words.punctuation, words.category):
        columns += [column[start], column[end], near(text, column, -1)[start]]
        columns.append(near(text, column, 1)[end])
    return [
        *columns,
        span_sums(words.quote, start, end) % 2,
        over_spans(np.minimum, words.frequency, start, end),
        inside[start],
        near(text, inside, 1)[end],
        named[start],
        named[end],
        words.meaning[start],
        words.meaning[end],
        span_sums(pronoun, end + 1, np.minimum(end + 25, len(named) - 1)),
    ]
