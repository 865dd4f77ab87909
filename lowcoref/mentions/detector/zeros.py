"""Finding the words that have a zero, such as verbs whose subject is dropped.

A linear model finds the words that could have one. Trees then weigh what else the clause holds.
Without tags to show the verbs, a clause is the stretch since the last punctuation mark.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lowcoref.core.arrays import Array, Columns, appended, over_spans, shifted, span_sums
from lowcoref.core.progress import progress
from lowcoref.language.annotated import AnnotatedText
from lowcoref.language.traits import Trait
from lowcoref.mentions.detector.boundaries import binned, near
from lowcoref.mentions.detector.probes import word_inputs
from lowcoref.mentions.detector.spans import Detection
from lowcoref.mentions.heads import preceding
from lowcoref.ml.boosting import Growth, Trees, as_matrix, fit_corrections
from lowcoref.ml.hashing import Templates, text_hashes
from lowcoref.ml.linear import Linear, Schedule, fit_logistic
from lowcoref.ml.losses import sigmoid
from lowcoref.ml.probe import Probe, Training, fit_probe
from lowcoref.storage.archive import State
from lowcoref.storage.recipe import Reads, checked_reads

_SCHEDULE = Schedule(rate=0.15, epochs=4, dropout=0.1, damping=2, batches=100)
_GROWTH = Growth(rounds=90, rate=0.12, leaves=12, feature_share=0.4)
_PROBE = Training(hidden=64, epochs=6, dropout=0.3)
SHORTLIST = -5.0
_VERB_TAGS = text_hashes(["VERB", "AUX"])
(_MARKER_TAG,) = text_hashes(["SCONJ"])


@dataclass(frozen=True, eq=False)
class ZeroFinder:
    reads: Reads
    linear: Linear
    probe: Probe | None
    trees: Trees

    def detect(self, text: AnnotatedText, overt: Detection) -> Detection:
        """The overt spans, with the zeros among them."""
        words, score = _shortlist(text, self.linear, self.reads, fold=-1)
        columns = _evidence(text, overt, words, score, self.probe)
        evidence = as_matrix(columns, self.reads["zero_trees"])
        return overt.with_zeros(words, sigmoid(evidence[:, 0] + self.trees.scores(evidence)))

    def to_state(self) -> State:
        parts = {"linear": self.linear.to_state(), "probe": self.probe and self.probe.to_state()}
        return parts | {"trees": self.trees.text, "reads": self.reads}

    @classmethod
    def from_state(cls, state: State, sample: AnnotatedText) -> ZeroFinder:
        probe = Probe.from_state(state["probe"]) if state["probe"] else None
        trees, reads = Trees(state["trees"]), checked_reads(state, _offered(sample, probe))
        trees.check_width(reads["zero_trees"])
        return cls(reads, Linear.from_state(state["linear"]), probe, trees)


def fit_zero_finder(
    texts: Sequence[AnnotatedText],
    overt: Sequence[Detection],
    gold: Sequence[Sequence[int]],
    folds: Array,
    seed: int,
) -> tuple[ZeroFinder, list[Detection]]:
    """The finder, and each text's out-of-fold detection. ``gold`` lists the words with a zero."""
    progress("learning which words have a zero")
    lengths = [len(text.keys) for text in texts]
    labels = [np.isin(np.arange(size), own) for size, own in zip(lengths, gold, strict=True)]
    slots = np.concatenate([_templates(text).slots().T for text in texts])
    right = np.concatenate(labels)[:, None].astype(np.float32)
    linear = fit_logistic(slots, right, np.repeat(folds, lengths), _SCHEDULE, seed)
    reads, probe = _offered(texts[0], None), None
    listed = [
        _shortlist(text, linear, reads, fold) for text, fold in zip(texts, folds, strict=True)
    ]
    sizes = [len(words) for words, _ in listed]
    rows = np.concatenate(
        [w + at for (w, _), at in zip(listed, np.cumsum([0, *lengths]), strict=False)]
    )
    right, row_folds = right[rows], np.repeat(folds, sizes)
    if texts[0].vectors is not None:
        inputs = word_inputs(texts)
        probe = fit_probe(lambda chosen: inputs(rows[chosen]), right, row_folds, _PROBE, seed)
        reads = _offered(texts[0], probe)
    columns = (
        _evidence(text, spans, *own, probe and probe.without(fold))
        for text, spans, own, fold in zip(texts, overt, listed, folds, strict=True)
    )
    evidence = np.concatenate([as_matrix(each, reads["zero_trees"]) for each in columns])
    trees, scores = fit_corrections(evidence, right[:, 0], row_folds, _GROWTH, seed)
    parts = zip(overt, listed, np.split(sigmoid(scores), np.cumsum(sizes)[:-1]), strict=True)
    found = [spans.with_zeros(words, chance) for spans, (words, _), chance in parts]
    return ZeroFinder(reads, linear.final(), probe, trees), found


@dataclass(frozen=True, eq=False)
class _Clauses:
    """For each word, positions in its sentence."""

    verb: Array
    """The last word of the verb before its own run of verbs, or -1."""
    start: Array
    """The word after that verb, or the first of the sentence."""
    opening: Array
    """The first word of the sentence."""
    marker: Array
    """The last word since that verb that is tagged as opening a subordinate clause, or -1."""

    @property
    def inner(self) -> Array:
        """The word after the marker, or else ``start``."""
        return np.maximum(self.marker + 1, self.start)


def _clauses(text: AnnotatedText) -> _Clauses:
    words = text.words
    ends = words.punctuation if words.tag is None else np.isin(words.tag, _VERB_TAGS)
    opening = np.searchsorted(text.sentence, text.sentence)
    run = preceding(~(ends & shifted(ends, -1)) | (opening == np.arange(len(ends))))
    verb = appended(-1, preceding(ends))[run]
    verb = np.where(verb < opening, -1, verb)
    start = np.maximum(verb + 1, opening)
    marker = np.full(len(ends), -1) if words.tag is None else preceding(words.tag == _MARKER_TAG)
    return _Clauses(verb, start, opening, np.where(marker >= start, marker, -1))


def _templates(text: AnnotatedText) -> Templates:
    words, found, clause = text.words, Templates(), text.derived(_clauses)
    own = np.arange(len(words.key))
    tag = words.classes[0] if words.tag is None else words.tag
    length, later = np.minimum(own - clause.start, 6), clause.verb >= 0
    link, second = (words.coarse[np.minimum(clause.start + k, own)] for k in (0, 1))
    found.add("key", words.key)
    found.add("key first", words.key, later)
    for size, ending in enumerate(words.suffix[:3], 1):
        found.add(f"ending{size}", ending, tag)
    found.add("beginning", words.prefix[1], words.suffix[0], tag)
    for by in (-2, -1, 1):
        found.add(f"word{by}", near(text, words.coarse, by), tag)
    found.add("tags", near(text, tag, -1), tag, near(text, tag, 1))
    found.add("ending before", near(text, words.suffix[0], -1), near(text, tag, -1), tag)
    found.add("clause length", length, later, tag)
    found.add("link", link, later, tag)
    found.add("link next", link, second, later, tag)
    found.add("link length", link, length, later, tag)
    found.add("opener", words.key[np.minimum(clause.start + later, own)], later, tag)
    found.add("last verb", words.key[clause.verb] * later, link, tag)
    found.add("same ending", words.suffix[0][clause.verb] == words.suffix[0], link * later, tag)
    if (parse := text.parse) is not None:
        # "Before [he] left": a subject to the left of the marker belongs to the main clause.
        marked, inner = clause.marker >= 0, clause.inner
        marker, before = (c[clause.marker] * marked for c in (words.key, near(text, words.key, -1)))
        found.add("marker", marker, tag)
        found.add("marker before", marker, before, tag)
        found.add("marker next", marker, words.coarse[np.minimum(inner, own)], tag)
        found.add("marker place", marked, clause.marker == clause.start, later, tag)
        subject = parse.token_features[:, parse.TOKEN_FEATURES.index("subject")]
        stretches = {"clause": clause.start, "sentence": clause.opening, "inner clause": inner}
        for name, first in stretches.items():
            mass = span_sums(subject.astype(np.float64), first, own - 1)
            found.add(f"subject in {name}", binned(np.minimum(mass, 1.2), 5), later, tag)
    if (morphology := text.document.layers.morphology) is not None:
        found.add("morphology", text_hashes(morphology), tag)
    if (tree := text.tree) is not None:
        below = tree.parent != own
        kinds = np.unique(tree.parent[below] << 32 | tree.relation[below])
        children = np.bincount(kinds >> 32, kinds & 0xFFFFFFFF, len(own)).astype(np.int64)
        subjects = text.derived(_subjects)
        found.add("children", children, tag)
        found.add("relation", tree.relation, subjects, tag)
        found.add("relation above", tree.relation, subjects, subjects[tree.parent], tag)
        found.add("key subject", words.root, subjects)
        found.add("ending subject", words.suffix[1], subjects, tag)
        if morphology is not None:
            of_word = text_hashes(morphology).astype(np.int64)
            finite = np.bincount(tree.parent, of_word * below * np.isin(tag, _VERB_TAGS[1:]))
            found.add("morphology subject", of_word, subjects)
            found.add("auxiliary", np.resize(finite, len(own)).astype(np.int64), subjects, tag)
    return found


def _subjects(text: AnnotatedText) -> Array:
    """Whether each word has a subject among its dependents."""
    assert text.tree is not None
    subject = ["subj" in relation for relation in text.document.layers.relations or ()]
    return np.isin(np.arange(len(text.keys)), text.tree.parent[np.flatnonzero(subject)])


def _shortlist(text: AnnotatedText, linear: Linear, reads: Reads, fold: int) -> tuple[Array, Array]:
    score = linear.scores(_templates(text).slots(reads["zeros"]), fold)[:, 0]
    words = np.flatnonzero(score > SHORTLIST)
    return words, score[words]


def _evidence(
    text: AnnotatedText, overt: Detection, at: Array, score: Array, probe: Probe | None
) -> Columns:
    """What the trees may read of the words ``at``. They start from the first column."""
    words, clause, size = text.words, text.derived(_clauses), len(text.keys)
    start, opening, verb = clause.start[at], clause.opening[at], clause.verb[at]
    starts = np.bincount(overt.spans.start, overt.probability, size)
    # A mention that no function word marks is a likely subject.
    marker = words.have(Trait.PREPOSITION | Trait.OBJECT_MARKER)
    marked = near(text, words.have(Trait.PREPOSITION), -1)[overt.spans.start]
    marked |= near(text, words.have(Trait.OBJECT_MARKER), 1)[overt.spans.end]
    free = np.bincount(overt.spans.start, overt.probability * ~marked, size)
    columns = {
        "zero_score": score,
        "clause_length": at - start,
        "words_before": at - opening,
        "words_after": np.searchsorted(text.sentence, text.sentence[at], side="right") - at,
        "sentence": text.sentence_number[at],
        "first_clause": verb < 0,
        "link_category": words.category[start],
        "second_category": words.category[np.minimum(start + 1, at)],
        "category_after": near(text, words.category, 1)[at],
        "speech_verb": words.speech[at],
        "after_speech_verb": words.speech[verb] & (verb >= 0),
        "same_ending": np.where(verb < 0, np.nan, words.suffix[1][verb] == words.suffix[1][at]),
        "mention_opens_clause": np.maximum(free[start], free[np.minimum(start + 1, at)]),
        "mention_opens_sentence": free[opening],
        "mention_follows": near(text, starts, 1)[at],
        "quotation_marks": span_sums(words.quote, opening, at),
    }
    counted = {"mentions": starts, "free_mentions": free, "markers": marker, "names": words.named}
    counted |= {"pronouns": words.have(Trait.PRONOUN), "commas": words.have(Trait.COMMA)}
    counted["reflexives"] = words.have(Trait.REFLEXIVE)
    if (parse := text.parse) is not None:
        of_word = dict(zip(parse.TOKEN_FEATURES, parse.token_features.T, strict=True))
        columns |= {f"grammar_{name}": column[at] for name, column in of_word.items()}
        counted |= {name: of_word[name] for name in ("subject", "object", "preverb", "starts")}
        columns["likeliest_subject"] = over_spans(np.maximum, of_word["subject"], start, at)
        inner = np.minimum(clause.inner[at], at)
        columns["words_before_marker"] = inner - start
        columns["subject_after_marker"] = over_spans(np.maximum, of_word["subject"], inner, at)
        columns["free_mentions_after_marker"] = span_sums(free, inner, at - 1)
        columns["mention_follows_marker"] = free[inner]
    for name, column in counted.items():
        columns[f"{name}_in_clause"] = span_sums(column.astype(np.float64), start, at - 1)
        columns[f"{name}_earlier"] = span_sums(column.astype(np.float64), opening, start - 1)
    if text.tree is not None:
        columns["has_subject"] = text.derived(_subjects)[at]
    if probe is not None:
        inputs = word_inputs([text])
        columns["encoder_zero"] = probe.scores(lambda rows: inputs(at[rows]), len(at))[:, 0]
        columns |= {"linear_score": score, "zero_score": (score + columns["encoder_zero"]) / 2}
    return columns


def _offered(text: AnnotatedText, probe: Probe | None) -> Reads:
    columns = _evidence(text, Detection.empty(), np.zeros(1, dtype=int), np.zeros(1), probe)
    return {"zeros": tuple(_templates(text).names), "zero_trees": tuple(columns)}
