"""Bytes in and bytes out: the one place that decodes text, and the one that replaces files."""

from __future__ import annotations

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

import webencodings

from lowcoref.exceptions import LowcorefError, UsageError

PathLike: TypeAlias = str | os.PathLike[str]


def bundled(folder: str) -> Path:
    """The ``corpora``, ``lexicons`` or ``models`` folder, in a wheel or in a checkout."""
    package = Path(__file__).parent
    return (package / "_bundled" if (package / "_bundled").is_dir() else package.parent) / folder


def read_bytes(path: PathLike) -> bytes:
    try:
        return Path(path).read_bytes()
    except OSError as error:
        raise LowcorefError(f"cannot be read: {error.strerror}", path) from None


def read_text(path: PathLike, encoding: str = "utf-8") -> str:
    """A file's text, with its line ends as they are. A byte-order mark overrides ``encoding``."""
    try:
        text: str = webencodings.decode(read_bytes(path), encoding, errors="strict")[0]
    except LookupError:
        raise UsageError(f"unknown encoding {encoding!r}; try utf-8 or windows-1256") from None
    except UnicodeDecodeError as error:
        raise LowcorefError(
            f"is not valid {error.encoding} text; name its encoding with --encoding",
            path,
            error.object.count(b"\n", 0, error.start) + 1,
        ) from None
    return text


@contextmanager
def atomic_file(path: PathLike) -> Iterator[Path]:
    """Give a temporary path, which takes the place of ``path`` if the block succeeds."""
    target = Path(path)
    temporary = target.with_name(f".lowcoref-{uuid.uuid4().hex}{target.suffix}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield temporary
            temporary.replace(target)
        finally:
            temporary.unlink(missing_ok=True)
    except OSError as error:
        raise LowcorefError(f"cannot be written: {error.strerror}", path) from None
