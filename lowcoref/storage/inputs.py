"""The files that have been read, so that none of them is overwritten.

Within a command, no file that it reads is its output. A Python program may go on for longer, and
may replace a file with another of its kind, such as a model that it loaded with a better one.
"""

from __future__ import annotations

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

from lowcoref.core.exceptions import LowcorefError

_Identity = tuple[int, int, int]

PRODUCTS = {".lcm", ".html", ".png", ".svg", ".pdf", ".tex"}
"""What we write under these extensions is never read as part of a corpus or of an encoder."""


class Kind(Enum):
    """What a file is read or written as."""

    DOCUMENTS = auto()
    MODEL = auto()
    PACK = auto()
    ENCODER = auto()
    RULES = auto()
    RECORD = auto()
    BOOKKEEPING = auto()
    """Our own notes, such as a cache, or any file while its format is being told. No input."""


class OverwriteError(LowcorefError):
    def __init__(self, path: str | os.PathLike[str]) -> None:
        super().__init__("is an input, and is never overwritten; choose another output", path)


@dataclass
class _Scope:
    is_command: bool = False
    read: dict[_Identity, Kind] = field(default_factory=dict)
    outputs: dict[_Identity, Path] = field(default_factory=dict)


_SCOPES = [_Scope()]


@contextmanager
def one_command() -> Iterator[None]:
    _SCOPES.append(_Scope(is_command=True))
    try:
        yield
    finally:
        _SCOPES.pop()


def _identity(file: str | os.PathLike[str] | int) -> _Identity | None:
    """The same through any link or spelling. The time tells a file from a deleted forerunner."""
    try:
        status = os.stat(file)
    except OSError:
        return None
    return status.st_dev, status.st_ino, status.st_mtime_ns


def note_input(file: Path | int, kind: Kind) -> None:
    """Remember a file. If it is the command's output, raise now and not after the work."""
    scope, identity = _SCOPES[-1], _identity(file)
    # A terminal or a device may well be both read and written.
    if identity and kind is not Kind.BOOKKEEPING and stat.S_ISREG(os.stat(file).st_mode):
        if identity in scope.outputs:
            raise OverwriteError(scope.outputs[identity])
        scope.read[identity] = kind


def note_folder(folder: Path, kind: Kind) -> None:
    """Remember the files that another library reads from a folder, out of our sight."""
    for file in folder.glob("*"):
        if file.suffix.lower() not in PRODUCTS:
            note_input(file, kind)


def note_output(typed: str | os.PathLike[str]) -> Path:
    """Say, before anything is read, which file or folder the command is going to write."""
    scope, path = _SCOPES[-1], Path(typed)
    if scope.is_command and (identity := _identity(path)):
        scope.outputs[identity] = path
    return path


def is_output(path: Path) -> bool:
    return _identity(path) in _SCOPES[-1].outputs


def refuse_input(path: str | os.PathLike[str], kind: Kind | None = None) -> None:
    """Raise if a file that was read would be lost by writing a file of this kind to ``path``."""
    scope, identity = _SCOPES[-1], _identity(path)
    if identity in scope.read and (scope.is_command or scope.read[identity] is not kind):
        raise OverwriteError(path)
