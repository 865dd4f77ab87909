"""How a record names its data, and how the same documents are found again.

A record holds no text, so that it can be published with a corpus that cannot. It has each
document's hash, and the files that the documents were read from.
"""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from lowcoref.core.document import Corpus
from lowcoref.core.exceptions import LowcorefError
from lowcoref.experiments.fingerprints import corpus_hash, document_hash
from lowcoref.io import read

OWN_PLACES = ("language", "encoder", "frames")
"""The options of a system that may name a file or a folder."""

_DIGITS = 16
_ADVICE = "give the corpus too: `lowcoref rerun RECORD CORPUS`, or rerun(record, corpus)"


def describe_data(corpora: Mapping[str, Corpus]) -> dict[str, Any]:
    sources = [d.source for corpus in corpora.values() for d in corpus if d.source]
    files = {os.path.abspath(s.path): s.format for s in sources if os.path.isfile(s.path)}
    folder = os.path.commonpath([os.path.dirname(file) for file in files]) if files else None
    described = {
        role: {
            "sha256": corpus_hash(corpus),
            "counts": corpus.stats(),
            "documents": [f"{document_hash(d)[:_DIGITS]} {d.name}" for d in corpus],
        }
        for role, corpus in corpora.items()
    }

    def relative(file: str | Path) -> str:
        return Path(os.path.abspath(file)).relative_to(folder or "").as_posix()

    usual = dict(sources[0].reading) if sources else {}
    unusual = {s.path for s in sources if s.reading != usual and os.path.isfile(s.path)}
    others = {(relative(s.path), str(s.reading)): s.reading for s in sources if s.path in unusual}
    return {
        "corpora": described,
        "folder": folder,
        "files": {relative(file): name for file, name in files.items()},
        "reading": usual,
        "read_otherwise": [[file, dict(options)] for (file, _), options in others.items()],
    }


def relative_to(record: Mapping[str, Any], home: Path) -> dict[str, Any]:
    """The record as it is saved in ``home``, so that it can move together with its data."""
    settings = record["settings"]
    places: tuple[Any, ...] = (record["data"]["folder"], settings["language"], settings["layers"])
    places += tuple(s["options"].get(name) for s in record["systems"] for name in OWN_PLACES)
    nearby = {
        place: Path(os.path.relpath(os.path.realpath(place), home.resolve())).as_posix()
        for place in places
        if isinstance(place, str)
        and os.path.isabs(place)
        and Path(place).drive == home.resolve().drive
    }
    return {**record, "relative_paths": nearby}


def located(record: Mapping[str, Any], home: Path | None, place: str | None) -> str | None:
    """Where a recorded path is now: as far from the record as it was, or else where it was."""
    nearby = record.get("relative_paths", {}).get(place)
    if home is None or nearby is None:
        return place
    moved = home.resolve() / nearby
    files = record["data"]["files"] if place == record["data"]["folder"] else [""]
    return str(moved.resolve()) if all((moved / file).exists() for file in files) else place


def read_again(data: Mapping[str, Any], folder: str | None) -> Corpus:
    if folder is None:
        raise LowcorefError(f"the recorded documents did not come from files; {_ADVICE}")
    others = data.get("read_otherwise", [])  # Version 1 has one way of reading for all files.
    unusual = {file for file, _ in others}
    by_format: dict[str, list[Path]] = {}
    for file, format_name in data["files"].items():
        if file not in unusual:
            by_format.setdefault(format_name, []).append(Path(folder, file))
    try:
        parts = [read(files, format=name, **data["reading"]) for name, files in by_format.items()]
        parts += [read(Path(folder, file), format=data["files"][file], **o) for file, o in others]
    except LowcorefError as error:
        raise LowcorefError(f"{error}; if the data has moved, {_ADVICE}") from None
    return Corpus(document for part in parts for document in part)


def recorded_corpora(data: Mapping[str, Any], documents: Corpus) -> dict[str, Corpus]:
    """The recorded documents, picked by their hashes and put in their recorded order."""
    by_hash = {document_hash(d)[:_DIGITS]: d for d in documents}
    listed = {role: corpus["documents"] for role, corpus in data["corpora"].items()}
    lost = [line for lines in listed.values() for line in lines if line[:_DIGITS] not in by_hash]
    if lost:
        raise LowcorefError(
            f"the data is not what was recorded: {len(lost)} document(s) have changed or are"
            f" missing, such as {lost[0][_DIGITS + 1 :]!r}; if you have it as it was, {_ADVICE}"
        )
    return {
        role: Corpus(by_hash[line[:_DIGITS]] for line in lines) for role, lines in listed.items()
    }
