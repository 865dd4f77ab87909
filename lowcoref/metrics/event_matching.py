"""Which response event is which key event: those with the same span and the same type.

Spans are compared in the unit that both sides have: a TBF file's own offsets, the characters of a
shared text, or else tokens. Ids need not agree. As in the KBP scorer, a type is compared without
its letter case and punctuation. Found triggers may instead be matched by overlap.
"""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict, deque
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace

from lowcoref.core.characters import characters_of
from lowcoref.core.document import Corpus, Document, Documents, as_corpus, read_as, source_path
from lowcoref.core.event import Event, span_text
from lowcoref.core.event_graph import check_events, with_only_events
from lowcoref.core.exceptions import LowcorefError, choose, warn
from lowcoref.metrics.alignment import pair_by_name, pair_documents, with_comparable_events
from lowcoref.metrics.triggers import canonical, one_to_one, overlaps

_FEW_EVENTS, _MANY_OUTSIDE = 10, 0.4


@dataclass(frozen=True, slots=True)
class Matched:
    """A key document and its response, with a number for each event id that matches share."""

    key: Document
    response: Document
    key_numbers: dict[str, int]
    response_numbers: dict[str, int]


def match_events(
    key: Documents, response: Documents, match: str = "exact", sentences: str = "all"
) -> list[Matched]:
    """Pair the documents and then their events, and warn of events that one side alone has.

    With ``marked``, the response loses its events in the sentences where the key has none.
    """
    overlap = choose({"exact": False, "overlap": True}, match, "match")
    marked_only = choose({"all": False, "marked": True}, sentences, "choice of sentences")
    keys, responses = (Corpus(map(check_events, as_corpus(side))) for side in (key, response))
    if keys and not any(document.events for document in keys):
        raise LowcorefError("the key has no events; score entity chains with `lowcoref score`")
    # A model that has read the documents may have found nothing, and then it scores 0.
    answered = (d.events or d.event_links is not None or read_as(d, "tbf") for d in responses)
    if responses and not any(answered):
        raise LowcorefError("the response has no events; name the output of an event model")
    # Types are optional outside TBF, and a side that has none is matched on its spans.
    typed = all(any(e.type for d in side for e in d.events) for side in (keys, responses))
    rows = with_comparable_events(pair_by_name(keys, responses))
    keys, responses = map(Corpus, zip(*rows, strict=True))
    responses = _in_marked_sentences(keys, responses, marked_only)
    pairs = pair_documents(*_in_one_unit(keys, responses))
    matches = [_overlapping(*pair) if overlap else _match(*pair, typed) for pair in pairs]
    _warn_of_unmatched(matches, "overlap" if overlap else "span and type")
    return matches


def _in_marked_sentences(keys: Corpus, responses: Corpus, wanted: bool) -> Corpus:
    """If it is not ``wanted``, only a warning where the key looks annotated in part."""
    pairs = list(zip(keys, responses, strict=True))
    if any(
        not key.words or len(key.words) != len(response.words)
        for key, response in pairs
        if response.events
    ):
        if wanted:
            raise LowcorefError("--sentences marked needs the words of the documents on both sides")
        return responses
    kept = []
    for key, response in pairs:
        starts = key.sentence_starts
        marked = {bisect_right(starts, token) for event in key.events for token in event.tokens}
        inside = {
            e.id
            for e in response.events
            if any(bisect_right(starts, t) in marked for t in e.tokens)
        }
        kept.append(with_only_events(response, inside))
    total, inside_total = (sum(len(d.events) for d in side) for side in (responses, kept))
    if not wanted and total - inside_total > max(_FEW_EVENTS, _MANY_OUTSIDE * total):
        warn(
            f"{total - inside_total} of the response's {total} events are in sentences where the"
            " key marks none; if those were not annotated, as in ECB+, give"
            " `--sentences marked` to `events score`, `errors` or `report`"
        )
    return Corpus(kept) if wanted else responses


def _overlapping(key: Document, response: Document) -> Matched:
    partner = {r: k for _, k, r in one_to_one(overlaps(key.events, response.events))}
    numbers = {e.id: partner.get(r, len(key.events) + r) for r, e in enumerate(response.events)}
    return Matched(key, response, {e.id: k for k, e in enumerate(key.events)}, numbers)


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
        if not own:
            _warn_of_other_words(keys, responses)
        return (_by_tokens(d, own) for d in keys), (_by_tokens(d, own) for d in responses)
    return keys, responses


def _warn_of_other_words(keys: Corpus, responses: Corpus) -> None:
    """Token ids are taken as positions in the other side's words, which may be cut differently."""
    for pair in zip(keys, responses, strict=True):
        for placed, other in (pair, pair[::-1]):
            for token in (token for e in placed.events if e.span for token in e.tokens):
                word, found = placed.words[token], "".join(other.words[token : token + 1])
                if other.words and word != "_" and canonical(word) != canonical(found):
                    warn(
                        f"in {placed.name!r}, token {token} (from 0) is {word!r} in the TBF file"
                        f" and {found!r} on the other side, so these scores may be far too low;"
                        " both sides need the same text, and the TBF file its token tables"
                    )
                    return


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
                    " character offsets; give both the same kind, or put a TBF file's texts and"
                    " token tables beside it",
                    source_path(document),
                )
            event = replace(event, span=span_text(characters_of(event, offsets)))
        events.append(event)
    return replace(document, words=(), events=tuple(events))


def _identity(event: Event, typed: bool) -> Hashable:
    kind = canonical(event.type) if typed else ""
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


def _warn_of_unmatched(matches: list[Matched], rule: str) -> None:
    in_key = sum(len(match.key_numbers) for match in matches)
    in_response = sum(len(match.response_numbers) for match in matches)
    shared = sum(n < len(m.key_numbers) for m in matches for n in m.response_numbers.values())
    if shared < max(in_key, in_response):
        warn(
            f"{in_key - shared} of the key's {in_key} events and {in_response - shared} of the"
            f" response's {in_response} have no match on {rule}, and count as errors"
        )
