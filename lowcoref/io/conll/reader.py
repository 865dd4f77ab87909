"""A CoNLL file's documents."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from lowcoref.core.document import Document, Source
from lowcoref.core.exceptions import LowcorefError, warn
from lowcoref.io.chains import with_distinct_chains
from lowcoref.io.conll.brackets import parse_chains
from lowcoref.io.conll.cells import cut_by_line, cut_in_bulk, widest_row
from lowcoref.io.conll.columns import layers_of, word_column
from lowcoref.io.format import ReadOptions, name_from
from lowcoref.io.limits import MAX_TOKENS, check_tokens
from lowcoref.io.lines import count_token_lines, sections

BEGIN = re.compile(r"#\s*begin\s+document\b\s*(.*)", re.IGNORECASE)
_EDGE = re.compile(r"\n[ \t]*(#[ \t]*(?i:begin|end)[ \t]+(?i:document)\b[^\n]*)")
_BEFORE_BEGIN = re.compile(r"\n(?=[ \t]*#[ \t]*begin[ \t]+document\b)", re.IGNORECASE)
_TITLE = re.compile(r"\((.*)\)\s*(?:;\s*(?:part\s+(\d{1,9})|[^()]*))?|(.*?);\s*part\s+(\d{1,9})")


@dataclass(frozen=True)
class Kept:
    """A document's title and columns."""

    name: str
    title: str | None
    """None where the name came from the file's name."""
    words: tuple[str, ...]
    sentence_starts: tuple[int, ...]
    rows: str
    """Cells parted by tabs and rows by line feeds: one string takes far less memory than many."""


@dataclass(frozen=True)
class _Block:
    title: str | None
    line: int
    """The line of the title, or of the last #end document. The text begins on the next."""
    text: str
    ended: bool


def read_conll(path: Path, options: ReadOptions) -> Iterator[Document | LowcorefError]:
    for block in _blocks(path, options.encoding):
        try:
            if document := _document(block, path, options):
                yield document
        except LowcorefError as error:
            yield error


def _blocks(path: Path, encoding: str) -> Iterator[_Block]:
    """The lines of each document, and those between documents as blocks without a title."""
    title, line, rest = None, 0, ""
    for _, section in sections(path, encoding, _BEFORE_BEGIN):
        text, start = (rest or "\n") + section, 0
        for edge in _EDGE.finditer(text):
            yield _Block(title, line, text[start + 1 : edge.start()], ended=True)
            begin = BEGIN.match(edge[1])
            title = begin[1].strip() if begin else None
            line, start = line + text.count("\n", start, edge.end()), edge.end()
        rest = text[start:]
    yield _Block(title, line, rest[1:], ended=False)


def _document(block: _Block, path: Path, options: ReadOptions) -> Document | None:
    first_line = block.line + 1
    if block.text.count("\n") >= MAX_TOKENS:
        check_tokens(count_token_lines(block.text), path, first_line)
    cells = cut_in_bulk(block.text, first_line)
    if cells is None:
        if block.title is None and _is_stray(block):
            return None
        cells = cut_by_line(block.text, first_line, path)
    if block.title is not None and not block.ended:
        warn(
            f"{path}, line {block.line}: the document has no #end document; is the file cut short?"
        )
    columns, starts = cells.columns, cells.sentence_starts
    word = word_column(columns)
    chains = parse_chains(columns[-1], cells.line_of, path)
    name, title = _name(block.title, path)
    words = tuple(columns[word])
    if word == 0 and len(words) > 3 and len(columns) > 4 and len(set(words)) == 1:
        message = "no column holds the words; expected a document, a part, a number, then the word"
        raise LowcorefError(message, path, cells.line_of(0))
    source = Source(path, "conll", Kept(name, title, words, starts, cells.text))
    document = Document(name, words, starts, layers=layers_of(columns, word), source=source)
    return with_distinct_chains(document, chains, path, options)


def _is_stray(block: _Block) -> bool:
    """Nothing, or lone words between documents, such as the "null" of some Java programs."""
    between = block.line > 0 or block.ended
    return widest_row(block.text) <= (1 if between else 0)


def _name(title: str | None, path: Path) -> tuple[str, str | None]:
    """The name, and the title if it gave one. Part 0 of ``(x)`` is ``x``, and part 2 is ``x_2``."""
    name, part = title or "", 0
    if match := _TITLE.fullmatch(name[:1000]):
        name, part = (match[1] or match[3] or "").strip(" "), int(match[2] or match[4] or 0)
    if name in ("", "__"):
        name, title = name_from(path), None
    return f"{name}_{part}" if part else name, title
