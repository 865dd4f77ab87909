"""The spans and the relations in a layer's columns.

A cell holds ``_``, or a value for each annotation on its row, between bars. The rows of one span
share a number, as in ``PER[4]``; in a chain layer they share a chain and a place, ``*->2-1``.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from lowcoref.core.exceptions import LowcorefError
from lowcoref.io.webanno.escapes import split_unescaped, unescaped
from lowcoref.io.webanno.parser import Layer, Sheet, Unit

_VALUE = re.compile(r"((?:\\.?|[^\\])*?)(?:\[(\d+(?:_\d+)?)\]|->(\d+-\d+))?", re.DOTALL)

_Value = tuple[str, str]
"""Its text, and the number or numbers that follow it."""


@dataclass
class Span:
    units: list[Unit]
    number: str
    features: dict[str, str]
    slots: list[tuple[str, _Value]] = field(default_factory=list)
    """The role and the target of each link that a feature of this span holds."""


@dataclass(frozen=True)
class Relation:
    """Each end is a row's id with the number of a span there, or ``0`` for its only span."""

    source: _Value
    target: _Value
    features: dict[str, str]
    line: int


def spans_of(layer: Layer, sheet: Sheet, features: tuple[str, ...] | None = None) -> list[Span]:
    """A span or chain layer's spans, with the features that have a value, or only the named."""
    names = list(layer.columns)
    roles = {target: role for role, target in pairwise(names) if role.startswith("ROLE_")}
    plain = [name for name in names if name not in roles and (not features or name in features)]
    spans: dict[object, Span] = {}
    for unit, place, cells in _stacks(layer, sheet, plain + list(roles)):
        values = {name: _value(cells[name]) for name in plain}
        numbers = [number for _, number in values.values() if number]
        if layer.kind == "CH":
            numbers = [number for number in numbers if "-" in number]
            if not numbers:
                message = f"a mention of {layer.name} lacks its chain and place, as in *->1-2"
                raise LowcorefError(message, sheet.path, unit.line)
        key = numbers[0] if numbers else (unit.line, place)
        if key not in spans:
            given = {n: v for n, (v, _) in values.items() if v and n not in roles.values()}
            spans[key] = Span([], numbers[0] if numbers else "0", given)
            for target, role in roles.items():
                labels = split_unescaped(cells[role], ";")
                links = zip(labels, split_unescaped(cells[target], ";"), strict=False)
                spans[key].slots += [(_value(a)[0], _value(b)) for a, b in links if _value(b)[0]]
        spans[key].units.append(unit)
    return list(spans.values())


def relations_of(layer: Layer, sheet: Sheet) -> Iterator[Relation]:
    """A relation stands on its target's row, and its last column names its source."""
    *names, last = layer.columns
    for unit, _, cells in _stacks(layer, sheet, list(layer.columns)):
        source, numbers = _value(cells[last])
        first, _, second = numbers.partition("_")
        features = {name: value for name in names if (value := _value(cells[name])[0])}
        yield Relation((source, first or "0"), (unit.cells[0], second or "0"), features, unit.line)


def _stacks(
    layer: Layer, sheet: Sheet, names: list[str]
) -> Iterator[tuple[Unit, int, dict[str, str]]]:
    """Each annotation on each row: its place among those there, and its part of each cell."""
    places = [layer.columns[name] for name in names]
    for unit in sheet.units:
        cells = [unit.cells[place].strip(" ") for place in places]
        stacks = [[] if cell in ("_", "") else split_unescaped(cell, "|") for cell in cells]
        for at in range(max(map(len, stacks), default=0)):
            parts = (stack[at] if at < len(stack) else "*" for stack in stacks)
            yield unit, at, dict(zip(names, parts, strict=True))


def _value(written: str) -> _Value:
    text, number = written, ""
    if "]" in written or ">" in written:
        found = _VALUE.fullmatch(written)
        assert found is not None
        text, number = found[1], found[2] or found[3] or ""
    return "" if text in ("*", "_") else unescaped(text), number
