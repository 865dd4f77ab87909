"""From corpus arguments to documents."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from lowcoref.core.characters import count_misfits
from lowcoref.core.collector import collector_paused
from lowcoref.core.document import Corpus, Document, Source
from lowcoref.core.exceptions import LowcorefError, UsageError, choose, warn
from lowcoref.core.printable import with_count_of_rest
from lowcoref.core.progress import progress
from lowcoref.io.discovery import format_of, search
from lowcoref.io.format import Format, ReadOptions
from lowcoref.io.limits import check_tokens
from lowcoref.io.manifest import Manifest, read_manifest
from lowcoref.io.registry import PLAIN_TEXT, formats
from lowcoref.io.texts_beside import is_earlier_output, warn_of_unread
from lowcoref.storage.encodings import EncodingError
from lowcoref.storage.files import STDIN, PathLike, needs_encoding, rereadable
from lowcoref.storage.folders import check_finished
from lowcoref.storage.inputs import OverwriteError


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
    tokeniser: str | None = None,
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
        The encoding of the text files that are not UTF-8 and have no byte-order mark. XML declares
        its own.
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
    tokeniser : {"hazm"}, optional
        Cut plain text with hazm's word tokeniser. A model then leaves those tokens as they are.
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
        encoding, level, chain_attribute, language, annotator, repeated_spans, ends, tokeniser
    )
    with collector_paused():
        stream = iter_documents(*paths, format=format, skip_invalid=skip_invalid, **vars(options))
        return Corpus(stream)


def iter_documents(
    *arguments: PathLike | Iterable[PathLike],
    format: str | None = None,
    skip_invalid: bool = False,
    prefer_text: bool = False,
    **reading: Any,
) -> Iterator[Document]:
    """Like `read`, but one document at a time. Folders are listed at once, and read later.

    With ``prefer_text``, a folder's texts are read in place of any earlier output made from them.
    """
    options = ReadOptions(**reading)
    readable = {name: each for name, each in formats().items() if each.read}
    named = None if format is None else choose(readable, format, "input format")
    files: list[tuple[Path, Format | None]] = []
    unread: dict[Path, list[Path]] = {}
    for path in _paths(arguments):
        if path != STDIN and os.path.isdir(path):
            found, paths, texts = search(path, named, options, prefer_text and not named)
            items = (item for each in paths for item in _items(each, found, options))
            if texts and prefer_text and is_earlier_output(paths, items, texts):
                progress(
                    f"{path}: {paths[0].relative_to(path)} is earlier output; reading the texts"
                )
                found, paths = formats()[PLAIN_TEXT], texts
            elif texts:
                unread[path] = texts
            files += [(each, found) for each in paths]
        elif path == STDIN or os.path.exists(path):
            files.append((path, named))
        else:
            raise LowcorefError("no such file or folder", path)

    def documents() -> Iterator[Document]:
        names = set()
        for document in _valid_documents(files, options, skip_invalid):
            if unread and document.source:
                names |= {document.name, document.source.path.stem}
            yield document
        for folder, texts in unread.items():
            warn_of_unread(folder, texts, names, prefer_text)

    return DocumentStream(files, documents())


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
    manifests: dict[Path, Manifest] = {}
    any_valid, misfits = False, 0
    reading = asdict(options) | {"skip_invalid": skip_invalid}
    for path, known in files:
        for item in _items(path, known, options):
            if isinstance(item, LowcorefError):
                if isinstance(item, EncodingError) and not skip_invalid:
                    raise EncodingError(f"{item}{_not_in_utf8(files)}")
                if not skip_invalid or isinstance(item, UsageError | OverwriteError):
                    raise item
                warn(f"skipped {item}")
                continue
            any_valid = True
            misfits += count_misfits(item)
            assert item.source is not None
            source = replace(item.source, reading=reading)
            item = replace(item, source=source)
            if formats()[source.format].writes_folder:
                if path.parent not in manifests:
                    check_finished(path.parent)
                    manifests[path.parent] = read_manifest(path.parent)
                manifest = manifests[path.parent]
                item = replace(item, name=manifest.names.get(manifest.stem_of(path), item.name))
            yield item
    if not any_valid:
        raise LowcorefError("no document is left: all of the input was skipped")
    if misfits:
        warn(
            f"{misfits} mention(s) begin or end inside a token. They keep their exact characters,"
            " and count against recall unless a model cuts the text there"
        )


def _not_in_utf8(files: list[tuple[Path, Format | None]]) -> str:
    """The end of an error's message: which of several files ``--encoding`` concerns."""
    parts = (part for path, known in files for part in (known.parts(path) if known else [path]))
    # XML declares its own encoding.
    paths = sorted({p for p in parts if p.is_file() and p.suffix not in (".xml", ".conf")})
    others = [str(path) for path in paths if os.access(path, os.R_OK) and needs_encoding(path)]
    if len(paths) < 2 or not others:
        return ""
    listed = with_count_of_rest(others, 10)
    return f". It applies only to the {len(others)} of {len(paths)} files not in UTF-8: {listed}"


def _items(
    path: Path, known: Format | None, options: ReadOptions
) -> Iterator[Document | LowcorefError]:
    try:
        with rereadable(path):
            yield from _parse(path, known, options)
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
