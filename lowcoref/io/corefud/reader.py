"""Cutting a CoNLL-U file into documents, and their lines into words, empty nodes and layers."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path

from lowcoref.document import Document, EmptyNode, Layers, Mention, Source
from lowcoref.exceptions import LowcorefError
from lowcoref.io.chains import with_distinct_chains
from lowcoref.io.corefud.entities import STANDARD_FIELDS, Mark, parse_entities
from lowcoref.io.format import ReadOptions, name_from
from lowcoref.io.limits import MAX_TOKENS, check_tokens
from lowcoref.io.lines import layer, numbered_lines, split_at_spaces

NEWDOC = re.compile(r"#\s*newdoc(?:\s+id\s*=[ \t]*(.*)|\s*)$")
GLOBAL_ENTITY = re.compile(r"#\s*global\.Entity\s*=\s*(\S+)")
_SPEAKER = re.compile(r"#\s*speaker\s*=\s*(.*)")
_OTHER_ID = re.compile(r"(\d{1,9})([-.])(\d{1,9})")


@dataclass(frozen=True)
class Kept:
    """A document's lines, with tabs between the cells, and what they were read as."""

    text: str
    fields: tuple[str, ...]
    words: tuple[str, ...]
    sentence_starts: tuple[int, ...]
    chains: tuple[tuple[Mention, ...], ...]
    chains_as_written: tuple[tuple[Mention, ...], ...]
    """If a span is repeated, the chains before it was dropped: the CorefUD scorer counts these."""


@dataclass
class _Nodes:
    rows: list[list[str]] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    starts: list[int] = field(default_factory=list)
    speakers: list[str] = field(default_factory=list)
    empty: dict[int, EmptyNode] = field(default_factory=dict)
    marks: list[Mark] = field(default_factory=list)


def read_corefud(path: Path, options: ReadOptions) -> Iterator[Document | LowcorefError]:
    fields: tuple[str, ...] = STANDARD_FIELDS
    for number, (first, lines) in enumerate(_blocks(path, options.encoding), 1):
        name = name_from(path, number)
        for line in [line for line in lines if line.startswith("#")]:
            if newdoc := NEWDOC.match(line):
                name = (newdoc[1] or "").strip(" \t") or name
            elif declared := GLOBAL_ENTITY.match(line):
                fields = tuple(declared[1].split("-"))
        try:
            yield _document(name, lines, first, fields, path)
        except LowcorefError as error:
            yield error


def _blocks(path: Path, encoding: str) -> Iterator[tuple[int, list[str]]]:
    """Each document's first line number and lines, from the comments around its ``# newdoc``."""
    lines: list[str] = []
    first, size, filled = 1, 0, False
    cut = 0  # The comments from here on belong to the next document, if one begins.
    for number, line in numbered_lines(path, encoding):
        line = line.strip(" \t") if line[:1] != "#" else line
        if not line.startswith("#"):
            cut = len(lines) + 1
            if line:
                filled, size = True, size + 1
                if size > MAX_TOKENS:
                    check_tokens(size, path, number)
        elif NEWDOC.match(line):
            if filled:
                yield first, lines[:cut]
                first, lines = first + cut, lines[cut:]
            filled, size, cut = True, 0, len(lines) + 1
        lines.append(line)
    if filled:
        yield first, lines


def _document(
    name: str, lines: list[str], first: int, fields: tuple[str, ...], path: Path
) -> Document:
    nodes = _nodes(lines, first, path)
    words = tuple([row[1] for row in nodes.rows])
    chains = parse_entities(nodes.marks, fields, nodes.empty, path)
    document = Document(name, words, tuple(nodes.starts), layers=_layers(nodes, path))
    document = with_distinct_chains(document, chains, path)
    whole = sum(map(len, chains)) == sum(map(len, document.chains))
    text = "\n".join(lines).strip("\n")
    written = () if whole else tuple(map(tuple, chains))
    kept = Kept(text, fields, words, document.sentence_starts, document.chains, written)
    return replace(document, source=Source(path, "corefud", kept))


def _nodes(lines: list[str], first: int, path: Path) -> _Nodes:
    """Sort the lines into nodes. A line with spaces for tabs is mended in place."""
    nodes = _Nodes()
    rows, empty = nodes.rows, nodes.empty
    in_sentence, speaker = 0, ""
    for number, line in enumerate(lines, first):
        if not line:
            in_sentence, speaker = 0, speaker if not in_sentence else ""
            continue
        if line[0] == "#":
            if said := _SPEAKER.match(line):
                speaker = said[1].strip()
            continue
        row = line.split("\t")
        if len(row) != 10 or " \t" in line or "\t " in line:
            row = _mended(line, path, number)
            lines[number - first] = "\t".join(row)
        node = len(rows) + len(empty)
        if row[0] == str(in_sentence + 1):
            if not in_sentence:
                nodes.starts.append(len(rows))
                nodes.speakers.append(speaker)
            in_sentence += 1
            rows.append(row)
            nodes.lines.append(number)
        elif not (other := _OTHER_ID.fullmatch(row[0])):
            advice = "is a line, or the blank line after a sentence, missing?"
            message = f"the id is {row[0][:20]!r} where {in_sentence + 1} belongs; {advice}"
            raise LowcorefError(message, path, number)
        elif other[2] == ".":
            sentence = len(nodes.starts) - bool(in_sentence)
            parents = [item.partition(":") for item in row[8].split("|") if item != "_"]
            dependencies = tuple((parent, relation) for parent, _, relation in parents)
            empty[node] = EmptyNode(sentence, in_sentence, int(other[3]), row[1], dependencies)
        elif "Entity=" in row[9] and _entity_value(row[9]):
            message = "Entity= stands on a multiword token; move it to the token's words"
            raise LowcorefError(message, path, number)
        if "Entity=" in row[9] and (value := _entity_value(row[9])):
            nodes.marks.append(Mark(node, value, number))
    return nodes


def _entity_value(misc: str) -> str:
    return "".join([item[7:] for item in misc.split("|") if item.startswith("Entity=")])


def _mended(line: str, path: Path, number: int) -> list[str]:
    tabbed = [cell.strip(" ") for cell in line.split("\t")]
    for row in (tabbed, re.split(r"[ \t]{2,}|\t", line), split_at_spaces(line)):
        if len(row) == 10:
            return row
    count = len(tabbed if "\t" in line else split_at_spaces(line))
    message = f"has {count} column(s), and CoNLL-U has 10 with tabs between them"
    raise LowcorefError(message, path, number)


def _layers(nodes: _Nodes, path: Path) -> Layers:
    if not nodes.rows:
        return Layers()
    _, _, lemmas, tags, own_tags, morphology, heads, relations, _, _ = zip(*nodes.rows, strict=True)
    spans = list(pairwise([*nodes.starts, len(heads)]))
    speakers = [s for s, (a, b) in zip(nodes.speakers, spans, strict=True) for _ in range(a, b)]
    return Layers(
        lemmas=layer(lemmas, "_"),
        tags=layer(tags, "_") or layer(own_tags, "_"),
        morphology=layer(morphology, "_"),
        heads=None
        if set(heads) <= {"_", "0"} and not layer(relations, "_")
        else _heads(heads, spans, nodes, path),
        relations=layer(relations, "_"),
        speakers=layer(speakers, ""),
    )


def _heads(
    column: tuple[str, ...], spans: list[tuple[int, int]], nodes: _Nodes, path: Path
) -> tuple[int, ...]:
    numbers = {cell: int(cell) for cell in set(column) if cell.isdecimal() and len(cell) < 10}
    numbers["_"] = 0
    heads = []
    for start, stop in spans:
        for token in range(start, stop):
            head = numbers.get(column[token], -1)
            if not 0 <= head <= stop - start:
                message = f"the head {column[token][:20]!r} is not a word of this sentence"
                raise LowcorefError(message, path, nodes.lines[token])
            heads.append(start + head - 1 if head else -1)
    return tuple(heads)
