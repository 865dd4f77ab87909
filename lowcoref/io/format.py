"""What a format's module gives to `read` and `write`."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Any

from lowcoref.core.document import Document
from lowcoref.core.exceptions import LowcorefError, choose
from lowcoref.storage.files import STDIN


@dataclass(frozen=True)
class ReadOptions:
    encoding: str = "utf-8"
    level: str | None = None
    """The MMAX2 level or WebAnno layer that holds coreference."""
    chain_attribute: str | None = None
    """The MMAX2 attribute or WebAnno feature that holds the chain."""
    language: str | None = None
    """The language code that chooses the tokeniser for plain text."""
    annotator: str | None = None
    """Whose files to read from a project of INCEpTION or WebAnno."""
    repeated_spans: str = "first"
    ends: str = "exclusive"
    """Whether a span of characters in JSON Lines includes the character at its end."""
    tokeniser: str | None = None
    """``hazm`` gives plain text that library's tokens in place of ours."""

    def __post_init__(self) -> None:
        choose(dict.fromkeys(["first", "join"]), self.repeated_spans, "rule for repeated spans")
        choose(dict.fromkeys(["exclusive", "inclusive"]), self.ends, "kind of ends")
        choose(dict.fromkeys(["hazm"]), self.tokeniser or "hazm", "tokeniser")


@dataclass(frozen=True)
class Format:
    name: str
    recognise: Callable[[Path, str], bool]
    """Whether a file is in this format, from its path and the start of its text."""
    read: Callable[[Path, ReadOptions], Iterable[Document | LowcorefError]] | None
    """Raises on a broken file. In place of one broken document among many, it may yield the
    error, so that the documents after it can still be read."""
    write: Callable[[Iterable[Document], Path], None] | None = None
    """Writes to a new temporary file or empty folder, which the caller then moves into place.

    For a folder, each document arrives renamed to a safe and unique stem for its files.
    """
    extensions: tuple[str, ...] = ()
    """The output extensions that choose this format."""
    writes_folder: bool = False
    parts: Callable[[Path], Iterable[Path]] = field(default=lambda path: (path,))
    """Every file that belongs with a recognised one, itself included."""
    holds_characters: bool = False
    """Whether it can write a mention that ends inside a token. If not, it is given whole tokens."""
    claims_text: Callable[[Path], bool] = field(default=lambda path: False)
    """Whether a file that passes for plain text is in this format, as its neighbours are."""
    select: Callable[[list[Path], ReadOptions], list[Path]] = field(default=lambda files, _: files)
    """Which of a folder's files to read, where it may hold several versions of a document."""
    beside: Callable[..., AbstractContextManager[Iterable[Document]]] = field(
        default=lambda documents, target, force: nullcontext(documents)
    )
    """Writes whatever belongs beside an output file, while the documents pass through it."""


def deferred(module: str, function: str) -> Callable[..., Any]:
    """A function of ``lowcoref.io.<module>``, which is imported when it is first called.

    Telling a file's format asks every format, and should not cost the import of all their code.
    """
    return lambda *given: getattr(import_module(f"lowcoref.io.{module}"), function)(*given)


def name_from(path: Path, number: int = 1) -> str:
    """The name of a document that has none: its file's, and its place there if not the first."""
    stem = "stdin" if path == STDIN else path.stem
    return stem if number == 1 else f"{stem}-{number}"
