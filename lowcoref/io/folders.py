"""A corpus as a folder: a safe name for each document's files, and a manifest of them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from lowcoref.core.document import Document
from lowcoref.core.exceptions import LowcorefError, UsageError
from lowcoref.io.format import Format
from lowcoref.io.manifest import as_written, write_manifest
from lowcoref.io.names import file_key, numbering
from lowcoref.storage.files import STDIN
from lowcoref.storage.folders import atomic_folder

# What some system forbids in a file's name, or MMAX2 or a URL reads as syntax.
_UNSAFE = re.compile(r'[\x00-\x1f\x7f/\\:*?"<>|$#%\ud800-\udfff\ufffe\uffff]|^[.\s~]|[.\s]$')
_RESERVED = re.compile(
    r"(con|prn|aux|nul|com\d|lpt\d|read_?me|licen[cs]e|copying|changelog)([._-]|$)|copy of ",
    re.IGNORECASE,
)
_LIKE_A_COPY = re.compile(r" copy( \(?\d+\)?)?$", re.IGNORECASE)


def write_folder(
    format: Format, documents: Iterable[Document], target: Path, inputs: Iterable[Path], force: bool
) -> None:
    """Write into ``target``. ``inputs`` may grow as the documents are used up."""
    assert format.write is not None
    if target == STDIN:
        raise UsageError(f"{format.name} is a folder of files, so it cannot go to standard output")
    if target.exists() and not target.is_dir():
        raise LowcorefError(f"is a file, and {format.name} output is a folder", target)
    with atomic_folder(target, as_written(target), inputs, force) as new:
        names: dict[str, str] = {}
        format.write(_renamed(documents, names), new)
        write_manifest(names, new)


def _renamed(documents: Iterable[Document], names: dict[str, str]) -> Iterator[Document]:
    """Give each document a stem that is safe, and unique even where letter case does not count."""
    unique = numbering(file_key)
    for document in documents:
        stem = unique(safe_stem(document.name))
        names[stem] = document.name
        yield replace(document, name=stem)


def safe_stem(name: str) -> str:
    """A name as part of a file's name: it has no path in it, and is not taken for a stray file."""
    short = name.encode("utf-8", "replace")[:150].decode("utf-8", "ignore")
    stem = _UNSAFE.sub("_", unicodedata.normalize("NFC", short)) or "document"
    return "_" * bool(_RESERVED.match(stem)) + stem + "_" * bool(_LIKE_A_COPY.search(stem))
