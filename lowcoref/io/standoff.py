"""Annotation by character offsets, as in brat, TBF and HiEve, brought onto tokens.

Offsets count Unicode characters from 0 and leave out their end. The tokens are the same with and
without the annotation: `lowcoref.core.characters` says how they hold it.
"""

from __future__ import annotations

import os
from array import array
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, product, repeat
from pathlib import Path

from lowcoref.core.characters import Span, mention_at
from lowcoref.core.document import Document, Mention
from lowcoref.core.exceptions import LowcorefError

_TEXT_FOLDERS = ("txt", "text", "source", "tkn", "tokens")


@dataclass(frozen=True, slots=True)
class Quote:
    """Offsets, with the words that the file says are there."""

    spans: Sequence[Span]
    words: str | None
    label: str
    line: int | None


def companion(path: Path, *names: str) -> Path | None:
    """A file with one of these names, beside ``path`` or in a folder such as ``txt`` or ``tkn``."""
    here = path.parent
    above = Path(os.path.normpath(here / ".."))
    folders = [here, *(base / name for base in (here, above) for name in _TEXT_FOLDERS)]
    # A document's name must not lead to another folder.
    files = (folder / name for folder in folders for name in names if Path(name).name == name)
    return next((file for file in files if file != path and os.path.isfile(file)), None)


def mention_of(document: Document, spans: Sequence[Span], quote: Quote, path: Path) -> Mention:
    """The mention at a quote's spans, which must touch a token."""
    if (mention := mention_at(document, spans)) is None:
        raise LowcorefError(f"{quote.label} covers no token; correct its offsets", path, quote.line)
    return mention


def locate(text: str, quotes: Sequence[Quote], path: Path) -> list[list[Span]]:
    """The spans of each quote in this text.

    Offsets drift if the text's line ends were converted after it was annotated, or if a tool
    counted its byte-order mark or its UTF-16 units. The quoted words show which count they follow.
    """
    wrong = next((quote for quote in quotes if not _says(text, quote.spans, quote.words)), None)
    if wrong is None:
        return [list(quote.spans) for quote in quotes]
    for counted in _other_counts(text):
        moved = [
            [(bisect_left(counted, a), bisect_left(counted, b)) for a, b in quote.spans]
            for quote in quotes
        ]
        if all(_says(text, spans, q.words) for spans, q in zip(moved, quotes, strict=True)):
            return moved
    found = " ".join(text[start:end] for start, end in wrong.spans)
    raise LowcorefError(
        f"{wrong.label} is {(wrong.words or '')[:60]!r}, but at its offsets the text has"
        f" {found[:60]!r}; was the text changed after it was annotated?",
        path,
        wrong.line,
    )


def _says(text: str, spans: Sequence[Span], words: str | None) -> bool:
    found = "".join(text[start:end] for start, end in spans)
    within = all(0 <= start < end <= len(text) for start, end in spans)
    return within and (words is None or "".join(found.split()) == "".join(words.split()))


def _other_counts(text: str) -> Iterator[Sequence[int]]:
    """The offset of each character, and of the text's end, under each other way of counting."""
    present = set(text)
    line_ends: list[dict[str, int]] = [{}]
    if "\n" in present:
        line_ends.append({"\r": 0} if "\r" in present else {"\n": 2})
    astral = {character: 2 for character in present if character > "\uffff"}
    for mark, line_end, units in product((0, 1), line_ends, [{}, astral] if astral else [{}]):
        widths = map((line_end | units).get, text, repeat(1))
        yield array("q", accumulate(widths, initial=mark))


def text_and_offsets(document: Document) -> tuple[str, Sequence[Span]]:
    """The document's own text, or else its words with a line for each sentence."""
    if document.text is not None and document.offsets is not None:
        return document.text, document.offsets
    words = [word if word.strip() else "_" for word in document.words]
    starts = accumulate((len(word) + 1 for word in words), initial=0)
    offsets = [(start, start + len(word)) for start, word in zip(starts, words, strict=False)]
    return "".join(" ".join(words[a:b]) + "\n" for a, b in document.sentence_spans), offsets
