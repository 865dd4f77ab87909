"""Named columns of a small table, as a text editor or a spreadsheet saves it.

The header settles the order of the columns. A table without one has just the wanted ones, in order.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from lowcoref.core.exceptions import LowcorefError
from lowcoref.io.lines import numbered_lines
from lowcoref.storage.tables import find_header, row_of

_DELIMITERS = "\t;,| "


def named_columns(
    path: Path, headings: Mapping[str, str], encoding: str = "utf-8"
) -> Iterator[tuple[int, list[str]]]:
    """Each row's line and wanted cells. ``headings`` has a pattern for each column's heading."""
    lines = [
        (number, line)
        for number, line in numbered_lines(path, encoding)
        if line.strip(_DELIMITERS + '"') and not line.lstrip().startswith(("#", "sep="))
    ]

    def places_in(row: list[str]) -> list[int]:
        places = [
            next((i for i, cell in enumerate(row) if re.fullmatch(pattern, cell.lower())), -1)
            for pattern in headings.values()
        ]
        return [] if -1 in places else places

    header = find_header(lines, _DELIMITERS, places_in, path)
    first = next((mark for mark in _DELIMITERS if lines and mark in lines[0][1]), " ")
    header_line, delimiter, names = header or (0, first, [])
    places = places_in(names)
    for number, line in lines:
        if number <= header_line:
            continue
        spaced = delimiter == " "
        row = (
            line.rsplit(None, len(headings) - 1)
            if spaced
            else row_of(line, delimiter, path, number)
        )
        wanted = [row[i] for i in places if i < len(row)] if places else row
        if len(wanted := list(filter(None, wanted))) != len(headings):
            raise LowcorefError(f"expected the columns {', '.join(headings)}", path, number)
        yield number, wanted
