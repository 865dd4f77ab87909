"""What a format's module gives to `read` and `write`."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from lowcoref.document import Document


@dataclass(frozen=True)
class ReadOptions:
    encoding: str = "utf-8"
    level: str | None = None
    """The MMAX2 level that holds coreference."""
    chain_attribute: str | None = None
    """The MMAX2 attribute that holds the chain."""
    language: str | None = None
    """The language code that chooses the tokeniser for plain text."""


@dataclass(frozen=True)
class Format:
    name: str
    recognise: Callable[[Path, str], bool]
    """Whether a file is in this format, from its path and the start of its text."""
    read: Callable[[Path, ReadOptions], Iterable[Document]]
    write: Callable[[Iterable[Document], Path], None] | None = None
    """Writes to a new temporary file or empty folder, which the caller then moves into place."""
    extensions: tuple[str, ...] = ()
    """The output extensions that choose this format."""
    writes_folder: bool = False
