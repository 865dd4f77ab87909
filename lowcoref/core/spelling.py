"""The running text of a tokenised document: its own, its file's, or one typed from its words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import NamedTuple, Protocol, runtime_checkable
from unicodedata import category, normalize

from lowcoref.core.characters import Span
from lowcoref.core.document import Document, kept_by_reader

_CLOSERS = frozenset(".,;:!?%…،؛؟۔।॥。，、！？")
_BETWEEN_WORDS = frozenset("-/־")


class Written(NamedTuple):
    """A stretch of text without spaces between its words, such as "del" for "de" and "el"."""

    form: str
    words: Sequence[str]
    space_after: str


@runtime_checkable
class KnowsSpelling(Protocol):
    """What a format keeps of a file that says how its words were written."""

    @property
    def words(self) -> tuple[str, ...]: ...
    def written(self) -> list[Written] | None: ...


def with_own_text(document: Document) -> Document | None:
    """The document with ``text`` and ``offsets``, if it or its file says how it was written."""
    offsets = document.offsets
    if document.text is not None and offsets is not None:
        return document if all(a[1] <= b[0] for a, b in pairwise(offsets)) else None
    kept = kept_by_reader(document)
    if isinstance(kept, KnowsSpelling) and kept.words == document.words:
        written = kept.written()
        return None if written is None else _with_text(document, written)
    return None


def with_typed_text(document: Document) -> Document:
    """The document with one paragraph of text, spaced round its punctuation as people type."""
    return _with_text(document, (each for words in document.sentences for each in _typed(words)))


def spelled(document: Document) -> Document:
    """The document with its own text, or else with one typed from its words."""
    return with_own_text(document) or with_typed_text(document)


def as_raw_text(document: Document) -> Document:
    """The text alone, as one token that a model must cut for itself."""
    if not (text := spelled(document).text or "").strip():
        return Document(document.name, (), ())
    whole = ((0, len(text)),)
    return Document(document.name, (text,), (0,), text=text, offsets=whole, cut_from_text=True)


def _typed(words: Sequence[str]) -> Iterator[Written]:
    touches_last, touches_next, quoting = [], [], False
    for at, word in enumerate(words):
        kind = category(word) if len(word) == 1 else ""
        inner = word in _BETWEEN_WORDS and 0 < at < len(words) - 1
        inner = inner and words[at - 1][-1:].isalnum() and words[at + 1][:1].isalnum()
        opens = kind in ("Ps", "Pi") or word in ("¿", "¡", "$")
        closes = kind in ("Pe", "Pf") or _CLOSERS.issuperset(word)
        if word == '"':
            closes = quoting or at == len(words) - 1
            opens = quoting = not closes
        touches_last.append(closes or inner)
        touches_next.append(opens or inner)
    for at, word in enumerate(words):
        touches = at + 1 < len(words) and (touches_next[at] or touches_last[at + 1])
        yield Written(word, [word], "" if touches else " ")


def _with_text(document: Document, written: Iterable[Written]) -> Document:
    pieces, size = [], 0
    offsets: list[Span] = []
    for form, words, space in written:
        offsets += [(size + start, size + end) for start, end in _shares(form, words)]
        pieces += [form, space]
        size += len(form) + len(space)
    return replace(document, text="".join(pieces), offsets=tuple(offsets))


def _shares(form: str, words: Sequence[str]) -> list[Span]:
    """The characters of each word in a contraction: d+el, a+l, quitár+se+las.

    The last word has the ending that it shares with the form, and the others their beginnings.
    A word that is not spelled at all has no characters.
    """
    if len(words) == 1:
        return [(0, len(form))]
    plain = _plain(form)
    ending = max(common_length(plain[::-1], _plain(words[-1])[::-1]), 1)
    last = max(len(form) - ending, 1)
    edges = [0]
    for word in words[:-2]:
        shared = common_length(plain[edges[-1] : last], _plain(word))
        edges.append(max(edges[-1] + shared, 1))
    return list(pairwise([*edges, last, len(form)]))


def _plain(word: str) -> str:
    return "".join(normalize("NFD", letter.lower())[0] for letter in word)


def common_length(first: str, second: str) -> int:
    """The length of the common beginning."""
    different = (at for at, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(different, min(len(first), len(second)))


def as_written(document: Document) -> Document:
    """The document with a text that is spaced as its file says, as by CoNLL-U's ``SpaceAfter=No``.

    Words that do not spell their contraction, such as "de" and "el" for "del", stay apart.
    """
    kept = kept_by_reader(document)
    if document.text is not None or not isinstance(kept, KnowsSpelling):
        return document
    if kept.words != document.words or (written := kept.written()) is None:
        return document
    pieces = [
        word + (space if number == len(words) else " " * ("".join(words) != form))
        for form, words, space in written
        for number, word in enumerate(words, 1)
    ]
    starts = accumulate(map(len, pieces), initial=0)
    offsets = tuple((at, at + len(word)) for word, at in zip(document.words, starts, strict=False))
    return replace(document, text="".join(pieces), offsets=offsets)
