"""The record that we leave in a folder that we write.

File names cannot carry the documents' order, nor a name that repeats or holds a slash, so the
manifest does. It also lists our files, which are all that a later run may replace.
"""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from pathlib import Path

from lowcoref.core.exceptions import LowcorefError
from lowcoref.storage.files import read_text

MANIFEST = "lowcoref-manifest.json"
_VERSION = 1


@dataclass(frozen=True)
class Manifest:
    names: dict[str, str] = field(default_factory=dict)
    """Each document's name by the stem of its files, in the order of the corpus."""
    files: tuple[str, ...] = ()


def read_manifest(folder: Path) -> Manifest:
    """A folder's manifest, which is empty if we did not write the folder."""
    path = folder / MANIFEST
    if not path.is_file():
        return Manifest()
    try:
        record = json.loads(read_text(path))
        version = record["version"]
        names = {str(entry["stem"]): str(entry["name"]) for entry in record["documents"]}
        files = tuple(map(str, record["files"]))
    except (ValueError, KeyError, TypeError, RecursionError):
        raise LowcorefError("is damaged; delete it, or write the folder again", path) from None
    if version != _VERSION:
        raise LowcorefError("was written by a newer lowcoref; upgrade", path)
    return Manifest(names, files)


def write_manifest(manifest: Manifest, folder: Path) -> None:
    documents = [{"stem": stem, "name": name} for stem, name in manifest.names.items()]
    record = {"version": _VERSION, "documents": documents, "files": manifest.files}
    (folder / MANIFEST).write_text(json.dumps(record, indent=1) + "\n", encoding="utf-8")
