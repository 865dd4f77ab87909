"""Which response document answers which key document.

Documents pair by name, and those that share a name pair in order. Two tokenisations of one text
are compared by characters. Anything else that would shift a position is an error, and never a
lower score.
"""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from dataclasses import replace
from unicodedata import normalize

from lowcoref.core.characters import characters_of, visible
from lowcoref.core.document import Corpus, Document, Documents, as_corpus, source_path
from lowcoref.core.event import span_text
from lowcoref.core.event_graph import check_events
from lowcoref.core.exceptions import LowcorefError, warn
from lowcoref.core.printable import first_few
from lowcoref.metrics.characters import first_difference, on_common_tokens
from lowcoref.metrics.inner_nodes import with_inner_nodes


def pair_documents(
    key: Documents,
    response: Documents,
    sides: tuple[str, str] = ("key", "response"),
) -> list[tuple[Document, Document]]:
    """Each key document with its response, in the key's order. Messages use the names ``sides``."""
    named = _by_name(key, response, sides)
    pairs = [with_inner_nodes(*_on_same_tokens(*pair)) for pair in named]
    for first, second in pairs:
        if len(first.words) != len(second.words):
            texts = first_difference(first, second)
            raise LowcorefError(
                f"document {first.name!r} has {len(first.words)} tokens in the {sides[0]} and"
                f" {len(second.words)} in the {sides[1]}; {_first_difference(first, second)}."
                f" Both sides need the same text, but the {sides[0]} goes on {texts[0]!r} where the"
                f" {sides[1]} has {texts[1]!r}{_other_form(first, second)}",
                source_path(second),
            )
    reworded = [(first, second) for first, second in pairs if first.words != second.words]
    if reworded:
        warn(
            f"the {sides[0]} and the {sides[1]} have different words in {len(reworded)} of"
            f" {len(pairs)} documents, which are compared by position; in"
            f" {reworded[0][0].name!r}, {_first_difference(*reworded[0])}"
        )
    return pairs


def pair_by_name(
    key: Documents,
    response: Documents,
    sides: tuple[str, str] = ("key", "response"),
) -> list[tuple[Document, Document]]:
    """As `pair_documents`, with no look at the tokens."""
    return [with_inner_nodes(*pair) for pair in _by_name(key, response, sides)]


def on_same_tokens(key: Corpus, *responses: Corpus) -> list[Corpus]:
    """The key and each response in the key's order, cut alike wherever they are annotated."""
    if not responses:
        return [key]
    paired = ([d for _, d in _by_name(key, each, ("key", "response"))] for each in responses)
    rows = (
        _on_same_tokens(*row) if any(document.chains for document in row) else row
        for row in with_comparable_events(list(zip(key, *paired, strict=True)))
    )
    return [Corpus(side) for side in zip(*rows, strict=True)]


def with_comparable_events(rows: Sequence[tuple[Document, ...]]) -> Sequence[tuple[Document, ...]]:
    """Each row has the annotations of one text. If any row's tokens differ, all are cut alike,
    and each event's span is then its characters, so that the corpus has one unit.
    """
    same = all(len({document.words for document in row} - {()}) < 2 for row in rows)
    if same or in_one_kind_of_offsets(document for row in rows for document in row):
        return rows
    cut = [on_common_tokens(*map(check_events, row)) if row[0].words else row for row in rows]
    return [tuple(map(_with_character_spans, row)) for row in cut if row] if all(cut) else rows


def in_one_kind_of_offsets(documents: Iterable[Document]) -> bool:
    """Whether a TBF file placed all of the events, if any, by characters or all by token ids."""
    events = [event for document in documents for event in document.events]
    return all(e.span for e in events) and len({e.characters is None for e in events}) < 2


def _with_character_spans(document: Document) -> Document:
    offsets = document.offsets or ()
    events = (replace(e, span=span_text(characters_of(e, offsets))) for e in document.events)
    return replace(document, events=tuple(events))


def _on_same_tokens(*documents: Document) -> tuple[Document, ...]:
    """The documents as they are, unless they differ only in how their text is cut."""
    first = documents[0]
    mentions = [m for document in documents for chain in document.chains for m in chain]
    # An empty node's place is counted from its sentence.
    by_sentence = (d.sentence_starts for d in documents if any(m.empty_nodes for m in d.mentions))
    same = (
        all(document.words == first.words for document in documents)
        and not any(mention.characters for mention in mentions)
        and (not any(mention.empty_nodes for mention in mentions) or len(set(by_sentence)) == 1)
    )
    if same or not all(document.words for document in documents):
        return documents
    return on_common_tokens(*documents) or documents


def _by_name(
    key: Documents,
    response: Documents,
    sides: tuple[str, str],
) -> list[tuple[Document, Document]]:
    keys, responses = as_corpus(key), as_corpus(response)
    if not keys:
        raise LowcorefError(f"the {sides[0]} has no documents")
    _require_same_names(keys, responses, sides)
    waiting: dict[str, deque[Document]] = {}
    for document in responses:
        waiting.setdefault(matching_name(document), deque()).append(document)
    return [(document, waiting[matching_name(document)].popleft()) for document in keys]


def matching_name(document: Document) -> str:
    # macOS stores a file's name decomposed, and names often come from files.
    return normalize("NFC", document.name.strip())


def _require_same_names(
    keys: Sequence[Document], responses: Sequence[Document], sides: tuple[str, str]
) -> None:
    in_key, in_response = Counter(map(matching_name, keys)), Counter(map(matching_name, responses))
    faults = [
        f"the {side} lacks {lacking.total()} of the {other}'s {size} documents"
        f" ({first_few(list(map(repr, lacking)))})"
        for lacking, side, other, size in (
            (in_key - in_response, sides[1], sides[0], len(keys)),
            (in_response - in_key, sides[0], sides[1], len(responses)),
        )
        if lacking
    ]
    if faults:
        raise LowcorefError(
            f"{', and '.join(faults)}; documents are paired by name, so both sides need the same"
        )


def _first_difference(first: Document, second: Document) -> str:
    for position, (a, b) in enumerate(zip(first.words, second.words, strict=False)):
        if a != b:
            return f"token {position} (from 0) is {a!r} against {b!r}"
    return "one stops where the other goes on"


def _other_form(first: Document, second: Document) -> str:
    """Texts that differ only in how accents are stored look alike in a message."""
    a, b = (normalize("NFC", visible("".join(each.words))) for each in (first, second))
    return "; they differ only in their Unicode form, so normalise both to NFC" * (a == b)
