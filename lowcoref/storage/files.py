"""Reading a file: the one place that takes in bytes and decodes text."""

from __future__ import annotations

import os
import sys
import tempfile
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from itertools import chain
from pathlib import Path
from typing import IO, TypeAlias

from lowcoref.core.exceptions import LowcorefError
from lowcoref.storage.encodings import EncodingError, decoder_for
from lowcoref.storage.inputs import Kind, note_input

PathLike: TypeAlias = str | os.PathLike[str]

STDIN = Path("-")
MAX_FILE_BYTES = 2**30
BLOCK_BYTES = 2**20
_HELD: dict[object, IO[bytes]] = {}


def bundled(folder: str) -> Path:
    """The ``corpora``, ``lexicons`` or ``models`` folder, in a wheel or in a checkout."""
    package = Path(__file__).parents[1]
    return (package / "_bundled" if (package / "_bundled").is_dir() else package.parent) / folder


def read_bytes(path: PathLike, kind: Kind = Kind.DOCUMENTS) -> bytes:
    """A file's content. ``-`` is standard input."""
    return b"".join(read_blocks(path, kind))


def read_blocks(path: PathLike, kind: Kind = Kind.DOCUMENTS) -> Iterator[bytes]:
    file, done = Path(path), 0
    try:
        if held := _HELD.get(_pipe(file)):
            # Another reader may have moved the position since the last block.
            while held.seek(done) == done and (block := held.read(BLOCK_BYTES)):
                done += len(block)
                yield block
            return
        with nullcontext(sys.stdin.buffer) if file == STDIN else file.open("rb") as stream:
            # Standard input has no descriptor where a program has put its own in its place.
            with suppress(OSError):
                note_input(stream.fileno(), kind)
                _check_size(os.fstat(stream.fileno()).st_size, path)
            while block := stream.read(BLOCK_BYTES):
                _check_size(done := done + len(block), path)
                yield block
    except OSError as error:
        raise LowcorefError(f"cannot be read: {error.strerror}", path) from None


def _pipe(path: Path) -> object:
    return sys.stdin if path == STDIN else path


def _check_size(size: int, path: PathLike) -> None:
    if size > MAX_FILE_BYTES:
        raise LowcorefError(f"is over the limit of {MAX_FILE_BYTES >> 20} MB; split it", path)


@contextmanager
def rereadable(path: Path) -> Iterator[None]:
    """Let a pipe, which gives its bytes only once, be read again within the block."""
    pipe = _pipe(path)
    if pipe in _HELD or (path != STDIN and os.path.isfile(path)):
        yield
        return
    with tempfile.SpooledTemporaryFile(16 * BLOCK_BYTES) as copy:
        for block in read_blocks(path):
            copy.write(block)
        _HELD[pipe] = copy
        try:
            yield
        finally:
            del _HELD[pipe]


def read_text(path: PathLike, encoding: str = "utf-8", kind: Kind = Kind.DOCUMENTS) -> str:
    """A file's text, with its line ends as they are."""
    return "".join(text_blocks(path, encoding, kind))


def text_blocks(path: PathLike, encoding: str, kind: Kind = Kind.DOCUMENTS) -> Iterator[str]:
    """A file's text, a part at a time."""
    with rereadable(Path(path)):
        decoder, line = decoder_for(read_blocks(path, kind), encoding), 1
        for block in chain(read_blocks(path, kind), [b""]):
            try:
                text: str = decoder.decode(block, final=not block)
            except UnicodeDecodeError as error:
                name = "UTF-16" if "16" in error.encoding else encoding
                raise EncodingError(
                    f"is not valid {name} text; name its encoding with --encoding",
                    path,
                    line + error.object.count(b"\n", 0, error.start),
                ) from None
            if "\0" in text:
                raise EncodingError(
                    "holds zero bytes, so it is binary, or UTF-16 without a byte-order mark;"
                    " save it as UTF-8, or pass --encoding utf-16le",
                    path,
                    line + text.count("\n", 0, text.index("\0")),
                )
            line += text.count("\n")
            yield text


def needs_encoding(path: Path) -> bool:
    """Whether a file cannot be read as text unless its encoding is named."""
    try:
        deque(text_blocks(path, "utf-8", Kind.BOOKKEEPING), maxlen=0)
    except EncodingError:
        return True
    return False


def read_start(path: Path, encoding: str = "utf-8", size: int = 2**13) -> str:
    """The start of a file, only for telling its format: what cannot be decoded is marked."""
    try:
        if path == STDIN or not path.is_file():
            content = next(read_blocks(path), b"")[:size]
        else:
            with path.open("rb") as stream:
                content = stream.read(size)
    except OSError as error:
        raise LowcorefError(f"cannot be read: {error.strerror}", path) from None
    text: str = decoder_for([content], encoding, "replace").decode(content, final=True)
    # Without its zeros, unmarked UTF-16 reaches a reader, and so read_text's advice.
    return text.replace("\0", "")
