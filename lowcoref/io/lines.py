"""What the formats with one token a line share."""

from __future__ import annotations

import io
from collections.abc import Iterator, Sequence
from pathlib import Path

from lowcoref.files import read_text

_BLANKS = {"", "-", "_", "*"}


def numbered_lines(path: Path, encoding: str) -> Iterator[tuple[int, str]]:
    """Each line with its number. A line ends at LF, CRLF or CR, and at nothing else."""
    content = io.BytesIO(read_text(path, encoding).encode("utf-8", "surrogatepass"))
    stream = io.TextIOWrapper(content, "utf-8", "surrogatepass", newline=None)
    for number, line in enumerate(stream, 1):
        # Files that were joined with cat keep their byte-order marks.
        yield number, line.rstrip("\n").removeprefix("\ufeff")


def split_at_spaces(line: str) -> list[str]:
    """Split at spaces and tabs alone: a no-break space is part of its word."""
    return list(filter(None, line.replace("\t", " ").split(" ")))


def layer(column: Sequence[str], blank: str) -> tuple[str, ...] | None:
    """A column with ``""`` for each ``blank``, or None if it has nothing but blanks."""
    values = {value: value for value in column}
    if values.keys() <= _BLANKS:
        return None
    # Equal values come to share one string, which saves most of a corpus's memory.
    values[blank] = ""
    return tuple(map(values.__getitem__, column))
