"""A TSV file's text, tokens and columns, with offsets in Unicode characters.

The file has a row for each token (``1-3``), and one for each part of a token at which some span
begins or ends (``1-3.1``). Its offsets count UTF-16 units, and it lacks the text between sentences.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from lowcoref.core.characters import visible
from lowcoref.core.exceptions import LowcorefError, warn
from lowcoref.io.limits import check_tokens
from lowcoref.io.webanno import HEADER
from lowcoref.io.webanno.escapes import unescaped, units_of

_LAYER = re.compile(r"#T_(SP|CH|RL)=([^|]+)\|?(.*)")
_ROW = re.compile(r"\d+-\d+(\.\d+)?\t(\d{1,10})-(\d{1,10})\t")
_LONGEST_GAP = 1000


@dataclass(frozen=True)
class Layer:
    kind: str
    """``SP`` for spans, ``CH`` for chains and ``RL`` for relations."""
    type: str
    columns: dict[str, int]
    """Each feature's place in a row. A layer with no feature has one column, named ``""``."""

    @property
    def name(self) -> str:
        return self.type.rpartition(".")[2]


@dataclass(slots=True)
class Unit:
    """A token or a part of one."""

    cells: list[str]
    line: int
    start: int
    end: int
    token: int
    is_part: bool


@dataclass
class Sheet:
    path: Path
    layers: list[Layer] = field(default_factory=list)
    units: list[Unit] = field(default_factory=list)
    sentence_starts: list[int] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)
    """The text: each sentence, and the white space before it."""
    size: int = 0
    reached: int = 0
    """The end of the last sentence, in the file's own offsets."""


def parse(lines: Iterable[tuple[int, str]], path: Path) -> Sheet:
    sheet = Sheet(path)
    width, token, begun = 3, -1, False
    text: list[str] = []
    rows: list[Unit] = []
    for number, line in lines:
        if not begun and line.strip():
            if not HEADER.match(line):
                advice = "export it from the tool as WebAnno TSV 3"
                raise LowcorefError(f"does not start with #FORMAT=WebAnno TSV 3; {advice}", path, 1)
            begun = True
        elif row := _ROW.match(line):
            cells = line.split("\t")
            if len(cells) < width or any(cell.strip() for cell in cells[width:]):
                count = len(line.rstrip().split("\t"))
                message = f"has {count} column(s), and the layers in the header need {width}"
                raise LowcorefError(message, path, number)
            if not cells[2] and row[2] != row[3]:
                raise LowcorefError(
                    "the third column, where the word belongs, is empty", path, number
                )
            if rows and line.partition("-")[0] != rows[0].cells[0].partition("-")[0]:
                _add_sentence(sheet, "\n".join(text), rows)
                text, rows = [], []
            if row[1] and not rows:
                raise LowcorefError("a part of a token stands before any token", path, number)
            token += not row[1]
            check_tokens(token + 1, path, number)
            rows.append(Unit(cells, number, int(row[2]), int(row[3]), token, bool(row[1])))
        elif line.strip() and line[0] != "#":
            expected = "expected an id, offsets and a word between tabs, as in 1-2, 4-8, Haag"
            raise LowcorefError(expected, path, number)
        else:
            if rows and line.startswith("#Text="):
                _add_sentence(sheet, "\n".join(text), rows)
                text, rows = [], []
            if line.startswith("#Text="):
                text.append(line.removeprefix("#Text=").rstrip("\t"))
            elif layer := _LAYER.fullmatch(line.strip()):
                if token >= 0:
                    raise LowcorefError("a second header; keep one document a file", path, number)
                features = [name for name in layer[3].split("|") if name] or [""]
                # Two link features may name the same type as their target.
                features = [
                    f if f not in features[:i] else f"{f}{i}" for i, f in enumerate(features)
                ]
                places = {name: place for place, name in enumerate(features, width)}
                sheet.layers.append(Layer(layer[1], layer[2], places))
                width += len(features)
    if rows:
        _add_sentence(sheet, "\n".join(text), rows)
    elif text:
        raise LowcorefError("the last sentence has no tokens; is the file cut short?", path)
    return sheet


def _add_sentence(sheet: Sheet, written: str, rows: list[Unit]) -> None:
    """Add a sentence's text, and move its rows from the file's offsets to places in that text."""
    tokens = [unit for unit in rows if not unit.is_part]
    text = unescaped(written) if written else " ".join(unescaped(t.cells[2]) for t in tokens)
    places = _places(text, tokens)
    if len(places) < len(tokens) and len(_places(written, tokens)) == len(tokens):
        text, places = written, _places(written, tokens)  # Its writer escaped nothing.
    if len(places) < len(tokens):
        lost = tokens[len(places)]
        message = f"the word {lost.cells[2][:40]!r} is not at its place in the #Text above it"
        raise LowcorefError(f"{message}; was one of them edited?", sheet.path, lost.line)
    if rest := visible(text[places[-1][1] :]):
        warn(f"{sheet.path}, line {rows[-1].line}: no token has {rest[:40]!r}; are rows missing?")
    gap = min(tokens[0].start - sheet.reached, _LONGEST_GAP)
    gap = gap if gap >= 0 else 1
    before = sheet.size + gap - places[0][0]
    sheet.sentence_starts.append(tokens[0].token)
    sheet.reached = tokens[-1].end + units_of(text[places[-1][1] :].rstrip())
    sentence = text[places[0][0] : max(len(text.rstrip()), places[-1][1])]
    sheet.pieces += ["\n\n"[:gap].ljust(gap), sentence]
    sheet.size += gap + len(sentence)
    first = 0
    for unit in rows:
        start, end = places[unit.token - tokens[0].token]
        if unit.is_part:
            word = text[start:end]
            if not first <= unit.start <= unit.end <= first + units_of(word):
                message = f"the offsets {unit.cells[1]} are not within the token {word[:40]!r}"
                raise LowcorefError(message, sheet.path, unit.line)
            start, end = (start + _characters(word, at - first) for at in (unit.start, unit.end))
        else:
            first = unit.start
        unit.start, unit.end = before + start, before + end
    sheet.units += rows


def _characters(text: str, units: int) -> int:
    return len(text.encode("utf-16-le")[: 2 * units].decode("utf-16-le", "ignore"))


def _places(text: str, tokens: list[Unit]) -> list[tuple[int, int]]:
    """Where the tokens are in their sentence, up to the first that is not found.

    Their words say it, since many programs that write this format miscount the offsets.
    """
    places, end, last = [], 0, tokens[0].start
    for token in tokens:
        spellings = dict.fromkeys([token.cells[2], unescaped(token.cells[2])])
        expected = end + max(token.start - last, 0)
        fitting = sorted(spellings, key=lambda word: units_of(word) != token.end - token.start)
        found = [(expected, word) for word in fitting if text.startswith(word, expected)] or [
            (at, word) for word in fitting if (at := text.find(word, end)) >= 0
        ]
        if not found:
            break
        start, word = found[0]
        end, last = start + len(word), token.end
        places.append((start, end))
    return places
