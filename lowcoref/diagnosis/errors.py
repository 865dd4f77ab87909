"""The error table: every fault of a response, with its text and the score that it costs."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from lowcoref.core.document import Corpus, Document, Documents, as_corpus
from lowcoref.core.event_graph import with_only_events
from lowcoref.core.exceptions import LowcorefWarning, warn
from lowcoref.diagnosis.clusterings import entity_side, same_items
from lowcoref.diagnosis.error_rows import Described, ErrorRow, fault_row
from lowcoref.diagnosis.error_types import find_faults
from lowcoref.diagnosis.event_errors import event_errors
from lowcoref.diagnosis.mention_types import MentionTypes
from lowcoref.diagnosis.oracle_gains import Gains
from lowcoref.language.packs.folder import note_pack
from lowcoref.metrics.alignment import on_same_tokens, pair_by_name
from lowcoref.metrics.event_matching import match_events
from lowcoref.metrics.events import EventScores, score_events
from lowcoref.metrics.scores import Scores
from lowcoref.metrics.scoring import score
from lowcoref.storage.files import PathLike

if TYPE_CHECKING:
    import pandas as pd

_OPTIONAL_NUMBERS = ("distance", "other_start", "other_end", "key_chain", "response_chain")


def errors(
    key: Documents,
    response: Documents,
    *,
    singletons: bool = True,
    language: PathLike | None = None,
    match: str = "exact",
    sentences: str = "all",
) -> pd.DataFrame:
    """List a response's errors, for entities, events or both: whichever the key has.

    Parameters
    ----------
    key, response : Corpus, Document or list of Document
        They are paired as in `score`, and entity mentions match by exact span.
    singletons : bool
        Whether entity chains of one mention count.
    language : str or path, optional
        The language pack that tells names, nominals and pronouns apart. By default it is the
        bundled pack that fits the key's words, or else one induced from the key.
    match : {"exact", "overlap"}
    sentences : {"all", "marked"}
        For events, as in `lowcoref.events.score`.

    Returns
    -------
    DataFrame
        A row for each error, in text order. ``error`` is its kind, ``type`` and ``text`` describe
        its mention, and ``other_text`` is the nearest mention concerned, ``distance`` sentences
        away. ``gain`` is the points that the corpus's score would rise by if this error alone were
        mended: CoNLL F1 for the ``task`` "entities", the KBP mean for "events", and the link F1
        for "after" and "subevent". docs/errors.md describes every column.
    """
    import pandas as pd

    rows = judge(as_corpus(key), as_corpus(response), singletons, language, match, sentences).errors
    frame = pd.DataFrame(rows, columns=ErrorRow._fields)
    numbers = dict.fromkeys(("size", "sentence", "start", "end"), "int64") | {"gain": "float64"}
    return frame.astype(numbers | dict.fromkeys(_OPTIONAL_NUMBERS, "Int64"))


@dataclass(frozen=True)
class Judgement:
    """A response's documents and errors in the key's order, and its scores for each task."""

    responses: Sequence[Document]
    rows: Sequence[Sequence[ErrorRow]]
    entities: Scores | None
    events: EventScores | None

    @property
    def errors(self) -> list[ErrorRow]:
        return [row for document in self.rows for row in document]


def judge(
    key: Corpus,
    response: Corpus,
    singletons: bool,
    language: PathLike | None,
    match: str,
    sentences: str,
) -> Judgement:
    """Events that ``sentences`` leaves unscored are also left out of the judged responses."""
    key, response = on_same_tokens(key, response)
    pairs = pair_by_name(key, response)
    has_entities, has_events = _tasks(key, response)
    found: list[Iterable[list[ErrorRow]]] = []
    entities = events = None
    if has_entities:
        entities = score(key, response, singletons=singletons)
        found.append(_entity_errors(pairs, entities, MentionTypes(key, language)))
    else:
        note_pack(language)
    if has_events:
        events = score_events(key, response, match=match, sentences=sentences)
        with warnings.catch_warnings():
            # Scoring has just given the same warnings.
            warnings.simplefilter("ignore", LowcorefWarning)
            matches = match_events(key, response, match, sentences)
        if sentences == "marked":
            pairs = [
                (first, with_only_events(second, matched.response_numbers))
                for (first, second), matched in zip(pairs, matches, strict=True)
            ]
        found.append(event_errors(pairs, matches, events))
    elif (match, sentences) != ("exact", "all"):
        warn("--match and --sentences have no effect: they are for events, and none are compared")
    rows = [
        sorted((row for part in parts for row in part), key=lambda row: (row.start, -row.end))
        for parts in zip(*found, strict=True)
    ]
    return Judgement([second for _, second in pairs], rows, entities, events)


def _entity_errors(
    pairs: Sequence[tuple[Document, Document]], scores: Scores, types: MentionTypes
) -> Iterator[list[ErrorRow]]:
    """The rows of each document. ``scores`` are those of the pairs, under the conll profile."""
    singletons = scores.profile.singletons
    for key_document, response_document in pairs:
        key, response = entity_side(key_document), entity_side(response_document)
        matched = same_items(key.mentions, response.mentions)
        gains = Gains(key, response, matched, singletons, scores.totals)
        type_of = types.of(key_document, [*key.mentions, *response.mentions])
        in_key = Described(key_document, key, [type_of[m] for m in key.mentions])
        in_response = Described(key_document, response, [type_of[m] for m in response.mentions])
        yield [
            fault_row("entities", fault, in_key, in_response, gains.of(fault.mend))
            for fault in find_faults(key, response, matched, singletons)
        ]


def _tasks(key: Corpus, response: Corpus) -> tuple[bool, bool]:
    """Whether to compare entities, and events. Of a key with both, a response may answer one."""
    entities, events = (any(d.chains for d in key), any(d.events for d in key))
    if entities and events:
        events = any(document.events for document in response)
        entities = any(document.chains for document in response)
    return entities or not events, events
