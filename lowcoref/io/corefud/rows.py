"""A document's CoNLL-U lines without any coreference, ready to take new marks."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from lowcoref.core.document import Document, EmptyNode, Layers
from lowcoref.core.spelling import Written
from lowcoref.io.corefud.surface import written_forms
from lowcoref.io.losses import Losses

COREFERENCE_KEYS = ("Entity=", "Bridge=", "SplitAnte=", "Split=")


@dataclass
class Rows:
    lines: list[list[str]] = field(default_factory=list)
    """The cells of each line. A comment or a blank line has one."""
    nodes: dict[int | EmptyNode, list[str]] = field(default_factory=dict)
    """The line of each word, by its position, and of each empty node, in the file's order."""


def kept_rows(text: str, document: Document, losses: Losses) -> Rows:
    """The lines that a document was read from, and one for each empty node that it has gained."""
    rows, gained = Rows(), _empty_nodes(document)
    words = sentence = in_sentence = 0

    def add_gained(before: int | None = None) -> None:
        for node in gained.get(sentence, ()):
            due = node.word == in_sentence and (before is None or node.index < before)
            if due and node not in rows.nodes:
                rows.nodes[node] = _empty_row(node, 0, losses)
                rows.lines.append(rows.nodes[node])

    for line in [*text.split("\n"), ""]:
        if not line and in_sentence:
            add_gained()
            sentence, in_sentence = sentence + 1, 0
        if not line or line[0] == "#":
            # GUM lists entity ids in this comment.
            if not line.startswith("# meta::salientEntities"):
                rows.lines.append([line])
            continue
        row = line.split("\t")
        misc = [item for item in row[9].split("|") if not item.startswith(COREFERENCE_KEYS)]
        row[9] = "|".join(misc) or "_"
        index = int(row[0].partition(".")[2]) if "." in row[0] else None
        add_gained(index)
        rows.lines.append(row)
        if index is not None:
            rows.nodes[EmptyNode(sentence, in_sentence, index)] = row
        elif "-" not in row[0]:
            rows.nodes[words] = row
            words, in_sentence = words + 1, in_sentence + 1
    return rows


def _empty_nodes(document: Document) -> dict[int, list[EmptyNode]]:
    """Those of each sentence that a mention has, in order."""
    empty: dict[int, list[EmptyNode]] = defaultdict(list)
    for node in sorted({node for mention in document.mentions for node in mention.empty_nodes}):
        empty[node.sentence].append(node)
    return empty


def new_rows(document: Document, ids: Sequence[str], losses: Losses) -> Rows:
    """Lines made from the words and layers. ``ids`` has one for each sentence."""
    rows, layers, empty = Rows(), document.layers, _empty_nodes(document)
    sentence_of = {start: sentence for sentence, start in enumerate(document.sentence_starts)}

    def value(column: Sequence[str] | None, token: int) -> str:
        return losses.cell(column[token]) if column and column[token] else "_"

    universal = _UNIVERSAL_TAGS.issuperset(filter(None, layers.tags or ()))
    for start, stop in _joined_sentences(document, losses):
        words = [losses.cell(word) for word in document.words[start:stop]]
        spaces = [_has_space_after(document, token) for token in range(start, stop)]
        text = "".join(word + " " * space for word, space in zip(words, spaces, strict=True))
        rows.lines += [[f"# sent_id = {ids[sentence_of[start]]}"], [f"# text = {text.rstrip(' ')}"]]
        if layers.speakers and layers.speakers[start]:
            rows.lines.append([f"# speaker = {value(layers.speakers, start)}"])
        placed: list[tuple[tuple[int, int], int | EmptyNode, list[str]]] = []
        for token, (head, relation) in enumerate(_tree(layers, start, stop), start):
            tag = value(layers.tags, token)
            row = [str(token - start + 1), words[token - start], value(layers.lemmas, token)]
            row += [tag.replace("_", "X"), "_"] if universal else ["X", re.sub(r"\s", "_", tag)]
            row += [value(layers.morphology, token), str(head), losses.cell(relation), "_"]
            row += ["_" if spaces[token - start] else "SpaceAfter=No"]
            placed.append(((token - start + 1, 0), token, row))
            for node in empty.get(sentence_of.get(token, -1), ()):
                place = (token - start + node.word, node.index)
                placed.append((place, node, _empty_row(node, token - start, losses)))
        for _, key, row in sorted(placed, key=lambda item: item[0]):
            rows.lines.append(row)
            rows.nodes[key] = row
        rows.lines.append([""])
    return rows


_UNIVERSAL_TAGS = frozenset(
    {"ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM"}
    | {"PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X"}
)


def _tree(layers: Layers, start: int, stop: int) -> Iterator[tuple[int, str]]:
    """Each word's HEAD and DEPREL. UD wants one root, so any other word without a head gets it."""
    heads = _without_cycles([h - start for h in (layers.heads or ())[start:stop]], stop - start)
    relations = layers.relations[start:stop] if layers.relations else [""] * (stop - start)
    headless = [word for word, head in enumerate(heads) if head < 0]
    root = min(headless, key=lambda word: relations[word].lower() != "root", default=0)
    for word, (head, relation) in enumerate(zip(heads, relations, strict=True)):
        if head >= 0:
            yield head + 1, relation or "dep"
        elif word != root:
            yield root + 1, relation if relation.lower() not in ("", "root") else "dep"
        else:
            yield 0, relation or "root"


def _without_cycles(given: Sequence[int], size: int) -> list[int]:
    """A sentence's heads, with -1 for one that is missing, lies outside it or closes a cycle."""
    heads = [head if 0 <= head < size else -1 for head in given] or [-1] * size
    reached_from: dict[int, int] = {}
    for first in range(size):
        word = first
        while word >= 0 and word not in reached_from:
            reached_from[word], word = first, heads[word]
        if reached_from.get(word) == first:
            heads[word] = -1
    return heads


def completed(text: str, document: Document, ids: Sequence[str]) -> str:
    """Lines from CoNLL-U Plus, with the comments, tags and trees that only CoNLL-U requires."""
    sentences = zip(document.sentence_spans, ids, strict=False)
    blocks = re.split(r"\n{2,}", text)
    for index, block in enumerate(blocks):
        lines = block.split("\n")
        comments = [line for line in lines if line.startswith("#")]
        rows = [line.split("\t") for line in lines if not line.startswith("#")]
        if not (words := [row for row in rows if row[0].isdecimal()]):
            continue
        (start, stop), name = next(sentences)
        for row, (head, relation) in zip(words, _tree(document.layers, start, stop), strict=True):
            row[3], row[6], row[7] = "X" if row[3] == "_" else row[3], str(head), relation
        written = written_forms(block) or [Written(row[1], [row[1]], " ") for row in words]
        typed = "".join(form + space for form, _, space in written).rstrip()
        comments = [line for line in comments if not re.match(r"#\s*sent_id\s*=", line)]
        comments.append(f"# sent_id = {name}")
        if not re.search(r"^#\s*text\s*=", block, re.MULTILINE):
            comments.append(f"# text = {typed}")
        blocks[index] = "\n".join([*comments, *map("\t".join, rows)])
    return "\n\n".join(blocks)


def with_enhanced_graph(line: str) -> str:
    """A node's line with its basic dependency in DEPS, if that is empty."""
    row = line.split("\t")
    if len(row) == 10 and row[8] == "_" and re.fullmatch(r"[\d.]+", row[0]):
        row[8] = f"{row[6]}:{row[7]}" if row[6] != "_" else "0:root" if "." in row[0] else "_"
    return "\t".join(row)


def _empty_row(node: EmptyNode, shift: int, losses: Losses) -> list[str]:
    """``shift`` counts the words of earlier sentences that the node's own was joined to."""

    def moved(parent: str) -> str:
        word, dot, index = parent.partition(".")
        return f"{int(word) + shift}{dot}{index}" if word.isdecimal() and parent != "0" else parent

    parents = "|".join(f"{moved(parent)}:{relation}" for parent, relation in node.dependencies)
    place = f"{node.word + shift}.{node.index}"
    return [place, losses.cell(node.form), *"______", losses.cell(parents or "_"), "_"]


def _has_space_after(document: Document, token: int) -> bool:
    offsets = document.offsets
    return not offsets or token + 1 == len(offsets) or offsets[token][1] < offsets[token + 1][0]


def _joined_sentences(document: Document, losses: Losses) -> list[tuple[int, int]]:
    """The sentences, joined where a mention crosses from one to the next, as CorefUD requires."""
    starts = document.sentence_starts
    crossed: set[int] = set()
    for mention in document.mentions:
        crossed.update(
            starts[bisect_right(starts, mention.start) : bisect_right(starts, mention.end)]
        )
    losses.add("sentence(s) were joined to the one before, as a mention crosses", len(crossed))
    return list(pairwise([*(s for s in starts if s not in crossed), len(document.words)]))
