"""Writing chains as ``Entity=`` brackets, in the order that udapi and the UD validator expect."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from lowcoref.core.document import Document, EmptyNode, Mention, joined_runs, reading_order
from lowcoref.core.heads import tree_head
from lowcoref.io.corefud.entities import ID_FIELDS
from lowcoref.io.corefud.rows import Rows
from lowcoref.io.losses import Losses

_Span = tuple[int, int]


class _Bracket(NamedTuple):
    first: int
    last: int
    label: str
    opening: str


def add_marks(
    rows: Rows, document: Document, fields: Sequence[str], ids: Iterator[str], losses: Losses
) -> None:
    """Put the document's chains into the MISC column, each under the next of ``ids``."""
    nodes = list(rows.nodes)
    numbers = {node: number for number, node in enumerate(nodes)}
    brackets = []
    for chain in document.chains:
        entity = next(ids)
        for mention, parts in _expressible(chain, numbers, losses):
            values = _values(mention, fields, losses)
            if "head" in fields:
                needed = len(parts) > 1 or any(map(values.get, fields[fields.index("head") :]))
                values["head"] = _head(mention, document, parts, numbers) or "1" * needed
            for count, (first, last) in enumerate(parts, 1):
                label = entity if len(parts) == 1 else f"{entity}[{count}/{len(parts)}]"
                filled = [label if name in ID_FIELDS else values.get(name, "") for name in fields]
                brackets.append(_Bracket(first, last, label, "(" + "-".join(filled).rstrip("-")))
    for number, value in _entity_values(brackets).items():
        row = rows.nodes[nodes[number]]
        items = [] if row[9] == "_" else row[9].split("|")
        items.insert(sum(item < "Entity=" for item in items), f"Entity={value}")
        row[9] = "|".join(items)


def _entity_values(brackets: list[_Bracket]) -> dict[int, str]:
    opening: dict[int, str] = defaultdict(str)
    single: dict[int, str] = defaultdict(str)
    closing: dict[int, str] = defaultdict(str)
    for bracket in sorted(brackets, key=lambda each: (each.first, -each.last)):
        if bracket.first == bracket.last:
            single[bracket.first] += bracket.opening + ")"
        else:
            opening[bracket.first] += bracket.opening
            closing[bracket.last] = bracket.label + ")" + closing[bracket.last]
    return {
        n: closing[n] + opening[n] + single[n] if opening[n] else single[n] + closing[n]
        for n in sorted({*opening, *single, *closing})
    }


def _expressible(
    chain: Sequence[Mention], numbers: Mapping[int | EmptyNode, int], losses: Losses
) -> Iterator[tuple[Mention, list[_Span]]]:
    """Each mention with its runs of nodes, such that the brackets of one entity nest.

    A mention that crosses another of its entity is written in parts of one node, which cross
    nothing. Mentions in parts cannot interleave, since only their order ties the parts together.
    """
    active: list[_Span] = []
    parts_until = -1
    for mention in sorted(chain, key=reading_order):
        if not all(node in numbers for node in mention.empty_nodes):
            losses.add("mention(s) of an empty node that is in no sentence were left out")
            continue
        parts = _runs(mention, numbers)
        active = [span for span in active if span[1] > parts[0][0]]
        if any(a < c < b < d or c < a < d < b for a, b in active for c, d in parts):
            parts = [(node, node) for first, last in parts for node in range(first, last + 1)]
        if len(parts) > 1:
            if parts[0][0] <= parts_until:
                losses.add("mention(s) that interleave with another of their chain were left out")
                continue
            parts_until = parts[-1][1]
        active += parts
        yield mention, parts


def _runs(mention: Mention, numbers: Mapping[int | EmptyNode, int]) -> list[_Span]:
    spans = [(numbers[first], numbers[last]) for first, last in mention.parts]
    spans += [(numbers[node], numbers[node]) for node in mention.empty_nodes]
    return joined_runs(spans)


def _head(
    mention: Mention, document: Document, parts: list[_Span], numbers: Mapping[int | EmptyNode, int]
) -> str:
    """The head's place in the mention: as given, else by the dependency tree, else ``""``."""
    head = tree_head(mention, document) if mention.head is None else mention.head
    node = -1 if head is None else numbers.get(head, -1)
    if not any(first <= node <= last for first, last in parts):
        return ""
    return str(sum(min(last, node) - first + 1 for first, last in parts if first <= node))


def _values(mention: Mention, fields: Sequence[str], losses: Losses) -> dict[str, str]:
    """Attributes go to the field of their name, or else into ``other`` as ``name:value``."""
    free = [name for name in fields if name not in (*ID_FIELDS, "head")]
    values = {name: _escape(v, "") for name, v in mention.attributes.items() if name in free}
    rest = [
        f"{_escape(name, ',:')}:{_escape(value, ',:')}"
        for name, value in mention.attributes.items()
        if name not in free and value
    ]
    if "other" in fields:
        values["other"] = ",".join(filter(None, [values.get("other"), *rest]))
    else:
        losses.add("attribute(s) that global.Entity has no field for were left out", len(rest))
    return values


def _escape(value: str, more: str) -> str:
    def percent(match: re.Match[str]) -> str:
        return "".join(f"%{byte:02X}" for byte in match[0].encode("utf-8", "replace"))

    return re.sub(rf"[-()|=\s\x00\ud800-\udfff{more}]", percent, value)
