"""Cutting a document's lines into sentences and columns.

Most files have one tab between cells and the same columns throughout, and are cut in bulk. Any
other is cut line by line, where spaces may part the cells and comments may stand between tokens.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate, islice, pairwise
from pathlib import Path

from lowcoref.core.exceptions import LowcorefError
from lowcoref.io.conll.brackets import is_chain_cell
from lowcoref.io.conll.columns import Columns, word_column
from lowcoref.io.lines import pieces, split_at_spaces

_Rows = list[list[str]]
_BRACKET = re.compile(r"\(\w|\w\)")
_PIECE = 2**17


@dataclass(frozen=True)
class Cells:
    columns: Columns
    """Those that every token has. The last is each line's last cell."""
    sentence_starts: tuple[int, ...]
    text: str
    """Every cell, parted by tabs and line feeds."""
    line_of: Callable[[int], int]
    """A token's line in the file."""


def cut_in_bulk(text: str, first_line: int) -> Cells | None:
    """None unless the text is regular."""
    sentences = text.strip("\n").split("\n\n")
    body = "\n".join(sentences)
    if " " in body or body.startswith("#") or ("#" in body and "\n#" in body):
        return None
    width = body.partition("\n")[0].count("\t") + 1
    columns: _Rows = [[] for _ in range(width)]
    values: dict[str, str] = {}
    for piece in pieces(body, _PIECE):
        # Each line feed becomes a cell. They line up only if all lines have the same width.
        cells = (piece.replace("\n", "\t\n\t") + "\t\n").split("\t")
        ends = ["\n"] * (piece.count("\n") + 1)
        if width < 2 or cells[width :: width + 1] != ends or not all(cells):
            return None
        if len(body) > _PIECE:
            # Equal cells come to share one string, so that a book's do not all stay in memory.
            cells = list(map(values.setdefault, cells, cells))
        for place, column in enumerate(columns):
            column += cells[place :: width + 1]
    sizes = [sentence.count("\n") + 1 for sentence in sentences]
    starts = tuple(accumulate(sizes[:-1], initial=0))
    return Cells(columns, starts, body, lambda token: _rows(text, first_line)[1][token])


def cut_by_line(text: str, first_line: int, path: Path) -> Cells:
    rows, lines, starts = _rows(text, first_line)
    if "\t" in text:
        rows = _with_last_cells(rows)
    _check_widths(rows, lines, starts, path)
    rows = _with_whole_name(rows, starts)
    if rows and "\t\t" in text:
        texts = text.split("\n")
        rows = _with_empty_columns(rows, [texts[n - first_line] for n in lines], path, lines[0])
    return Cells(_columns(rows), tuple(starts), "\n".join(map("\t".join, rows)), lines.__getitem__)


def widest_row(text: str) -> int:
    return max(map(len, _rows(text, 1)[0]), default=0)


def _columns(rows: _Rows) -> Columns:
    return [*list(zip(*rows, strict=False))[:-1], [row[-1] for row in rows]]


def _rows(block: str, first_line: int) -> tuple[_Rows, list[int], list[int]]:
    """The cells and the line of each token, and the first token of each sentence."""
    rows: _Rows = []
    lines, starts = [], []
    texts = block.split("\n")
    sample = islice((text for text in texts if text.strip()[:1] not in ("", "#")), 20)
    others = [_cells(text.strip(" \t")) for text in sample]
    new_sentence = True
    for number, text in enumerate(texts, first_line):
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


def _is_token(row: list[str], others: _Rows) -> bool:
    """Whether a line that starts with # is a token, such as a hashtag, and not a comment."""
    if len(row) < 2 or not is_chain_cell(row[-1]):
        return False
    if not others:
        return len(row) > 4 and row[1].isdecimal() and row[2].isdecimal()
    model = others[0]
    alike = len(row) == len(model) and row[1].isdecimal() == model[1].isdecimal()
    return alike and word_column(_columns(others)) == 0


def _with_last_cells(rows: _Rows) -> _Rows:
    """In LitBank, a token with no mention has an empty last cell, and so one cell fewer."""
    shapes = {(len(row), bool(_BRACKET.search(row[-1]))) for row in rows}
    width = max(map(len, rows), default=0)
    if shapes != {(width, True), (width - 1, False)}:
        return rows
    return [row if len(row) == width else [*row, "-"] for row in rows]


def _check_widths(rows: _Rows, lines: list[int], starts: list[int], path: Path) -> None:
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


def _with_whole_name(rows: _Rows, starts: list[int]) -> _Rows:
    """Join the cells of a document's name that has spaces in it.

    Such a name and the part are the same on every line, and the tokens' numbers follow them.
    """
    width = min(map(len, rows), default=0)
    varying = (c for c in range(width) if any(row[c] != rows[0][c] for row in rows))
    number = next(varying, width)
    if not (2 < number < width - 2 and len(rows) > len(starts) and rows[0][number - 1].isdecimal()):
        return rows
    for start, stop in pairwise([*starts, len(rows)]):
        cells = [row[number] for row in rows[start:stop]]
        first = int(cells[0][:9]) if cells[0].isdecimal() else -1
        if cells != [str(first + step) for step in range(len(cells))]:
            return rows
    return [["_".join(row[: number - 1]), *row[number - 1 :]] for row in rows]


def _with_empty_columns(rows: _Rows, texts: Sequence[str], path: Path, line: int) -> _Rows:
    """Put back the columns that are empty on every line, so that the later ones keep their places.

    Doubled tabs may also just align the cells. They are taken so unless every line has them in
    the same places, and single tabs elsewhere.
    """
    spaced = [text.strip(" \t").split("\t") for text in texts]
    empty = [not cell for cell in spaced[0]]
    if (
        not any(empty)
        or all(a or b for a, b in pairwise(empty))
        or any([not cell for cell in row] != empty for row in spaced)
        or any(len(row) != empty.count(False) for row in rows)
    ):
        return rows

    def filled(blank: str) -> _Rows:
        return [[cell.strip(" ") or blank for cell in row] for row in spaced]

    word, first_empty = word_column(_columns(filled("?"))), empty.index(True)
    if word == first_empty:
        raise LowcorefError(
            f"column {word + 1}, where the word belongs, is empty on every line; fill in the words"
            " (or - for each), or remove the doubled tab",
            path,
            line,
        )
    if word > first_empty or word != word_column(_columns(rows)):
        return rows
    return filled("_" if word == 1 else "-")
