"""Reading a file: the one place that takes in bytes and decodes text."""

from __future__ import annotations

import codecs
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any, BinaryIO, TypeAlias

import webencodings

from lowcoref.core.exceptions import LowcorefError, UsageError

PathLike: TypeAlias = str | os.PathLike[str]

STDIN = Path("-")
MAX_FILE_BYTES = 2**30
_HELD: ContextVar[tuple[Path, bytes] | None] = ContextVar("held", default=None)


def bundled(folder: str) -> Path:
    """The ``corpora``, ``lexicons`` or ``models`` folder, in a wheel or in a checkout."""
    package = Path(__file__).parents[1]
    return (package / "_bundled" if (package / "_bundled").is_dir() else package.parent) / folder


def read_bytes(path: PathLike) -> bytes:
    """A file's content. ``-`` is standard input."""
    file, held = Path(path), _HELD.get()
    if held is not None and held[0] == file:
        return held[1]
    try:
        if file == STDIN:
            return _drain(sys.stdin.buffer, path)
        with file.open("rb") as stream:
            _check_size(os.fstat(stream.fileno()).st_size, path)
            return stream.read() if file.is_file() else _drain(stream, path)
    except OSError as error:
        raise LowcorefError(f"cannot be read: {error.strerror}", path) from None


def _drain(stream: BinaryIO, path: PathLike) -> bytes:
    content = bytearray()
    while block := stream.read(2**20):
        content += block
        _check_size(len(content), path)
    return bytes(content)


def _check_size(size: int, path: PathLike) -> None:
    if size > MAX_FILE_BYTES:
        raise LowcorefError(f"is over the limit of {MAX_FILE_BYTES >> 20} MB; split it", path)


@contextmanager
def held_in_memory(path: Path) -> Iterator[None]:
    """Let a pipe, which gives its bytes only once, be read again within the block."""
    token = _HELD.set((path, read_bytes(path)))
    try:
        yield
    finally:
        _HELD.reset(token)


def read_text(path: PathLike, encoding: str = "utf-8") -> str:
    """A file's text, with its line ends as they are. A byte-order mark overrides ``encoding``."""
    content = read_bytes(path)
    try:
        text = _decode(content, encoding, "strict")
    except UnicodeDecodeError as error:
        name = "UTF-16" if "16" in error.encoding else encoding
        raise LowcorefError(
            f"is not valid {name} text; name its encoding with --encoding",
            path,
            error.object.count(b"\n", 0, error.start) + 1,
        ) from None
    if "\0" in text:
        raise LowcorefError(
            "holds zero bytes, so it is binary, or UTF-16 without a byte-order mark;"
            " save it as UTF-8, or pass --encoding utf-16le",
            path,
            text.count("\n", 0, text.index("\0")) + 1,
        )
    return text


def read_start(path: Path, encoding: str = "utf-8", size: int = 2**13) -> str:
    """The start of a file, only for telling its format: what cannot be decoded is marked."""
    try:
        if path == STDIN or not path.is_file():
            content = read_bytes(path)[:size]
        else:
            with path.open("rb") as stream:
                content = stream.read(size)
    except OSError as error:
        raise LowcorefError(f"cannot be read: {error.strerror}", path) from None
    # Without its zeros, unmarked UTF-16 reaches a reader, and so read_text's advice.
    return _decode(content, encoding, "replace").replace("\0", "")


def _decode(content: bytes, encoding: str, errors: str) -> str:
    text: str = webencodings.decode(content, _codec(encoding), errors=errors)[0]
    return text


def _codec(name: str) -> Any:
    """An encoding by its name on the web, or else by its name in Python."""
    if known := webencodings.lookup(name):
        return known
    try:
        "".encode(name)  # Refuses the codecs that are not for text, such as zlib.
        return webencodings.Encoding(name, codecs.lookup(name))
    except (LookupError, ValueError):
        raise UsageError(f"unknown encoding {name!r}; try utf-8 or windows-1256") from None
