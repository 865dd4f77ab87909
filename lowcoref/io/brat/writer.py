"""Documents as a brat collection, with the configuration that brat needs to show it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, pairwise
from pathlib import Path

from lowcoref.core.characters import Span, characters_of
from lowcoref.core.document import Document, Mention
from lowcoref.core.event import Event
from lowcoref.core.event_graph import check_events
from lowcoref.core.exceptions import warn
from lowcoref.io.brat.configuration import (
    CONFIGURATION,
    UNTYPED_EVENT,
    UNTYPED_MENTION,
    VISUAL,
    Labels,
    annotation_conf,
    visual_conf,
)
from lowcoref.io.standoff import text_and_offsets
from lowcoref.io.token_table import write_table
from lowcoref.language.script import direction

# brat's lines cannot quote a line break or a tab, so a span is cut into fragments at them.
_FRAGMENT = re.compile(r"\S(?:[^\t-\r\x1c-\x1e\x85\u2028\u2029]*\S)?")


def write_brat(documents: Iterable[Document], folder: Path) -> None:
    labels, zeros, directions = Labels(), 0, Counter[str]()
    for document in documents:
        text, offsets = text_and_offsets(check_events(document))
        lines = _annotations(document, text, offsets, labels)
        _save(folder / f"{document.name}.ann", _joined(lines))
        # A reader takes one byte-order mark away, so a text that starts with one needs two.
        _save(folder / f"{document.name}.txt", "\ufeff" * text.startswith("\ufeff") + text)
        write_table(document, text, offsets, folder / f"{document.name}.tab")
        zeros += sum(mention.is_zero for mention in document.mentions)
        directions[direction(document)] += 1
    _save(folder / CONFIGURATION, _joined(annotation_conf(labels)))
    _save(folder / VISUAL, _joined(visual_conf(labels, directions.most_common(1)[0][0])))
    if zeros:
        warn(f"brat cannot hold {zeros} zero mention(s), which have no text; jsonl and corefud can")


def _save(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8", errors="replace", newline="")


def _joined(lines: Iterable[str]) -> str:
    return "".join(line + "\n" for line in lines)


def _annotations(
    document: Document, text: str, offsets: Sequence[Span], labels: Labels
) -> Iterator[str]:
    spans = (f"T{number}" for number in count(1))

    def span_line(name: str, kind: str, marked: Mention | Event) -> str:
        stretches = characters_of(marked, offsets)
        parts = [m for a, b in stretches for m in _FRAGMENT.finditer(text, a, b)]
        places = ";".join(f"{part.start()} {part.end()}" for part in parts)
        return f"{name}\t{kind} {places}\t{' '.join(part[0] for part in parts)}"

    plain = all(re.fullmatch(r"E[0-9]+", event.id) for event in document.events)
    ids = {e.id: e.id if plain else f"E{number}" for number, e in enumerate(document.events, 1)}
    for number, event in enumerate(document.events, 1):
        trigger, kind = next(spans), labels.stored(event.type or UNTYPED_EVENT, labels.events)
        yield span_line(trigger, kind, event)
        yield f"{ids[event.id]}\t{kind}:{trigger}"
        if event.realis:
            yield f"A{number}\tRealis {ids[event.id]} {labels.stored(event.realis, labels.realis)}"
    relations = [
        *(("Coreference", ids[a], ids[b]) for c in document.event_clusters for a, b in pairwise(c)),
        *(("After", ids[a], ids[b]) for a, b in document.after),
        *(("Subevent", ids[a], ids[b]) for a, b in document.subevent),
    ]
    for chain in document.chains:
        names = []
        for mention in (mention for mention in chain if not mention.is_zero):
            names.append(next(spans))
            kind = labels.stored(mention.attributes.get("type") or UNTYPED_MENTION, labels.entities)
            yield span_line(names[-1], kind, mention)
        relations += [("Coreference", a, b) for a, b in pairwise(names)]
    for number, (kind, first, second) in enumerate(relations, 1):
        yield f"R{number}\t{kind} Arg1:{first} Arg2:{second}"
