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
from html import escape
from itertools import pairwise
from unicodedata import bidirectional

import regex
from markupsafe import Markup

from lowcoref.core.document import Document, Mention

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
    """Right to left if a third of the words are: such text quotes Latin names, often first."""
    words = Counter(bidirectional(word[0]) for word in document.words[:_SAMPLE_WORDS] if word)
    return "rtl" if 2 * (words["R"] + words["AL"]) > words["L"] else "ltr"


def marked_lines(document: Document, marks: Iterable[Mark], starts: Sequence[int]) -> list[Markup]:
    """The HTML of each line, where ``starts`` are the first tokens of the lines."""
    opening: dict[int, list[tuple[int, Mark]]] = {}
    zeros: dict[tuple[int, int], str] = {}
    for mark in marks:
        for first, last in mark.mention.parts:
            opening.setdefault(first, []).append((last, mark))
        if mark.mention.is_zero:
            place = _place_of_zero(mark.mention, starts)
            zeros[place] = f"{zeros.get(place, '')}{mark.tag(True)}∅</span> "
    words, gaps = _words_and_gaps(document)
    lines = []
    waiting: list[tuple[int, Mark]] = []
    for line, (start, stop) in enumerate(pairwise([*starts, len(words)])):
        html: list[str] = []
        # Each open element: the last token of its part, its mark, and where its tag is in html.
        stack: list[tuple[int, Mark, int]] = []
        for token in range(start, stop):
            html.append((gaps[token] if token > start else "") + zeros.get((line, token), ""))
            if waiting or token in opening:
                for last, mark in sorted([*waiting, *opening.get(token, ())], key=lambda x: -x[0]):
                    stack.append((last, mark, len(html)))
                    html.append(mark.tag(False))
                waiting = []
            html.append(words[token])
            # Close all that end here, and with them whatever was opened inside them.
            while stack and (token == stop - 1 or token in [part[0] for part in stack]):
                last, mark, at = stack.pop()
                html.append("</span>")
                if last == token:
                    html[at] = mark.tag(True)
                else:
                    waiting.insert(0, (last, mark))
        lines.append(Markup(f"{''.join(html)} {zeros.get((line, stop), '')}".rstrip(" ")))
    return lines


def _place_of_zero(zero: Mention, starts: Sequence[int]) -> tuple[int, int]:
    """Its line, and the token that follows it. One after a sentence's last word stays there."""
    after_word = bool(zero.empty_nodes and zero.empty_nodes[0].word)
    return max(bisect_right(starts, zero.start - after_word) - 1, 0), zero.start


def _words_and_gaps(document: Document) -> tuple[list[str], list[str]]:
    """The HTML of each token, and of what stands between it and the token before."""
    escaped = {word: escape(word) for word in dict.fromkeys(document.words)}
    words = [escaped[word] for word in document.words]
    if document.text is None or document.offsets is None:
        return words, [" "] * len(words)
    gaps = ["", *(escape(document.text[a[1] : b[0]]) for a, b in pairwise(document.offsets))]
    for token, (first, second) in enumerate(pairwise(document.words), 1):
        # A box's edge breaks the join between letters, so a word cut into tokens gets joiners.
        if not gaps[token] and _JOINS_PREVIOUS.match(second) and _JOINS_NEXT.search(first):
            words[token - 1], words[token] = words[token - 1] + _JOINER, _JOINER + words[token]
    return words, gaps
