"""Bytes in and bytes out: the one place that decodes text, and the one that replaces files."""

from __future__ import annotations

import codecs
import os
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any, BinaryIO, TypeAlias

import webencodings

from lowcoref.core.exceptions import LowcorefError, UsageError

PathLike: TypeAlias = str | os.PathLike[str]

STDIN = Path("-")
MAX_FILE_BYTES = 2**30
_START_BYTES = 2**13
# What we write under these extensions is never read as part of a corpus.
_PRODUCTS = {".lcm", ".html", ".png", ".svg", ".pdf", ".tex"}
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


def read_start(path: Path, encoding: str = "utf-8") -> str:
    """The start of a file, only for telling its format: what cannot be decoded is marked."""
    try:
        if path == STDIN or not path.is_file():
            content = read_bytes(path)[:_START_BYTES]
        else:
            with path.open("rb") as stream:
                content = stream.read(_START_BYTES)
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


def refuse_overwrite(output: PathLike, inputs: Iterable[PathLike | None]) -> None:
    """Raise if ``output`` is one of the inputs, or a file that exists in an input folder."""
    target = Path(os.path.realpath(output))
    if not os.path.exists(target):
        return
    for given in inputs:
        if given is None or Path(given) == STDIN or not os.path.exists(given):
            continue
        within = target.is_file() and target.is_relative_to(os.path.realpath(given))
        if target.samefile(given) or (within and target.suffix.lower() not in _PRODUCTS):
            raise LowcorefError("is an input, and is never overwritten; choose another", output)


def check_output(output: PathLike, inputs: Iterable[PathLike | None]) -> None:
    """Raise now, before long work, if the file ``output`` must not or cannot be written."""
    refuse_overwrite(output, inputs)
    if Path(output) == STDIN:
        return
    if os.path.isdir(output):
        raise LowcorefError("is a folder; name a file to write", output)
    if _is_stream(output):
        return
    target = Path(os.path.realpath(output))
    try:
        with suppress(FileNotFoundError):
            target.stat()  # Fails on a name that is too long, or lies under a file.
        probe = next(filter(Path.exists, target.parents)) / temporary_name()
        probe.touch()
        probe.unlink()
    except OSError as error:
        raise LowcorefError(f"cannot be written: {error.strerror}", output) from None


def _is_stream(path: PathLike) -> bool:
    return Path(path) == STDIN or (os.path.exists(path) and not os.path.isfile(path))


def temporary_name() -> str:
    return f".lowcoref-{os.urandom(16).hex()}"


@contextmanager
def atomic_file(path: PathLike) -> Iterator[Path]:
    """Give a temporary path, which takes the place of ``path`` if the block succeeds.

    A symbolic link is followed. Standard output (``-``), a pipe or a device cannot be replaced,
    and gets a copy of the finished file.
    """
    try:
        stream = _is_stream(path)
        target = Path(os.path.realpath(path))
        if target.is_dir():
            raise LowcorefError("is a folder; name a file to write", path)
        folder = Path(tempfile.gettempdir()) if stream else target.parent
        temporary = folder / (temporary_name() + Path(path).suffix)
        folder.mkdir(parents=True, exist_ok=True)
        try:
            yield temporary
            if stream:
                _pour(temporary, Path(path))
            else:
                if target.exists():
                    shutil.copymode(target, temporary)
                temporary.replace(target)
        finally:
            temporary.unlink(missing_ok=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise LowcorefError(f"cannot be written: {error.strerror}", path) from None


def _pour(file: Path, target: Path) -> None:
    sys.stdout.flush()
    with (
        file.open("rb") as source,
        nullcontext(sys.stdout.buffer) if target == STDIN else target.open("wb") as sink,
    ):
        shutil.copyfileobj(source, sink)
        sink.flush()
