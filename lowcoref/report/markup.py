"""A document's text as HTML, with its mentions marked.

A mention is a plain inline element, never a bidirectional isolate, so the browser orders the words
exactly as it would the bare text: a Latin name or a number in Dari reads the same whatever part of
it is marked. A chain's number is drawn by the style sheet, and so is not copied or searched.
Mentions that cross each other or a line's end are closed and opened again.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from html import escape

from markupsafe import Markup

from lowcoref.core.document import Document
from lowcoref.core.hosts import host_of
from lowcoref.report.marks import Mark
from lowcoref.report.typography import set_text

COLOURS = 12


def marked_lines(document: Document, marks: Iterable[Mark], starts: Sequence[int]) -> list[Markup]:
    """The HTML of each line, where ``starts`` are the first tokens of the lines."""
    setting = set_text(document, marks, starts)
    escaped = {text: escape(text) for text in {*setting.words, *setting.gaps}}
    words, gaps = ([escaped[text] for text in texts] for texts in (setting.words, setting.gaps))
    opening = setting.opening
    zeros = {
        place: "".join(_zero(mark, document) for mark in found)
        for place, found in setting.zeros.items()
    }
    lines = []
    anchored: set[str] = set()
    waiting: list[tuple[int, Mark]] = []
    for line, (start, stop) in enumerate(setting.lines):
        html: list[str] = []
        # Each open element: its first and last piece, its mark, and where its tag goes in html.
        stack: list[tuple[int, int, Mark, int]] = []
        for piece in range(start, stop):
            html.append((gaps[piece] if piece > start else "") + zeros.get((line, piece), ""))
            if waiting or piece in opening:
                for last, mark in sorted([*waiting, *opening.get(piece, ())], key=lambda x: -x[0]):
                    stack.append((piece, last, mark, len(html)))
                    html.append("")
                waiting = []
            html.append(words[piece])
            # Close all that end here, and with them whatever was opened inside them.
            while stack and (piece == stop - 1 or piece in [part[1] for part in stack]):
                first, last, mark, at = stack.pop()
                classes = ["last"] * (last == piece) + ["joins-back"] * (first in setting.joined)
                classes += ["joins-on"] * (piece + 1 in setting.joined)
                html[at] = _tag(mark, classes, mark.anchor not in anchored)
                html.append("</span>")
                anchored.add(mark.anchor)
                if last != piece:
                    waiting.insert(0, (last, mark))
        lines.append(Markup(f"{''.join(html)} {zeros.get((line, stop), '')}".rstrip(" ")))
    return lines


def _zero(mark: Mark, document: Document) -> str:
    verb = host_of(mark.mention, document)
    title = f' title="A zero that depends on {escape(verb)}"' if verb else ""
    return f"{_tag(mark, ['last'], True, title)}∅</span> "


def _tag(mark: Mark, more: list[str], first: bool, attributes: str = "") -> str:
    classes = ["mention", "alone" if mark.alone else f"c{mark.number % COLOURS}", *more]
    classes += ["unmatched"] * mark.unmatched
    if mark.anchor:
        attributes += f' {"id" if first else "data-part-of"}="{mark.anchor}"'
    return f'<span class="{" ".join(classes)}" data-chain="{mark.label}"{attributes}>'
