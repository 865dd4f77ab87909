"""CSV as a text editor or a spreadsheet saves it.

The header row settles the delimiter, and what stands above it is a title.
"""

from __future__ import annotations

import csv
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from lowcoref.core.exceptions import LowcorefError

LONGEST_TITLE = 20
FORMULA = re.compile(r"'*(\s*[=+\-@＝＋－＠]|[\t\r])")


class Header(NamedTuple):
    line: int
    delimiter: str
    cells: list[str]


def find_header(
    lines: Iterable[tuple[int, str]],
    delimiters: Iterable[str],
    is_header: Callable[[list[str]], object],
    path: Path,
) -> Header | None:
    """The first of the numbered lines that some delimiter cuts into a header.

    The delimiter that gives the most cells is taken, and among equals the first.
    """
    for number, line in islice(lines, LONGEST_TITLE):
        rows = [Header(number, mark, row_of(line, mark, path, number)) for mark in delimiters]
        if headers := [row for row in rows if is_header(row.cells)]:
            return max(headers, key=lambda header: len(header.cells))
    return None


def row_of(line: str, delimiter: str, path: Path, number: int) -> list[str]:
    """The cells of one line, without spaces around them or empty cells at the end."""
    try:
        row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error as error:
        raise LowcorefError(f"is not a row of a table: {error}", path, number) from None
    # A line end stays: it shows a quotation mark that was not closed.
    row = [cell if "\n" in cell else cell.strip() for cell in row]
    while row and not row[-1]:
        row.pop()
    return row


def spreadsheet_cell(text: str) -> str:
    """Text that a spreadsheet shows and does not run: a would-be formula gets an apostrophe."""
    return f"'{text}" if FORMULA.match(text) else text


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    # Without the byte-order mark, Excel takes the file for a legacy encoding.
    with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as stream:
        table = csv.writer(stream)
        table.writerow(header)
        for row in rows:
            table.writerow(spreadsheet_cell(v) if isinstance(v, str) else v for v in row)
