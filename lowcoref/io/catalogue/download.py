"""Getting an entry's files from GitHub, a mirror or a file on this machine.

Files are taken from an archive by their checksums and saved under the catalogue's paths, so the
names in an archive never decide where anything is written.
"""

from __future__ import annotations

import io
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import IO
from urllib.parse import quote

from lowcoref.core.exceptions import LowcorefError
from lowcoref.core.progress import progress
from lowcoref.io.catalogue.entries import Entry, sha256
from lowcoref.io.catalogue.rebuild import REBUILDERS

_GITHUB = "https://github.com"
_LARGEST_MEMBER = 2**28
_TAR = re.compile(r"\.(tar(\.\w+)?|tgz)$")


def download(entry: Entry, source: str | None, work: Path, folder: Path) -> None:
    """Put the entry's files into ``folder``, with ``work`` for what is only on the way."""
    local = Path(source) if source and not re.match("https?://", source) else None
    if local and not local.is_file():
        raise LowcorefError("is neither a file nor an http(s) address", local)
    base = f"{(source or _GITHUB).rstrip('/')}/{entry.source}"

    def raw(*parts: str) -> str:
        return f"{base}/raw/{entry.commit}/{quote(str(PurePosixPath(*parts)))}"

    if entry.file and entry.rebuild:
        REBUILDERS[entry.rebuild](local or _retrieve(raw(entry.file), work / "file"), folder)
    elif entry.folder and not local:
        for number, (path, digest) in enumerate(entry.checksums.items(), 1):
            _retrieve(raw(entry.folder, PurePosixPath(path).name), folder / path, digest)
            if number % 50 == 0:
                progress(f"{number} of {len(entry.checksums)} files")
    else:
        archive = local or _retrieve(f"{base}/archive/{entry.commit}.zip", work / "archive.zip")
        if entry.rebuild:
            REBUILDERS[entry.rebuild](archive, folder)
        else:
            _pick(entry, archive, folder)


def _retrieve(address: str, file: Path, digest: str | None = None) -> Path:
    import pooch

    logger = pooch.get_logger()
    level = logger.level
    logger.setLevel("WARNING")
    try:
        pooch.retrieve(address, digest, file.name, file.parent)
    except OSError as error:
        if not hasattr(error, "response"):
            raise  # The disk's fault, not the network's.
        answer = error.response
        cause = "the server cannot be reached" if answer is None else f"HTTP {answer.status_code}"
        advice = "try again, or name a mirror or a downloaded copy with --source"
        raise LowcorefError(f"cannot be downloaded: {cause}; {advice}", address) from None
    except ValueError:
        raise LowcorefError("fails its checksum, so it is not the pinned file", address) from None
    finally:
        logger.setLevel(level)
    return file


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
