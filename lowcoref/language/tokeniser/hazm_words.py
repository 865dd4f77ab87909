"""hazm's own word tokeniser, for those who ask for it. Importing hazm takes seconds."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace
from functools import cache

from lowcoref.core.document import Document
from lowcoref.core.exceptions import UsageError
from lowcoref.core.recutting import recut
from lowcoref.language.tokeniser.words import CHUNK


def with_hazm_words(document: Document) -> Document:
    """A document of raw text, with hazm's tokens in its sentences. No model will change them."""
    text, usual = document.text, document.offsets
    assert text is not None and usual is not None
    offsets = []
    for chunk in CHUNK.finditer(text):
        end = chunk.start()
        for word in _tokenize()(chunk[0]):
            start = text.index(word, end)
            end = start + len(word)
            offsets.append((start, end))
    starts = {bisect_left(offsets, (usual[start][0], 0)) for start in document.sentence_starts}
    return replace(recut(document, offsets, sorted(starts - {len(offsets)})), cut_from_text=False)


@cache
def _tokenize() -> Callable[[str], list[str]]:
    try:
        from hazm import WordTokenizer
    except ImportError:
        raise UsageError("hazm has no release for this Python; use Python 3.13 or older") from None
    tokenize: Callable[[str], list[str]] = WordTokenizer(join_verb_parts=False).tokenize
    return tokenize
