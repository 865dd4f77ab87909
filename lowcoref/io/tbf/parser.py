"""The lines of a TBF file, checked and grouped by document. Nothing here needs the text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from lowcoref.core.characters import Span
from lowcoref.core.document import joined_runs
from lowcoref.core.exceptions import LowcorefError
from lowcoref.io.lines import numbered_lines
from lowcoref.io.token_table import token_id

BEGIN, END = "#BeginOfDocument", "#EndOfDocument"
NO_VALUE = "NOT_ANNOTATED"

_NUMBER = r"[0-9]{1,12}"
_TOKENS = re.compile(rf"t?{_NUMBER}(,t?{_NUMBER})*")
_CHARACTERS = re.compile(rf"{_NUMBER},{_NUMBER}(;{_NUMBER},{_NUMBER})*")
_CONFIDENCE = re.compile(r"-?[\d.]+([eE]-?\d+)?")
_RELATIONS = ("coreference", "after", "subevent")


@dataclass(frozen=True, slots=True)
class Nugget:
    """One mention's line."""

    id: str
    span: str
    words: str
    type: str | None
    realis: str | None
    line: int


@dataclass
class Block:
    """One document's lines. A relation is its line's number and the ids that it joins."""

    name: str
    line: int
    nuggets: dict[str, Nugget] = field(default_factory=dict)
    relations: dict[str, list[tuple[int, tuple[str, ...]]]] = field(
        default_factory=lambda: {name: [] for name in _RELATIONS}
    )


def blocks(path: Path, encoding: str) -> Iterator[Block]:
    block: Block | None = None
    for number, raw in numbered_lines(path, encoding):
        line = raw.strip()
        if line.startswith(BEGIN):
            if block is not None:
                raise LowcorefError(f"document {block.name!r} has no {END} above", path, number)
            if not (name := line.removeprefix(BEGIN).strip()):
                raise LowcorefError(f"{BEGIN} must be followed by a name", path, number)
            block = Block(name, number)
        elif not line or (line.startswith("#") and not line.startswith(END)):
            continue
        elif block is None:
            raise LowcorefError(f"stands outside a document; is {BEGIN} missing?", path, number)
        elif line.startswith(END):
            yield _checked(block, path)
            block = None
        elif line.startswith("@"):
            _add_relation(block, line, path, number)
        else:
            _add_nugget(block, line, path, number)
    if block is not None:
        raise LowcorefError(
            f"document {block.name!r} has no {END}; is the file cut short?", path, block.line
        )


def _cells(line: str, name: str) -> list[str]:
    if "\t" in line:
        cells = [cell.strip() for cell in line.split("\t")]
        filled = list(filter(None, cells))
        # Columns that were lined up with several tabs leave empty cells.
        return filled if len(filled) >= 7 and not all(cells[:4]) else cells
    system, _, rest = " ".join(line.split()).partition(" ")
    cells = rest.removeprefix(" ".join(name.split()) + " ").split()
    while cells and _CONFIDENCE.fullmatch(cells[-1]):
        cells.pop()
    if len(cells) < 5 or not rest.startswith(" ".join(name.split()) + " "):
        return []
    return [system, name, *cells[:2], " ".join(cells[2:-2]), *cells[-2:]]


def _add_nugget(block: Block, line: str, path: Path, number: int) -> None:
    cells = _cells(line, block.name)
    if len(cells) < 7 or not cells[2]:
        raise LowcorefError(
            "a mention needs 7 fields between tabs: system, document, id, span, words, type and"
            " realis",
            path,
            number,
        )
    _, document, name, span, words, kind, realis = cells[:7]
    if document != block.name:
        raise LowcorefError(
            f"names the document {document!r} within {block.name!r}; is a field missing?",
            path,
            number,
        )
    if name in block.nuggets:
        raise LowcorefError(
            f"document {block.name!r}: two events have the id {name!r}", path, number
        )
    kind_given, realis_given = (None if v in ("", NO_VALUE) else v for v in (kind, realis))
    span = span.replace(" ", "")
    block.nuggets[name] = Nugget(name, span, words, kind_given, realis_given, number)


def _add_relation(block: Block, line: str, path: Path, number: int) -> None:
    cells = line.split(None, 2)
    kind = cells[0][1:].lower()
    if kind not in _RELATIONS:
        raise LowcorefError(
            f"unknown relation {cells[0]!r}; expected @Coreference, @After or @Subevent",
            path,
            number,
        )
    listed = cells[2] if len(cells) == 3 else ""
    ids = tuple(filter(None, (name.strip() for name in listed.split(","))))
    if not ids or (kind != "coreference" and len(ids) != 2):
        expected = "its events" if kind == "coreference" else "two events"
        raise LowcorefError(f"{cells[0]} needs an id and then {expected}, as E1,E2", path, number)
    block.relations[kind].append((number, ids))


def _checked(block: Block, path: Path) -> Block:
    clustered: set[str] = set()
    for kind, relations in block.relations.items():
        for number, ids in relations:
            for name in dict.fromkeys(ids):
                if name not in block.nuggets:
                    fault = f"a link names the unknown event {name!r}; add it or remove the link"
                elif kind == "coreference" and name in clustered:
                    fault = f"event {name!r} is in two @Coreference lines; merge them into one"
                else:
                    continue
                raise LowcorefError(f"document {block.name!r}: {fault}", path, number)
            clustered.update(ids)
    return block


def bare_numbers_are_tokens(nuggets: list[Nugget]) -> bool:
    """Older files give token ids without their ``t``: one number for each word."""
    votes = 0
    for nugget in nuggets:
        numbers = nugget.span.split(",")
        if _TOKENS.fullmatch(nugget.span) and len(numbers) == len(nugget.words.split()):
            first, last = (int(numbers[end].lstrip("t")) for end in (0, -1))
            # Two words of a trigger stand close together, and take more than three characters.
            votes += len(numbers) != 2 or last - first < min(len(nugget.words) - 1, 4)
    return 2 * votes > len(nuggets)


def token_ids(nugget: Nugget, bare: bool) -> list[str] | None:
    """The mention's token ids in order, or None if its span is not in tokens."""
    if not _TOKENS.fullmatch(nugget.span) or not (bare or nugget.span.startswith("t")):
        return None
    return sorted(set(map(token_id, nugget.span.split(","))), key=lambda id: (int(id[1:]), id))


def character_spans(nugget: Nugget, path: Path) -> list[Span]:
    """The mention's stretches of characters in order, with those that touch made one."""
    parts = nugget.span.split(";") if _CHARACTERS.fullmatch(nugget.span) else []
    spans = sorted((int(a), int(b)) for a, _, b in (part.partition(",") for part in parts))
    if not spans or any(start >= end for start, end in spans):
        raise LowcorefError(
            f"event {nugget.id!r} has the span {nugget.span[:40]!r}; expected characters, as in"
            " 4,8;13,16, or tokens, as in t3,t5",
            path,
            nugget.line,
        )
    return joined_runs(spans, reach=0)
