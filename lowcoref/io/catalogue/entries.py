"""The catalogue's entries, and their checksums."""

from __future__ import annotations

import hashlib
import tomllib
from dataclasses import dataclass
from pathlib import Path

from lowcoref.storage.files import bundled, read_bytes, read_text


@dataclass(frozen=True)
class Entry:
    """One table of ``catalogue.toml``, which says what each key means."""

    name: str
    language: str
    description: str
    source: str
    commit: str
    licence: str
    citation: str
    checksums: dict[str, str]
    """Each file's SHA-256, by its path in the fetched folder."""
    folder: str | None = None
    file: str | None = None
    rebuild: str | None = None

    @property
    def checksum(self) -> str:
        """The SHA-256 of the list of checksums, which stands for the whole corpus."""
        listed = "".join(f"{digest}  {path}\n" for path, digest in self.checksums.items())
        return sha256(listed.encode())


def catalogue() -> dict[str, Entry]:
    tables = tomllib.loads(read_text(bundled("corpora") / "catalogue.toml"))["corpora"]
    return {name: Entry(name, checksums=_checksums(name), **keys) for name, keys in tables.items()}


def _checksums(name: str) -> dict[str, str]:
    lines = read_text(bundled("corpora") / "checksums" / f"{name}.sha256").splitlines()
    return {path: digest for digest, path in (line.split("  ", 1) for line in lines)}


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def wrong_files(entry: Entry, folder: Path) -> list[str]:
    """The entry's files that the folder lacks, or holds with other content."""
    return [
        path
        for path, digest in entry.checksums.items()
        if not (folder / path).is_file() or sha256(read_bytes(folder / path)) != digest
    ]
