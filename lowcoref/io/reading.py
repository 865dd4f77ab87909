"""From corpus arguments to documents."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from lowcoref.core.characters import count_misfits
from lowcoref.core.collector import collector_paused
from lowcoref.core.document import Corpus, Document, Source
from lowcoref.core.exceptions import LowcorefError, UsageError, choose, warn
from lowcoref.io.discovery import format_of, search
from lowcoref.io.format import Format, ReadOptions
from lowcoref.io.limits import check_tokens
from lowcoref.io.manifest import read_manifest
from lowcoref.io.registry import formats
from lowcoref.storage.files import STDIN, PathLike, held_in_memory


@dataclass(frozen=True)
class DocumentStream(Iterator[Document]):
    """Documents that are read as they are asked for."""

    files: list[tuple[Path, Format | None]]
    """All that will be read, each with its format if that is known yet."""
    documents: Iterator[Document]

    def __next__(self) -> Document:
        return next(self.documents)


def read(
    *paths: PathLike | Iterable[PathLike],
    format: str | None = None,
    encoding: str = "utf-8",
    level: str | None = None,
    chain_attribute: str | None = None,
    language: str | None = None,
    annotator: str | None = None,
    repeated_spans: str = "first",
    ends: str = "exclusive",
    skip_invalid: bool = False,
) -> Corpus:
    """Read a corpus from files or folders, in any supported format.

    Parameters
    ----------
    *paths : str, Path, or a list of them
        A folder is searched recursively, and yields one format. ``"-"`` is standard input.
    format : str, optional
        By default, each file's content decides.
    encoding : str
        The encoding of text files that have no byte-order mark. XML declares its own.
    level, chain_attribute : str, optional
        The MMAX2 level or WebAnno layer that holds coreference, and its attribute that holds the
        chain. By default they are found from the files.
    language : str, optional
        The code that chooses the tokeniser for plain text.
    annotator : str, optional
        Whose files to read from a project of INCEpTION or WebAnno. By default, the curated ones.
    repeated_spans : {"first", "join"}
        A span that is marked in two chains stays in the first, or makes one chain of them.
    ends : {"exclusive", "inclusive"}
        In JSON Lines without ``sentences``, whether a span includes the character at its end.
    skip_invalid : bool
        Go on past a broken file or document, with a warning for each.

    Returns
    -------
    Corpus

    Raises
    ------
    LowcorefError
        With the file, the line and the cause, if the input is broken, empty or not recognised.
    """
    options = ReadOptions(
        encoding, level, chain_attribute, language, annotator, repeated_spans, ends
    )
    with collector_paused():
        return Corpus(_documents(paths, format, options, skip_invalid))


def iter_documents(
    *paths: PathLike | Iterable[PathLike],
    format: str | None = None,
    encoding: str = "utf-8",
    level: str | None = None,
    chain_attribute: str | None = None,
    language: str | None = None,
    annotator: str | None = None,
    repeated_spans: str = "first",
    ends: str = "exclusive",
    skip_invalid: bool = False,
) -> Iterator[Document]:
    """Like `read`, but one document at a time. Folders are listed at once, and read later."""
    options = ReadOptions(
        encoding, level, chain_attribute, language, annotator, repeated_spans, ends
    )
    return _documents(paths, format, options, skip_invalid)


def _documents(
    arguments: Iterable[PathLike | Iterable[PathLike]],
    format_name: str | None,
    options: ReadOptions,
    skip_invalid: bool,
) -> Iterator[Document]:
    readable = {name: each for name, each in formats().items() if each.read}
    named = None if format_name is None else choose(readable, format_name, "input format")
    files: list[tuple[Path, Format | None]] = []
    for path in _paths(arguments):
        if path != STDIN and os.path.isdir(path):
            found, paths = search(path, named, options.encoding)
            files += [(each, found) for each in paths]
        elif path == STDIN or os.path.exists(path):
            files.append((path, named))
        else:
            raise LowcorefError("no such file or folder", path)
    return DocumentStream(files, _valid_documents(files, options, skip_invalid))


def _paths(arguments: Iterable[object]) -> Iterator[Path]:
    given = [
        path
        for each in arguments
        for path in (each if isinstance(each, Iterable) and not isinstance(each, str) else [each])
    ]
    for path in given or [None]:
        if not isinstance(path, str | os.PathLike) or path == "":
            raise UsageError("expected the path of a file or folder, or a list of them")
        yield Path(path)


def _valid_documents(
    files: list[tuple[Path, Format | None]], options: ReadOptions, skip_invalid: bool
) -> Iterator[Document]:
    names: dict[Path, dict[str, str]] = {}
    any_valid, misfits = False, 0
    reading = asdict(options) | {"skip_invalid": skip_invalid}
    for path, known in files:
        for item in _items(path, known, options):
            if isinstance(item, LowcorefError):
                if not skip_invalid or isinstance(item, UsageError):
                    raise item
                warn(f"skipped {item}")
                continue
            any_valid = True
            misfits += count_misfits(item)
            assert item.source is not None
            source = replace(item.source, reading=reading)
            item = replace(item, source=source)
            if formats()[source.format].writes_folder:
                if path.parent not in names:
                    names[path.parent] = read_manifest(path.parent).names
                item = replace(item, name=names[path.parent].get(path.stem, item.name))
            yield item
    if not any_valid:
        raise LowcorefError("no document is left: all of the input was skipped")
    if misfits:
        warn(
            f"{misfits} mention(s) begin or end inside a token. They keep their exact characters,"
            " and count against recall unless a model cuts the text there"
        )


def _items(
    path: Path, known: Format | None, options: ReadOptions
) -> Iterator[Document | LowcorefError]:
    try:
        if path != STDIN and path.is_file():
            yield from _parse(path, known, options)
        else:
            with held_in_memory(path):
                items = list(_parse(path, known, options))
            yield from items
    except LowcorefError as error:
        yield error


def _parse(
    path: Path, known: Format | None, options: ReadOptions
) -> Iterator[Document | LowcorefError]:
    chosen = known or format_of(path, options.encoding)
    assert chosen.read is not None
    empty = True
    for item in chosen.read(path, options):
        empty = False
        if isinstance(item, Document):
            check_tokens(len(item.words), path)
            item = item if item.source else replace(item, source=Source(path, chosen.name))
        yield item
    if empty:
        raise LowcorefError(f"is empty: it holds no {chosen.name} document", path, 1)
