"""Comparing two tokenisations of one text, by the characters that mentions cover.

Each side is cut wherever any has the edge of a token or of a mention. A mention then covers the
same tokens on all sides exactly when it covers the same characters, and one that ends inside a
token of another side stays a wrong mention: nothing is rounded or dropped. These tokens are for
scoring alone, and reach no model. White space and invisible format characters do not count, since
tokenisers differ on whether a joiner belongs to a token.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from lowcoref.core.characters import Span, visible
from lowcoref.core.document import Document, Link, Mention
from lowcoref.core.recutting import recut
from lowcoref.core.spelling import common_length, with_own_text, with_typed_text


@dataclass(frozen=True)
class _Spelling:
    """A document with a text, in which places are counted in visible characters."""

    document: Document
    text: str
    offsets: tuple[Span, ...]

    @cached_property
    def _hidden(self) -> set[str]:
        return {character for character in set(self.text) if not visible(character)}

    @cached_property
    def characters(self) -> str:
        return self.text.translate(dict.fromkeys(map(ord, self._hidden)))

    @cached_property
    def positions(self) -> list[int]:
        hidden = self._hidden
        return [at for at, character in enumerate(self.text) if character not in hidden]

    def place(self, offset: int) -> int:
        return bisect_left(self.positions, offset)

    def span(self, first: int, stop: int) -> Span:
        """The offsets of the visible characters from ``first`` up to ``stop``."""
        start = self.positions[first] if first < len(self.positions) else len(self.text)
        return start, self.positions[stop - 1] + 1 if first < stop else start

    def edges(self) -> set[int]:
        exact = (span for mention in self.document.mentions for span in mention.characters)
        return {self.place(edge) for span in (*self.offsets, *exact) for edge in span}


def on_common_tokens(*documents: Document) -> tuple[Document, ...] | None:
    """The documents on the same tokens, with the first's sentences; None if their texts differ."""
    for key in _spellings(documents[0]):
        others = [
            next((each for each in _spellings(other) if each.characters == key.characters), None)
            for other in documents[1:]
        ]
        if None not in others and key.characters:
            return _cut_alike([key, *filter(None, others)])
    return None


def first_difference(first: Document, second: Document) -> tuple[str, str]:
    """How the two texts go on from the first character at which they differ."""
    a, b = (next(_spellings(document)).characters for document in (first, second))
    at = common_length(a, b)
    return a[at : at + 15], b[at : at + 15]


def _spellings(document: Document) -> Iterator[_Spelling]:
    """The document's own text, and then its words, unless a mention is placed in that text."""
    in_text = any(mention.characters for mention in document.mentions)
    for spell in (with_own_text,) if in_text else (with_own_text, with_typed_text):
        if (found := spell(document)) and found.text is not None and found.offsets is not None:
            yield _Spelling(found, found.text, found.offsets)


def _cut_alike(sides: list[_Spelling]) -> tuple[Document, ...]:
    key = sides[0]
    edges = sorted(set().union(*(side.edges() for side in sides)))
    offsets = [key.span(*piece) for piece in pairwise(edges)]
    starts = {
        bisect_left(edges, key.place(key.offsets[s][0])) for s in key.document.sentence_starts
    }
    sentence_starts = sorted({0, *starts} - {len(offsets)})
    return tuple(recut(_in_text_of(key, side), offsets, sentence_starts) for side in sides)


def _in_text_of(key: _Spelling, side: _Spelling) -> Document:
    def moved(spans: tuple[Span, ...]) -> tuple[Span, ...]:
        return tuple(key.span(side.place(start), side.place(end)) for start, end in spans)

    def mention(m: Mention) -> Mention:
        return replace(m, characters=moved(m.characters)) if m.characters else m

    document, offsets = side.document, moved(side.offsets)
    return replace(
        document,
        text=key.text,
        words=tuple(key.text[start:end] for start, end in offsets),
        offsets=offsets,
        chains=tuple(tuple(map(mention, chain)) for chain in document.chains),
        links=tuple(
            Link(mention(k.mention), mention(k.antecedent), k.score) for k in document.links
        ),
        events=tuple(
            replace(e, exact_characters=moved(e.exact_characters or ()) or None)
            for e in document.events
        ),
        cut_from_text=False,
    )
