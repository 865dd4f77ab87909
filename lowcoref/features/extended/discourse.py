"""Quotations and their speakers, which settle what "I" and "we" refer to."""

from __future__ import annotations

import numpy as np

from lowcoref.core.arrays import Array, appended, codes, span_sums
from lowcoref.features.definition import NO_YES, define
from lowcoref.features.extended.per_mention import of_each
from lowcoref.mentions.table import MentionTable

# A quotation whose closing mark is lost ends after this many sentences.
LONGEST_QUOTATION = 8
_SINGLE_MARKS = ("'", "’", "`")


def quotations(table: MentionTable) -> Array:
    """For each mention, the number of the quotation that it is in, from 1; or else 0."""
    text = table.text
    sentence, punctuation = appended(text.sentence, -1), appended(text.words.punctuation, True)
    inside, opened, count = np.zeros(len(text.keys), dtype=np.int64), -1, 0
    for mark in np.flatnonzero(text.words.quote).tolist():
        leads = sentence[mark - 1] != sentence[mark] or text.keys[mark - 1] == ":"
        trails = sentence[mark + 1] != sentence[mark] or punctuation[mark + 1]
        near = sentence[mark] - sentence[opened] <= LONGEST_QUOTATION
        if opened >= text.documents.first[mark] and near:
            count += 1
            inside[opened:mark] = count
            opened = mark if leads and not trails else -1
        elif not trails and (leads or text.keys[mark] not in _SINGLE_MARKS):
            opened = mark
    return inside.take(table.head)


@define("discourse", labels=("neither", "same", "anaphor", "antecedent", "next", "another"))
def quotation(table: MentionTable, i: Array, j: Array) -> Array:
    """Which of the two is quoted and, if both are, whether in the same quotation or the next."""
    quoted = table.derived(quotations)
    a, b = quoted[i], quoted[j]
    return np.select([a + b == 0, a == b, a == 0, b == 0, b == a + 1], range(5), 5)


@define("discourse")
def quotation_marks_between(table: MentionTable, i: Array, j: Array) -> Array:
    """How many quotation marks lie between the two."""
    return span_sums(table.text.words.quote, table.start[i], table.start[j] - 1)


@define("discourse")
def punctuation_between(table: MentionTable, i: Array, j: Array) -> Array:
    """How many punctuation marks lie between the two."""
    return span_sums(table.text.words.punctuation, table.end[i] + 1, table.start[j] - 1)


@define("discourse")
def speech_verbs_between(table: MentionTable, i: Array, j: Array) -> Array:
    """How many verbs of saying lie between the two."""
    return span_sums(table.text.words.speech, table.start[i], table.start[j] - 1)


@of_each("discourse")
def next_speech_verb(table: MentionTable) -> Array:
    """How far on in its sentence a verb of saying stands; unknown if none does."""
    verbs = appended(np.flatnonzero(table.text.words.speech), -1)
    verb = verbs[np.searchsorted(verbs[:-1], table.end, side="right")]
    present = (verb >= 0) & (table.text.sentence[verb] == table.sentence)
    return np.where(present, verb - table.end, np.nan)


@of_each("discourse")
def last_speech_verb(table: MentionTable) -> Array:
    """How far back in its sentence a verb of saying stands; unknown if none does."""
    verbs = appended(np.flatnonzero(table.text.words.speech), -1)
    verb = verbs[np.searchsorted(verbs[:-1], table.start) - 1]
    present = (verb >= 0) & (table.text.sentence[verb] == table.sentence)
    return np.where(present, table.start - verb, np.nan)


@define("discourse", labels=NO_YES)
def same_speaker(table: MentionTable, i: Array, j: Array) -> Array:
    """Whether the input gives the two one speaker; unknown if it names none."""
    if table.text.document.layers.speakers is None:
        return np.full(len(i), np.nan)
    speaker = table.derived(_speakers)
    return np.equal(speaker[i], speaker[j])


@define("discourse", labels=NO_YES)
def pronouns_agree(table: MentionTable, i: Array, j: Array) -> Array:
    """Whether the language pack lets two pronouns stand for one entity."""
    row, agree = table.derived(_pronoun_agreement)
    agreement: Array = agree[row[i], row[j]]
    return agreement


def _speakers(table: MentionTable) -> Array:
    return codes(table.text.document.layers.speakers or ()).take(table.start)


def _pronoun_agreement(table: MentionTable) -> tuple[Array, Array]:
    keys, pack = table.text.keys, table.text.pack
    heads = zip(table.head.tolist(), table.is_pronoun.tolist(), strict=True)
    words = [
        keys[head] if pronoun and keys[head] in pack.pronouns else "" for head, pronoun in heads
    ]
    distinct = list(dict.fromkeys(words))
    agree = [[pack.pronouns_agree(a, b) for b in distinct] for a in distinct]
    return codes(words), np.array(agree, dtype=np.float32)


FEATURES = (
    quotation,
    quotation_marks_between,
    punctuation_between,
    speech_verbs_between,
    *next_speech_verb,
    *last_speech_verb,
    same_speaker,
    pronouns_agree,
)
