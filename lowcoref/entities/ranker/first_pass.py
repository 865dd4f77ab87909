"""The linear first pass: it scores every candidate antecedent against "no antecedent"."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lowcoref.core.arrays import Array, ranges, sharing
from lowcoref.entities.linkers.linker import Example
from lowcoref.entities.pairs import corefer
from lowcoref.entities.ranker.templates import (
    fit_templates,
    new_entity_templates,
    pair_templates,
    steps,
)
from lowcoref.features.extended.similarity import content_words
from lowcoref.features.registry import compute, lookup
from lowcoref.mentions.table import MentionTable
from lowcoref.ml.hashing import Templates
from lowcoref.ml.linear import Linear, Schedule, fit_ranker

_SCHEDULE = Schedule(rate=0.28, epochs=5, dropout=0.3, damping=30, min_count=3)
# How many mentions back a pronoun looks, and any other mention.
WINDOWS = (48, 40)
# Detected spans are half as many again as mentions, and gain little from looking as far.
DETECTED_WINDOWS = (28, 14)
OPENING = 4
# How many mentions beyond the window are candidates for each key or word that they share.
FAR = 4
# Two doubtful spans are candidates only if they share a word.
UNLIKELY_PAIR = 0.12
_PAIRS_AT_ONCE = 1 << 13
# Past this many training pairs, the wrong ones are sampled and weighted up.
_TRAINING_PAIRS = 700_000
# Of the extended set, the first pass reads only these: it has ten times the pairs to score.
_QUICK = frozenset(
    {
        "mention_distance",
        "word_distance",
        "nesting",
        "letter_overlap",
        "head_similarity",
        "anaphor_words_found",
        "antecedent_words_found",
        "head_found",
        "same_ends",
        "quotation",
        "same_speaker",
        "tree_relation",
        "antecedent_depth",
        "antecedent_mentions_before",
        "antecedent_length",
        "antecedent_same_heads",
        "antecedent_next_speech_verb",
    }
)


@dataclass(frozen=True, eq=False)
class Pairs:
    """The candidates of one table, sorted by anaphor, and their features in whole steps."""

    table: MentionTable
    antecedent: Array
    anaphor: Array
    stepped: dict[str, Array]
    read_words: bool

    def templates(self, rows: Array | slice) -> list[Templates]:
        """These pairs' features and setting and, if words are read, their `fit_templates`."""
        i, j = self.antecedent[rows], self.anaphor[rows]
        stepped = {name: column[rows] for name, column in self.stepped.items()}
        rest = pair_templates(self.table, i, j, stepped, self.read_words)
        return [fit_templates(self.table, i, j), rest] if self.read_words else [rest]

    def new_entity_templates(self) -> Templates:
        return new_entity_templates(self.table, self.read_words)


def candidate_pairs(table: MentionTable, features: Sequence[str]) -> Pairs:
    """The nearest mentions, the first few of the document, and far ones that share a word."""
    from lowcoref.features.extended import FEATURES

    extended = {feature.name for feature in FEATURES}
    roots, count = table.derived(content_words).root, len(table)
    rows = np.broadcast_to(np.arange(count), roots.shape)
    first = table.documents.first
    opening = ranges(first, np.minimum(first + OPENING, rows[0]))[::-1]
    running = np.cumsum(table.confidence, dtype=np.float64)
    windows = DETECTED_WINDOWS if table.detected else WINDOWS
    window = np.where(table.is_pronoun | ~roots.any(axis=0), *windows)
    reach = np.maximum(np.searchsorted(running, running - window), rows[0] - 2 * window)
    later, earlier = ranges(np.maximum(reach, first), rows[0])
    likely = table.confidence[later] * table.confidence[earlier] > UNLIKELY_PAIR
    near = earlier[likely], later[likely]
    parts = [
        near,
        sharing(*table.match_keys, FAR),
        sharing(rows[roots > 0], table.documents.scoped(roots, rows)[roots > 0], FAR),
        opening,
    ]
    numbers = np.concatenate([(j * count + i)[i < j] for i, j in parts])
    numbers.sort(kind="stable")
    anaphor, antecedent = np.divmod(numbers[np.diff(numbers, prepend=-1) != 0], max(count, 1))
    antecedent, anaphor = antecedent.astype(np.int32), anaphor.astype(np.int32)

    quick = lookup(name for name in features if name in _QUICK or name not in extended)
    stepped = {feature.name: np.zeros(len(anaphor), dtype=np.int8) for feature in quick}
    for block in _blocks(len(anaphor), 8):
        i, j = antecedent[block].astype(np.int64), anaphor[block].astype(np.int64)
        for feature, values in zip(quick, compute(list(stepped), table, i, j).T, strict=True):
            nominal = feature.nominal
            stepped[feature.name][block] = np.fmin(values, 99) if nominal else steps(values)
    return Pairs(table, antecedent, anaphor, stepped, not extended.isdisjoint(features))


@dataclass(frozen=True, eq=False)
class FirstScores:
    rank: Array
    """Each pair's score over that of "no antecedent"."""
    same: Array
    """The log odds that the two are of one entity, whatever the other candidates are."""
    fit: Array
    """The part of ``same`` that comes from the two mentions' own words."""
    new: Array
    """For each mention, the log odds that it has no antecedent."""


def first_scores(pairs: Pairs, model: Linear, reads: Sequence[str], fold: int = -1) -> FirstScores:
    new = model.scores(pairs.new_entity_templates().slots(reads), fold)
    fit, whole = np.zeros((2, len(pairs.anaphor), 2), dtype=np.float32)
    for block in _blocks(len(fit)):
        *of_fit, rest = (model.scores(t.slots(reads), fold) for t in pairs.templates(block))
        fit[block] = sum(of_fit)
        whole[block] = fit[block] + rest
    rank = _allowing_for_doubt(pairs, whole[:, 0] - new[pairs.anaphor, 0])
    return FirstScores(rank, whole[:, 1], fit[:, 1], new[:, 1])


def _allowing_for_doubt(pairs: Pairs, score: Array) -> Array:
    """The model takes both spans for mentions. A link needs each to be one."""
    confidence, i, j = pairs.table.confidence, pairs.antecedent, pairs.anaphor
    weight = np.exp(np.clip(score, -30, 30, dtype=np.float64)) * confidence[i]
    linked = np.bincount(j, weight, len(confidence))[j]
    return np.asarray(
        np.log(weight * confidence[j] / (1 + (1 - confidence[j]) * linked), dtype=np.float32)
    )


def fit_first_pass(
    examples: Sequence[Example], pairs: Sequence[Pairs], folds: Array, seed: int
) -> Linear:
    random = np.random.RandomState(seed)
    share = min(1.0, _TRAINING_PAIRS / max(sum(len(p.anaphor) for p in pairs), 1))
    parts = [_training_rows(e, p, share, random) for e, p in zip(examples, pairs, strict=True)]
    slots, right, offset, sizes = map(np.concatenate, zip(*parts, strict=True))
    del parts
    group_folds = np.repeat(np.repeat(folds, [len(e.table) for e in examples]), sizes)
    return fit_ranker(slots, right, offset, sizes, group_folds, _SCHEDULE, seed)


def _training_rows(
    example: Example, pairs: Pairs, share: float, random: np.random.RandomState
) -> tuple[Array, Array, Array, Array]:
    """For each mention a row for "no antecedent", then rows for a sample of its candidates."""
    count, i, j = len(example.table), pairs.antecedent, pairs.anaphor
    right = corefer(example.entity, i, j)
    root = example.table.text.words.root[example.table.head]
    chance = np.where((j - i <= 3) | (root[i] == root[j]), min(1.0, 3 * share), share)
    chance = np.where(right, np.maximum(chance, 0.5), chance)
    nearest_right = np.flatnonzero(right)
    chance[nearest_right[np.diff(j[nearest_right], append=-1) != 0]] = 1
    kept = np.flatnonzero(random.random_sample(len(j)) < chance)

    of_pairs = np.concatenate([templates.slots() for templates in pairs.templates(kept)])
    of_new = pairs.new_entity_templates().slots()
    sizes = np.bincount(j[kept], minlength=count) + 1
    new_rows, pair_rows = np.cumsum(sizes) - sizes, np.arange(len(kept)) + j[kept] + 1
    slots = np.full((sizes.sum(), max(len(of_pairs), len(of_new))), -1, dtype=np.int32)
    slots[new_rows, : len(of_new)], slots[pair_rows, : len(of_pairs)] = of_new.T, of_pairs.T
    labels, offset = np.zeros((2, len(slots)), dtype=np.float32)
    labels[new_rows], labels[pair_rows] = np.bincount(j[right], minlength=count) == 0, right[kept]
    offset[pair_rows] = -np.log(chance[kept])
    return slots, labels, offset, sizes


def _blocks(count: int, scale: int = 1) -> list[slice]:
    size = scale * _PAIRS_AT_ONCE
    return [slice(start, start + size) for start in range(0, count, size)]
