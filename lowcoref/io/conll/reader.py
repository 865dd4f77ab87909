"""Cutting a CoNLL file into documents, sentences and cells."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise
from pathlib import Path

from lowcoref.document import Document, Layers, Source
from lowcoref.exceptions import LowcorefError, warn
from lowcoref.io.chains import with_distinct_chains
from lowcoref.io.conll.brackets import is_chain_cell, parse_chains
from lowcoref.io.conll.columns import layers_of, word_column
from lowcoref.io.format import ReadOptions, name_from
from lowcoref.io.limits import MAX_TOKENS, check_tokens
from lowcoref.io.lines import count_token_lines, split_at_spaces, text_with_line_feeds

BEGIN = re.compile(r"#\s*begin\s+document\b\s*(.*)", re.IGNORECASE)
_EDGE = re.compile(r"\n[ \t]*(#[ \t]*(?i:begin|end)[ \t]+(?i:document)\b[^\n]*)")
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
            if document := _document(block, path):
                yield document
        except LowcorefError as error:
            yield error


def _blocks(path: Path, encoding: str) -> Iterator[_Block]:
    """The lines of each document, and those between documents as blocks without a title."""
    text = "\n" + text_with_line_feeds(path, encoding)
    title, line, start = None, 0, 0
    for edge in _EDGE.finditer(text):
        yield _Block(title, line, text[start + 1 : edge.start()], ended=True)
        begin = BEGIN.match(edge[1])
        title = begin[1].strip() if begin else None
        line, start = line + text.count("\n", start, edge.end()), edge.end()
    yield _Block(title, line, text[start + 1 :], ended=False)


def _document(block: _Block, path: Path) -> Document | None:
    if len(block.text) > MAX_TOKENS:
        check_tokens(count_token_lines(block.text), path, block.line + 1)
    rows, lines, starts = _rows(block)
    if (
        block.title is None
        and all(len(row) == 1 for row in rows)
        and (block.line > 0 or block.ended)
    ):
        # Stray words between documents, such as the "null" that some Java programs print.
        return None
    if block.title is None and not rows:
        return None
    if block.title is not None and not block.ended:
        warn(
            f"{path}, line {block.line}: the document has no #end document; is the file cut short?"
        )
    _check_widths(rows, lines, starts, path)
    word = word_column(rows) if rows else 0
    chains = parse_chains([row[-1] for row in rows], lines, path)
    name, title = _name(block.title, path)
    words = tuple([row[word] for row in rows])
    if word == 0 and len(rows) > 3 and len(rows[0]) > 4 and len(set(words)) == 1:
        message = "no column holds the words; expected a document, a part, a number, then the word"
        raise LowcorefError(message, path, lines[0])
    text = "\n".join(map("\t".join, rows))
    source = Source(path, "conll", Kept(name, title, words, tuple(starts), text))
    layers = layers_of(rows, word) if rows else Layers()
    document = Document(name, words, tuple(starts), layers=layers, source=source)
    return with_distinct_chains(document, chains, path)


def _rows(block: _Block) -> tuple[list[list[str]], list[int], list[int]]:
    """The cells and the line of each token, and the first token of each sentence."""
    rows: list[list[str]] = []
    lines, starts = [], []
    texts = block.text.split("\n")
    sample = islice((text for text in texts if text.strip()[:1] not in ("", "#")), 20)
    others = [_cells(text.strip(" \t")) for text in sample]
    new_sentence = True
    for number, text in enumerate(texts, block.line + 1):
        row = text.split("\t")
        if " " in text or "" in row or len(row) == 1 or text[0] == "#":
            text = text.strip(" \t")
            if not text or text.isspace():
                new_sentence = True
                continue
            row = _cells(text)
            if text[0] == "#" and not _is_token(row, others):
                continue
        if new_sentence:
            starts.append(len(rows))
            new_sentence = False
        rows.append(row)
        lines.append(number)
    return rows, lines, starts


def _cells(text: str) -> list[str]:
    """Where tabs part the columns, a word may hold spaces."""
    if "\t" not in text:
        return split_at_spaces(text)
    cells = [cell.strip(" ") for cell in text.split("\t") if cell.strip(" ")]
    if (
        " " in cells[-1]
        or re.match(r"\S+ +\d+ +\d+( |$)|\d+ +\d+( |$)", cells[0] + " ")
        or (len(cells) > 2 and re.match(r"\d+ +\d+( |$)", cells[1]))
    ):
        return split_at_spaces(text)
    return cells


def _is_token(row: list[str], others: list[list[str]]) -> bool:
    """Whether a line that starts with # is a token, such as a hashtag, and not a comment."""
    if len(row) < 2 or not is_chain_cell(row[-1]):
        return False
    if not others:
        return len(row) > 4 and row[1].isdecimal() and row[2].isdecimal()
    model = others[0]
    alike = len(row) == len(model) and row[1].isdecimal() == model[1].isdecimal()
    return alike and word_column(others) == 0


def _check_widths(rows: list[list[str]], lines: list[int], starts: list[int], path: Path) -> None:
    """Columns may differ between sentences, as in OntoNotes, but a short row has lost a cell."""
    widths = Counter(map(len, rows))
    if len(widths) <= 1 and 1 not in widths:
        return
    least = max(min(widths.most_common(1)[0][0], 5), 2)
    for start, stop in pairwise([*starts, len(rows)]):
        usual = Counter(map(len, rows[start:stop])).most_common(1)[0][0]
        for row, line in zip(rows[start:stop], lines[start:stop], strict=True):
            if len(row) != usual or len(row) < least:
                advice = "if a word holds a space, part the columns with tabs"
                if len(row) < max(usual, least):
                    advice = "a token needs its word, and - or its brackets in the last column"
                message = f"has {len(row)} column(s) where {max(usual, least)} belong; {advice}"
                raise LowcorefError(message, path, line)


def _name(title: str | None, path: Path) -> tuple[str, str | None]:
    """The name, and the title if it gave one. Part 0 of ``(x)`` is ``x``, and part 2 is ``x_2``."""
    name, part = title or "", 0
    if match := _TITLE.fullmatch(name[:1000]):
        name, part = (match[1] or match[3] or "").strip(" "), int(match[2] or match[4] or 0)
    if name in ("", "__"):
        name, title = name_from(path), None
    return f"{name}_{part}" if part else name, title
