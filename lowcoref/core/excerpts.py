"""Mentions in their context, on one line."""

from __future__ import annotations

from collections.abc import Sequence

from lowcoref.core.document import Document, Mention


def excerpt(document: Document, mentions: Sequence[Mention], words: int = 6) -> str:
    """The mentions in brackets, each with so many words on either side, and … for what is left."""
    size, offsets = len(document.words), document.offsets
    near = {
        t for m in mentions for t in range(max(m.start - words, 0), min(m.end + words + 1, size))
    }
    parts = [part for mention in mentions for part in mention.parts]
    zeros = [mention.start for mention in mentions if mention.is_zero]
    pieces: list[str] = []
    for token in sorted(near):
        if pieces and token - 1 not in near:
            pieces.append(" … ")
        elif pieces and not (offsets and offsets[token - 1][1] == offsets[token][0]):
            pieces.append(" ")
        opening, closing = (sum(part[side] == token for part in parts) for side in (0, 1))
        pieces += ["[∅] " * zeros.count(token), "[" * opening, document.words[token], "]" * closing]
    return "".join(pieces) + " [∅]" * zeros.count(size)
