"""A project as the tool exports it, in a zip or unpacked, and whose file to read for a document.

::

    annotation/news.txt/sara.tsv            a file for each annotator who has begun the document
    annotation/news.txt/INITIAL_CAS.tsv     the document as it was imported
    curation/news.txt/CURATION_USER.tsv     the version that a curator settled on

The curated file is read, or else the only annotator's. Between annotators, the user chooses.
"""

from __future__ import annotations

import io
import json
import os
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path, PurePath, PurePosixPath
from typing import TypeVar

from lowcoref.core.exceptions import LowcorefError, warn
from lowcoref.core.progress import progress
from lowcoref.io.format import ReadOptions
from lowcoref.io.webanno import HEADER, ZIP
from lowcoref.storage.files import MAX_FILE_BYTES, read_bytes, read_start
from lowcoref.storage.inputs import Kind

CURATOR, IMPORTED = "CURATION_USER", "INITIAL_CAS"
_SETTINGS = "exportedproject*.json"
_NO_PEOPLE = {CURATOR, IMPORTED, "CORRECTION_USER"}
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)

_P = TypeVar("_P", bound=PurePath)
_Project = dict[str, dict[str, _P]]
"""For each document, each person's file."""


def annotators_of(file: Path) -> list[str]:
    return sorted({user for users in project_at(file).values() for user in users} - _NO_PEOPLE)


def project_at(file: Path) -> _Project[PurePath]:
    """It is empty unless this is a folder or a zip that holds a project."""
    files: list[PurePath] = []
    if file.is_dir():
        files += [each for each in file.absolute().rglob("*.tsv") if document_of(each)]
    elif file.is_file() and read_start(file).startswith(ZIP):
        files += _entries(_opened(file))
    return _project(files)


def document_of(path: Path) -> str | None:
    """The document that a file in an unpacked project is a version of."""
    folder = Path(os.path.abspath(path)).parent
    if folder.parent.name not in ("annotation", "curation"):
        return None
    # A folder of someone's own, such as annotation/train, holds documents and not annotators.
    named_as_a_file = re.fullmatch(r"\.[A-Za-z]\w*", folder.suffix)
    return _name(folder.name) if named_as_a_file or any(folder.parents[1].glob(_SETTINGS)) else None


def _name(imported: str) -> str:
    return re.sub(r"(?<=.)\.[A-Za-z]\w*$", "", imported)


def select_files(files: list[Path], options: ReadOptions) -> list[Path]:
    """Of a folder's files, one for each document of any project that is unpacked there."""
    projects: dict[Path, list[Path]] = {}
    for file in filter(document_of, files):
        projects.setdefault(file.absolute().parents[2], []).append(file)
    chosen = [
        file
        for file in files
        if not any(file.absolute().is_relative_to(root) for root in projects)
        and file.absolute().with_suffix("") not in projects
    ]
    for root, versions in projects.items():
        given = {file.absolute(): file for file in versions}
        for _, found in _choices(_project(given), options.annotator, root):
            if isinstance(found, LowcorefError):
                raise found
            chosen.append(given[found])
    return chosen


def is_export(path: Path) -> bool:
    """Whether a zip is a project in any format, or holds TSV files."""
    with suppress(*_UNREADABLE):
        archive = _opened(path, Kind.BOOKKEEPING)
        for entry, info in _entries(archive).items():
            if entry.match(_SETTINGS) or (
                entry.suffix == ".tsv" and HEADER.match(_text(archive.open(info).read(99)))
            ):
                return True
        return False
    return path.suffix.lower() == ".zip" and b"annotation/" in read_bytes(path, Kind.BOOKKEEPING)


def members(
    path: Path, annotator: str | None
) -> Iterator[tuple[str, Path, list[str]] | LowcorefError]:
    """The name, the place and the lines of each document to read from a zip."""
    archive = _opened(path)
    entries = _entries(archive)
    tables = [entry for entry in entries if entry.suffix.lower() == ".tsv"]
    settings = [info for entry, info in entries.items() if entry.match(_SETTINGS)]
    chosen: Iterable[tuple[str, PurePosixPath | LowcorefError]]
    if project := _project(tables):
        chosen = list(_choices(project, annotator, path))
    elif tables and not settings:
        chosen = [(entry.stem, entry) for entry in tables]
    else:
        raise LowcorefError(
            "holds no annotator's TSV file; export the project again, with WebAnno TSV 3 as its"
            " secondary format",
            path,
        )
    unfinished = _unfinished(archive, settings)
    for name, entry in chosen:
        if isinstance(entry, LowcorefError):
            yield entry
            continue
        if (entry.parent.name, entry.stem) in unfinished:
            warn(f"{path}: {entry.stem} has not marked {name!r} as finished; it is read as it is")
        try:
            if entries[entry].file_size > MAX_FILE_BYTES:
                raise ValueError(f"it is over the limit of {MAX_FILE_BYTES >> 20} MB")
            text = archive.read(entries[entry]).decode("utf-8-sig")
        except _UNREADABLE as error:
            yield LowcorefError(f"cannot be read ({error}); export it again", path / entry)
        else:
            yield name, path / entry, re.split(r"\r\n|\r|\n", text)


def _text(content: bytes) -> str:
    return content.decode("utf-8-sig", "replace")


def _opened(path: Path, kind: Kind = Kind.DOCUMENTS) -> zipfile.ZipFile:
    content = read_bytes(path, kind)
    try:
        return zipfile.ZipFile(io.BytesIO(content))
    except _UNREADABLE:
        raise LowcorefError(
            "is a zip that is damaged or cut short; export it again", path
        ) from None


def _entries(archive: zipfile.ZipFile) -> dict[PurePosixPath, zipfile.ZipInfo]:
    named = {PurePosixPath(i.filename.replace("\\", "/").lstrip("/")): i for i in archive.filelist}
    # macOS adds a hidden file for each one.
    return {e: named[e] for e in sorted(named) if e.name[:1] != "." and not named[e].is_dir()}


def _unfinished(archive: zipfile.ZipFile, settings: list[zipfile.ZipInfo]) -> set[tuple[str, str]]:
    """The document and annotator of each file that the project lists as in progress."""
    with suppress(*_UNREADABLE, LookupError, TypeError):
        if settings[0].file_size <= MAX_FILE_BYTES:
            listed = json.loads(archive.read(settings[0]))["annotation_documents"]
            return {(d["name"], d["user"]) for d in listed if d["state"] == "IN_PROGRESS"}
    return set()


def _project(files: Iterable[_P]) -> _Project[_P]:
    project: _Project[_P] = {}
    for file in files:
        kind = file.parent.parent.name
        if kind in ("annotation", "curation") and file.suffix.lower() == ".tsv":
            user = CURATOR if kind == "curation" else file.stem
            project.setdefault(file.parent.name, {})[user] = file
    return dict(sorted(project.items()))


def _choices(
    project: _Project[_P], annotator: str | None, path: Path
) -> Iterator[tuple[str, _P | LowcorefError]]:
    everyone = sorted({user for users in project.values() for user in users})
    if annotator is not None and annotator not in everyone:
        raise LowcorefError(f"has no annotator {annotator!r}; it has {', '.join(everyone)}", path)
    if annotator is None and everyone == [IMPORTED]:
        message = f"nobody has annotated a document; --annotator {IMPORTED} reads them as imported"
        raise LowcorefError(message, path)
    passed, curated = [], 0
    for document, users in project.items():
        people = sorted(users.keys() - _NO_PEOPLE)
        candidates = [annotator] if annotator else [CURATOR] if CURATOR in users else people
        if len(candidates) > 1:
            advice = f", or {CURATOR} for the curated documents alone" * (CURATOR in everyone)
            message = (
                f"{document} is not curated, and has the annotators {', '.join(people)}; name one"
                f" with --annotator{advice}"
            )
            yield _name(document), LowcorefError(message, path)
        elif candidates and candidates[0] in users:
            curated += candidates == [CURATOR]
            yield _name(document), users[candidates[0]]
        else:
            passed.append(document)
    if curated and annotator is None:
        progress(f"{path}: {curated} document(s) are curated; their annotators' files are not read")
    if passed:
        who = f"{annotator} has not" if annotator else "nobody has"
        warn(f"{path}: passed over {len(passed)} document(s) that {who} begun, such as {passed[0]}")
