"""Cutting long documents, so that a corpus of few documents still fills every fold."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import fields, replace
from itertools import pairwise

from lowcoref.core.document import Document, Layers, Mention
from lowcoref.ml.folds import FOLDS


def in_pieces(documents: Sequence[Document]) -> list[Document]:
    """The documents, with each that is long enough for two folds or more cut between sentences."""
    share = sum(len(document.words) for document in documents) / FOLDS
    pieces = []
    for document in documents:
        size = len(document.words)
        count = round(size / share)
        starts = document.sentence_starts if len(document.sentence_starts) > count else range(size)
        cuts = {
            starts[min(bisect_left(starts, k * size / count), len(starts) - 1)]
            for k in range(1, count)
        }
        bounds = pairwise(sorted({0, *cuts, size}))
        pieces += [_piece(document, *pair) for pair in bounds] if cuts else [document]
    return pieces


def _piece(document: Document, start: int, stop: int) -> Document:
    def moved(mention: Mention) -> Mention:
        gaps = tuple((a - start, b - start) for a, b in mention.gaps)
        return replace(mention, start=mention.start - start, end=mention.end - start, gaps=gaps)

    columns = {
        field.name: column[start:stop]
        for field in fields(Layers)
        if (column := getattr(document.layers, field.name)) is not None
    }
    if "heads" in columns:
        columns["heads"] = tuple(h - start if start <= h < stop else -1 for h in columns["heads"])
    sentences = (0, *(s - start for s in document.sentence_starts if start < s < stop))
    piece = Document(document.name, document.words[start:stop], sentences, layers=Layers(**columns))
    return piece.with_chains(
        [moved(m) for m in chain if start <= m.start and m.end < stop] for chain in document.chains
    )
