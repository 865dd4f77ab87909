"""Universal Dependencies trees, regrouped into the words that the view gives.

Dari is mostly typed with spaces where Iranian Persian has joiners (سرمایه گذاری for
سرمایه‌گذاری), so each sentence can also be read with its compounds cut apart. Its suffix pronouns
are then words too, as the Dari models cut them.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from lowcoref.core.document import Document, Layers
from lowcoref.language.view import make_view
from lowcoref.storage.files import read_text

_TAGS = {"PART": "ADV", "INTJ": "ADV", "X": "NOUN", "SYM": "PUNCT"}
_SUFFIXES = ("ش", "اش", "یش", "شان", "یشان")


@dataclass(frozen=True)
class Tree:
    words: tuple[str, ...]
    keys: tuple[str, ...]
    tags: tuple[str, ...]
    heads: tuple[int, ...]
    """-1 for the root."""
    relations: tuple[str, ...]
    morphology: tuple[str, ...]


def read_trees(path: Path, spaced: bool = False) -> Iterator[Tree]:
    for block in read_text(path).split("\n\n"):
        rows = [line.split("\t") for line in block.splitlines() if line[:1].isdigit()]
        if rows:
            view = make_view(_sentence(rows, spaced), persian=True)
            layers = view.document.layers
            assert layers.tags and layers.heads and layers.relations and layers.morphology
            columns = layers.tags, layers.heads, layers.relations, layers.morphology
            yield Tree(view.document.words, view.keys, *columns)


def in_both_spellings(path: Path) -> Iterator[tuple[Tree, Tree]]:
    return zip(read_trees(path), read_trees(path, spaced=True), strict=True)


def _sentence(rows: list[list[str]], spaced: bool) -> Document:
    """The sentence as it is written: a word and its clitics are one token, with its columns."""
    columns = {int(row[0]): row for row in rows if row[0].isdigit()}
    written = {number: (number, row[1]) for number, row in columns.items()}
    for row in (row for row in rows if "-" in row[0]):
        first, last = map(int, row[0].split("-"))
        if spaced and columns[last][3] == "PRON" and columns[last][1] in _SUFFIXES:
            continue
        written[first] = (last, row[1])
        for number in range(first + 1, last + 1):
            del written[number]

    position = {0: -1}
    tokens: list[tuple[str, str, int, str, str]] = []
    for first, (last, form) in written.items():
        parts = range(first, last + 1)
        position |= dict.fromkeys(parts, len(tokens))
        outer = next(columns[n] for n in parts if int(columns[n][6]) not in parts)
        tag = "RA" if form == "را" else _TAGS.get(columns[first][3], columns[first][3])
        word, *rest = (form.replace("\u200c", " ") if spaced else form).split() or [form]
        tokens.append((word, tag, int(outer[6]), outer[7], columns[first][5]))
        tokens += [(piece, tag, first, "fixed", columns[first][5]) for piece in rest]
    words, tags, heads, relations, morphology = zip(*tokens, strict=True)
    layers = Layers(None, tags, morphology, tuple(position[head] for head in heads), relations)
    return Document("", words, (0,), layers=layers)
