"""From documents to a file or folder: choosing the format, and keeping the inputs safe."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from lowcoref.core.characters import widened
from lowcoref.core.document import Document, Documents, as_corpus
from lowcoref.core.exceptions import LowcorefError, UsageError, choose, warn
from lowcoref.io.folders import write_folder
from lowcoref.io.format import Format
from lowcoref.io.names import warning_of_repeats, with_unique_names
from lowcoref.io.reading import DocumentStream
from lowcoref.io.registry import PLAIN_TEXT, formats
from lowcoref.storage.files import STDIN, PathLike
from lowcoref.storage.inputs import Kind
from lowcoref.storage.output import atomic_file, refuse_overwrite

# The tools of these formats find a document by its name.
_HOLDING_EVENTS = ("jsonl", "tbf", "brat")
_FOUND_BY_NAME = ("conll", "corefud", "tbf")
_FOREIGN_EXTENSIONS = (".doc", ".docx", ".gz", ".pdf", ".png", ".svg", ".xls", ".xlsx", ".zip")
# Any format of lines may be saved under these, but nobody expects JSON in them.
_NOT_FOR_JSON = (".ann", ".conllup", ".md", ".mmax", ".tsv", ".txt", ".xml")


def write(
    documents: Documents,
    path: PathLike,
    format: str | None = None,
    *,
    force: bool = False,
    unique_names: bool = False,
) -> None:
    """Write documents, in their order and under their names.

    The output appears whole or not at all, and never takes the place of a file that the documents
    were read from. What a format cannot hold is named in a warning.

    Parameters
    ----------
    documents : Document, Corpus or any iterable of documents
    path : str or Path
        A file, or a folder for ``mmax2``, ``brat``, ``webanno`` and ``sacr``. ``"-"`` is standard
        output. In a folder, our earlier output is replaced, and other files are left alone.
    format : str, optional
        By default the one that the extension names, else the first document's, else ``jsonl``.
        ``text`` is that of `to_text`, and is never the default. ``html`` is the report.
    force : bool
        Replace the files of our earlier output in a folder even if someone has edited them.
    unique_names : bool
        Number the documents whose names repeat: ``x``, ``x-2``, ``x-3``.
    """
    target = Path(path)
    if format is not None:
        choose(_writable(), format, "output format")
    rest = iter(as_corpus(documents) if isinstance(documents, Document | str | Path) else documents)
    first = list(islice(rest, 1))
    if not first:
        raise LowcorefError("there are no documents to write", path)
    chosen = _writable()[format or _default_format(target, first[0])]
    inputs: dict[Path, None] = {}
    # A file that was skipped as invalid is still an input.
    files = documents.files if isinstance(documents, DocumentStream) else []
    checked = _noting_inputs(chain(first, rest), files, target, inputs, chosen)
    if not chosen.holds_characters:
        checked = _on_whole_tokens(checked, chosen.name)
    if unique_names:
        checked = with_unique_names(checked)
    elif chosen.name in _FOUND_BY_NAME:
        checked = warning_of_repeats(checked, chosen.name)
    if chosen.writes_folder:
        write_folder(chosen, checked, target, inputs, force)
    else:
        with (
            atomic_file(target, Kind.DOCUMENTS) as temporary,
            chosen.beside(checked, target, force) as passing,
        ):
            assert chosen.write is not None
            chosen.write(passing, temporary)


def _writable() -> dict[str, Format]:
    return {name: each for name, each in formats().items() if each.write}


def _default_format(target: Path, first: Document) -> str:
    for each in _writable().values():
        if target.suffix.lower() in each.extensions:
            return each.name
    source = getattr(first, "source", None)
    # Marked text is for people and cannot be read back, so it has to be asked for.
    own = source.format if source and source.format != PLAIN_TEXT else None
    if getattr(first, "event_links", None) is not None and own not in _HOLDING_EVENTS:
        own = None
    name = own if own and own in _writable() else "jsonl"
    if target == STDIN and formats()[name].writes_folder:
        name = "jsonl"
    if target.suffix.lower() in _FOREIGN_EXTENSIONS + _NOT_FOR_JSON * (name == "jsonl"):
        warn(f"{target} is written as {name}, whatever its extension says; choose with --to")
    return name


def _on_whole_tokens(documents: Iterable[Document], format_name: str) -> Iterator[Document]:
    misfits = dropped = 0
    for document in documents:
        whole = widened(document)
        if whole is not document:
            misfits += sum(bool(mention.characters) for mention in document.mentions)
            dropped += len(document.mentions) - len(whole.mentions)
        yield whole
    if misfits:
        warn(
            f"{format_name} cannot hold {misfits} mention(s) that begin or end inside a token:"
            f" {misfits - dropped} were widened to whole tokens, and {dropped} left out, as another"
            " mention has those tokens; jsonl, brat, webanno and sacr keep them exactly"
        )


def _noting_inputs(
    documents: Iterable[Document],
    files: Iterable[tuple[Path, Format | None]],
    target: Path,
    inputs: dict[Path, None],
    chosen: Format,
) -> Iterator[Document]:
    """Pass the documents on, and refuse a target that is one of their files."""

    def note(path: Path, known: Format | None) -> None:
        if target.exists():
            parts = [path, *(known.parts(path) if known else ())]
            refuse_overwrite(target, [part for part in parts if part not in inputs])
            inputs.update(dict.fromkeys(parts))

    for path, known in files:
        note(path, known)
    with_events = 0
    for document in documents:
        if not isinstance(document, Document):
            raise UsageError(f"expected documents, not {type(document).__name__}")
        source = document.source
        if source and source.path not in inputs:
            note(source.path, formats().get(source.format))
        with_events += bool(document.events)
        yield document
    if with_events and chosen.name in ("conll", "corefud", "mmax2", "sacr", "table", "webanno"):
        warn(f"{chosen.name} cannot hold the events of {with_events} document(s); jsonl can")
