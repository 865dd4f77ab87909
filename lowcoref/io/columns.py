"""Named columns of a small table, as a text editor or a spreadsheet saves it.

The header settles the delimiter and the order of the columns, and what stands above it is a title.
A table without a header has just the wanted columns, in order.
"""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from lowcoref.core.exceptions import LowcorefError
from lowcoref.io.lines import numbered_lines

_DELIMITERS = "\t;,| "
_LONGEST_TITLE = 20


def named_columns(
    path: Path, headings: Mapping[str, str], encoding: str = "utf-8"
) -> Iterator[tuple[int, list[str]]]:
    """Each row's line and wanted cells. ``headings`` has a pattern for each column's heading."""
    lines = [
        (number, line)
        for number, line in numbered_lines(path, encoding)
        if line.strip(_DELIMITERS + '"') and not line.lstrip().startswith(("#", "sep="))
    ]
    try:
        first, delimiter, places = _header(lines, headings)
        for number, line in lines[first:]:
            cells = _cells(line, delimiter, len(headings))
            wanted = [cells[i] for i in places if i < len(cells)] if places else cells
            if len(wanted := list(filter(None, wanted))) != len(headings):
                raise LowcorefError(f"expected the columns {', '.join(headings)}", path, number)
            yield number, wanted
    except csv.Error as error:
        raise LowcorefError(f"is not a table: {error}", path) from None


def _header(
    lines: list[tuple[int, str]], headings: Mapping[str, str]
) -> tuple[int, str, list[int]]:
    """The first row of values, the delimiter, and the place of each column if there is a header."""
    for at, (_, line) in enumerate(lines[:_LONGEST_TITLE]):
        for delimiter in _DELIMITERS:
            cells = [cell.lower() for cell in _cells(line, delimiter, len(headings))]
            places = [
                next((i for i, cell in enumerate(cells) if re.fullmatch(pattern, cell)), -1)
                for pattern in headings.values()
            ]
            if -1 not in places:
                return at + 1, delimiter, places
    return 0, next((mark for mark in _DELIMITERS if lines and mark in lines[0][1]), " "), []


def _cells(line: str, delimiter: str, count: int) -> list[str]:
    if delimiter == " ":
        return line.rsplit(None, count - 1)
    row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip() for cell in row]
