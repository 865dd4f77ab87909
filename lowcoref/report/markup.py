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
        place: "".join(f"{_tag(mark, True)}∅</span> " for mark in found)
        for place, found in setting.zeros.items()
    }
    lines = []
    waiting: list[tuple[int, Mark]] = []
    for line, (start, stop) in enumerate(setting.lines):
        html: list[str] = []
        # Each open element: the last token of its part, its mark, and where its tag is in html.
        stack: list[tuple[int, Mark, int]] = []
        for token in range(start, stop):
            html.append((gaps[token] if token > start else "") + zeros.get((line, token), ""))
            if waiting or token in opening:
                for last, mark in sorted([*waiting, *opening.get(token, ())], key=lambda x: -x[0]):
                    stack.append((last, mark, len(html)))
                    html.append(_tag(mark, False))
                waiting = []
            html.append(words[token])
            # Close all that end here, and with them whatever was opened inside them.
            while stack and (token == stop - 1 or token in [part[0] for part in stack]):
                last, mark, at = stack.pop()
                html.append("</span>")
                if last == token:
                    html[at] = _tag(mark, True)
                else:
                    waiting.insert(0, (last, mark))
        lines.append(Markup(f"{''.join(html)} {zeros.get((line, stop), '')}".rstrip(" ")))
    return lines


def _tag(mark: Mark, last: bool) -> str:
    classes = ["mention", "alone" if mark.alone else f"c{mark.number % COLOURS}"]
    classes += ["unmatched"] * mark.unmatched + ["last"] * last
    return f'<span class="{" ".join(classes)}" data-chain="{mark.label}">'
