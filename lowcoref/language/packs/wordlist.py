"""One table or word list of a pack, as a text editor or a spreadsheet saves it.

The header row is the first with a cell ``word``, and settles the delimiter. What stands above it
is a title. A list with no other column may leave the header out.
"""

from __future__ import annotations

import csv
import difflib
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path

from lowcoref.core.exceptions import LowcorefError, warn
from lowcoref.language.packs.entry import Entry
from lowcoref.language.packs.schema import LONGEST_ENTRY, cells_of, entry_of, phrase_key, spellings
from lowcoref.storage.files import read_text
from lowcoref.storage.inputs import Kind
from lowcoref.storage.tables import find_header, row_of

_DELIMITERS = ",;\t"
_WORD = "word"
_TICK, _NOTE = "tick", "note"
_REFUSALS = ("no", "n", "false", "0", "-")
_REMARKS = ("note", "comment", "remark")
# A spreadsheet would run a cell that starts like a formula, and we would skip it as a comment.
_NEEDS_APOSTROPHE = re.compile(r"'*[=+\-@#`]")


def read_pack_text(path: Path) -> str:
    try:
        return read_text(path, kind=Kind.PACK)
    except LowcorefError as error:
        # --encoding is for the corpus, and does not reach a pack.
        advice = r"name its encoding with --encoding|save it as UTF-8, or pass --encoding \S+"
        raise LowcorefError(re.sub(advice, "save it as UTF-8", str(error))) from None


def read_table(path: Path, columns: Sequence[str], ticks: bool = True) -> dict[str, Entry]:
    """Each row's entry, under every key that its word can have in a text.

    Without ``ticks``, as in format 1, a column ``tick`` means nothing.
    """
    text = read_pack_text(path)
    delimiter, header_line, header = _header(text, path, columns, ticks)
    written: dict[str, tuple[Entry, int]] = {}
    respelt: dict[str, Entry] = {}
    rows = [
        (line, row)
        for line, row in _rows(text, delimiter, path)
        if line > header_line and not (len(header) > 1 and _names(row) == header)
    ]
    for line, row in _ticked(rows, header, columns) if ticks and _TICK in header else rows:
        try:
            word, entry = _parse(row, header, columns)
        except ValueError as error:
            raise LowcorefError(str(error), path, line) from None
        earlier, earlier_line = written.setdefault(phrase_key(word), (entry, line))
        if earlier != entry:
            raise LowcorefError(
                f"{word!r} is also on line {earlier_line}, with other values; keep one row, and"
                " leave empty what can be either",
                path,
                line,
            )
        respelt |= dict.fromkeys(spellings(word), entry)
    return respelt | {key: entry for key, (entry, _) in written.items()}


def table_text(entries: Mapping[str, Entry], columns: Sequence[str]) -> str:
    """CSV that `read_table` reads back."""
    rows = ([key, *(cells_of(e).get(c, "") for c in columns)] for key, e in sorted(entries.items()))
    return _csv([[_WORD, *columns], *rows])


def checklist_text(words: Iterable[tuple[str, str]], columns: Sequence[str], ticked: bool) -> str:
    """A table of candidates, each with a note, of which only the ticked ones are read."""
    rows = ([word, "x" * ticked, note, *[""] * len(columns)] for word, note in words)
    return _csv([[_WORD, _TICK, _NOTE, *columns], *rows])


def _csv(rows: Iterable[Sequence[str]]) -> str:
    """The byte-order mark tells a spreadsheet that it is UTF-8."""
    buffer = io.StringIO()
    writer = csv.writer(buffer, lineterminator="\n")
    for row in rows:
        writer.writerow(["'" * bool(_NEEDS_APOSTROPHE.match(cell)) + cell for cell in row])
    return "\ufeff" + buffer.getvalue()


def _ticked(
    rows: Sequence[tuple[int, list[str]]], header: Sequence[str], columns: Sequence[str]
) -> Iterator[tuple[int, list[str]]]:
    """A row that a person filled in, or added among the noted ones, counts as ticked."""
    named = [dict(zip(header, row, strict=False)) for _, row in rows]
    noted = 2 * sum(bool(cells.get(_NOTE)) for cells in named) > len(rows)
    for row, cells in zip(rows, named, strict=True):
        tick, added = cells.get(_TICK, "").casefold(), noted and not cells.get(_NOTE)
        if tick not in _REFUSALS and (tick or added or any(map(cells.get, columns))):
            yield row


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that are neither blank nor comments, with their numbers."""
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        if line.strip() and not line.lstrip('\ufeff \t"').startswith(("#", "```")):
            yield number, line.lstrip("\ufeff")


def _rows(text: str, delimiter: str, path: Path) -> Iterator[tuple[int, list[str]]]:
    """The rows that hold something, and their lines."""
    for number, line in _lines(text):
        row = row_of(line, delimiter, path, number)
        if any("\n" in cell for cell in row):
            raise LowcorefError(
                "has a quotation mark that the line does not close; keep each row on one line",
                path,
                number,
            )
        if row:
            yield number, row


def _names(row: Sequence[str]) -> list[str]:
    return [phrase_key(cell).removeprefix("semantic").strip(" _") for cell in row]


def _header(
    text: str, path: Path, columns: Sequence[str], ticks: bool
) -> tuple[str, int, list[str]]:
    """The delimiter, the header's line and the names in it."""
    # In a plain list, a later "word" is an entry.
    depth = 1 if not columns and path.suffix.lower() == ".txt" else None
    delimiters = sorted(_DELIMITERS, key=text.count, reverse=True)
    lines = (each for each in _lines(text) if each[1].strip(_DELIMITERS + " \n"))
    found = find_header(islice(lines, depth), delimiters, lambda row: _WORD in _names(row), path)
    if not found:
        first = next(_rows(text, ",", path), None)
        if columns and first:
            raise LowcorefError(
                f"has no header; start the table with the row {','.join([_WORD, *columns])}",
                path,
                first[0],
            )
        return delimiters[0], 0, [_WORD]
    names = _names(found.cells)
    _check_columns(names, [_WORD, *columns, *[_TICK] * ticks], path, found.line)
    return found.delimiter, found.line, names


def _check_columns(names: Sequence[str], allowed: Sequence[str], path: Path, line: int) -> None:
    for name in filter(None, names):
        if name in allowed:
            if names.count(name) > 1:
                raise LowcorefError(f"has the column {name!r} twice; remove one", path, line)
        elif close := difflib.get_close_matches(name, [a for a in allowed if a not in names], 1):
            raise LowcorefError(f"has no column {name!r}; rename it {close[0]}", path, line)
        elif name.removesuffix("s") not in _REMARKS:
            read = ", ".join(allowed)
            warn(f"{path}, line {line}: the column {name!r} is not read, only {read}")


def _parse(row: Sequence[str], header: Sequence[str], columns: Sequence[str]) -> tuple[str, Entry]:
    cells = {}
    for position, cell in enumerate(row):
        name = header[position] if position < len(header) else ""
        if cell and not name:
            raise ValueError(
                f"{cell!r} is in no column of the header; write one entry a row, and put a cell"
                " that holds the delimiter in quotation marks"
            )
        if name == _WORD or name in columns:
            cells[name] = cell[1:] if cell[:1] == "'" and _NEEDS_APOSTROPHE.match(cell) else cell
    word = cells.pop(_WORD, "")
    if not word:
        raise ValueError("the row has no word; fill it in or remove the row")
    if "??" in word and not any(map(str.isalnum, word)):
        raise ValueError(f"the letters of {word!r} were lost in saving; save the file as UTF-8")
    if len(word.split()) > LONGEST_ENTRY:
        raise ValueError(f"an entry has at most {LONGEST_ENTRY} words; write one entry a row")
    return word, entry_of(cells)
