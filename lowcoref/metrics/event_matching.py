"""Which response event is which key event: those with the same span and the same type.

Spans are compared in the unit that both sides have: a TBF file's own offsets, the characters of a
shared text, or else tokens. Ids need not agree. As in the KBP scorer, a type is compared without
its letter case and punctuation.
"""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace

from lowcoref.core.characters import characters_of
from lowcoref.core.document import Corpus, Document, as_corpus
from lowcoref.core.event import Event
from lowcoref.core.event_graph import check_events
from lowcoref.core.exceptions import LowcorefError, warn
from lowcoref.metrics.alignment import pair_documents


@dataclass(frozen=True, slots=True)
class Matched:
    """A key document and its response, with a number for each event id that matches share."""

    key: Document
    response: Document
    key_numbers: dict[str, int]
    response_numbers: dict[str, int]


def match_events(
    key: Document | Iterable[Document], response: Document | Iterable[Document]
) -> list[Matched]:
    """Pair the documents and then their events, and warn of events that one side alone has."""
    keys, responses = (Corpus(map(check_events, as_corpus(side))) for side in (key, response))
    if keys and not any(document.events for document in keys):
        raise LowcorefError("the key has no events; score entity chains with `lowcoref score`")
    if responses and not any(
        d.events or (d.source and d.source.format == "tbf") for d in responses
    ):
        raise LowcorefError("the response has no events; name the output of an event model")
    # Types are optional outside TBF, and a side that has none is matched on its spans.
    typed = all(any(e.type for d in side for e in d.events) for side in (keys, responses))
    matches = [_match(*pair, typed) for pair in pair_documents(*_in_one_unit(keys, responses))]
    _warn_of_unmatched(matches)
    return matches


def _in_one_unit(keys: Corpus, responses: Corpus) -> tuple[Iterable[Document], Iterable[Document]]:
    """Both sides with comparable spans, and without words where their tokens need not agree."""
    events = [event for document in keys + responses for event in document.events]
    spans = [event for event in events if event.span is not None]
    own = len(spans) == len(events)
    # A trigger that ends inside a token is not the same as the whole token.
    if any(event.exact_characters for event in events) and all(d.offsets for d in keys + responses):
        return map(_by_characters, keys), map(_by_characters, responses)
    if not own and _words(keys) == _words(responses):
        return (_by_tokens(d, False) for d in keys), (_by_tokens(d, False) for d in responses)
    if any(event.characters for event in spans) or (not spans and _same_texts(keys, responses)):
        return map(_by_characters, keys), map(_by_characters, responses)
    if spans:
        return (_by_tokens(d, own) for d in keys), (_by_tokens(d, own) for d in responses)
    return keys, responses


def _words(corpus: Corpus) -> list[tuple[str, tuple[str, ...]]]:
    return sorted(((d.name, d.words) for d in corpus), key=lambda pair: pair[0])


def _same_texts(keys: Corpus, responses: Corpus) -> bool:
    if any(document.text is None or document.offsets is None for document in keys + responses):
        return False
    first, second = (sorted((d.name, d.text) for d in side) for side in (keys, responses))
    names = {document.name for document in keys}
    return first == second and len(names) == len(keys)


def _by_tokens(document: Document, own_ids: bool) -> Document:
    events = document.events if own_ids else (replace(e, span=None) for e in document.events)
    return replace(document, words=(), events=tuple(events))


def _by_characters(document: Document) -> Document:
    events = []
    for event in document.events:
        if event.characters is None:
            if (offsets := document.offsets) is None:
                raise LowcorefError(
                    f"document {document.name!r} has token offsets, and the other side has"
                    " character offsets; give both the same kind",
                    document.source.path if document.source else None,
                )
            span = ";".join(f"{start},{end}" for start, end in characters_of(event, offsets))
            event = replace(event, span=span)
        events.append(event)
    return replace(document, words=(), events=tuple(events))


def _identity(event: Event, typed: bool) -> Hashable:
    kind = "".join(filter(str.isalnum, event.type or "")).casefold() if typed else ""
    return event.span or tuple(sorted(set(event.tokens))), kind


def _match(key: Document, response: Document, typed: bool) -> Matched:
    key_numbers = {event.id: number for number, event in enumerate(key.events)}
    # Several events can share a span and a type. They pair by id if they can, and else in order.
    same = {(event.id, _identity(event, typed)) for event in key.events}
    numbers = {
        e.id: key_numbers[e.id] for e in response.events if (e.id, _identity(e, typed)) in same
    }
    waiting: dict[Hashable, deque[int]] = defaultdict(deque)
    for event in key.events:
        if event.id not in numbers:
            waiting[_identity(event, typed)].append(key_numbers[event.id])
    for spare, event in enumerate(response.events, len(key.events)):
        if event.id not in numbers:
            queue = waiting[_identity(event, typed)]
            numbers[event.id] = queue.popleft() if queue else spare
    return Matched(key, response, key_numbers, numbers)


def _warn_of_unmatched(matches: list[Matched]) -> None:
    in_key = sum(len(match.key_numbers) for match in matches)
    in_response = sum(len(match.response_numbers) for match in matches)
    shared = sum(n < len(m.key_numbers) for m in matches for n in m.response_numbers.values())
    if shared < max(in_key, in_response):
        warn(
            f"{in_key - shared} of the key's {in_key} events and {in_response - shared} of the"
            f" response's {in_response} have no match on span and type, and count as errors"
        )
