"""A document's text as HTML, with its mentions marked.

A mention is a plain inline element, never a bidirectional isolate, so the browser orders the words
exactly as it would the bare text: a Latin name or a number in Dari reads the same whatever part of
it is marked. A chain's number is drawn by the style sheet, and so is not copied or searched.
Mentions that cross each other or a line's end are closed and opened again.
"""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from unicodedata import bidirectional

import regex
from markupsafe import Markup, escape

from lowcoref.document import Document, Mention

COLOURS = 12
_SAMPLE_WORDS = 2000
_JOINS_NEXT = regex.compile(r"\p{Joining_Type=D}\p{Joining_Type=T}*$")
_JOINS_PREVIOUS = regex.compile(r"[\p{Joining_Type=D}\p{Joining_Type=R}]")
_JOINER = "\u200d"


@dataclass(frozen=True, slots=True)
class Mark:
    mention: Mention
    number: int
    """Its chain's number, from 1."""
    event: bool = False
    alone: bool = False
    unmatched: bool = False

    @property
    def label(self) -> str:
        return f"e{self.number}" if self.event else str(self.number)

    def tag(self, last: bool) -> str:
        classes = ["mention", "alone" if self.alone else f"c{self.number % COLOURS}"]
        classes += ["unmatched"] * self.unmatched + ["last"] * last
        return f'<span class="{" ".join(classes)}" data-chain="{self.label}">'


def direction(document: Document) -> str:
    """That of most of the letters. A sentence's first letter would mislead: it may be a name's."""
    letters = Counter(map(bidirectional, "".join(document.words[:_SAMPLE_WORDS])))
    return "rtl" if letters["R"] + letters["AL"] > letters["L"] else "ltr"


def marked_lines(document: Document, marks: Iterable[Mark], starts: Sequence[int]) -> list[Markup]:
    """The HTML of each line, where ``starts`` are the first tokens of the lines."""
    opening: dict[int, list[tuple[int, Mark]]] = {}
    zeros: dict[tuple[int, int], list[Mark]] = {}
    for mark in marks:
        for first, last in mark.mention.parts:
            opening.setdefault(first, []).append((last, mark))
        if mark.mention.is_zero:
            zeros.setdefault(_place_of_zero(mark.mention, starts), []).append(mark)

    def zeros_at(line: int, token: int) -> list[str]:
        return [f"{mark.tag(True)}∅</span>" for mark in zeros.get((line, token), ())]

    lines = []
    waiting: list[tuple[int, Mark]] = []
    for line, (start, stop) in enumerate(
        zip(starts, [*starts[1:], len(document.words)], strict=True)
    ):
        html: list[str] = []
        # Each open element: the last token of its part, its mark, and where its tag is in html.
        stack: list[tuple[int, Mark, int]] = []
        for token in range(start, stop):
            html.append(_gap(document, token) if token > start else "")
            html += [f"{zero} " for zero in zeros_at(line, token)]
            for last, mark in sorted([*waiting, *opening.get(token, ())], key=lambda x: -x[0]):
                stack.append((last, mark, len(html)))
                html.append(mark.tag(False))
            waiting = []
            html.append(_word(document, token))
            # Close all that end here, and with them whatever was opened inside them.
            ending = (i for i, part in enumerate(stack) if token in (part[0], stop - 1))
            for _ in range(next(ending, len(stack)), len(stack)):
                last, mark, at = stack.pop()
                html.append("</span>")
                if last == token:
                    html[at] = mark.tag(True)
                else:
                    waiting.insert(0, (last, mark))
        html += [f" {zero}" for zero in zeros_at(line, stop)]
        lines.append(Markup("".join(html)))
    return lines


def _place_of_zero(zero: Mention, starts: Sequence[int]) -> tuple[int, int]:
    """Its line, and the token that follows it. One after a sentence's last word stays there."""
    after_word = bool(zero.empty_nodes and zero.empty_nodes[0].word)
    return max(bisect_right(starts, zero.start - after_word) - 1, 0), zero.start


def _gap(document: Document, token: int) -> str:
    """What stands between a token and the one before it."""
    if document.text is None or document.offsets is None:
        return " "
    return str(escape(document.text[document.offsets[token - 1][1] : document.offsets[token][0]]))


def _word(document: Document, token: int) -> str:
    # A box's edge breaks the join between letters, so a word cut into tokens gets joiners.
    before, after = (_JOINER * _is_joined(document, at) for at in (token, token + 1))
    return f"{before}{escape(document.words[token])}{after}"


def _is_joined(document: Document, token: int) -> bool:
    """Whether a token's first letter is joined to the last letter of the token before."""
    offsets, words = document.offsets, document.words
    if offsets is None or not 0 < token < len(words) or offsets[token - 1][1] != offsets[token][0]:
        return False
    return bool(_JOINS_NEXT.search(words[token - 1]) and _JOINS_PREVIOUS.match(words[token]))
