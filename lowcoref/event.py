"""Event mentions, and the semantic layers that only the event tasks read."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Event:
    """An event mention: the tokens of its trigger, counted over the document from 0."""

    id: str
    tokens: tuple[int, ...]
    type: str | None = None
    realis: str | None = None


@dataclass(frozen=True, slots=True)
class Role:
    """A semantic role: the tokens from ``start`` to ``end`` are an argument of a predicate."""

    predicate: int
    label: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class TemporalLink:
    """A TimeML relation, such as ``BEFORE``, between the events or times at two tokens."""

    source: int
    target: int
    relation: str


@dataclass(frozen=True, slots=True)
class Semantics:
    """Automatic semantic layers. ``None`` is a layer that is missing, not one that is empty."""

    frames: tuple[str, ...] | None = None
    """A frame name for each token, or ``""``."""
    factuality: tuple[str, ...] | None = None
    """A factuality value for each token, or ``""``."""
    roles: tuple[Role, ...] | None = None
    times: tuple[tuple[int, int], ...] | None = None
    """The first and last token of each temporal expression."""
    temporal_links: tuple[TemporalLink, ...] | None = None
