"""Getting an entry's files from GitHub, a mirror or a file on this machine.

Files are taken from an archive by their checksums and saved under the catalogue's paths, so the
names in an archive never decide where anything is written.
"""

from __future__ import annotations

import io
import lzma
import os
import re
import shutil
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import IO
from urllib.parse import quote

from lowcoref.core.exceptions import LowcorefError
from lowcoref.core.progress import progress
from lowcoref.io.catalogue.entries import Entry, sha256
from lowcoref.io.catalogue.rebuild import REBUILDERS
from lowcoref.io.catalogue.transfer import UnreachableError, retrieve

_GITHUB = "https://github.com"
_LARGEST_MEMBER = 2**28
_TAR = re.compile(r"\.(tar(\.\w+)?|tgz)$")


def download(entry: Entry, source: str | None, work: Path, folder: Path) -> None:
    """Put the entry's files into ``folder``, with ``work`` for what is only on the way.

    If the network fails or the run is stopped, what has arrived waits in the user's cache.
    """
    import pooch

    kept = Path(pooch.os_cache("lowcoref"), "unfinished", f"download-{entry.name}")
    with suppress(OSError):
        kept.mkdir(parents=True, exist_ok=True)
    kept = kept if os.access(kept, os.W_OK) else Path(tempfile.mkdtemp(dir=work))
    try:
        _download(entry, source, work, folder, kept)
    except LowcorefError as error:
        if not isinstance(error, UnreachableError):
            shutil.rmtree(kept, ignore_errors=True)
        raise
    shutil.rmtree(kept, ignore_errors=True)


def _download(entry: Entry, source: str | None, work: Path, folder: Path, kept: Path) -> None:
    local = Path(source) if source and not re.match("https?://", source) else None
    if local and not local.is_file():
        raise LowcorefError("is neither a file nor an http(s) address", local)
    base = f"{(source or _GITHUB).rstrip('/')}/{entry.source}"

    def raw(*parts: str) -> str:
        return f"{base}/raw/{entry.commit}/{quote(str(PurePosixPath(*parts)))}"

    if entry.file and entry.rebuild:
        REBUILDERS[entry.rebuild](local or retrieve(raw(entry.file), work / "file", kept), folder)
    elif entry.folder and not local:
        for number, (path, digest) in enumerate(entry.checksums.items(), 1):
            retrieve(raw(entry.folder, PurePosixPath(path).name), folder / path, kept, digest)
            if number % 50 == 0:
                progress(f"{number} of {len(entry.checksums)} files")
    else:
        archive = local or retrieve(
            f"{base}/archive/{entry.commit}.zip", work / "archive.zip", kept
        )
        if entry.rebuild:
            REBUILDERS[entry.rebuild](archive, folder)
        else:
            _pick(entry, archive, folder)


def _pick(entry: Entry, archive: Path, folder: Path) -> None:
    wanted: dict[str, list[str]] = {}
    for path, digest in entry.checksums.items():
        wanted.setdefault(digest, []).append(path)
    try:
        with archive.open("rb") as stream:
            for content in _contents(archive.name, stream, depth=2):
                for path in wanted.pop(sha256(content), ()):
                    (folder / path).parent.mkdir(parents=True, exist_ok=True)
                    (folder / path).write_bytes(content)
                if not wanted:
                    break
    except (zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError, EOFError) as error:
        raise LowcorefError(f"the archive of {entry.name} is damaged: {error}") from None


def _contents(name: str, stream: IO[bytes], depth: int) -> Iterator[bytes]:
    """A file's bytes or, for an archive, those of each file in it, down to ``depth`` archives."""
    if depth and name.endswith(".zip"):
        with zipfile.ZipFile(stream) as zipped:
            for info in zipped.infolist():
                encrypted = info.flag_bits & 1
                if info.file_size <= _LARGEST_MEMBER and not info.is_dir() and not encrypted:
                    yield from _contents(info.filename, io.BytesIO(zipped.read(info)), depth - 1)
    elif depth and _TAR.search(name):
        with tarfile.open(fileobj=stream) as tar:
            for member in tar:
                small = member.isfile() and member.size <= _LARGEST_MEMBER
                if small and (inner := tar.extractfile(member)):
                    yield from _contents(member.name, inner, depth - 1)
    else:
        yield stream.read()
