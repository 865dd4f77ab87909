"""What an encoder's vectors say of words and spans, as more evidence for the detector's stages."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from lowcoref.core.arrays import Array, Columns, appended, over_spans, shifted
from lowcoref.language.annotated import AnnotatedText
from lowcoref.mentions.detector.boundaries import Boundary, Spans
from lowcoref.mentions.detector.spans import weakest_joint
from lowcoref.ml.networks import Layers, Networks, Values, fit_networks, logistic_loss
from lowcoref.ml.probe import Inputs, Probe, Training, fit_probe

_WORDS = Training(epochs=6, rate=2e-3, batch=384)
_SPANS = Training(epochs=3)
_NEIGHBOURING_SPANS = 500


def word_inputs(texts: Sequence[AnnotatedText]) -> Inputs:
    """Each word's vector between those of its neighbours in the sentence."""
    vectors, before, after = _padded(texts)
    places = np.column_stack([before, np.arange(len(before)), after])
    return lambda rows: vectors[places[rows]].reshape(len(rows), 3 * vectors.shape[1])


def span_inputs(
    texts: Sequence[AnnotatedText], spans: Sequence[Spans], edges: Sequence[Array]
) -> Inputs:
    """A span's ends, the words beside them, its mean, its length and its boundaries' scores."""
    vectors, before, after = _padded(texts)
    at = np.cumsum([0, *(len(text.keys) for text in texts)])
    start = np.concatenate([own.start + k for own, k in zip(spans, at, strict=False)])
    end = np.concatenate([own.end + k for own, k in zip(spans, at, strict=False)])
    places = np.column_stack([before[start], start, end, after[end]])
    rest = np.concatenate([_summary(*of) for of in zip(texts, spans, edges, strict=True)])
    width = 4 * vectors.shape[1]
    return lambda rows: np.hstack([vectors[places[rows]].reshape(len(rows), width), rest[rows]])


def word_scores(probe: Networks, text: AnnotatedText) -> Array:
    """(n_words, 4) the log odds of each `Boundary`."""
    return np.concatenate([probe.mean(_word_network, *run) for _, run in _runs(text, _WORDS.batch)])


def fit_word_probe(
    texts: Sequence[AnnotatedText], labels: Sequence[Array], folds: Array, seed: int
) -> Networks:
    batches = [
        (run, own[rows], fold)
        for text, own, fold in zip(texts, labels, folds.tolist(), strict=True)
        for rows, run in _runs(text, _WORDS.batch)
    ]

    def loss(layers: Layers, batch: int) -> Values:
        run, right, _ = batches[batch]
        scores = _word_network(layers, *run, right.shape[1])
        return logistic_loss(scores, layers.given(right)) / _WORDS.batch

    return fit_networks(loss, [fold for *_, fold in batches], _WORDS, seed)


def _word_network(layers: Layers, vectors: Array, sentence: Array, outputs: int = 0) -> Values:
    """Each layer adds what it sees of two more words of the sentence, ever further away."""
    hidden = layers.dense("word", layers.dropout(layers.given(vectors), 0.25), _WORDS.hidden)
    for step in (1, 2, 4):
        seen = layers.dropout(hidden, 0.15)
        found = layers.dense(f"own {step}", seen, _WORDS.hidden)
        for by in (-step, step):
            inside = layers.given(shifted(sentence, by, -1) == sentence)[:, None]
            other = layers.rows(seen, (np.arange(len(sentence)) + by) % len(sentence)) * inside
            found = found + layers.dense(f"neighbour {by}", other, _WORDS.hidden)
        hidden = hidden + layers.relu(found)
    return layers.dense("boundaries", layers.relu(hidden), outputs, bias=-2)


def _runs(text: AnnotatedText, words: int) -> Iterator[tuple[slice, tuple[Array, Array]]]:
    """Whole sentences, about so many words at a time: their rows, vectors and sentence numbers."""
    assert text.vectors is not None
    count = len(text.sentence)
    even = np.linspace(0, count, -(-count // words), endpoint=False).astype(int)
    starts = np.unique(np.searchsorted(text.sentence, text.sentence[even])).tolist()
    for rows in map(slice, starts, [*starts[1:], count]):
        yield rows, (text.vectors[rows], text.sentence[rows])


def fit_span_probe(inputs: Inputs, right: Array, folds: Array, seed: int) -> Probe:
    return fit_probe(inputs, right[:, None], folds, _SPANS, seed)


def similar_spans(text: AnnotatedText, spans: Spans, chance: Array) -> Columns:
    """The cosine with the most alike likely span elsewhere: recurrence in other words."""
    assert text.vectors is not None
    means = unit(over_spans(np.add, text.vectors, spans.start, spans.end))
    owner = text.documents.owner[spans.start]
    columns: Columns = {}
    likely = np.flatnonzero(chance > 0.2)
    for name, vectors in (("span", means), ("opening", unit(text.vectors[spans.start]))):
        earlier, later = np.zeros((2, len(spans)), dtype=np.float32)
        for first in range(0, len(spans), _NEIGHBOURING_SPANS):
            rows = np.arange(first, min(first + _NEIGHBOURING_SPANS, len(spans)))[:, None]
            near = likely[np.abs(likely - first) < 2 * _NEIGHBOURING_SPANS]
            comparable = (owner[rows] == owner[near]) & (abs(rows - near) < _NEIGHBOURING_SPANS)
            cosine = vectors[rows[:, 0]] @ vectors[near].T * comparable
            before, after = spans.end[near] < spans.start[rows], spans.start[near] > spans.end[rows]
            earlier[rows[:, 0]] = (cosine * before).max(axis=1, initial=0)
            later[rows[:, 0]] = (cosine * after).max(axis=1, initial=0)
        columns |= {f"encoder_earlier_{name}": earlier, f"encoder_later_{name}": later}
        columns[f"encoder_other_{name}"] = np.maximum(earlier, later)
    return columns


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9))


def _summary(text: AnnotatedText, spans: Spans, edges: Array) -> Array:
    assert text.vectors is not None
    start, end = spans.start, spans.end
    length = (end - start + 1)[:, None]
    joint = edges[weakest_joint(spans, edges), Boundary.JOINED] * (start < end)
    scores = np.column_stack([edges[start], edges[end], joint]) / 2
    mean = over_spans(np.add, text.vectors, start, end) / length
    return np.hstack([mean, scores, np.log(length), length == [1, 2, 3]]).astype(np.float16)


def _padded(texts: Sequence[AnnotatedText]) -> tuple[Array, Array, Array]:
    """All the vectors and a last one of zeros; and each word's neighbours, or -1 for none."""
    parts = [text.vectors for text in texts if text.vectors is not None]
    vectors = np.concatenate([*parts, np.zeros_like(parts[0][:1])])
    opens = np.concatenate([np.diff(text.sentence, prepend=-1) != 0 for text in texts])
    rows = np.arange(len(opens))
    return vectors, np.where(opens, -1, rows - 1), np.where(appended(opens[1:], 1), -1, rows + 1)
