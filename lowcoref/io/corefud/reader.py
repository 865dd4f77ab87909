"""Cutting a CoNLL-U file into documents."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from lowcoref.core.document import Document, EmptyNode, Mention, Source
from lowcoref.core.exceptions import LowcorefError
from lowcoref.core.spelling import Written
from lowcoref.io.chains import chains_as_read, with_distinct_chains
from lowcoref.io.corefud.dialects import as_corefud
from lowcoref.io.corefud.entities import STANDARD_FIELDS, parse_entities
from lowcoref.io.corefud.nodes import layers_of, mend_lines, parse_nodes
from lowcoref.io.corefud.surface import written_forms
from lowcoref.io.format import ReadOptions, name_from
from lowcoref.io.limits import MAX_TOKENS, check_tokens
from lowcoref.io.lines import TOKEN_LINE, count_token_lines, sections

NEWDOC = re.compile(r"#\s*newdoc(?:\s+id\s*=\s*(.*)|\s*)$")
_BEFORE_NEWDOC = re.compile(r"\n\n(?=(?:#.*\n){0,20}?#[ \t]*newdoc(?:[ \t]+id[ \t]*=|[ \t]*\n))")
GLOBAL_ENTITY = re.compile(r"#\s*global\.Entity\s*=\s*(\S+)", re.IGNORECASE)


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
    empty_nodes: tuple[EmptyNode, ...]

    def written(self) -> list[Written] | None:
        return written_forms(self.text)


def read_corefud(path: Path, options: ReadOptions) -> Iterator[Document | LowcorefError]:
    return documents_of(_blocks(path, options.encoding), path, options)


def documents_of(
    blocks: Iterable[tuple[int, str | None, str]], path: Path, options: ReadOptions
) -> Iterator[Document | LowcorefError]:
    fields: tuple[str, ...] = STANDARD_FIELDS
    for number, (first, title, text) in enumerate(blocks, 1):
        for _, _, declared in _comments(text, "global.", GLOBAL_ENTITY):
            fields = tuple(declared[1].split("-"))
        try:
            text = as_corefud(text, fields, number, path, first)
            yield _document(title or name_from(path, number), text, first, fields, path, options)
        except LowcorefError as error:
            yield error


def _comments(
    text: str, word: str, pattern: re.Pattern[str]
) -> Iterator[tuple[int, int, re.Match[str]]]:
    """The lines that match, with their ends. Looking for ``word`` first is much quicker."""
    stop = 0
    while (found := text.find(word, stop)) >= 0:
        start, stop = text.rfind("\n", 0, found) + 1, text.find("\n", found) + 1 or len(text)
        if match := pattern.match(text[start:stop].strip(" \t\n")):
            yield start, stop, match


def _blocks(path: Path, encoding: str) -> Iterator[tuple[int, str | None, str]]:
    """Each document's first line, name and text, from the comments just above its ``# newdoc``."""
    for line, text in sections(path, encoding, _BEFORE_NEWDOC):
        yield from blocks_in(text, line)


def blocks_in(text: str, line: int) -> Iterator[tuple[int, str | None, str]]:
    title, begun, floor = None, 0, 0
    for cut, stop, newdoc in _comments(text, "newdoc", NEWDOC):
        while cut > floor and text[above := text.rfind("\n", 0, cut - 1) + 1] == "#":
            cut = above
        if floor or TOKEN_LINE.search(text, 0, cut):
            yield line, title, text[begun:cut]
            line, begun = line + text.count("\n", begun, cut), cut
        title, floor = newdoc[1], stop
    if floor or TOKEN_LINE.search(text):
        yield line, title, text[begun:]


def _document(
    name: str, text: str, first: int, fields: tuple[str, ...], path: Path, options: ReadOptions
) -> Document:
    if text.count("\n") >= MAX_TOKENS:
        check_tokens(count_token_lines(text), path, first)
    lines = text.split("\n")
    mend_lines(lines, first, path)
    nodes = parse_nodes(lines, first, path)
    chains = parse_entities(nodes.marks, fields, nodes.empty, path)
    document = Document(name, nodes.words, tuple(nodes.starts), layers=layers_of(nodes, path))
    document = with_distinct_chains(document, chains, path, options)
    whole = sum(map(len, chains)) == sum(map(len, document.chains))
    kept = Kept(
        "\n".join(lines).strip("\n"),
        fields,
        document.words,
        document.sentence_starts,
        chains_as_read(document, chains, options),
        () if whole or options.repeated_spans == "join" else tuple(map(tuple, chains)),
        tuple(nodes.empty.values()),
    )
    return replace(document, source=Source(path, "corefud", kept))
