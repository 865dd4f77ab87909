"""Plain text: one document a file, tokenised as it is read, and written with its chains marked."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from lowcoref.core.display import RENDERERS
from lowcoref.core.document import Document, Source
from lowcoref.core.exceptions import warn
from lowcoref.io.format import Format, ReadOptions
from lowcoref.io.limits import tokenise_within_limit
from lowcoref.storage.files import read_text

_LIKE_SACR = re.compile(r"(?<!\S)\{([A-Z][-\w]*)[:\s]", re.ASCII)


def _recognise(path: Path, start: str) -> bool:
    return path.suffix.lower() == ".txt"


def _read(path: Path, options: ReadOptions) -> Iterator[Document]:
    text = read_text(path, options.encoding)
    document = tokenise_within_limit(text, path.stem, options.language, path)
    if len(set(names := _LIKE_SACR.findall(text))) < len(names):
        warn(f"{path}: is read as plain text; if its braces mark mentions, give --format sacr")
    if options.tokeniser:
        from lowcoref.language.tokeniser.hazm_words import with_hazm_words

        document = with_hazm_words(document)
    yield replace(document, source=Source(path, "text"))


def _write(documents: Iterable[Document], path: Path) -> None:
    RENDERERS["write_text"](documents, path)


FORMAT = Format("text", _recognise, _read, _write, holds_characters=True)
