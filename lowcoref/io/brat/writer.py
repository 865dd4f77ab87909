"""Documents as a brat collection, with the configuration that brat needs to show it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count, pairwise
from pathlib import Path

from lowcoref.core.characters import Span, characters_of
from lowcoref.core.document import Document, Mention
from lowcoref.core.event import Event
from lowcoref.core.event_graph import check_events
from lowcoref.core.exceptions import warn
from lowcoref.io.brat.reader import CONFIGURATION, UNTYPED_EVENT, UNTYPED_MENTION
from lowcoref.io.standoff import text_and_offsets
from lowcoref.io.token_table import write_table

# brat's lines cannot quote a line break or a tab, so a span is cut into fragments at them.
_FRAGMENT = re.compile(r"\S+(?: +\S+)*")


@dataclass
class _Labels:
    """The labels that the collection uses."""

    entities: set[str] = field(default_factory=set)
    events: set[str] = field(default_factory=set)
    realis: set[str] = field(default_factory=set)


def write_brat(documents: Iterable[Document], folder: Path) -> None:
    labels, zeros = _Labels(), 0
    for document in documents:
        text, offsets = text_and_offsets(check_events(document))
        lines = _annotations(document, text, offsets, labels)
        _save(folder / f"{document.name}.ann", "".join(line + "\n" for line in lines))
        # A reader takes one byte-order mark away, so a text that starts with one needs two.
        _save(folder / f"{document.name}.txt", "\ufeff" * text.startswith("\ufeff") + text)
        write_table(document, text, offsets, folder / f"{document.name}.tab")
        zeros += sum(mention.is_zero for mention in document.mentions)
    _save(folder / CONFIGURATION, _configuration(labels))
    if zeros:
        warn(f"brat cannot hold {zeros} zero mention(s), which have no text; jsonl and corefud can")


def _save(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8", errors="replace", newline="")


def _label(value: str | None, default: str, used: set[str]) -> str:
    label = re.sub(r"[\s:|]", "_", value or default)
    used.add(label)
    return label


def _annotations(
    document: Document, text: str, offsets: Sequence[Span], labels: _Labels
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
        trigger, kind = next(spans), _label(event.type, UNTYPED_EVENT, labels.events)
        yield span_line(trigger, kind, event)
        yield f"{ids[event.id]}\t{kind}:{trigger}"
        if event.realis:
            yield f"A{number}\tRealis {ids[event.id]} {_label(event.realis, '', labels.realis)}"
    relations = [
        *(("Coreference", ids[a], ids[b]) for c in document.event_clusters for a, b in pairwise(c)),
        *(("After", ids[a], ids[b]) for a, b in document.after),
        *(("Subevent", ids[a], ids[b]) for a, b in document.subevent),
    ]
    for chain in document.chains:
        names = []
        for mention in (mention for mention in chain if not mention.is_zero):
            names.append(next(spans))
            kind = _label(mention.attributes.get("type"), UNTYPED_MENTION, labels.entities)
            yield span_line(names[-1], kind, mention)
        relations += [("Coreference", a, b) for a, b in pairwise(names)]
    for number, (kind, first, second) in enumerate(relations, 1):
        yield f"R{number}\t{kind} Arg1:{first} Arg2:{second}"


def _configuration(labels: _Labels) -> str:
    realis = "|".join(sorted(labels.realis))
    lines = [
        "[entities]",
        *sorted(labels.entities),
        "[events]",
        *sorted(labels.events),
        "[relations]",
        "Coreference\tArg1:<ANY>, Arg2:<ANY>",
        "After\tArg1:<EVENT>, Arg2:<EVENT>",
        "Subevent\tArg1:<EVENT>, Arg2:<EVENT>",
        "<OVERLAP>\tArg1:<ANY>, Arg2:<ANY>, <OVL-TYPE>:<ANY>",
        "[attributes]",
        *([f"Realis\tArg:<EVENT>, Value:{realis}"] if realis else []),
    ]
    return "".join(line + "\n" for line in lines)
