"""Plain text: one document a file, tokenised as it is read."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from lowcoref.core.document import Document, Source
from lowcoref.io.format import Format, ReadOptions
from lowcoref.storage.files import read_text


def _recognise(path: Path, start: str) -> bool:
    return path.suffix.lower() == ".txt"


def _read(path: Path, options: ReadOptions) -> Iterator[Document]:
    from lowcoref.language.tokeniser.tokenise import tokenise

    document = tokenise(read_text(path, options.encoding), path.stem, options.language)
    yield replace(document, source=Source(path, "text"))


FORMAT = Format("text", _recognise, _read)
