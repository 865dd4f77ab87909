"""Plain text: one document a file, tokenised as it is read, and written with its chains marked."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from lowcoref.core.display import RENDERERS
from lowcoref.core.document import Document, Source
from lowcoref.io.format import Format, ReadOptions
from lowcoref.io.limits import tokenise_within_limit
from lowcoref.storage.files import read_text


def _recognise(path: Path, start: str) -> bool:
    return path.suffix.lower() == ".txt"


def _read(path: Path, options: ReadOptions) -> Iterator[Document]:
    document = tokenise_within_limit(
        read_text(path, options.encoding), path.stem, options.language, path
    )
    if options.tokeniser:
        from lowcoref.language.tokeniser.hazm_words import with_hazm_words

        document = with_hazm_words(document)
    yield replace(document, source=Source(path, "text"))


def _write(documents: Iterable[Document], path: Path) -> None:
    RENDERERS["write_text"](documents, path)


FORMAT = Format("text", _recognise, _read, _write, holds_characters=True)
