"""Cutting long documents so that few of them still fill every fold, and joining short ones."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import fields, replace
from itertools import accumulate, pairwise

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


def joined(documents: Sequence[Document]) -> Document:
    """The words, sentences and layers of documents that have the same layers, end to end."""
    offsets = [*accumulate((len(document.words) for document in documents), initial=0)]
    placed = list(zip(documents, offsets, strict=False))
    columns = {
        field.name: tuple(value for d in documents for value in getattr(d.layers, field.name))
        for field in fields(Layers)
        if getattr(documents[0].layers, field.name) is not None
    }
    if "heads" in columns:
        columns["heads"] = tuple(
            h + at * (h >= 0) for d, at in placed for h in d.layers.heads or ()
        )
    words = tuple(word for document in documents for word in document.words)
    starts = tuple(start + at for d, at in placed for start in d.sentence_starts)
    return Document(documents[0].name, words, starts, layers=Layers(**columns))


def moved(mention: Mention, by: int) -> Mention:
    gaps = tuple((first + by, last + by) for first, last in mention.gaps)
    return replace(mention, start=mention.start + by, end=mention.end + by, gaps=gaps)


def _piece(document: Document, start: int, stop: int) -> Document:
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
        [moved(m, -start) for m in chain if start <= m.start and m.end < stop]
        for chain in document.chains
    )
