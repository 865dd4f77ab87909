"""Documents as CorefUD.

A document that came from CoNLL-U with its chains unchanged is written line for line. With other
chains it keeps all but the old coreference marks. A file has one ``global.Entity``, which is its
first document's, and an entity id is not used in two documents unless one input file did so.
"""

from __future__ import annotations

import re
import tempfile
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from lowcoref.core.document import Document, EmptyNode, kept_by_reader, read_as
from lowcoref.core.exceptions import warn
from lowcoref.io.chains import same_annotation
from lowcoref.io.corefud.entities import ID_FIELDS, STANDARD_FIELDS
from lowcoref.io.corefud.marks import add_marks
from lowcoref.io.corefud.reader import GLOBAL_ENTITY, NEWDOC, Kept
from lowcoref.io.corefud.rows import completed, kept_rows, new_rows, with_enhanced_graph
from lowcoref.io.corefud.sentence_ids import default_ids, sentence_ids
from lowcoref.io.losses import Losses

_MISC_ITEM = re.compile(
    r"(?<=[\t|])(Entity|Bridge|SplitAnte)=([^|\t\n]*)(?=[^\t\n]*$)", re.MULTILINE
)
_ID_IN_ENTITY = re.compile(r"(?<=\()[^-()\[]+|(?:^|(?<=\)))[^-()\[]+")
_ID_IN_RELATION = re.compile(r"(?:^|(?<=[,<]))[^,<:]+")


@dataclass
class _File:
    """What the documents of one output file share."""

    fields: tuple[str, ...]
    declared: bool = False
    origins: dict[str, Path | None] = field(default_factory=dict)
    """The input that each entity id came from, or None for one that we made."""
    sentence_ids: set[str] = field(default_factory=set)
    has_new_nodes: bool = False
    serial: Iterator[int] = field(default_factory=lambda: count(1))

    def ids_of_sentences(self, document: Document, number: int) -> list[str]:
        """The document's own if no other has used them, and else new ones."""
        ids, prefix = sentence_ids(document), f"d{number}"
        while not ids or len(set(ids) - self.sentence_ids) < len(ids):
            ids = default_ids(prefix, max(len(document.sentence_starts), 1))
            prefix += "b"
        self.sentence_ids.update(ids)
        return ids

    def new_ids(self) -> Iterator[str]:
        if "eid" not in self.fields:
            yield from map(str, count(1))  # GRP ids count within a document.
        for number in self.serial:
            if f"e{number}" not in self.origins:
                self.origins[f"e{number}"] = None
                yield f"e{number}"


def write_corefud(documents: Iterable[Document], path: Path) -> None:
    losses = Losses("corefud")
    file, unnormalised = None, 0
    with path.open("w", encoding="utf-8", newline="\n") as stream:
        for number, document in enumerate(documents, 1):
            kept = _kept(document)
            if file is None:
                usable = kept is not None and any(name in ID_FIELDS for name in kept.fields)
                file = _File(kept.fields if kept and usable else STANDARD_FIELDS)
            text = _body(document, kept, number, file, losses)
            text = "\n".join(_with_header(text, document, file, losses)).rstrip("\n")
            # CoNLL-U has no empty sentence, so a document without words is only its comments.
            stream.write(text + ("\n\n" if document.words else "\n"))
            unnormalised += not unicodedata.is_normalized("NFC", text)
    if file and file.has_new_nodes:
        _add_enhanced_graphs(path)
    if unnormalised:
        warn(
            f"{unnormalised} document(s) are not in Unicode's NFC form. Their text is kept,"
            " so the UD validator needs --exclude unicode-normalization"
        )
    losses.report()


def _add_enhanced_graphs(path: Path) -> None:
    """An empty node hangs in the enhanced graph, which UD then wants of every sentence."""
    with tempfile.TemporaryFile("w+", encoding="utf-8", newline="\n") as copy:
        with path.open(encoding="utf-8", newline="\n") as stream:
            copy.writelines(map(with_enhanced_graph, stream))
        copy.seek(0)
        with path.open("w", encoding="utf-8", newline="\n") as stream:
            stream.writelines(copy)


def _kept(document: Document) -> Kept | None:
    kept = kept_by_reader(document)
    tokens = (document.words, document.sentence_starts)
    return kept if isinstance(kept, Kept) and (kept.words, kept.sentence_starts) == tokens else None


def _body(document: Document, kept: Kept | None, number: int, file: _File, losses: Losses) -> str:
    if kept and read_as(document, "conllup"):
        ids = file.ids_of_sentences(document, number)
        kept = replace(kept, text=completed(kept.text, document, ids))
    if kept and document.source and same_annotation(document, kept.chains):
        if kept.fields == file.fields:
            return _with_free_ids(kept.text, document.source.path, file)
        relations = sum(item[1] != "Entity" for item in _MISC_ITEM.finditer(kept.text))
        losses.add(
            "Bridge or SplitAnte mark(s) under another global.Entity were left out", relations
        )
    rows = (
        kept_rows(kept.text, document, losses)
        if kept
        else new_rows(document, file.ids_of_sentences(document, number), losses)
    )
    nodes = {node for node in rows.nodes if isinstance(node, EmptyNode)}
    file.has_new_nodes |= bool(nodes.difference(kept.empty_nodes if kept else ()))
    add_marks(rows, document, file.fields, file.new_ids(), losses)
    return "\n".join(map("\t".join, rows.lines))


def _with_free_ids(text: str, origin: Path, file: _File) -> str:
    """Give a new id to each entity whose id another input has already used."""
    if file.fields[0] != "eid":
        return text
    renamed: dict[str, str] = {}
    fresh = file.new_ids()

    def rename(match: re.Match[str]) -> str:
        if match[0] not in renamed:
            taken = file.origins.setdefault(match[0], origin) != origin
            renamed[match[0]] = next(fresh) if taken else match[0]
        return renamed[match[0]]

    def rewrite(item: re.Match[str]) -> str:
        pattern = _ID_IN_ENTITY if item[1] == "Entity" else _ID_IN_RELATION
        return f"{item[1]}={pattern.sub(rename, item[2])}"

    return _MISC_ITEM.sub(rewrite, text)


def _with_header(text: str, document: Document, file: _File, losses: Losses) -> list[str]:
    """The lines, with the document's name and the file's ``global.Entity`` where they lack them."""
    lines = text.split("\n")
    at = next((i for i, line in enumerate(lines) if NEWDOC.match(line)), None)
    if at is None:
        at = int(lines[0].startswith("# global.columns"))
        lines.insert(at, "# newdoc")
    newdoc = NEWDOC.match(lines[at])
    if not (newdoc and newdoc[1]) or newdoc[1].strip(" \t") != document.name:
        cell = losses.cell(document.name)
        lines[at] = f"# newdoc id = {losses.mended(cell, cell.lstrip() or '_')}"
    declaration = f"# global.Entity = {'-'.join(file.fields)}"
    for index, line in enumerate(lines):
        if declared := GLOBAL_ENTITY.match(line):
            standard = "global.Entity" in line and declared[1] == "-".join(file.fields)
            lines[index] = line if standard else declaration
            file.declared = True
    if not file.declared and (document.chains or not _kept(document)):
        lines.insert(at + 1, declaration)
        file.declared = True
    return lines
