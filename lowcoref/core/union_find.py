"""Connected groups, by union-find. SciPy has them too, but takes too long to import."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeVar

_T = TypeVar("_T")


def connected(names: Sequence[_T], groups: Iterable[Sequence[_T]]) -> list[tuple[_T, ...]]:
    """Partition ``names`` so that each group lies in one part. Order follows ``names``.

    A member of a group that is not among the names still joins its groups, and is in no part.
    """
    parent = {name: name for name in names}
    for group in groups:
        for name in group[1:]:
            root = root_of(parent, parent.setdefault(group[0], group[0]))
            parent[root_of(parent, parent.setdefault(name, name))] = root
    parts: dict[_T, list[_T]] = {}
    for name in names:
        parts.setdefault(root_of(parent, name), []).append(name)
    return [tuple(part) for part in parts.values()]


def chained(names: Sequence[_T], groups: Iterable[Sequence[_T]]) -> tuple[tuple[_T, ...], ...]:
    """The parts of `connected` that have two names or more."""
    return tuple(part for part in connected(names, groups) if len(part) > 1)


def root_of(parent: dict[_T, _T], name: _T) -> _T:
    """The root of a name in a union-find forest. The path to it is halved on the way."""
    while parent[name] != name:
        parent[name] = parent[parent[name]]
        name = parent[name]
    return name
