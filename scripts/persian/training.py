"""Trains the grammar's stages, each on the out-of-fold guesses of those before it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

import numpy as np

from lowcoref.core.arrays import Array, appended
from lowcoref.core.document import Document
from lowcoref.language.grammar import templates
from lowcoref.language.grammar.model import Grammar, shares
from lowcoref.language.grammar.templates import Tagged, Tokens
from lowcoref.language.grammar.wordlist import WordList
from lowcoref.language.packs.folder import load_pack
from lowcoref.ml.folds import FOLDS
from lowcoref.ml.linear import Linear, Schedule, fit_logistic
from lowcoref.ml.losses import sigmoid
from persian.labels import Labelled, of_names, of_tree
from persian.listings import build_word_list
from persian.phrases import noun_phrases
from persian.treebank import Tree, in_both_spellings

_TAGGING = Schedule(rate=0.25, epochs=4, dropout=0.25, min_count=3)
_NAMING = Schedule(rate=0.15, epochs=3, dropout=0.3, min_count=5)
_ROLES = Schedule(rate=0.07, epochs=4, dropout=0.4, min_count=4)
_PHRASES = Schedule(rate=0.08, epochs=4, dropout=0.1, damping=3.0, min_count=5)


def train_grammar(
    treebanks: Sequence[Path],
    named: Sequence[Document],
    silver: Sequence[Labelled],
    credit: str,
) -> Grammar:
    """Train on CoNLL-U files, read in both spellings, and on sentences with a names layer.

    All stages but the last also learn from ``silver``, whose labels are probabilities.
    """
    words = build_word_list(load_pack("prs"))
    sentences = [pair for path in treebanks for pair in in_both_spellings(path)]
    trees = [tree for spellings in sentences for tree in spellings]
    labelled = [*map(of_tree, trees), *silver]
    tokens = _tokens([sentence.keys for sentence in labelled], words)
    # Neighbouring sentences share their words, so they share a fold, as do a sentence's spellings.
    sizes = [sum(len(tree.keys) for tree in spellings) for spellings in sentences]
    sizes += [len(sentence.keys) for sentence in silver]
    folds = np.repeat(np.arange(len(sizes)) // 100 % FOLDS, sizes)

    slots = templates.word_templates(tokens).slots()
    labels = np.concatenate([sentence.tags for sentence in labelled])
    tagger, odds = _stage(slots, labels, folds, _TAGGING, 0.2)
    names = _fit_names([*map(of_names, named), *silver], words)
    tagged = Tagged(tokens, shares(odds), sigmoid(_scores(names, slots, np.full(len(folds), -1))))

    labels = np.concatenate([sentence.roles for sentence in labelled])
    roles, odds = _stage(templates.role_templates(tagged).slots(), labels, folds, _ROLES, 0.08)

    starts, ends = templates.candidate_spans(tagged, odds)
    in_trees = starts < sum(len(tree.keys) for tree in trees)
    starts, ends = starts[in_trees], ends[in_trees]
    labels = np.column_stack([_is_phrase(trees, starts, ends, full) for full in (False, True)])
    slots = templates.span_templates(tagged, odds, starts, ends).slots()
    phrases, _ = _stage(slots, labels, folds[starts], _PHRASES, 0.03)
    return Grammar(words, tagger, names, roles, phrases, credit)


def _tokens(sentences: Sequence[Sequence[str]], words: WordList) -> Tokens:
    starts = list(accumulate(map(len, sentences), initial=0))[:-1]
    return Tokens.of(words.words([key for keys in sentences for key in keys]), starts)


def _stage(
    slots: Array, labels: Array, folds: Array, schedule: Schedule, smallest: float
) -> tuple[Linear, Array]:
    """A model without features lighter than ``smallest``, and its out-of-fold probabilities."""
    model = fit_logistic(slots.T, labels.astype(np.float32), folds, schedule, seed=0)
    kept = np.abs(model.weights[-1, 1:]).max(axis=1) >= smallest
    # Coarse weights compress far better.
    weights = np.round(model.weights[-1:, appended(True, kept)] * 32) / 32
    return Linear(model.known[kept], weights), sigmoid(_scores(model, slots, folds))


def _scores(model: Linear, slots: Array, folds: Array) -> Array:
    scores = np.zeros((len(folds), model.weights.shape[2]), dtype=np.float32)
    for fold in np.unique(folds):
        for rows in np.array_split(np.flatnonzero(folds == fold), 20):
            scores[rows] = model.scores(slots[:, rows], fold)
    return scores


def _fit_names(sentences: Sequence[Labelled], words: WordList) -> Linear:
    labels = np.concatenate([sentence.names for sentence in sentences])
    slots = templates.word_templates(_tokens([each.keys for each in sentences], words)).slots()
    return _stage(slots, labels, np.zeros(len(labels), dtype=np.int64), _NAMING, 0.15)[0]


def _is_phrase(trees: Sequence[Tree], starts: Array, ends: Array, full: bool) -> Array:
    offsets = accumulate((len(tree.keys) for tree in trees), initial=0)
    gold = {
        (offset + start, offset + end)
        for tree, offset in zip(trees, offsets, strict=False)
        for start, end in noun_phrases(tree, full)
    }
    return np.array([span in gold for span in zip(starts.tolist(), ends.tolist(), strict=True)])
