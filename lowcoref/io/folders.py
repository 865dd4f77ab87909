"""Writing a folder of documents, whole or not at all.

The new files are made in a hidden folder and then moved into place. Only files that our manifest
lists are ever replaced or removed, and a failure on the way puts them all back.
"""

from __future__ import annotations

import os
import re
import shutil
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from lowcoref.core.document import Document
from lowcoref.core.exceptions import LowcorefError, UsageError
from lowcoref.io.format import Format
from lowcoref.io.manifest import MANIFEST, Manifest, read_manifest, write_manifest
from lowcoref.storage.files import STDIN, temporary_name

# What some system forbids in a file's name, or MMAX2 or a URL reads as syntax.
_UNSAFE = re.compile(r'[\x00-\x1f\x7f/\\:*?"<>|$#%\ud800-\udfff\ufffe\uffff]|^[.\s~]|[.\s]$')
_RESERVED = re.compile(
    r"(con|prn|aux|nul|com\d|lpt\d|read_?me|licen[cs]e|copying|changelog)([._-]|$)|copy of ",
    re.IGNORECASE,
)
_LIKE_A_COPY = re.compile(r" copy( \(?\d+\)?)?$", re.IGNORECASE)


def write_folder(
    format: Format, documents: Iterable[Document], target: Path, inputs: Iterable[Path]
) -> None:
    """Write into ``target``. ``inputs`` is looked at only once the documents are used up."""
    assert format.write is not None
    if target == STDIN:
        raise UsageError(f"{format.name} is a folder of files, so it cannot go to standard output")
    if target.exists() and not target.is_dir():
        raise LowcorefError(f"is a file, and {format.name} output is a folder", target)
    existed = target.is_dir()
    work = (target if existed else target.parent) / temporary_name()
    try:
        try:
            new = work / "new"
            new.mkdir(parents=True)
            names: dict[str, str] = {}
            format.write(_renamed(documents, names), new)
            files = sorted(p.relative_to(new).as_posix() for p in new.rglob("*") if p.is_file())
            write_manifest(Manifest(names, tuple(files)), new)
            if existed:
                _exchange(work, target, [*files, MANIFEST], inputs)
            else:
                new.rename(target)
        finally:
            shutil.rmtree(work, ignore_errors=True)
    except OSError as error:
        raise LowcorefError(f"cannot be written: {error.strerror}", target) from None


def _renamed(documents: Iterable[Document], names: dict[str, str]) -> Iterator[Document]:
    """Give each document a stem that is safe, and unique even where letter case does not count."""
    counts: dict[str, int] = {}
    for document in documents:
        stem = base = safe_stem(document.name)
        while (key := _file_key(stem)) in counts:
            counts[_file_key(base)] += 1
            stem = f"{base}-{counts[_file_key(base)]}"
        counts[key] = 1
        names[stem] = document.name
        yield replace(document, name=stem)


def safe_stem(name: str) -> str:
    """A name as part of a file's name: it has no path in it, and is not taken for a stray file."""
    short = name.encode("utf-8", "replace")[:150].decode("utf-8", "ignore")
    stem = _UNSAFE.sub("_", unicodedata.normalize("NFC", short)) or "document"
    return "_" * bool(_RESERVED.match(stem)) + stem + "_" * bool(_LIKE_A_COPY.search(stem))


def _file_key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _exchange(work: Path, target: Path, files: list[str], inputs: Iterable[Path]) -> None:
    root = Path(os.path.realpath(target))

    def is_inside(name: str) -> bool:
        return Path(os.path.realpath((root / name).parent)).is_relative_to(root)

    listed = dict.fromkeys([*read_manifest(target).files, MANIFEST])
    old = [root / name for name in listed if is_inside(name) and os.path.isfile(root / name)]
    ours, read = set(old), {os.path.realpath(path) for path in inputs}
    for path in (*old, *(root / name for name in files)):
        if os.path.realpath(path) in read:
            raise LowcorefError("is an input, and is never overwritten; choose another", path)
    for name in files:
        if not is_inside(name) or (os.path.lexists(root / name) and root / name not in ours):
            raise LowcorefError(
                "is in the way, and lowcoref did not write it; choose a new or empty folder",
                target / name,
            )
    moves = [(path, work / str(number)) for number, path in enumerate(old)]
    _move_all(moves + [(work / "new" / name, root / name) for name in files])
    for folder in sorted({path.parent for path in old} - {root}, reverse=True):
        with suppress(OSError):
            folder.rmdir()  # Only if it is empty.


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    begun = []
    try:
        for source, destination in moves:
            begun.append((source, destination))
            destination.parent.mkdir(parents=True, exist_ok=True)
            source.rename(destination)
    except BaseException:
        for source, destination in reversed(begun):
            if not os.path.lexists(source):
                destination.rename(source)
        raise
