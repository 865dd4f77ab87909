"""A document as a column of the page: its lines of marked text, and its event graph."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from lowcoref.core.document import Document
from lowcoref.report.graph import graph_svg
from lowcoref.report.marks import Mark
from lowcoref.report.markup import marked_lines


@dataclass(frozen=True)
class Column:
    lines: Sequence[Markup]
    graph: Markup | None


def column(document: Document, marks: Sequence[Mark], key: Document) -> Column:
    """Lines are the key's sentences wherever the tokens agree, so that columns stand level."""
    starts = (key if len(key.words) == len(document.words) else document).sentence_starts
    drawn = document.after or document.subevent or any(len(c) > 1 for c in document.event_clusters)
    return Column(
        marked_lines(document, marks, starts) if starts else [],
        Markup(graph_svg(document, marks)) if drawn else None,
    )
