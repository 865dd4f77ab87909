"""Two comment lines that carry a document's tokens and exact text through SACR.

The tool keeps comments and never changes the text, but it has no tokens, tidies white space and
cannot quote a brace. Both lines count only the characters that are not white space::

    #lowcoref-tokens:1 given 4 4 1|3 4 1     version, whose tokens, their lengths by sentence
    #lowcoref-text:9=%0A 12=%20%7B           the space before a character, and any that it replaces
"""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from urllib.parse import quote, unquote

from lowcoref.core.characters import Span
from lowcoref.core.document import Document
from lowcoref.core.exceptions import warn

_TOKENS, _TEXT = "#lowcoref-tokens:", "#lowcoref-text:"
_VERSION = 1
_LENGTHS = re.compile(rf"{_VERSION} (given|cut)(?: ((?:[1-9]\d{{0,8}}[ |]?)+))?")
_CHANGE = re.compile(r"(\d{1,9})=(\S*)")
_PIECE = re.compile(r"\s*\S|\s*\Z")


def pieces_of(text: str) -> list[str]:
    """Each character with the white space before it, and last the white space at the end."""
    return _PIECE.findall(text)[: len("".join(text.split())) + 1]


def notes(document: Document, original: Sequence[str], written: Sequence[str]) -> list[str]:
    """The lines for a document whose text has the pieces ``original``, and is ``written`` so."""
    lengths = "|".join(
        " ".join(str(len("".join(word.split()))) for word in sentence)
        for sentence in document.sentences
    )
    changes = [
        f"{at}={quote(old[:-1] if old.strip() and old[-1] == new[-1] else old, errors='replace')}"
        for at, (old, new) in enumerate(zip(original, written, strict=True))
        if old != new
    ]
    whose = "cut" if document.cut_from_text else "given"
    return [f"{_TOKENS}{_VERSION} {whose} {lengths}".strip(), _TEXT + " ".join(changes)]


def restore(
    name: str, text: str, spans: Sequence[Span], comments: Sequence[str], path: Path
) -> tuple[Document, list[Span]] | None:
    """The document as it was written, and the spans in its text. None if there are no notes."""
    tokens, changes = (
        next((line.removeprefix(key) for line in comments if line.startswith(key)), "")
        for key in (_TOKENS, _TEXT)
    )
    if not tokens:
        return None
    pieces, found = pieces_of(text), _LENGTHS.fullmatch(tokens)
    listed = found[2].split("|") if found and found[2] else []
    sentences = [list(map(int, sentence.split())) for sentence in listed if sentence]
    edges = list(accumulate((n for sentence in sentences for n in sentence), initial=0))
    patches = {int(at): unquote(piece) for at, piece in _CHANGE.findall(changes)}
    if not found or edges[-1] != len(pieces) - 1 or max(patches, default=0) >= len(pieces):
        warn(f"{path}: the text no longer fits its {_TOKENS} line, so it is cut into words afresh")
        return None
    before = _places(pieces)
    for at, piece in patches.items():
        pieces[at] = piece if piece.strip() else piece + pieces[at].strip()
    text, after = "".join(pieces), _places(pieces)

    def span(first: int, stop: int) -> Span:
        return (after[first], after[stop - 1] + 1) if first < stop else (0, 0)

    offsets = tuple(span(*edge) for edge in pairwise(edges))
    document = Document(
        name,
        tuple(text[start:end] for start, end in offsets),
        tuple(accumulate(map(len, sentences), initial=0))[:-1],
        text=text,
        offsets=offsets,
        cut_from_text=found[1] == "cut",
    )
    return document, [span(bisect_left(before, a), bisect_left(before, b)) for a, b in spans]


def _places(pieces: Sequence[str]) -> list[int]:
    """The offset of each piece's character."""
    return list(accumulate(map(len, pieces[:-1]), initial=-1))[1:]
