"""CoNLL-U Plus: CoNLL-U with the columns that its first line, ``# global.columns``, names.

Coreference is in a column of brackets, under ``Entity=`` in MISC, or, as in KorKor (Vadász 2020),
in a column where a head word points to its antecedent as ``sentence:word``. Such a mention is its
head word alone. Published files skip and repeat ids, so the words are numbered again.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from lowcoref.core.document import Document, Mention
from lowcoref.core.exceptions import LowcorefError, warn
from lowcoref.core.union_find import connected
from lowcoref.io.chains import with_distinct_chains
from lowcoref.io.conll.brackets import parse_chains
from lowcoref.io.format import Format, ReadOptions
from lowcoref.io.lines import leading_lines, split_at_spaces, text_with_line_feeds
from lowcoref.io.link_types import NEAR_COREFERENCE

_STANDARD = ["ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"]
_COLUMNS = re.compile(r"^[ \t]*#\s*global\.columns\s*=(.*)", re.MULTILINE)
_OF_LINKS = re.compile("[CK]OREF|ANTEC|ANAPH")
_OF_LABELS = re.compile("TYPE|REL|LABEL")
_POINTER = re.compile(r"(\d{1,9}):(\d{1,9})")
_LIKE_A_LINK = re.compile(r"\([a-z]*\d+[\w()|]*|\d+:\d+")
_BLANK = ("_", "-", "*")

_Row = dict[str, str]


@dataclass
class _Words:
    rows: list[_Row] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    places: dict[tuple[int, str], int] = field(default_factory=dict)
    """Each word's position, by its sentence's number from 1 and its id."""
    sentences: int = 0
    others: dict[int, _Row] = field(default_factory=dict)
    """The multiword tokens and empty nodes, by their lines."""


def _recognise(path: Path, start: str) -> bool:
    found = next(filter(None, map(_COLUMNS.match, leading_lines(start)[:5])), None)
    return found is not None and found[1].upper().split() != _STANDARD


def _read(path: Path, options: ReadOptions) -> Iterator[Document | LowcorefError]:
    from lowcoref.io.corefud.reader import blocks_in, documents_of

    text = text_with_line_feeds(path, options.encoding)
    declared = _COLUMNS.search(text)
    names = declared[1].upper().split() if declared else []
    if "FORM" not in names:
        raise LowcorefError("needs a first line such as # global.columns = ID FORM COREF", path, 1)
    link, label = _link_columns(names, options.chain_attribute, path)
    blocks = list(blocks_in(_COLUMNS.sub("", text), 1))
    words = [_Words() for _ in blocks]
    standard = (
        (first, title, _as_conllu(block, first, names, found, path))
        for (first, title, block), found in zip(blocks, words, strict=True)
    )
    for item, found in zip(documents_of(standard, path, options), words, strict=True):
        if isinstance(item, Document) and item.source:
            item = replace(item, source=replace(item.source, format="conllup"))
            if link:
                chains = [*item.chains, *_chains(found, link, label, path)]
                item = with_distinct_chains(item, chains, path, options)
            elif not item.chains:
                _warn_of_unread(found, [name for name in names if name not in _STANDARD], path)
        yield item


def _warn_of_unread(words: _Words, names: Sequence[str], path: Path) -> None:
    """Name a column that holds brackets or pointers, though its name does not say so."""
    for name in names:
        if any(_LIKE_A_LINK.fullmatch(row[name]) for row in words.rows):
            warn(f"{path}: passed over {name}; if it holds coreference, give --chain-attribute")


def _link_columns(names: list[str], wanted: str | None, path: Path) -> tuple[str | None, str]:
    """The column of the pointers or brackets, and that of the links' types."""
    about = [name for name in names if _OF_LINKS.search(name)]
    labels = [name for name in about if _OF_LABELS.search(name)]
    links = [wanted.upper()] if wanted else [name for name in about if name not in labels]
    if len(links) > 1 or not set(links) <= set(names):
        message = f"name the column of coreference with --chain-attribute: {', '.join(names)}"
        raise LowcorefError(message, path, 1)
    return next(iter(links), None), next(iter(labels), "")


def _as_conllu(block: str, first: int, names: Sequence[str], words: _Words, path: Path) -> str:
    """The block with the ten standard columns, line for line. Its words are added to ``words``."""
    lines = block.split("\n")
    sentence: dict[int, _Row] = {}
    for index, line in enumerate([*lines, ""]):
        if not line.strip():
            words.sentences += bool(sentence)
            for at, written in zip(sentence, _standard_lines(sentence, first, words), strict=True):
                lines[at] = written
            sentence = {}
        elif line[0] != "#" or (names[0] != "ID" and line.count("\t") == len(names) - 1 > 0):
            cells = line.split("\t") if "\t" in line else split_at_spaces(line)
            if len(cells) < len(names) or any(cell.strip() for cell in cells[len(names) :]):
                message = f"has {len(cells)} column(s), and global.columns names {len(names)}"
                raise LowcorefError(message, path, first + index)
            sentence[index] = {n: c.strip(" ") or "_" for n, c in zip(names, cells, strict=False)}
            sentence[index].setdefault("ID", str(len(sentence)))
    return "\n".join(line if line.strip() else "" for line in lines)


def _standard_lines(sentence: dict[int, _Row], first: int, words: _Words) -> Iterator[str]:
    numbered = {index: row for index, row in sentence.items() if row["ID"].isdecimal()}
    new_ids = {index: str(number) for number, index in enumerate(numbered, 1)}
    by_old_id = {row["ID"]: new_ids[index] for index, row in reversed(numbered.items())}
    for index, row in sentence.items():
        if index in numbered:
            words.places.setdefault((words.sentences, row["ID"]), len(words.rows))
            words.rows.append(row)
            words.lines.append(first + index)
            head = row.get("HEAD", "_")
            row = row | {"ID": new_ids[index], "HEAD": by_old_id.get(head, "0" * (head == "0"))}
        else:
            words.others[first + index] = row
        yield "\t".join(row.get(name) or "_" for name in _STANDARD)


def _chains(words: _Words, link: str, label: str, path: Path) -> Sequence[Sequence[Mention]]:
    if lost := [line for line, row in words.others.items() if row[link] not in _BLANK]:
        warn(
            f"{path}, line {lost[0]}: {len(lost)} mark(s) under {link} are left out, since they"
            " stand on an empty node or a multiword token, and not on a word"
        )
    cells = [row[link] for row in words.rows]
    if any("(" in cell for cell in cells):
        return parse_chains(cells, words.lines.__getitem__, path)
    pairs, broken = [], []
    for token, (cell, row) in enumerate(zip(cells, words.rows, strict=True)):
        if cell in _BLANK or NEAR_COREFERENCE.search(row.get(label, "")):
            continue
        pointer = _POINTER.fullmatch(cell)
        antecedent = words.places.get((int(pointer[1]), pointer[2]), token) if pointer else token
        if antecedent == token:
            broken.append(token)
        else:
            pairs.append((token, antecedent))
    if broken:
        warn(
            f"{path}, line {words.lines[broken[0]]}: {len(broken)} link(s) are left out, since"
            f" they name no other word as sentence:word, such as {cells[broken[0]][:20]!r}"
        )
    types = {token: words.rows[token].get(label, "_") for token, _ in pairs}
    mentions = {
        token: Mention(token, token, attributes={} if kind == "_" else {"relation": kind})
        for token, kind in ({antecedent: "_" for _, antecedent in pairs} | types).items()
    }
    return [[mentions[token] for token in chain] for chain in connected(sorted(mentions), pairs)]


FORMAT = Format("conllup", _recognise, _read)
