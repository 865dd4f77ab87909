"""The events of a JSON record, their relations and their semantic layers."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from lowcoref.core.characters import event_at, mention_at
from lowcoref.core.document import Document
from lowcoref.core.event import Event, EventLink, Semantics
from lowcoref.core.exceptions import warn
from lowcoref.io.jsonl.shapes import ShapeError, shaped


def with_events(document: Document, record: dict[str, Any]) -> Document:
    size = len(document.words)
    entries = shaped(record.get("events", []), tuple[dict[str, Any], ...], "events")
    events: dict[str, Event] = {}
    for entry in entries:
        named = {key: _as_id(value) if key == "id" else value for key, value in entry.items()}
        event = shaped(named, Event, "events")
        if event.id in events:
            raise ShapeError(f"two events have the id {event.id!r}")
        if not event.tokens or not all(0 <= token < size for token in event.tokens):
            raise ShapeError(f"event {event.id!r} needs tokens that lie between 0 and {size - 1}")
        event = replace(event, tokens=tuple(sorted(set(event.tokens))))
        if event.exact_characters:
            exact = mention_at(document, event.exact_characters) if document.offsets else None
            if exact is None or exact.tokens != event.tokens:
                raise ShapeError(f'the "exact_characters" of event {event.id!r} miss its tokens')
            event = event_at(event, exact)
        events[event.id] = event

    def relation(key: str, shape: Any) -> Any:
        groups = shaped(record.get(key, []), tuple[tuple[Any, ...], ...], key)
        groups = shaped([list(map(_as_id, group)) for group in groups], tuple[shape, ...], key)
        if unknown := [name for group in groups for name in group if name not in events]:
            raise ShapeError(f'"{key}" names the event {unknown[0]!r}, which is not in "events"')
        return groups

    return replace(
        document,
        events=tuple(events.values()),
        event_clusters=_distinct(relation("event_clusters", tuple[str, ...]), document),
        after=relation("after", tuple[str, str]),
        subevent=relation("subevent", tuple[str, str]),
        event_links=shaped(record.get("event_links"), tuple[EventLink, ...] | None, "event_links"),
        semantics=_semantics(record, size),
    )


def _as_id(value: Any) -> Any:
    return str(value) if type(value) is int else value


def _distinct(
    clusters: tuple[tuple[str, ...], ...], document: Document
) -> tuple[tuple[str, ...], ...]:
    first: dict[str, int] = {}
    for number, cluster in enumerate(clusters):
        for name in cluster:
            first.setdefault(name, number)
    if repeats := sum(map(len, clusters)) - len(first):
        warn(
            f"{document.name!r} has {repeats} repeated event(s) in its clusters; each is kept once,"
            " in the first"
        )
    kept = (tuple(e for e in dict.fromkeys(c) if first[e] == n) for n, c in enumerate(clusters))
    return tuple(filter(None, kept))


def _semantics(record: dict[str, Any], size: int) -> Semantics:
    found: Semantics = shaped(record.get("semantics", {}), Semantics, "semantics")
    positions = [
        *(p for role in found.roles or () for p in (role.predicate, role.start, role.end)),
        *(p for time in found.times or () for p in time),
        *(p for link in found.temporal_links or () for p in (link.source, link.target)),
    ]
    columns = [column for column in (found.frames, found.factuality) if column is not None]
    if any(len(c) != size for c in columns) or not all(0 <= p < size for p in positions):
        raise ShapeError(f'"semantics" does not fit the {size} tokens')
    return found
