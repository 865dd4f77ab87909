"""Annotation on characters, held on tokens that it has no say in.

A mention covers the tokens that its characters touch. If it begins or ends inside one, it is a
*misfit*, and keeps its exact characters as well: a word and its suffix are then two mentions of
one token. White space and invisible format characters at the edge of a span do not count.
Offsets count Unicode characters from 0 and leave out their end.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeAlias
from unicodedata import category

from lowcoref.core.document import Document, Mention, mention_over
from lowcoref.core.event import Event

Span: TypeAlias = tuple[int, int]


def visible(text: str) -> str:
    """The text without white space and format characters, such as joiners and direction marks."""
    if text.isalnum():
        return text
    return "".join(c for c in text if not c.isspace() and category(c) != "Cf")


def mention_at(document: Document, spans: Iterable[Span]) -> Mention | None:
    """The mention of these stretches of a document with offsets, or None if they touch no token."""
    offsets, text = document.offsets, document.text
    assert offsets is not None
    tokens: set[int] = set()
    stretches: list[Span] = []
    for span in sorted(spans):
        start, end = span if text is None else _trimmed(text, *span)
        first = bisect_right(offsets, start, key=lambda token: token[1])
        stop = bisect_left(offsets, end, key=lambda token: token[0])
        if first < stop and start < end:
            tokens.update(range(first, stop))
            start, end = max(start, offsets[first][0]), min(end, offsets[stop - 1][1])
            if stretches and not _shows(text, stretches[-1][1], start):
                start, end = stretches[-1][0], max(end, stretches.pop()[1])
            stretches.append((start, end))
    if not tokens:
        return None
    mention = mention_over(tokens)
    edges = (edge for stretch in stretches for edge in stretch)
    fits = not any(_is_inside_a_token(document, edge) for edge in edges)
    return mention if fits else replace(mention, characters=tuple(stretches))


def _trimmed(text: str, start: int, end: int) -> Span:
    first, stop = start, min(end, len(text))
    while first < stop and not visible(text[first]):
        first += 1
    while first < stop and not visible(text[stop - 1]):
        stop -= 1
    return (first, stop) if first < stop else (start, end)


def _shows(text: str | None, start: int, end: int) -> bool:
    return start < end and (text is None or bool(visible(text[start:end])))


def _is_inside_a_token(document: Document, at: int) -> bool:
    assert document.offsets is not None
    token = bisect_left(document.offsets, at, key=lambda span: span[1])
    start, end = document.offsets[token]
    return _shows(document.text, start, at) and _shows(document.text, at, end)


def characters_of(annotated: Mention | Event, offsets: Sequence[Span]) -> tuple[Span, ...]:
    """The characters of each continuous part of a mention or a trigger. A zero has none."""
    if isinstance(annotated, Event):
        exact, parts = annotated.exact_characters, mention_over(annotated.tokens).parts
    else:
        exact, parts = annotated.characters, annotated.parts
    return exact or tuple((offsets[first][0], offsets[last][1]) for first, last in parts)


def event_at(event: Event, trigger: Mention) -> Event:
    """The event, with the tokens and any exact characters of ``trigger``."""
    return replace(event, tokens=trigger.tokens, exact_characters=trigger.characters or None)


def count_misfits(document: Document) -> int:
    """The mentions and triggers that begin or end inside a token."""
    mentions = sum(bool(mention.characters) for chain in document.chains for mention in chain)
    return mentions + sum(bool(event.exact_characters) for event in document.events)


def widened(document: Document) -> Document:
    """The document with each misfit grown to whole tokens, or dropped if a mention has those."""
    if not any(mention.characters for chain in document.chains for mention in chain):
        return document
    taken = {mention for chain in document.chains for mention in chain if not mention.characters}
    chains: list[list[Mention]] = []
    for chain in document.chains:
        chains.append([])
        for mention in chain:
            whole = replace(mention, characters=())
            if not mention.characters or whole not in taken:
                taken.add(whole)
                chains[-1].append(whole)
    return document.with_chains(chains)
