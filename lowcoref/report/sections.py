"""The documents of a page, each with its annotations side by side, and links into them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from markupsafe import Markup

from lowcoref.core.document import Corpus, Document
from lowcoref.core.spelling import as_written
from lowcoref.diagnosis.disagreements import Disagreement
from lowcoref.diagnosis.error_rows import ErrorRow
from lowcoref.language.script import direction
from lowcoref.report.columns import column
from lowcoref.report.marks import Mark, side_by_side
from lowcoref.report.timeline import Timeline, timeline


class Entry(NamedTuple):
    """A row of the page's list, as list.js reads it."""

    cells: Sequence[object]
    document: str
    section: str
    sentence: int
    anchors: Sequence[str]
    """The mentions concerned. The first is the one to go to."""


@dataclass(frozen=True)
class Section:
    id: str
    name: str
    """Unlike a document's, it is unique."""
    stats: Mapping[str, int]
    direction: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Markup]]
    """For each sentence, its HTML in each column."""
    graphs: Sequence[tuple[str, Markup]]
    timelines: Sequence[tuple[str, Timeline]]
    marks: Mapping[tuple[int, bool, int | None, int | None], Sequence[Mark]]
    """By column, whether they are events, and first and last token."""

    def entry(
        self,
        cells: Sequence[object],
        row: ErrorRow | Disagreement,
        sides: Sequence[tuple[int, int | None]],
    ) -> Entry:
        """``sides`` are the columns that ``row`` compares, each with its mention's chain there."""
        anchors, of_events = [], isinstance(row, ErrorRow) and row.task != "entities"
        for span in ((row.start, row.end), (row.other_start, row.other_end)):
            for place, chain in sides:
                # Several zeros, or several events, can have one span.
                found = self.marks.get((place, of_events, *span), ())
                anchors += [m.anchor for m in found if m.chain == chain] or [
                    m.anchor for m in found
                ]
        return Entry(cells, self.name, self.id, row.sentence, list(dict.fromkeys(anchors)))


def sections_of(
    texts: Sequence[Sequence[tuple[str, Document]]], mutual: bool = False
) -> list[Section]:
    """A section for each text, from its columns' headings and documents. See `side_by_side`."""
    sections = []
    seen: Counter[str] = Counter()
    for position, text in enumerate(texts):
        headings, documents = [name for name, _ in text], [as_written(each) for _, each in text]
        key, anchor = documents[0], f"d{position}"
        marks = side_by_side(documents, mutual, anchor)
        columns = [column(*each, key) for each in zip(documents, marks, strict=True)]
        by_span: dict[tuple[int, bool, int | None, int | None], list[Mark]] = {}
        for place, own in enumerate(marks):
            for m in own:
                by_span.setdefault((place, m.event, m.mention.start, m.mention.end), []).append(m)
        seen[key.name] += 1
        name = key.name if seen[key.name] == 1 else f"{key.name} ({seen[key.name]})"
        rows = list(zip_longest(*(each.lines for each in columns), fillvalue=Markup()))
        graphs = [(h, each.graph) for h, each in zip(headings, columns, strict=True) if each.graph]
        timelines = [
            (heading, timeline(document, own))
            for heading, document, own in zip(headings, documents, marks, strict=True)
            if document.after or document.event_links is not None
        ]
        stats = Corpus([key]).stats()
        sections.append(
            Section(anchor, name, stats, direction(key), headings, rows, graphs, timelines, by_span)
        )
    return sections
