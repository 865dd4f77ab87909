"""A SACR file as a document, by the rules of the tool's own parser.

A blank line ends a paragraph, and any other line break is a space. A line that starts with ``#``,
or has nothing but stars, is no part of the text. A mention closes within its paragraph.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from lowcoref.core.characters import mention_at
from lowcoref.core.document import Document, Mention
from lowcoref.core.exceptions import LowcorefError, warn
from lowcoref.io.chains import with_distinct_chains
from lowcoref.io.format import ReadOptions, name_from
from lowcoref.io.limits import check_nesting, tokenise_within_limit
from lowcoref.io.lines import numbered_lines
from lowcoref.io.sacr import NAME, SAVED_AT
from lowcoref.io.sacr.notes import restore

_PROPERTY = re.compile(r'(\w+)=(?:(\w+)|"((?:\\"|[^"\n])*)")')
_MARK = re.compile(
    rf"\{{(?P<chain>[-\w]+)(?P<properties>:(?:{_PROPERTY.pattern}[,;]?)*)?(?P<space>\s)?"
    r"|(?P<closing>\})|(?P<break>\\n(?:\n|$))|\n"
)


@dataclass
class _Mark:
    chain: str
    properties: dict[str, str]
    line: int
    start: int
    end: int = 0


@dataclass
class _Parsed:
    pieces: list[str] = field(default_factory=list)
    size: int = 0
    marks: list[_Mark] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)

    def add(self, text: str) -> None:
        self.pieces.append(text)
        self.size += len(text)


def read_sacr(path: Path, options: ReadOptions) -> Iterator[Document]:
    parsed = _parse(path, options.encoding)
    text = "".join(parsed.pieces)
    if not text.strip() and not parsed.comments:
        return
    name = next((found[1] for line in parsed.comments if (found := NAME.match(line))), None)
    name = name or SAVED_AT.sub("", name_from(path))
    spans = [(mark.start, mark.end) for mark in parsed.marks]
    if restored := restore(name, text, spans, parsed.comments, path):
        document, spans = restored
    else:
        document = tokenise_within_limit(text, name, options.language, path)
    chains: dict[str, list[Mention]] = {}
    for mark, span in zip(parsed.marks, spans, strict=True):
        if mention := mention_at(document, [span]):
            chains.setdefault(mark.chain, []).append(replace(mention, attributes=mark.properties))
        else:
            warn(f"{path}, line {mark.line}: a mention of {mark.chain} has no text, and is ignored")
    yield with_distinct_chains(document, chains.values(), path, options)


def _parse(path: Path, encoding: str) -> _Parsed:
    parsed = _Parsed()
    paragraph: list[str] = []
    for number, written in [*numbered_lines(path, encoding), (0, "")]:
        line = written.strip(" \t")
        if line.strip() and line[0] != "#" and line.strip("*"):
            first = number - len(paragraph)
            paragraph.append(line)
            continue
        if paragraph:
            parsed.add("\n\n" * bool(parsed.size))
            _add_paragraph("\n".join(paragraph), first, parsed, path)
            paragraph = []
        if line.startswith("#"):
            parsed.comments.append(line)
    return parsed


def _add_paragraph(paragraph: str, line: int, parsed: _Parsed, path: Path) -> None:
    opened: list[_Mark] = []
    position = 0
    for found in _MARK.finditer(paragraph):
        parsed.add(paragraph[position : found.start()])
        position = found.end()
        if found["chain"]:
            if not found["space"]:
                raise LowcorefError(
                    f"cannot read the mark {paragraph[found.start() : position + 20]!r}; write"
                    ' {NAME text} or {NAME:property="value" text}, with straight quotation marks',
                    path,
                    line,
                )
            values = _PROPERTY.findall(found["properties"] or "")
            properties = {k: (a or b).replace("&quot;", '"') for k, a, b in values if a or b}
            opened.append(_Mark(found["chain"], properties, line, parsed.size))
            parsed.marks.append(opened[-1])
            check_nesting(len(opened), path, line)
        elif found["closing"]:
            if not opened:
                message = f"the }} after {paragraph[: found.start()][-30:]!r} closes no mention"
                raise LowcorefError(f"{message}; remove it, or add its {{NAME", path, line)
            opened.pop().end = parsed.size
        else:
            parsed.add("\n" if found["break"] else " ")
        line += found[0].count("\n")
    parsed.add(paragraph[position:])
    if opened:
        message = f"a mention of {opened[-1].chain} is not closed in its paragraph; add its }}"
        raise LowcorefError(message, path, opened[-1].line)
