"""Documents as text to read: ``[a mention]1`` in each sentence, then each chain's mentions."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from lowcoref.core.document import Document, Documents, as_corpus
from lowcoref.core.event_graph import check_events
from lowcoref.core.hosts import host_of, with_host
from lowcoref.core.spelling import as_written
from lowcoref.language.script import direction
from lowcoref.report.lines import Sign, set_line
from lowcoref.report.marks import Mark, key_marks
from lowcoref.report.timeline import timeline
from lowcoref.report.timeline_text import timeline_blocks
from lowcoref.report.typography import set_text


def to_text(documents: Documents) -> str:
    """The documents with their chains marked, as ``lowcoref resolve --to text`` prints them.

    Parameters
    ----------
    documents : Document, Corpus or list of Document

    Returns
    -------
    str
        A line for each sentence, with ``[a mention]1``, then a line for each chain. It is for
        people to read: `read` does not take it back.
    """
    return "\n".join(map(_document_text, as_corpus(documents)))


def write_text(documents: Iterable[Document], path: Path) -> None:
    with path.open("w", encoding="utf-8", errors="backslashreplace", newline="\n") as stream:
        for number, document in enumerate(documents):
            stream.write("\n" * bool(number) + _document_text(document))


def _document_text(document: Document) -> str:
    document = as_written(check_events(document))
    marks, base = key_marks(document), direction(document)
    blocks = [
        [set_line([f"# {document.name}"], "ltr")],
        [set_line(pieces, base) for pieces in _sentences(document, marks)],
        [set_line(pieces, base) for pieces in _chains(document, marks)],
    ]
    if document.events or document.event_links is not None:
        blocks += timeline_blocks(timeline(document, marks), base)
    elif not blocks[-1]:
        blocks.append(["No chains."])
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def _sentences(document: Document, marks: Sequence[Mark]) -> Iterator[list[str]]:
    setting = set_text(document, marks, document.sentence_starts)
    closing: dict[int, list[str]] = defaultdict(list)
    for first in sorted(setting.opening, reverse=True):
        for last, mark in setting.opening[first]:
            closing[last] += _closing(mark)

    def zeros(line: int, at: int) -> list[str]:
        found = setting.zeros.get((line, at), ())
        return [piece for mark in found for piece in (Sign(" [∅"), *_closing(mark), " ")]

    for line, (start, stop) in enumerate(setting.lines):
        pieces: list[str] = []
        for at in range(start, stop):
            opening = [Sign("[")] * len(setting.opening.get(at, ()))
            gap = setting.gaps[at] if at > start else ""
            if not (gap or opening) and at - 1 in closing and setting.words[at][:1].isdigit():
                gap = " "  # Or the chain's number would run into the text's own.
            pieces += [gap, *zeros(line, at), *opening, setting.words[at], *closing.get(at, ())]
        yield [*pieces, *zeros(line, stop)]


def _closing(mark: Mark) -> list[str]:
    # An event that stands alone keeps its number, since links name it.
    return ["]"] if mark.alone and not mark.event else ["]", Sign(mark.label)]


def _chains(document: Document, marks: Sequence[Mark]) -> Iterator[list[str]]:
    lines: dict[str, list[str]] = {}
    for mark in (mark for mark in marks if not mark.alone):
        pieces = lines.setdefault(mark.label, [])
        text = with_host(document.text_of(mark.mention), host_of(mark.mention, document))
        pieces += [Sign(" | " if pieces else f"{mark.label}: "), text]
    return iter(lines.values())
