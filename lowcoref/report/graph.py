"""A document's event graph as SVG: a box for each cluster, and an arrow for each link.

Time runs down the page, which reads the same in every script. A box has the number that its
triggers have in the text. The picture has no styles or scripts, so it can stand inline in a page.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from itertools import pairwise
from pathlib import Path

from lowcoref.core.document import Document, source_path
from lowcoref.core.event import Event
from lowcoref.core.event_graph import RELATIONS, Relation, all_clusters, check_events, node_numbers
from lowcoref.core.exceptions import UsageError
from lowcoref.core.printable import DIRECTION_OVERRIDES
from lowcoref.diagnosis.clusterings import trigger
from lowcoref.io.xml import xml_safe
from lowcoref.report.layout import Point, lay_out
from lowcoref.report.marks import Mark, key_marks
from lowcoref.storage.files import PathLike
from lowcoref.storage.output import atomic_file, refuse_overwrite

_HEIGHT = 42
_MARGIN = 14
_LEGEND = 30
_LINE = 900
_LONGEST_LABEL = 32
_COLOURS = {"after": "#1f5fa8", "subevent": "#b4530a"}
_DASHES = {"after": "none", "subevent": "5 4"}
_LEGENDS = {"after": "earlier to later", "subevent": "parent to subevent"}
_FONTS = "Vazirmatn, 'Noto Sans', 'Noto Sans Arabic', 'Segoe UI', Tahoma, sans-serif"


@dataclass(frozen=True, slots=True)
class _Box:
    triggers: str
    detail: str
    tooltip: str
    mark: Mark
    """That of its first trigger."""

    @property
    def badge(self) -> float:
        return 7 * len(self.mark.label) + 8

    @property
    def width(self) -> float:
        return max(14 * _ems(self.triggers), 10 * _ems(self.detail), 24) + 20 + self.badge


def draw_graph(document: Document, path: PathLike | None = None) -> Svg:
    """Draw a document's event clusters, with their After and subevent links.

    Parameters
    ----------
    document : Document
    path : str or Path, optional
        An SVG file to write.

    Returns
    -------
    str
        The SVG, which a notebook shows as a picture.
    """
    if not isinstance(document, Document):
        raise UsageError(f"expected one document, such as corpus[0], not {type(document).__name__}")
    svg = Svg(graph_svg(document))
    if path is not None:
        refuse_overwrite(path, [source_path(document)])
        if Path(path).suffix.lower() not in ("", ".svg"):
            raise UsageError("an event graph is drawn as SVG; name a .svg file", path)
        with atomic_file(path) as temporary:
            temporary.write_text(svg + "\n", encoding="utf-8")
    return svg


class Svg(str):
    def _repr_svg_(self) -> str:
        return str(self)

    def __repr__(self) -> str:
        return f"<SVG picture: {len(self)} characters>"


def graph_svg(document: Document, marks: Sequence[Mark] | None = None) -> str:
    """``marks`` are those of a text that stands beside the picture."""
    clusters = all_clusters(check_events(document))
    events, node = {event.id: event for event in document.events}, node_numbers(clusters)
    firsts = {mark.chain: mark for mark in reversed(marks or key_marks(document)) if mark.event}
    boxes = [
        _box(document, [events[name] for name in cluster], firsts[number], marks is None)
        for number, cluster in enumerate(clusters)
    ]
    arrows = dict.fromkeys(
        (relation, (node[a], node[b]))
        for relation in RELATIONS
        for a, b in getattr(document, relation)
        if node[a] != node[b]
    )
    layout = lay_out([box.width for box in boxes], _HEIGHT, [edge for _, edge in arrows], _LINE)
    kinds = list(dict.fromkeys(relation for relation, _ in arrows))
    top = _MARGIN + _LEGEND * bool(kinds)
    width = max(layout.width, 170 * len(kinds)) + 2 * _MARGIN
    height = layout.height + top + _MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height:.0f}"'
        f' viewBox="0 0 {width:.0f} {height:.0f}" role="{"group" if marks else "img"}"'
        f' font-family="{_FONTS}"'
        ' direction="ltr">',
        f"<title>Events of {_safe(document.name)}</title>",
        '<rect width="100%" height="100%" fill="#fff"/>',
        *(_legend(kind, _MARGIN + 170 * number) for number, kind in enumerate(kinds)),
        f'<g transform="translate({_MARGIN} {top})">',
        *(
            _arrow(kind, layout.routes[a, b], layout.centres[a][1] > layout.centres[b][1])
            for kind, (a, b) in arrows
        ),
        *map(_node, boxes, layout.centres),
        "</g>",
        "</svg>",
    ]
    return "\n".join(parts)


def _box(document: Document, events: Sequence[Event], mark: Mark, with_ids: bool) -> _Box:
    triggers = [" ".join(document.text_of(trigger(event)).split()) for event in events]
    count = f"×{len(events)}" if len(events) > 1 else None
    labels = [count, *(e.type for e in events), *(e.realis for e in events)]
    tooltip = "\n".join(
        f"{mark.label}: {words}" + f" (id {event.id} in the file)" * with_ids
        for event, words in zip(events, triggers, strict=True)
    )
    return _Box(_label(triggers, " / "), _label(labels, " · "), tooltip, mark)


def _label(values: Iterable[str | None], separator: str) -> str:
    text = separator.join(dict.fromkeys(filter(None, values)))
    return text if len(text) <= _LONGEST_LABEL else text[: _LONGEST_LABEL - 1] + "…"


def _ems(text: str) -> float:
    """A generous guess at a text's width, since its font is the viewer's."""
    shown = [c for c in text if unicodedata.category(c) not in ("Mn", "Cf")]
    wide = sum(unicodedata.east_asian_width(c) in "WF" for c in shown)
    return 0.6 * len(shown) + 0.45 * wide + 0.12 * sum(map(str.isupper, shown))


def _safe(text: str) -> str:
    return escape(xml_safe(DIRECTION_OVERRIDES.sub("", text)))


def _text(text: str, x: float, y: float, size: int, colour: str) -> str:
    """A centred line, whose direction is that of its first letter."""
    strong = (d for d in map(unicodedata.bidirectional, text) if d in ("L", "R", "AL"))
    direction = "ltr" if next(strong, "L") == "L" else "rtl"
    return (
        f'<text x="{x:.1f}" y="{y:.1f}" font-size="{size}" fill="{colour}" text-anchor="middle"'
        f' direction="{direction}" unicode-bidi="embed">{_safe(text)}</text>'
    )


def _node(box: _Box, centre: Point) -> str:
    (x, y), mark = centre, box.mark
    left, middle = x - box.width / 2, x + box.badge / 2
    shapes = (
        f"<title>{_safe(box.tooltip)}</title>"
        f'<rect x="{left:.1f}" y="{y - _HEIGHT / 2:.1f}" width="{box.width:.1f}"'
        f' height="{_HEIGHT}" rx="7" fill="{"#f5f6f8" if mark.alone else "#dcebfb"}"'
        f' stroke="#7a8594"/><rect x="{left + 5:.1f}" y="{y - 9:.1f}" width="{box.badge}"'
        ' height="18" rx="9" fill="#444"/>'
        + _text(mark.label, left + 5 + box.badge / 2, y + 4, 11, "#fff")
        + _text(box.triggers, middle, y + (-2 if box.detail else 5), 14, "#14181f")
        + (_text(box.detail, middle, y + 14, 10, "#505a68") if box.detail else "")
    )
    if not mark.anchor:
        return f'<g class="node" data-chain="{mark.label}">{shapes}</g>'
    return (
        f'<a class="node" data-chain="{mark.label}" id="{mark.anchor}-node" href="#{mark.anchor}">'
        f"{shapes}</a>"
    )


def _arrow(kind: Relation, route: Sequence[Point], upward: bool) -> str:
    # Each kind and direction has its own lane, so that two links between two boxes both show.
    lane = 10 * (kind == "subevent") - 20 * upward
    x, y = route[0][0] + lane, route[0][1] + _HEIGHT / 2
    head = 8
    steps = [f"M{x:.1f} {y:.1f}v{head * upward}"]
    for (x0, y0), (x1, y1) in pairwise((across + lane, down) for across, down in route):
        last = y1 == route[-1][1]
        middle, end = (y0 + y1) / 2, y1 - _HEIGHT / 2 - head * (last and not upward)
        steps.append(f"C{x0:.1f} {middle:.1f} {x1:.1f} {middle - 6:.1f} {x1:.1f} {end:.1f}")
        steps.append("" if last else f"v{_HEIGHT}")
    if not upward:
        x, y = route[-1][0] + lane, route[-1][1] - _HEIGHT / 2
    return _stroke(kind, "".join(steps), f"M{x:.1f} {y:.1f}l-4.5 {head if upward else -head}h9z")


def _legend(kind: Relation, x: float) -> str:
    arrow = _stroke(kind, f"M{x} 20h24", f"M{x + 32} 20l-8 -4.5v9z")
    return f'{arrow}<text x="{x + 40}" y="24" font-size="12" fill="#505a68">{_LEGENDS[kind]}</text>'


def _stroke(kind: Relation, line: str, head: str) -> str:
    return (
        f'<path d="{line}" fill="none" stroke="{_COLOURS[kind]}" stroke-width="1.5"'
        f' stroke-dasharray="{_DASHES[kind]}"/><path d="{head}" fill="{_COLOURS[kind]}"/>'
    )
