"""What the formats with one token a line share."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

from lowcoref.storage.files import text_blocks

TOKEN_LINE = re.compile(r"^[ \t]*[^# \t\n]", re.MULTILINE)
_BLANKS = frozenset({"", "-", "_", "*"})


def text_with_line_feeds(path: Path, encoding: str) -> str:
    """A file's text with LF for each CRLF or CR. No other character ends a line."""
    return "".join(_runs_of_lines(path, encoding))


def _runs_of_lines(path: Path, encoding: str) -> Iterator[str]:
    """`text_with_line_feeds` in parts, each of which but the last ends a line."""
    waiting: list[str] = []
    for block in text_blocks(path, encoding):
        # A CR at the block's end may be the start of a CRLF.
        if stop := max(block.rfind("\n"), block.rstrip("\r").rfind("\r")) + 1:
            yield _with_line_feeds("".join([*waiting, block[:stop]]))
            waiting = []
        waiting.append(block[stop:])
    yield _with_line_feeds("".join(waiting))


def _with_line_feeds(text: str) -> str:
    if "\r" in text:
        # CR CR LF is what Windows makes of a CRLF that is written in text mode.
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    # Files that were joined with cat keep their byte-order marks.
    return text.replace("\n\ufeff", "\n").removeprefix("\ufeff")


def sections(path: Path, encoding: str, boundary: re.Pattern[str]) -> Iterator[tuple[int, str]]:
    """A file's text in large parts, each with its first line, so that it is never held whole.

    A part ends where some match of ``boundary`` does, which must be at the start of a line.
    """
    line, waiting = 1, list[str]()
    for run in filter(None, _runs_of_lines(path, encoding)):
        before = waiting[-1][-2:] if waiting else ""
        if waiting and (found := boundary.search(before + run)) and found.end() >= len(before):
            text = "".join([*waiting, run[: found.end() - len(before)]])
            yield line, text
            line, waiting, run = line + text.count("\n"), [], run[found.end() - len(before) :]
        waiting.append(run)
    yield line, "".join(waiting)


def numbered_lines(path: Path, encoding: str) -> Iterator[tuple[int, str]]:
    """Each line with its number, without holding them all."""
    runs = filter(None, _runs_of_lines(path, encoding))
    return enumerate(chain.from_iterable(run.removesuffix("\n").split("\n") for run in runs), 1)


def pieces(text: str, size: int) -> Iterator[str]:
    """Runs of whole lines, of about ``size`` characters, without the line feeds between runs."""
    start = 0
    while (stop := text.find("\n", start + size)) >= 0:
        yield text[start:stop]
        start = stop + 1
    yield text[start:]


def count_token_lines(text: str) -> int:
    """The lines that are neither blank nor comments, without making a list of them."""
    return sum(1 for _ in TOKEN_LINE.finditer(text))


def leading_lines(start: str) -> list[str]:
    """The first lines that are not blank, for telling a format. The last may be cut short."""
    lines = islice(re.finditer(r"[^\s\ufeff][^\r\n]*", start), 200)
    return [line[0].rstrip() for line in lines]


def split_at_spaces(line: str) -> list[str]:
    """Split at spaces and tabs alone: a no-break space is part of its word."""
    return list(filter(None, line.replace("\t", " ").split(" ")))


def layer(column: Sequence[str], blank: str) -> tuple[str, ...] | None:
    """A column with ``""`` for each ``blank``, or None if it has nothing but blanks."""
    if _BLANKS.issuperset(column):
        return None
    # Equal values come to share one string, which saves most of a corpus's memory.
    return tuple(map({blank: ""}.setdefault, column, column))
