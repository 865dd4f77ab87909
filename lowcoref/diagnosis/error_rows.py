"""A row of the error table, and how a fault becomes one."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from lowcoref.core.document import Document, Mention
from lowcoref.core.hosts import host_of, with_host
from lowcoref.diagnosis.clusterings import Side
from lowcoref.diagnosis.error_types import Fault, Kind
from lowcoref.storage.output import atomic_file
from lowcoref.storage.tables import write_csv


class ErrorRow(NamedTuple):
    document: str
    task: str
    error: str
    type: str
    text: str
    other_text: str | None
    distance: int | None
    gain: float
    size: int
    sentence: int
    start: int
    end: int
    other_start: int | None
    other_end: int | None
    key_chain: int | None = None
    response_chain: int | None = None
    host: str | None = None
    other_host: str | None = None

    @property
    def texts(self) -> tuple[str, str | None]:
        """Both mentions as a person reads them: a zero or a suffix with its word."""
        other = self.other_text and with_host(self.other_text, self.other_host)
        return with_host(self.text, self.host), other


class Place(NamedTuple):
    """A mention, with the document whose tokens it counts."""

    document: Document
    mention: Mention

    @property
    def text(self) -> str:
        return self.document.text_of(self.mention)

    @property
    def host(self) -> str | None:
        return host_of(self.mention, self.document)

    @property
    def sentence(self) -> int:
        if self.mention.is_zero and self.mention.empty_nodes:
            return self.mention.empty_nodes[0].sentence
        return max(bisect_right(self.document.sentence_starts, self.mention.start) - 1, 0)


@dataclass(frozen=True)
class Described:
    """One side of a document, with the type of each of its mentions."""

    document: Document
    side: Side
    types: Sequence[str]

    def place(self, position: int) -> Place:
        return Place(self.document, self.side.mentions[position])


def fault_row(
    task: str, fault: Fault, key: Described, response: Described, gain: float
) -> ErrorRow:
    found = fault.in_response
    own, position = (response, found) if fault.in_key is None else (key, fault.in_key)
    assert position is not None
    other_side = response if fault.other_in_response else key
    other = None if fault.other is None else other_side.place(fault.other)
    row = pair_row(task, fault.kind, own.types[position], own.place(position), other, gain)
    return row._replace(
        document=key.document.name,
        distance=None if fault.kind in (Kind.BOUNDARY, Kind.TYPE) else row.distance,
        size=fault.size,
        key_chain=None if fault.in_key is None else key.side.chain_of[fault.in_key],
        response_chain=None if found is None else response.side.chain_of[found],
    )


def pair_row(
    task: str, kind: Kind, mention_type: str, place: Place, other: Place | None, gain: float
) -> ErrorRow:
    return ErrorRow(
        document=place.document.name,
        task=task,
        error=kind.value,
        type=mention_type,
        text=place.text,
        other_text=other.text if other else None,
        distance=abs(place.sentence - other.sentence) if other else None,
        gain=gain,
        size=1,
        sentence=place.sentence,
        start=place.mention.start,
        end=place.mention.end,
        other_start=other.mention.start if other else None,
        other_end=other.mention.end if other else None,
        host=place.host,
        other_host=other.host if other else None,
    )


def summarise(rows: Iterable[ErrorRow]) -> list[tuple[str, str, str, int, float]]:
    """The count and summed gain of each task, kind and mention type, the costliest first."""
    groups: dict[tuple[str, str, str], list[float]] = {}
    for row in rows:
        groups.setdefault((row.task, row.error, row.type), []).append(row.gain)
    summary = [(*group, len(gains), sum(gains)) for group, gains in groups.items()]
    return sorted(summary, key=lambda entry: (entry[0], -entry[-1]))


def write_rows(
    rows: Iterable[Sequence[object]], path: Path, header: Sequence[str] = ErrorRow._fields
) -> None:
    with atomic_file(path) as temporary:
        write_csv(temporary, header, rows)
