"""Guesses at the grammatical role of each mention, and at who speaks, without a parser."""

from __future__ import annotations

import numpy as np

from lowcoref.core.arrays import Array, appended, shifted
from lowcoref.language.packs.pack import Person, SemanticClass
from lowcoref.language.traits import Trait
from lowcoref.mentions.heads import following, preceding
from lowcoref.mentions.table import MentionTable
from lowcoref.mentions.word_sets import WordSets


def subjects(table: MentionTable) -> Array:
    """The mentions that open a clause, are inside no other, and are marked as no object."""
    words, relations = table.words, table.text.document.layers.relations
    if relations is not None:
        heads = table.head.tolist()
        return np.logical_or(["subj" in relations[head] for head in heads], table.is_zero)
    opener = words.have(Trait.PUNCTUATION | Trait.BREAK | Trait.SPEECH) & ~words.have(
        Trait.PREPOSITION | Trait.OBJECT_MARKER
    )
    opens = shifted(opener, -1) | (np.diff(table.text.sentence, prepend=-1) != 0)
    marked = table.text.documents.shifted(words.have(Trait.OBJECT_MARKER), 1)[table.end]
    governed = shifted(words.have(Trait.PREPOSITION), -1)[table.start] & ~opens[table.start]
    free = ~table.is_nested & ~marked & ~governed & ~table.is_reflexive
    # The first free mention of a sentence may follow an adverb or a date.
    free &= table.semantic_class != SemanticClass.TIME
    earlier = appended(-1, preceding(free))[:-1]
    first = (earlier < 0) | (table.sentence[earlier] != table.sentence)
    found: Array = (free & (opens[table.start] | first)) | table.is_zero
    return found


def last_subject(table: MentionTable) -> Array:
    """For each mention, the row of the last subject that ends before it, or -1."""
    return _last_before(table, table.derived(subjects))


def participants(table: MentionTable) -> Array:
    """The pronouns of the first and second person."""
    found: Array = (table.person == Person.FIRST) | (table.person == Person.SECOND)
    return found


def speaker(table: MentionTable) -> Array:
    """For each mention, the row of whoever would be speaking if it were quoted, or -1.

    That is the last person to be a subject, unless that was in an earlier sentence and this one
    goes on to name a person beside a verb of speech.
    """
    kind, speech = table.semantic_class, table.words.have(Trait.SPEECH)
    personal = (kind == SemanticClass.PERSON) | (table.is_name & (kind == SemanticClass.UNKNOWN))
    subject = table.derived(subjects)
    beside = table.text.documents.shifted
    says = beside(speech, 1)[table.end] | (beside(speech, -1)[table.start] & personal)
    able = ~table.derived(participants) & ~table.is_nested & ((subject & personal) | says)
    before = _last_before(table, able)
    after = following(able & says)[1:]
    sentence = appended(table.sentence, -1)
    later = (sentence[before] != table.sentence) & (sentence[after] == table.sentence)
    return np.where(later, after, before)


def inner_strings(table: MentionTable) -> WordSets:
    """The `core_id` of the mentions inside each mention."""
    rows = np.arange(len(table))
    last = np.searchsorted(table.start, table.end, side="right") - 1
    return WordSets.of_spans(table.core_id, np.ones(len(table), dtype=bool), rows + 1, last)


def _last_before(table: MentionTable, marked: Array) -> Array:
    rows = np.flatnonzero(marked)
    rows = rows[np.argsort(table.end[rows], kind="stable")]
    found = appended(-1, rows)[np.searchsorted(table.end[rows], table.start)]
    return np.where(found < table.documents.first, -1, found)
