"""Where the nodes of a directed graph go: rows from top to bottom (Sugiyama et al. 1981).

A node's row is the longest path that leads to it. An edge that skips rows gets a waypoint in each,
so that it passes between nodes. Rows are ordered by the mean place of their neighbours, which
undoes most crossings. Connected parts are laid out alone, and then packed into lines.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from lowcoref.core.event_graph import Edge, acyclic, sinks_first
from lowcoref.core.union_find import connected

Point = tuple[float, float]

_GAP = 18
_ROW_GAP = 40
_PART_GAP = 26
_SWEEPS = 3
# Past this many rows, waypoints would cost more than they show.
_LONGEST_DETOUR = 30


@dataclass(frozen=True)
class Layout:
    width: float
    height: float
    centres: list[Point]
    routes: dict[Edge, list[Point]]
    """The centres that each edge passes, from its upper end to its lower."""


def lay_out(widths: Sequence[float], height: float, edges: Sequence[Edge], line: float) -> Layout:
    """Place nodes of these widths. Parts stand side by side while they fit in ``line``."""
    forward = set(acyclic(edges))
    downward = {edge: edge if edge in forward else edge[::-1] for edge in edges}
    rows = _rows(len(widths), list(downward.values()))
    sizes, paths = list(widths), {}
    for a, b in dict.fromkeys(downward.values()):
        between = range(rows[a] + 1, rows[b]) if rows[b] - rows[a] <= _LONGEST_DETOUR else range(0)
        paths[a, b] = [a, *range(len(sizes), len(sizes) + len(between)), b]
        rows += between
        sizes += [0] * len(between)
    neighbours: dict[int, list[int]] = defaultdict(list)
    for a, b in (step for path in paths.values() for step in pairwise(path)):
        neighbours[a].append(b)
        neighbours[b].append(a)

    centres: dict[int, Point] = {}
    left = top = bottom = right = 0.0
    parts = connected(range(len(sizes)), paths.values())
    for part in sorted(parts, key=lambda part: len(part) == 1):
        across = _across(part, rows, sizes, neighbours)
        width = max(across[node] + sizes[node] / 2 for node in part)
        if left and left + width > line:
            left, top = 0, bottom + _PART_GAP
        for node in part:
            centres[node] = left + across[node], top + rows[node] * (height + _ROW_GAP) + height / 2
            bottom = max(bottom, centres[node][1] + height / 2)
        right = max(right, left + width)
        left += width + _PART_GAP
    routes = {edge: [centres[node] for node in paths[down]] for edge, down in downward.items()}
    return Layout(right, bottom, [centres[node] for node in range(len(widths))], routes)


def _rows(size: int, edges: Sequence[Edge]) -> list[int]:
    below = defaultdict(list)
    for a, b in edges:
        below[a].append(b)
    rows, order = [0] * size, sinks_first(edges)
    for node in reversed(order):
        for other in below[node]:
            rows[other] = max(rows[other], rows[node] + 1)
    # A node that nothing leads to sits just above its first successor, not at the very top.
    for node in (node for node in order if below[node] and not rows[node]):
        rows[node] = min(rows[other] for other in below[node]) - 1
    return rows


def _across(
    part: Sequence[int], rows: list[int], sizes: list[float], neighbours: dict[int, list[int]]
) -> dict[int, float]:
    """The middle of each node of one connected part, from the part's left edge."""
    lines = defaultdict(list)
    for node in part:
        lines[rows[node]].append(node)
    places: dict[int, float] = {}
    for nodes in lines.values():
        places |= _spread(dict.fromkeys(nodes, 0.0), sizes)
    for step in (1, -1) * _SWEEPS + (1,):
        for row in sorted(lines)[::step]:
            wishes = {}
            for node in lines[row]:
                near = [places[n] for n in neighbours[node] if (row - rows[n]) * step > 0]
                wishes[node] = fmean(near) if near else places[node]
            places |= _spread(wishes, sizes)
    edge = min(places[node] - sizes[node] / 2 for node in part)
    return {node: place - edge for node, place in places.items()}


def _spread(wishes: dict[int, float], sizes: list[float]) -> dict[int, float]:
    """Places in the order of the wishes, that do not overlap and are right on average."""
    places, free = {}, float("-inf")
    for node in sorted(wishes, key=wishes.__getitem__):
        places[node] = max(wishes[node], free + sizes[node] / 2)
        free = places[node] + sizes[node] / 2 + _GAP
    drift = fmean(places[node] - wishes[node] for node in places)
    return {node: place - drift for node, place in places.items()}
