"""How a corpus uses each word: the counts from which a language pack is induced."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from lowcoref.core.document import Document
from lowcoref.language.folding import fold
from lowcoref.language.packs.schema import LONGEST_ENTRY, spellings

# A corpus of a few long documents is judged by its passages.
_FEW_DOCUMENTS = 4
_PASSAGE = 500


class Phrase(NamedTuple):
    """A mention as keys."""

    keys: tuple[str, ...]
    start: int
    source: int
    """The document that it is in, or the passage where there are few documents."""


@dataclass
class Usage:
    """The counts of one word. A token counts once in each, however many mentions hold it."""

    total: int = 0
    sources: int = 0
    capital: int = 0
    """Times capitalised inside a sentence."""
    alone: int = 0
    """Times it is a whole mention."""
    first: int = 0
    """Times it opens a longer mention, and is not one itself."""
    last: int = 0
    inside: int = 0
    """Times it is anywhere in a mention."""
    before: int = 0
    """Times it stands just before a mention, and neither opens nor closes one."""


@dataclass(frozen=True)
class Survey:
    words: dict[str, Usage]
    chains: list[list[list[Phrase]]]
    """The chains of each document, singletons included."""
    pairs: Counter[tuple[str, str]]
    """How often one word follows another."""
    tokens: int
    sources: int

    @property
    def linked(self) -> list[list[Phrase]]:
        return [chain for chains in self.chains for chain in chains if len(chain) > 1]


def survey(corpus: Iterable[Document]) -> Survey:
    documents = [document for document in corpus if document.words]
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    pairs: Counter[tuple[str, str]] = Counter()
    chains, sources = [], 0
    for document in documents:
        keys = tuple(map(fold, document.words))
        size = _PASSAGE if len(documents) < _FEW_DOCUMENTS else len(keys)
        chains.append(_phrases(document, keys, sources, size))
        for name, positions in _positions(document).items():
            counts[name].update(keys[i] for i in positions)
        for start in range(0, len(keys), size):
            counts["sources"].update(set(keys[start : start + size]))
            sources += 1
        counts["total"].update(keys)
        pairs.update(pairwise(keys))
    words = {
        key: Usage(**{name: column[key] for name, column in counts.items()})
        for key in counts["total"]
        # A key that a pack's file could not give back unchanged is left out.
        if any(map(str.isalpha, key)) and spellings(key) == [key] and "|" not in key
        if key.count(" ") < LONGEST_ENTRY
    }
    return Survey(words, chains, pairs, counts["total"].total(), sources)


def _phrases(
    document: Document, keys: tuple[str, ...], source: int, size: int
) -> list[list[Phrase]]:
    return [
        [
            Phrase(keys[m.start : m.end + 1], m.start, source + m.start // size)
            for m in chain
            if not m.is_zero
        ]
        for chain in document.chains
    ]


def _positions(document: Document) -> dict[str, set[int]]:
    spans = [(m.start, m.end) for m in document.mentions if not m.is_zero]
    alone = {start for start, end in spans if start == end}
    starts, ends = {start for start, _ in spans}, {end for _, end in spans}
    openings = set(document.sentence_starts)
    inside: set[int] = set()
    reached = 0
    for start, end in spans:
        inside.update(range(max(start, reached), end + 1))
        reached = max(reached, end + 1)
    words = document.words
    return {
        "capital": {i for i, word in enumerate(words) if word[:1].isupper()} - openings,
        "alone": alone,
        "first": starts - alone,
        "last": ends - alone,
        "inside": inside,
        "before": {start - 1 for start in starts - openings} - starts - ends,
    }
