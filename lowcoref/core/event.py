"""Event mentions, and the semantic layers that only the event tasks read."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

_CHARACTER_SPAN = re.compile(r"\d{1,12},\d{1,12}(;\d{1,12},\d{1,12})*")


@dataclass(frozen=True, slots=True)
class Event:
    """An event mention: the tokens of its trigger, counted over the document from 0."""

    id: str
    tokens: tuple[int, ...]
    type: str | None = None
    realis: str | None = None
    span: str | None = field(default=None, compare=False, repr=False)
    """The offsets as a TBF file gave them: ``4,8;13,16`` or ``t3,t5``. They place the event in a
    text that we may not have, so they are kept for scoring and writing."""
    exact_characters: tuple[tuple[int, int], ...] | None = field(default=None, repr=False)
    """Only if the trigger begins or ends inside a token: its stretches of the document's text."""

    @property
    def characters(self) -> tuple[tuple[int, int], ...] | None:
        """Each ``[start, end)`` of ``span``, if it is in character offsets."""
        if self.span is None or not _CHARACTER_SPAN.fullmatch(self.span):
            return None
        parts = (part.split(",") for part in self.span.split(";"))
        return tuple((int(start), int(end)) for start, end in parts)


@dataclass(frozen=True, slots=True)
class EventLink:
    """A model's decision: an ``after`` or ``subevent`` link by event ids, its score and reason."""

    relation: str
    first: str
    second: str
    score: float
    reason: str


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


def span_text(spans: Iterable[tuple[int, int]]) -> str:
    """Stretches of characters, as `Event.span` holds them."""
    return ";".join(f"{start},{end}" for start, end in spans)
