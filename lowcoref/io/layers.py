"""Tags, parses and semantic layers from another tool's files, attached to a corpus.

A file belongs to the document whose name it shares up to the first dot, and only such files are
opened. They are NAF or CoNLL-U, and are aligned with the document's tokens by `projection`.
"""

from __future__ import annotations

import lzma
import os
import re
import tarfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from unicodedata import normalize

from lowcoref.core.document import Corpus, Document, Documents, as_corpus
from lowcoref.core.exceptions import LowcorefError, warn
from lowcoref.core.printable import first_few
from lowcoref.core.projection import Alignment, align, project
from lowcoref.io import corefud
from lowcoref.io.format import ReadOptions
from lowcoref.io.naf import read_naf
from lowcoref.storage.files import MAX_FILE_BYTES, PathLike, read_bytes, read_start
from lowcoref.storage.inputs import Kind, note_input

# With less of both sides aligned than this, a layer is of another text.
_LEAST_ALIGNED = 0.8
_ARCHIVE = re.compile(r"\.(tar(\.\w+)?|tgz|txz|tbz2?)$", re.IGNORECASE)
_BACKUP = re.compile(r"(~|\.(bak|backup|orig|old|swp|tmp))$", re.IGNORECASE)
_NAF_ROOT = re.compile(rb"<[NK]AF\b")


@dataclass(frozen=True)
class _Layer:
    path: Path
    name: str
    document: Document
    ids: Sequence[str]
    """What the file calls each token."""


def attach_layers(corpus: Documents, folder: PathLike) -> Corpus:
    """Add lemmas, tags, dependencies, names, frames, roles and temporal links to documents.

    Parameters
    ----------
    corpus : Corpus, Document or list of Document
    folder : str or Path
        NAF or CoNLL-U files, searched recursively. A tar archive of NAF files works too, and so
        does one CoNLL-U file with a ``# newdoc id`` for each document.

    Returns
    -------
    Corpus
        The layers found take the place of a document's own. Documents whose file is missing or
        empty stay as they are, and are counted in a warning.

    Raises
    ------
    LowcorefError
        If no file matches any document, or a document's layer is broken or of another text.
    """
    documents = list(as_corpus(corpus))
    owners = _owners(documents)
    matched, attached = False, set()
    faults: dict[int, LowcorefError] = {}
    partial = []
    for layer in _layers(Path(folder), lambda name: bool(owners(name))):
        matched = True
        for i in owners(layer.name) if layer.ids else ():
            alignment = align(documents[i].words, layer.document.words)
            ours = sum(source is not None for source in alignment.sources)
            share = max(
                ours / max(len(alignment.sources), 1), len(alignment.targets) / len(layer.ids)
            )
            if share < _LEAST_ALIGNED:
                cause = _difference(documents[i], layer, alignment)
                faults[i] = LowcorefError(f"cannot be aligned with {cause}", layer.path)
                continue
            if ours < len(alignment.sources):
                partial.append(_difference(documents[i], layer, alignment))
            documents[i] = project(layer.document, documents[i], alignment)
            attached.add(i)
    if documents and not matched:
        raise LowcorefError(
            f"holds no NAF or CoNLL-U for any document; for {documents[0].name!r}, expected a file"
            f" such as {_stem(documents[0].name)}.naf or {_stem(documents[0].name)}.conllu",
            folder,
        )
    # Where documents share a name, a file need only fit one of them.
    for i in sorted(faults.keys() - attached):
        raise faults[i]
    if partial:
        warn(f"some tokens of {len(partial)} document(s) get no layers, as in {partial[0]}")
    if missing := [d.name for i, d in enumerate(documents) if i not in attached]:
        warn(
            f"{folder}: the layers of {len(missing)} of {len(documents)} documents are missing or"
            f" empty: {first_few(missing)}"
        )
    return Corpus(documents)


def _stem(name: str) -> str:
    return normalize("NFC", name).partition(".")[0]


def _owners(documents: Sequence[Document]) -> Callable[[str], list[int]]:
    """The function from a file's name to its documents. A whole name with dots in it wins."""
    whole, stems = defaultdict(list), defaultdict(list)
    for i, document in enumerate(documents):
        name = normalize("NFC", document.name).rpartition("/")[2]
        whole[name].append(i)
        stems[_stem(name)].append(i)

    def owners(name: str) -> list[int]:
        parts = normalize("NFC", name).split(".")
        starts = (".".join(parts[:count]) for count in range(len(parts), 1, -1))
        found = next((whole[start] for start in starts if start in whole), stems.get(parts[0], []))
        return found if parts[0] and not _BACKUP.search(name) else []

    return owners


def _difference(document: Document, layer: _Layer, alignment: Alignment) -> str:
    token = next((i for i, source in enumerate(alignment.sources) if source is None), None)
    other = next((i for i in range(len(layer.ids)) if i not in alignment.targets), None)
    causes = []
    if other is not None:
        word = layer.document.words[other]
        causes.append(f"the layer's token {layer.ids[other]} ({word[:40]!r}) is not in the text")
    if token is not None:
        causes.append(f"token {token} ({document.words[token][:40]!r}) is not in the layer")
    return f"document {document.name!r}: {', and '.join(causes)}"


def _layers(place: Path, wanted: Callable[[str], bool]) -> Iterator[_Layer]:
    if place.is_dir():
        for folder, folders, names in os.walk(place):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            for name in filter(wanted, sorted(names)):
                yield from _file(Path(folder, name), wanted)
    elif not place.is_file():
        raise LowcorefError("no such folder of layers", place)
    elif _ARCHIVE.search(place.name):
        yield from _archive(place, wanted)
    else:
        yield from (layer for layer in _file(place, wanted) if wanted(layer.name))


def _file(path: Path, wanted: Callable[[str], bool]) -> Iterator[_Layer]:
    if not path.is_file():
        return
    start = read_start(path)
    if not corefud.FORMAT.recognise(path, start) or not start.strip():
        yield from _naf(path, read_bytes(path) if start.strip() else b"")
        return
    assert corefud.FORMAT.read is not None
    found = list(corefud.FORMAT.read(path, ReadOptions())) or [Document(path.stem, (), ())]
    for document in found:
        if isinstance(document, LowcorefError):
            raise document
        ids = [
            f"{token} of sentence {sentence}"
            for sentence, (first, stop) in enumerate(document.sentence_spans, 1)
            for token in range(1, stop - first + 1)
        ]
        by_file = len(found) == 1 and wanted(path.name)
        yield _Layer(path, path.name if by_file else document.name, document, ids)


def _naf(path: Path, content: bytes) -> Iterator[_Layer]:
    """The layer, unless the file is something else that shares the document's name."""
    if not content.strip():
        yield _Layer(path, path.name, Document(path.stem, (), ()), ())
    elif path.suffix.lower() == ".naf" or _NAF_ROOT.search(content[:8192].replace(b"\0", b"")):
        yield _Layer(path, path.name, *read_naf(path, content))


def _archive(path: Path, wanted: Callable[[str], bool]) -> Iterator[_Layer]:
    """Entries are read in memory, so their names never reach the file system."""
    note_input(path, Kind.DOCUMENTS)
    try:
        with tarfile.open(path, "r|*") as archive:
            for entry in archive:
                name = PurePosixPath(entry.name).name
                if not entry.isfile() or not wanted(name):
                    continue
                if entry.size > MAX_FILE_BYTES:
                    raise LowcorefError(f"{name} is over {MAX_FILE_BYTES >> 20} MB", path)
                if name.lower().endswith(".conllu"):
                    raise LowcorefError("holds CoNLL-U; unpack it, and name the folder", path)
                if stream := archive.extractfile(entry):
                    yield from _naf(path / name, stream.read())
    except (tarfile.TarError, lzma.LZMAError, zlib.error, EOFError, OSError) as error:
        raise LowcorefError(f"cannot be read as a tar archive: {error}", path) from None
