"""A timeline as text to read."""

from __future__ import annotations

from collections.abc import Iterator
from textwrap import wrap

from lowcoref.report.lines import Sign, set_line
from lowcoref.report.timeline import NOTE, Item, Timeline

_INDENT = " " * 5


def timeline_blocks(timeline: Timeline, base: str) -> list[list[str]]:
    """The lines of each paragraph. ``base`` is the direction of the document's text."""
    if not timeline.stories and not timeline.unordered:
        return [["## Timeline"], ["No events."]]
    blocks = [["## Timeline"], wrap(NOTE, 100) if timeline.stories else []]
    titled = {f"Story {number}": story for number, story in enumerate(timeline.stories, 1)}
    titled["Not ordered: no After link reaches these, so they stand as in the text"] = (
        timeline.unordered
    )
    for title, items in titled.items():
        if items:
            blocks.append([title, *(line for item in items for line in _lines(item, base))])
    return blocks


def _lines(item: Item, base: str) -> Iterator[str]:
    trigger = item.trigger
    step = f"{item.step}." if item.step else "-"
    yield f"{step:{len(_INDENT) - 1}} " + set_line([f"{trigger.label} ", trigger.text], "ltr")
    yield _INDENT + set_line([trigger.before, Sign("["), trigger.text, "]", trigger.after], base)
    if item.others:
        others = [piece for other in item.others for piece in (Sign(" | "), other.text)]
        yield _INDENT + set_line(["also: ", *others[1:]], "ltr")
    for tie in item.ties:
        made = tie.prediction
        why = [made.reason, Sign(f" (score {made.score:.2f})")] if made else ["given in the file"]
        own = ['"', tie.own.text, Sign('" is ')] if tie.own else []
        start = [*own, f"{tie.wording} {tie.other.label} "]
        yield _INDENT + set_line([*start, tie.other.text, Sign(": "), *why], "ltr")
