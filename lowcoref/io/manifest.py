"""The record that we leave in a folder that we write.

File names cannot carry the documents' order, nor a name that repeats or holds a slash, so the
manifest does. It also lists our files with their checksums: a later run may replace only those, and
only if nobody has edited them. Output that lies among its inputs also gets a hidden receipt.
"""

from __future__ import annotations

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from lowcoref.core.exceptions import LowcorefError
from lowcoref.io.sacr import SAVED_AT
from lowcoref.storage.files import STDIN, read_text
from lowcoref.storage.folders import checksum, checksums
from lowcoref.storage.inputs import Kind
from lowcoref.storage.output import MANIFEST, RECEIPT

_VERSION = 2
# A folder that is copied gets new times, but each soon after the last.
_COPY_SECONDS = 1


@dataclass(frozen=True)
class Manifest:
    names: dict[str, str] = field(default_factory=dict)
    """Each document's name by the stem of its files, in the order of the corpus."""
    files: dict[str, str | None] = field(default_factory=dict)
    """Each file's SHA-256, which version 1 did not record."""

    def stem_of(self, path: Path) -> str:
        """The stem that a document was written under, before SACR saved it with a date."""
        return path.stem if path.stem in self.names else SAVED_AT.sub("", path.stem)


def read_manifest(folder: Path) -> Manifest:
    """A folder's manifest, which is empty if we did not write the folder."""
    path = folder / MANIFEST
    if not path.is_file():
        return Manifest()
    try:
        record = json.loads(read_text(path, kind=Kind.BOOKKEEPING))
        version = record["version"]
        names = {str(entry["stem"]): str(entry["name"]) for entry in record["documents"]}
        files = dict.fromkeys(map(str, record["files"])) | dict(record.get("sha256", {}))
    except (ValueError, KeyError, TypeError, RecursionError):
        raise LowcorefError(
            "is damaged; delete it to read the folder, or write to a new one", path
        ) from None
    if version not in (1, _VERSION):
        raise LowcorefError("was written by a newer lowcoref; upgrade", path)
    return Manifest(names, files)


def write_manifest(names: dict[str, str], folder: Path) -> None:
    """Record all that is in a new folder."""
    documents = [{"stem": stem, "name": name} for stem, name in names.items()]
    sums = checksums(folder)
    record = {"version": _VERSION, "documents": documents, "files": list(sums), "sha256": sums}
    (folder / MANIFEST).write_text(json.dumps(record, indent=1) + "\n", encoding="utf-8")


def as_written(folder: Path) -> dict[str, str]:
    """Our files in a folder, with the checksums that they had when we wrote them."""
    if not (folder / MANIFEST).is_file():
        return {}
    files = read_manifest(folder).files
    undated = [name for name, known in files.items() if not known and (folder / name).is_file()]
    later = _changed_later(folder, undated)
    assumed = {name: "" if name in later else checksum(folder / name) for name in undated}
    recorded = {name: known for name, known in files.items() if known}
    return recorded | assumed | {MANIFEST: checksum(folder / MANIFEST)}


def leave_receipt(output: Path, inputs: Iterable[Path]) -> None:
    """Note the checksums of a resolver's output, if it lies in one of the input folders."""
    place = output.resolve()
    if output != STDIN and any(each.resolve() in place.parents for each in inputs):
        with suppress(OSError):  # Without a receipt, the output is only kept from being replaced.
            if place.is_file() or place.is_dir():
                _receipt(place).write_bytes(_contents(place))


def has_receipt(path: Path) -> bool:
    """Whether a file or folder is a resolver's output that nobody has edited."""
    try:
        return _receipt(path).read_bytes() == _contents(path)
    except (OSError, ValueError):
        return False


def named_by_receipts(files: Iterable[Path]) -> list[Path]:
    names = ((file, file.name[1:].removesuffix(RECEIPT)) for file in files)
    return [file.parent / name for file, name in names if file.suffix == RECEIPT]


def _receipt(path: Path) -> Path:
    return path.with_name(f".{path.name}{RECEIPT}")


def _contents(path: Path) -> bytes:
    return json.dumps(checksums(path) if path.is_dir() else checksum(path)).encode()


def _changed_later(folder: Path, names: list[str]) -> list[str]:
    """Without checksums, the edited files are those that are newer than the manifest."""
    last = (folder / MANIFEST).stat().st_mtime
    times = sorted(((folder / name).stat().st_mtime, name) for name in names)
    newer = [(time, name) for time, name in times if time > last]
    if len(newer) == 1 and Path(newer[0][1]).suffix in (".ann", ".xml"):
        return [newer[0][1]]  # A copy would hardly leave one annotation file, and no other, newer.
    for place, (time, _) in enumerate(newer):
        if time - last > _COPY_SECONDS:
            return [name for _, name in newer[place:]]
        last = time
    return []
