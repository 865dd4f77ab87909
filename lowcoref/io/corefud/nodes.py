"""A document's CoNLL-U lines as words, empty nodes and layers.

The cells of all words are split in one go and read as columns, which is what makes this fast.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from itertools import pairwise, repeat
from pathlib import Path

from lowcoref.core.document import EmptyNode, Layers
from lowcoref.core.exceptions import LowcorefError
from lowcoref.io.corefud.entities import Mark
from lowcoref.io.lines import layer, split_at_spaces

_FORM, _LEMMA, _UPOS, _XPOS, _FEATS, _HEAD, _DEPREL, _DEPS = range(1, 9)
_SPEAKER = re.compile(r"#\s*speaker\s*=\s*(.*)")
_OTHER_ID = re.compile(r"\d{1,9}([-.])([1-9]\d{0,8})")


@dataclass
class Nodes:
    cells: list[str] = field(default_factory=list)
    """Ten for each word."""
    lines: list[int] = field(default_factory=list)
    starts: list[int] = field(default_factory=list)
    speakers: list[str] = field(default_factory=list)
    empty: dict[int, EmptyNode] = field(default_factory=dict)
    """By their number among the words and empty nodes together."""
    marks: list[Mark] = field(default_factory=list)

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(self.cells[_FORM::10])


def mend_lines(lines: list[str], first: int, path: Path) -> None:
    """Leave each line blank, a comment, or ten cells with one tab between them."""
    odd = [
        index
        for index, line in enumerate(lines)
        if (" " in line or line.count("\t") != 9 or line[0] == "\t") and line and line[0] != "#"
    ]
    for index in odd:
        line = lines[index].lstrip(" \t")
        is_node = line and line[0] != "#"
        lines[index] = "\t".join(_cells(line, path, first + index)) if is_node else line


def _cells(line: str, path: Path, number: int) -> list[str]:
    tabbed = [cell.strip(" ") for cell in line.split("\t")]
    if len(tabbed) >= 10 and not any(tabbed[10:]):
        return [*tabbed[:9], tabbed[9] or "_"]
    for row in (re.split(r"[ \t]{2,}|\t", line.rstrip(" \t")), split_at_spaces(line)):
        if len(row) == 10:
            return row
    count = len(tabbed if "\t" in line else split_at_spaces(line))
    message = f"has {count} column(s), and CoNLL-U has 10 with tabs between them"
    raise LowcorefError(message, path, number)


def parse_nodes(lines: list[str], first: int, path: Path) -> Nodes:
    nodes = Nodes()
    words: list[str] = []
    numbers, empty, marks = nodes.lines, nodes.empty, nodes.marks
    ids = ["1\t"]
    in_sentence, speaker = 0, ""
    for number, line in enumerate(lines, first):
        if line.startswith(ids[in_sentence]):
            if not in_sentence:
                nodes.starts.append(len(words))
                nodes.speakers.append(speaker)
            in_sentence += 1
            if in_sentence == len(ids):
                ids.append(f"{in_sentence + 1}\t")
            words.append(line)
            numbers.append(number)
        elif not line:
            in_sentence, speaker = 0, "" if in_sentence else speaker
        elif line[0] == "#":
            if "speaker" in line and (said := _SPEAKER.match(line)):
                speaker = said[1].strip()
            continue
        elif node := _other_node(line, len(nodes.starts), in_sentence, path, number):
            empty[len(words) + len(empty)] = node
        if "Entity=" in line and (value := _entity_value(line)):
            marks.append((len(words) + len(empty) - 1, value, number))
    nodes.cells = "\t".join(words).split("\t") if words else []
    return nodes


def _other_node(line: str, sentences: int, word: int, path: Path, number: int) -> EmptyNode | None:
    """The empty node on a line that is not the next word, or None for a multiword token."""
    row = line.split("\t")
    other = _OTHER_ID.fullmatch(row[0])
    if not other:
        advice = "is a line, or the blank line after a sentence, missing?"
        message = f"the id is {row[0][:20]!r} where {word + 1} belongs; {advice}"
        raise LowcorefError(message, path, number)
    if other[1] == ".":
        parents = [item.partition(":") for item in row[_DEPS].split("|") if item != "_"]
        dependencies = tuple((parent, relation) for parent, _, relation in parents)
        return EmptyNode(sentences - bool(word), word, int(other[2]), row[_FORM], dependencies)
    if _entity_value(line):
        message = "Entity= stands on a multiword token; move it to the token's words"
        raise LowcorefError(message, path, number)
    return None


def _entity_value(line: str) -> str:
    misc = "|" + line.rpartition("\t")[2]
    return misc.partition("|Entity=")[2].partition("|")[0]


def layers_of(nodes: Nodes, path: Path) -> Layers:
    def column(index: int) -> tuple[str, ...] | None:
        return layer(nodes.cells[index::10], "_")

    spans = list(pairwise([*nodes.starts, len(nodes.lines)]))
    said = zip(nodes.speakers, spans, strict=True) if any(nodes.speakers) else ()
    speakers = [speaker for speaker, (start, stop) in said for _ in range(start, stop)]
    relations = column(_DEPREL)
    has_trees = relations is not None or not {"_", "0"}.issuperset(nodes.cells[_HEAD::10])
    heads = _heads(nodes, spans, path) if has_trees else None
    # CoNLL-U cannot leave out the tags or the tree: X, and a flat tree of dep, stand for none.
    universal = column(_UPOS)
    unparsed = set(relations or ()) - {"dep"} == {"root"}
    if set(universal or ()) == {"X"} and (unparsed or column(_XPOS)):
        universal = None
    if unparsed:
        flat = tuple(
            start if i > start else -1 for start, stop in spans for i in range(start, stop)
        )
        heads, relations = None if heads == flat else heads, None
    return Layers(
        lemmas=column(_LEMMA),
        tags=universal or column(_XPOS),
        morphology=column(_FEATS),
        heads=heads,
        relations=relations,
        speakers=layer(speakers, ""),
    )


def _heads(nodes: Nodes, spans: list[tuple[int, int]], path: Path) -> tuple[int, ...]:
    column = nodes.cells[_HEAD::10]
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
        heads += map([-1, *range(start, stop)].__getitem__, sentence)
    return tuple(heads)
