"""Reading the ``Entity=`` brackets.

``(e7-person-2`` opens a mention of entity e7 with the fields that ``global.Entity`` names, and
``e7)`` closes the entity's latest one. ``e7[1/2]`` is the first of two parts. A mention covers
every node between its brackets, empty nodes included, and its head counts those nodes from 1.
"""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress, pairwise
from pathlib import Path

from lowcoref.core.document import EmptyNode, Mention
from lowcoref.core.exceptions import LowcorefError, warn
from lowcoref.io.limits import check_nesting

STANDARD_FIELDS = ("eid", "etype", "head", "other")
ID_FIELDS = ("eid", "GRP")

_BRACKET = re.compile(r"\(([^()]+)(\))?|([^()]+)\)|([^()]+|.)")
_PART = re.compile(r"(.+)\[(\d{1,6})/(\d{1,6})\]")


Mark = tuple[int, str, int]
"""An ``Entity=`` value between its node, which counts words and empty nodes alike, and its line."""


@dataclass(slots=True)
class _Draft:
    attributes: dict[str, str]
    head: str
    line: int
    parts: int
    spans: list[list[int]]


def parse_entities(
    marks: Sequence[Mark], fields: Sequence[str], empty: dict[int, EmptyNode], path: Path
) -> list[list[Mention]]:
    """The chains, in the order in which the file first names them."""
    entities: dict[str, list[_Draft]] = {}
    opened: dict[str, list[tuple[str, list[int], int]]] = {}
    unfinished: dict[str, list[_Draft]] = {}
    id_field = next((name for name in fields if name in ID_FIELDS), fields[0])
    parsed: dict[str, tuple[dict[str, str], str]] = {}  # Most mentions repeat another's fields.
    depth = 0
    for node, value, line in marks:
        for opening, closed, closing, stray in _BRACKET.findall(value):
            if stray:
                message = (
                    f"Entity={value[:40]} is not made of brackets such as (e1-person-1 and e1)"
                )
                raise LowcorefError(message, path, line)
            if opening:
                label, _, rest = opening.partition("-")
                if id_field != fields[0]:
                    label, rest = _values(opening, fields).get(id_field, ""), opening
                if rest not in parsed:
                    values = _values(opening, fields)
                    values.pop(id_field, None)
                    parsed[rest] = values, values.pop("head", "")
                entity, part, parts = _split_label(label) if "[" in label else (label, 1, 1)
                if part == 1:
                    draft = _Draft(*parsed[rest], line, parts, [])
                    entities.setdefault(entity, []).append(draft)
                else:
                    draft = _take_waiting(unfinished.get(entity, []), label, path, line)
                span = [node, node]
                draft.spans.append(span)
                if part < parts:
                    unfinished.setdefault(entity, []).append(draft)
                    check_nesting(len(unfinished[entity]), path, line)
                if not closed:
                    opened.setdefault(entity, []).append((label, span, line))
                    depth += 1
                    check_nesting(depth, path, line)
            else:
                label = closing if closing in opened else closing.split("-")[0]
                if id_field != fields[0] and "-" in closing:
                    label = _values(closing, fields).get(id_field, label)
                stack = opened.get(label) or opened.get(_split_label(label)[0])
                if not stack:
                    message = f"{closing[:40]}) closes a mention that was never opened"
                    raise LowcorefError(message, path, line)
                stack.pop(-1 if stack[-1][0] == label else _latest(stack, label))[1][1] = node
                depth -= 1
    if depth:
        line, label = min((line, label) for stack in opened.values() for label, _, line in stack)
        raise LowcorefError(f"({label} opens a mention that is never closed", path, line)
    for entity, waiting in unfinished.items():
        if waiting:
            message = (
                f"a mention of {entity} has {len(waiting[0].spans)} of its {waiting[0].parts} parts"
            )
            raise LowcorefError(message, path, waiting[0].line)
    places = list(empty)
    return [[_mention(d, places, empty, path) for d in drafts] for drafts in entities.values()]


def _values(opening: str, fields: Sequence[str]) -> dict[str, str]:
    cells = opening.split("-", len(fields) - 1)
    return dict(compress(zip(fields, cells, strict=False), cells))


def _latest(stack: list[tuple[str, list[int], int]], label: str) -> int:
    """The latest opening with this label, or else the latest of all: the part may be left off."""
    return next((i for i in reversed(range(len(stack))) if stack[i][0] == label), -1)


def _split_label(label: str) -> tuple[str, int, int]:
    match = _PART.fullmatch(label)
    return (match[1], int(match[2]), int(match[3])) if match else (label, 1, 1)


def _take_waiting(waiting: list[_Draft], label: str, path: Path, line: int) -> _Draft:
    _, part, parts = _split_label(label)
    for index in reversed(range(len(waiting))):
        if (len(waiting[index].spans) + 1, waiting[index].parts) == (part, parts):
            return waiting.pop(index)
    raise LowcorefError(f"{label} continues a mention whose earlier part is missing", path, line)


def _mention(draft: _Draft, places: list[int], empty: dict[int, EmptyNode], path: Path) -> Mention:
    """Turn spans of nodes into words and empty nodes. ``places`` are the empty nodes' numbers."""
    given, attributes = draft.head, draft.attributes
    if not (given or empty or draft.parts > 1):
        return Mention(draft.spans[0][0], draft.spans[0][1], (), (), None, attributes)
    remaining = int(given) - 1 if given.isdecimal() and len(given) < 10 else -1
    head: int | EmptyNode | None = None
    words: list[list[int]] = []
    nodes: list[EmptyNode] = []
    previous = -1
    for first, last in draft.spans:
        first = max(first, previous + 1)
        if first > last:
            continue
        previous = last
        low, high = bisect_left(places, first), bisect_right(places, last)
        nodes += [empty[place] for place in places[low:high]]
        if words and words[-1][1] + 1 == first - low:
            words[-1][1] = last - high
        elif first - low <= last - high:
            words.append([first - low, last - high])
        if 0 <= remaining <= last - first:
            node = first + remaining
            head = empty.get(node) or node - bisect_left(places, node)
        remaining -= last - first + 1
    if given and head is None:
        warn(
            f"{path}, line {draft.line}: the head {given!r} is outside its mention, and is ignored"
        )
    if not words:
        start = draft.spans[0][0] - bisect_left(places, draft.spans[0][0])
        return Mention(start, start - 1, (), tuple(nodes), head, attributes)
    gaps = tuple((a[1] + 1, b[0] - 1) for a, b in pairwise(words))
    return Mention(words[0][0], words[-1][1], gaps, tuple(nodes), head, attributes)
