"""What the page and the terminal both need to set a text: where its marks stand."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import regex

from lowcoref.core.document import Document
from lowcoref.report.marks import Mark

JOINER = "\u200d"
_JOINS_NEXT = regex.compile(r"\p{Joining_Type=D}\p{Joining_Type=T}*$")
_JOINS_PREVIOUS = regex.compile(r"[\p{Joining_Type=D}\p{Joining_Type=R}]")


@dataclass(frozen=True)
class Setting:
    """A text in pieces: its tokens, cut wherever a mention begins or ends inside one."""

    words: list[str]
    """With a joiner on each side of a mark that would part two joined letters."""
    gaps: list[str]
    """What stands before each piece."""
    lines: list[tuple[int, int]]
    """Each line's ``[start, stop)`` among the pieces."""
    opening: dict[int, list[tuple[int, Mark]]]
    """The parts of mentions that begin at a piece, each with its last piece."""
    zeros: dict[tuple[int, int], list[Mark]]
    """The zeros of a line that stand before a piece."""
    joined: set[int]
    """The pieces at a mention's edge whose first letter joins the letter before it."""


def set_text(document: Document, marks: Iterable[Mark], starts: Sequence[int]) -> Setting:
    """``starts`` are the first tokens of the lines."""
    marks = list(marks)
    edges = sorted({edge for m in marks for span in m.mention.characters for edge in span})
    words, gaps, piece, begins = _pieces(document, edges)
    opening: dict[int, list[tuple[int, Mark]]] = {}
    zeros: dict[tuple[int, int], list[Mark]] = {}
    cuts = set()
    for mark in marks:
        mention = mark.mention
        if mention.is_zero:
            # A zero after a sentence's last word stays there.
            after_word = bool(mention.empty_nodes and mention.empty_nodes[0].word)
            line = max(bisect_right(starts, mention.start - after_word) - 1, 0)
            zeros.setdefault((line, piece[mention.start]), []).append(mark)
        parts = [(piece[first], piece[last + 1]) for first, last in mention.parts]
        if mention.characters and begins:
            parts = [
                (bisect_left(begins, a), bisect_left(begins, b)) for a, b in mention.characters
            ]
        for first, stop in parts:
            opening.setdefault(first, []).append((stop - 1, mark))
            cuts |= {first, stop}
    joined = {at for at in cuts if 0 < at < len(words) and not gaps[at] and _joins(words, at)}
    for at in joined:
        words[at - 1], words[at] = words[at - 1] + JOINER, JOINER + words[at]
    lines = list(pairwise([*(piece[start] for start in starts), len(words)]))
    return Setting(words, gaps, lines, opening, zeros, joined)


def _joins(words: Sequence[str], at: int) -> bool:
    return bool(_JOINS_PREVIOUS.match(words[at]) and _JOINS_NEXT.search(words[at - 1]))


def _pieces(
    document: Document, edges: Sequence[int]
) -> tuple[list[str], list[str], Sequence[int], list[int]]:
    """The pieces, their gaps, each token's first piece, and each piece's first character."""
    size, text = len(document.words), document.text
    if text is None or document.offsets is None:
        return list(document.words), [" "] * size, range(size + 1), []
    words: list[str] = []
    spans: list[tuple[int, int]] = []
    first = []
    for word, (start, end) in zip(document.words, document.offsets, strict=True):
        first.append(len(words))
        inner = edges[bisect_right(edges, start) : bisect_left(edges, end)]
        own = list(pairwise([start, *inner, end]))
        words += [text[a:b] for a, b in own] if inner else [word]
        spans += own
    gaps = ["", *(text[a[1] : b[0]] for a, b in pairwise(spans))]
    return words, gaps, [*first, len(words)], [start for start, _ in spans]
