"""Stage two: the spans between likely boundaries, and the hashed features of each."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from lowcoref.core.arrays import (
    Array,
    appended,
    over_spans,
    ranges,
    rank_in_group,
    recurrence,
    span_sums,
)
from lowcoref.language.annotated import AnnotatedText
from lowcoref.language.syntax import constituents
from lowcoref.mentions.detector.boundaries import Boundary, Spans, binned, near
from lowcoref.ml.hashing import Templates, mix, string_hashes, text_hashes
from lowcoref.ml.losses import sigmoid

LONGEST_MENTION = 50
_LENGTHS = np.array([1, 2, 3, 4, 5, 6, 8, 11, 15, 22])
SPANS_A_WORD = 2.0
_LEAST_PROMISE = 3e-5


@dataclass(frozen=True, eq=False)
class Detection:
    """Spans in reading order, and the probability that each is a mention."""

    spans: Spans
    probability: Array
    zero: Array | None = None
    """Whether each stands for a zero of its one word, where zeros were looked for."""

    @classmethod
    def empty(cls) -> Detection:
        return cls(Spans(*np.zeros((2, 0), dtype=np.int64)), np.zeros(0))

    def with_zeros(self, words: Array, probability: Array) -> Detection:
        spans = Spans(appended(self.spans.start, words), appended(self.spans.end, words))
        order = np.argsort(spans.codes, kind="stable")
        chances = appended(self.probability, probability)
        return Detection(spans[order], chances[order], order >= len(self.spans))


def candidate_spans(text: AnnotatedText, edges: Array) -> Spans:
    """The likeliest spans within sentences. ``edges``: (n_words, 4) log odds of each `Boundary`."""
    opens, closes = sigmoid(edges[:, Boundary.START]), sigmoid(edges[:, Boundary.END])
    starts, ends = np.flatnonzero(opens > 0.01), np.flatnonzero(closes > 0.005)
    stops = np.searchsorted(text.sentence, text.sentence[starts], side="right")
    stops = np.minimum(stops, starts + LONGEST_MENTION)
    owner, place = ranges(np.searchsorted(ends, starts), np.searchsorted(ends, stops))
    spans = Spans(starts[owner], ends[place])
    weakest = sigmoid(edges[weakest_joint(spans, edges), Boundary.JOINED])
    length = spans.end - spans.start + 1
    promise = opens[spans.start] * closes[spans.end] * np.where(length > 1, weakest, 1) / length
    spans, promise = spans[promise > _LEAST_PROMISE], promise[promise > _LEAST_PROMISE]
    owner = text.documents.owner[spans.start]
    room = (SPANS_A_WORD * text.documents.sizes).astype(np.int64) + 10
    if (np.bincount(owner, minlength=len(room)) <= room).all():
        return spans
    return spans[rank_in_group(owner, promise)[0] < room[owner]]


def weakest_joint(spans: Spans, edges: Array) -> Array:
    """(n_spans,) the word least likely to run on into the next, the span's last word aside."""
    order = np.argsort(edges[:, Boundary.JOINED], kind="stable")
    rank = np.empty_like(order)
    rank[order] = np.arange(len(order))
    return order[over_spans(np.minimum, rank, spans.start, np.maximum(spans.end - 1, spans.start))]


def span_templates(text: AnnotatedText, spans: Spans, edges: Array) -> Templates:
    words, found, start, end = text.words, Templates(), spans.start, spans.end
    length = np.searchsorted(_LENGTHS, end - start + 1)
    size = np.minimum(length, 2)
    second, penultimate = np.minimum(start + 1, end), np.maximum(end - 1, start)
    joint = weakest_joint(spans, edges)
    past_joint = np.minimum(joint + 1, end)
    steps = np.round(edges).astype(np.int32).T
    found.add("length", length)
    found.add("start", steps[Boundary.START, start], size)
    found.add("end", steps[Boundary.END, end], size)
    found.add("joint", steps[Boundary.JOINED, joint], size)
    found.add("alone", steps[Boundary.ALONE, start], size)
    found.add("runs on", steps[Boundary.JOINED, end], size)
    found.add("runs in", near(text, steps[Boundary.JOINED], -1)[start], size)
    chances = sigmoid(edges)
    inner_starts = text.documents.sums(chances[:, Boundary.START], start + 1, end + 1, start)
    inner_ends = text.documents.sums(chances[:, Boundary.END], start, end, start)
    found.add("inner", *(np.minimum(2 * n, 8).astype(np.int32) for n in (inner_starts, inner_ends)))

    lexicon = mix(words.category, words.meaning, words.name)
    views = {"key": words.key, "coarse": words.coarse, "suffix": words.suffix[1], "lex": lexicon}
    if words.tag is not None:
        views["tag"] = words.tag
    for name, column in views.items():
        before, after = near(text, column, -1)[start], near(text, column, 1)[end]
        found.add(f"{name} first", column[start], size)
        found.add(f"{name} last", column[end], size)
        found.add(f"{name} before", before, size)
        found.add(f"{name} after", after, size)
        found.add(f"{name} ends", column[start], column[end], size)
        found.add(f"{name} opening", before, column[start])
        found.add(f"{name} closing", column[end], after)
        found.add(f"{name} whole", string_hashes(column, start, end))
        if name != "suffix":
            found.add(f"{name} first after", column[start], after)
            found.add(f"{name} around", before, after)
            found.add(f"{name} joint", column[joint], size)
            found.add(f"{name} past joint", column[past_joint], size)
    coarse = words.coarse
    found.add("first length", coarse[start], length)
    found.add("first two", coarse[start], coarse[second], size)
    found.add("last two", coarse[penultimate], coarse[end], size)
    found.add("before last", near(text, coarse, -1)[start], coarse[end])
    found.add("first joint", coarse[start], coarse[past_joint], size)
    for step in range(1, 6):
        found.add("inside", coarse[np.minimum(start + step, end)] * (start + step < end))
    marks = span_sums((words.key * words.punctuation).astype(np.int64), start, end)
    found.add("marks", marks)
    found.add("marks after", marks, near(text, words.key * words.punctuation, 1)[end])
    found.add("skeleton", span_sums((words.key * words.function).astype(np.int64), start, end))
    shapes = near(text, words.shape, -1)[start], words.shape[start], words.shape[end]
    found.add("shapes", *shapes, near(text, words.shape, 1)[end], size)
    strings = text.documents.scoped(string_hashes(words.key, start, end), start)
    times = np.minimum(recurrence(strings), 3)
    found.add("recurs", times, length)
    found.add("recurs first", times, coarse[start], size)
    if text.pack.senses:
        found.add("sense first", words.sense[start], size, times > 1)
        found.add("sense second", coarse[start], words.sense[second], size)
        found.add("sense ends", words.sense[start], words.sense[end], size)
    if text.parse is not None:
        for number, column in enumerate(binned(text.parse.span_features(start, end).T, 6)):
            found.add(f"grammar{number}", column, size)
    _add_layers(text, spans, found)
    return found


def _add_layers(text: AnnotatedText, spans: Spans, found: Templates) -> None:
    layers, tree, words = text.document.layers, text.tree, text.words
    start, end = spans.start, spans.end
    if layers.names is not None:
        names = text_hashes(layers.names)
        found.add("names", names[start], names[end], near(text, names, 1)[end], start == end)
    if layers.constituents is not None:
        labels = constituents(layers, text.documents)
        ends = zip(start.tolist(), end.tolist(), strict=True)
        label = np.array([labels.get(span, 0) for span in ends], dtype=np.uint32)
        found.add("constituent", label, start == end)
        found.add("constituent first", label, words.coarse[start], start == end)
        found.add("constituent before", label, near(text, words.coarse, -1)[start])
        found.add("constituent after", label, near(text, words.coarse, 1)[end])
    if tree is None:
        return
    head = tree.heads(start, end)
    tag = words.coarse if words.tag is None else words.tag
    owner, token = ranges(start, end + 1)
    outside = (tree.parent[token] < start[owner]) | (tree.parent[token] > end[owner])
    tops = np.minimum(np.bincount(owner, outside, len(spans)), 3).astype(np.int32)
    fit = mix(tops, np.sign(tree.left[head] - start), np.sign(tree.right[head] - end))
    found.add("fit", fit, tag[head])
    found.add("fit relation", fit, tag[head], tree.relation[head])
    found.add("head", words.key[head], tops)
    found.add("head relation", words.key[head], tree.relation[head])
    found.add("head parent", words.key[head], words.key[tree.parent[head]])
    # The dependents of the head that hold the span's own ends, and the words just outside it.
    places = {"before": start - 1, "first": start, "last": end, "after": end + 1}
    branches = {}
    for name, place in places.items():
        node = np.clip(place, text.documents.first[start], text.documents.last[start])
        for _ in range(12):
            node = np.where((tree.parent[node] == head) | (node == head), node, tree.parent[node])
        branches[name] = np.where(
            node == head, 1, tree.relation[node] * (tree.parent[node] == head)
        )
        found.add(f"branch {name}", branches[name], tag[head], tops)
        found.add(f"branch {name} fit", branches[name], fit)
    found.add("branches", branches["before"], branches["after"], tag[head], tree.relation[head])
