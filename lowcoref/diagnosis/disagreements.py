"""Where two annotations of a text differ: the faults of either, with neither taken as right."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from lowcoref.core.document import Document
from lowcoref.core.excerpts import excerpt
from lowcoref.core.hosts import with_host
from lowcoref.diagnosis.clusterings import entity_side, same_items
from lowcoref.diagnosis.error_rows import Place
from lowcoref.diagnosis.error_types import Kind, find_faults

_KINDS = {
    Kind.MISSED: "mention",
    Kind.SPURIOUS: "mention",
    Kind.BOUNDARY: "boundary",
    Kind.SPLIT: "link",
    Kind.MERGED: "link",
}


class Disagreement(NamedTuple):
    document: str
    sentence: int
    kind: str
    by: str
    """Who marked the mention, gave it this boundary, or made the link."""
    against: str
    text: str
    other_text: str | None
    context: str
    start: int
    end: int
    other_start: int | None
    other_end: int | None


def disagreements(text: Mapping[str, Document], first: str, second: str) -> Iterator[Disagreement]:
    document = text[first]
    own, theirs = entity_side(document), entity_side(text[second])
    for fault in find_faults(own, theirs, same_items(own.mentions, theirs.mentions), True):
        of_second = fault.kind in (Kind.SPURIOUS, Kind.MERGED)
        side, position = (theirs, fault.in_response) if of_second else (own, fault.in_key)
        assert position is not None
        mentions, kind = [side.mentions[position]], _KINDS[fault.kind]
        if kind != "mention" and fault.other is not None:
            mentions.append((theirs if fault.other_in_response else own).mentions[fault.other])
        place, *others = (Place(document, mention) for mention in mentions)
        other = others[0] if others else None
        yield Disagreement(
            document=document.name,
            sentence=place.sentence,
            kind=kind,
            by=second if of_second else first,
            against=first if of_second else second,
            text=with_host(place.text, place.host),
            other_text=with_host(other.text, other.host) if other else None,
            context=excerpt(document, mentions),
            start=place.mention.start,
            end=place.mention.end,
            other_start=other.mention.start if other else None,
            other_end=other.mention.end if other else None,
        )
