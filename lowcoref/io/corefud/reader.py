"""Cutting a CoNLL-U file into documents, and their lines into words, empty nodes and layers."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise, repeat
from pathlib import Path

from lowcoref.document import Document, EmptyNode, Layers, Mention, Source
from lowcoref.exceptions import LowcorefError
from lowcoref.io.chains import with_distinct_chains
from lowcoref.io.corefud.entities import STANDARD_FIELDS, Mark, parse_entities
from lowcoref.io.format import ReadOptions, name_from
from lowcoref.io.limits import MAX_TOKENS, check_tokens
from lowcoref.io.lines import layer, split_at_spaces, text_with_line_feeds

NEWDOC = re.compile(r"#\s*newdoc(?:\s+id\s*=[ \t]*(.*)|\s*)$")
GLOBAL_ENTITY = re.compile(r"#\s*global\.Entity\s*=\s*(\S+)")
_HEADER = re.compile(r"\n[ \t]*(#[ \t]*(?:newdoc|global\.Entity)[^\n]*)")
_TOKEN_LINE = re.compile(r"\n[ \t]*[^# \t\n]")
_ENTITY = re.compile(r"\|Entity=([^|]*)")
_SPEAKER = re.compile(r"#\s*speaker\s*=\s*(.*)")
_OTHER_ID = re.compile(r"(\d{1,9})([-.])([1-9]\d{0,8})")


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
    for number, (first, text) in enumerate(_blocks(path, options.encoding), 1):
        name = name_from(path, number)
        for line in _HEADER.findall("\n" + text):
            if newdoc := NEWDOC.match(line):
                name = (newdoc[1] or "").strip(" \t") or name
            elif declared := GLOBAL_ENTITY.match(line):
                fields = tuple(declared[1].split("-"))
        try:
            if len(text) > MAX_TOKENS:
                check_tokens(sum(1 for _ in _TOKEN_LINE.finditer("\n" + text)), path, first)
            yield _document(name, text.split("\n"), first, fields, path)
        except LowcorefError as error:
            yield error


def _blocks(path: Path, encoding: str) -> Iterator[tuple[int, str]]:
    """Each document's first line number and text, from the comments just above its ``# newdoc``."""
    text = "\n" + text_with_line_feeds(path, encoding)
    cuts, floor = [0], 0
    for header in _HEADER.finditer(text):
        if NEWDOC.match(header[1]):
            cut = header.start()
            while (above := text.rfind("\n", floor, cut)) >= 0 and text[above + 1] == "#":
                cut = above
            if floor or _TOKEN_LINE.search(text, 0, cut):
                cuts.append(cut)
            floor = header.end()
    if floor or _TOKEN_LINE.search(text):
        line, counted = 1, 0
        for start, stop in pairwise([*cuts, len(text)]):
            line, counted = line + text.count("\n", counted, start), start
            yield line, text[start + 1 : stop]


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
        if line and line[0] in " \t":
            line = lines[number - first] = line.lstrip(" \t")
        if not line:
            in_sentence, speaker = 0, speaker if not in_sentence else ""
            continue
        if line[0] == "#":
            if "speaker" in line and (said := _SPEAKER.match(line)):
                speaker = said[1].strip()
            continue
        row = line.split("\t")
        if len(row) != 10 or " " in line:
            row = _mended(line, path, number)
            lines[number - first] = "\t".join(row)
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
            empty[len(rows) + len(empty)] = EmptyNode(
                sentence, in_sentence, int(other[3]), row[1], dependencies
            )
        elif "Entity=" in row[9] and _entity_value(row[9]):
            message = "Entity= stands on a multiword token; move it to the token's words"
            raise LowcorefError(message, path, number)
        if "Entity=" in row[9] and (value := _entity_value(row[9])):
            nodes.marks.append((len(rows) + len(empty) - 1, value, number))
    return nodes


def _entity_value(misc: str) -> str:
    return "".join(_ENTITY.findall("|" + misc))


def _mended(line: str, path: Path, number: int) -> list[str]:
    line = line.rstrip(" ")
    tabbed = [cell.strip(" ") for cell in line.split("\t")]
    if len(tabbed) >= 10 and not any(tabbed[10:]):
        return [*tabbed[:9], tabbed[9] or "_"]
    for row in (re.split(r"[ \t]{2,}|\t", line.rstrip("\t")), split_at_spaces(line)):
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
    said = zip(nodes.speakers, spans, strict=True) if any(nodes.speakers) else ()
    speakers = [speaker for speaker, (start, stop) in said for _ in range(start, stop)]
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
    given = list(map(numbers.get, column, repeat(len(column) + 1)))
    heads: list[int] = []
    for start, stop in spans:
        sentence = given[start:stop]
        if max(sentence) > stop - start:
            token = start + sentence.index(max(sentence))
            message = f"the head {column[token][:20]!r} is not a word of this sentence"
            raise LowcorefError(message, path, nodes.lines[token])
        heads += [start + head - 1 if head else -1 for head in sentence]
    return tuple(heads)
