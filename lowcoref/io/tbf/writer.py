"""Documents as TBF.

An event that was read from TBF keeps its span. Any other is written in character offsets if its
document has them, and else as token ids, where ``t0`` is the first word. Those
get token tables beside the file.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from lowcoref.core.characters import characters_of
from lowcoref.core.document import Document
from lowcoref.core.event import Event, span_text
from lowcoref.core.event_graph import check_events
from lowcoref.core.exceptions import warn
from lowcoref.io.tbf.parser import BEGIN, END, NO_VALUE


def write_tbf(documents: Iterable[Document], path: Path) -> None:
    with_chains = 0
    with path.open("w", encoding="utf-8", errors="backslashreplace", newline="\n") as stream:
        for document in documents:
            stream.writelines(line + "\n" for line in _lines(check_events(document)))
            with_chains += bool(document.chains)
    if with_chains:
        warn(f"tbf cannot hold the entity chains of {with_chains} document(s); jsonl and brat can")


def _lines(document: Document) -> Iterator[str]:
    name = _cell(document.name) or "document"
    plain = all(re.fullmatch(r"[^\s,]+", event.id) for event in document.events)
    ids = {e.id: e.id if plain else f"E{number}" for number, e in enumerate(document.events, 1)}
    yield f"{BEGIN} {name}"
    for event in document.events:
        labels = (_cell(label or "") or NO_VALUE for label in (event.type, event.realis))
        yield "\t".join(["lowcoref", name, ids[event.id], *_place(document, event), *labels])
    relations = {
        "Coreference": [cluster for cluster in document.event_clusters if len(cluster) > 1],
        "After": document.after,
        "Subevent": document.subevent,
    }
    for kind, groups in relations.items():
        for number, group in enumerate(groups, 1):
            yield f"@{kind}\t{kind[0]}{number}\t{','.join(ids[member] for member in group)}"
    yield END


def _place(document: Document, event: Event) -> tuple[str, str]:
    """The event's span and its words."""
    span = ",".join(f"t{token}" for token in event.tokens)
    words = [document.words[token] for token in event.tokens]
    if document.offsets is not None:
        spans = characters_of(event, document.offsets)
        span = span_text(spans)
        if document.text is not None:
            words = [document.text[start:end] for start, end in spans]
    return _cell(event.span or span), _cell(" ".join(words)) or "_"


def _cell(text: str) -> str:
    return " ".join(text.split())
