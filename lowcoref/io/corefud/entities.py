"""Reading the ``Entity=`` brackets.

``(e7-person-2`` opens a mention of entity e7 with the fields that ``global.Entity`` names, and
``e7)`` closes the entity's latest one. ``e7[1/2]`` is the first of two parts. A mention covers
every node between its brackets, empty nodes included, and its head counts those nodes from 1.
"""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from lowcoref.document import EmptyNode, Mention
from lowcoref.exceptions import LowcorefError, warn
from lowcoref.io.limits import check_nesting

STANDARD_FIELDS = ("eid", "etype", "head", "other")
ID_FIELDS = ("eid", "GRP")

_BRACKET = re.compile(r"\(([^()]+)(\))?|([^()]+)\)|([^()]+|.)")
_PART = re.compile(r"(.+)\[(\d{1,6})/(\d{1,6})\]")


class Mark(NamedTuple):
    """An ``Entity=`` value. ``node`` counts words and empty nodes together."""

    node: int
    value: str
    line: int


@dataclass
class _Draft:
    values: dict[str, str]
    line: int
    parts: int
    spans: list[list[int]] = field(default_factory=list)


def parse_entities(
    marks: Sequence[Mark], fields: Sequence[str], empty: dict[int, EmptyNode], path: Path
) -> list[list[Mention]]:
    """The chains, in the order in which the file first names them."""
    entities: dict[str, list[_Draft]] = {}
    opened: dict[str, list[tuple[str, list[int], int]]] = {}
    unfinished: dict[str, list[_Draft]] = {}
    id_field = next((name for name in fields if name in ID_FIELDS), fields[0])
    depth = 0
    for node, value, line in marks:
        for opening, closed, closing, stray in _BRACKET.findall(value):
            if stray:
                message = (
                    f"Entity={value[:40]} is not made of brackets such as (e1-person-1 and e1)"
                )
                raise LowcorefError(message, path, line)
            if opening:
                values = dict(zip(fields, opening.split("-", len(fields) - 1), strict=False))
                label = values.pop(id_field, "")
                entity, part, parts = _split_label(label)
                waiting = unfinished.setdefault(entity, [])
                if part == 1:
                    draft = _Draft(values, line, parts)
                    entities.setdefault(entity, []).append(draft)
                else:
                    draft = _take_waiting(waiting, label, path, line)
                span = [node, node]
                draft.spans.append(span)
                if part < parts:
                    waiting.append(draft)
                if not closed:
                    opened.setdefault(entity, []).append((label, span, line))
                    depth += 1
                check_nesting(max(depth, len(waiting)), path, line)
            else:
                label = closing if closing in opened else closing.split("-")[0]
                stack = opened.get(_split_label(label)[0])
                if not stack:
                    message = f"{closing[:40]}) closes a mention that was never opened"
                    raise LowcorefError(message, path, line)
                # Some writers leave the part's number off the closing bracket.
                at = next((i for i in range(-1, -len(stack) - 1, -1) if stack[i][0] == label), -1)
                stack.pop(at)[1][1] = node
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


def _split_label(label: str) -> tuple[str, int, int]:
    match = _PART.fullmatch(label) if label.endswith("]") else None
    return (match[1], int(match[2]), int(match[3])) if match else (label, 1, 1)


def _take_waiting(waiting: list[_Draft], label: str, path: Path, line: int) -> _Draft:
    _, part, parts = _split_label(label)
    for index in reversed(range(len(waiting))):
        if (len(waiting[index].spans) + 1, waiting[index].parts) == (part, parts):
            return waiting.pop(index)
    raise LowcorefError(f"{label} continues a mention whose earlier part is missing", path, line)


def _mention(draft: _Draft, places: list[int], empty: dict[int, EmptyNode], path: Path) -> Mention:
    """Turn spans of nodes into words and empty nodes. ``places`` are the empty nodes' numbers."""
    given = draft.values.pop("head", "")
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
    attributes = {name: value for name, value in draft.values.items() if value}
    if not words:
        start = draft.spans[0][0] - bisect_left(places, draft.spans[0][0])
        return Mention(start, start - 1, (), tuple(nodes), head, attributes)
    gaps = tuple((a[1] + 1, b[0] - 1) for a, b in pairwise(words))
    return Mention(words[0][0], words[-1][1], gaps, tuple(nodes), head, attributes)
