"""Plain text: one document a file, tokenised as it is read."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from lowcoref.document import Document, Source
from lowcoref.files import read_text
from lowcoref.io.format import Format, ReadOptions


def _recognise(path: Path, start: str) -> bool:
    return path.suffix.lower() == ".txt"


def _read(path: Path, options: ReadOptions) -> Iterator[Document]:
    from lowcoref.text.tokenise import tokenise

    document = tokenise(read_text(path, options.encoding), path.stem, options.language)
    yield replace(document, source=Source(path, "text"))


FORMAT = Format("text", _recognise, _read)
