"""The word that a mention leans on, which a reader needs in order to tell what ``ش`` or ∅ is."""

from __future__ import annotations

from bisect import bisect_right
from functools import cache
from typing import Any

from lowcoref.core.characters import characters_of
from lowcoref.core.document import Document, EmptyNode, Mention

# Unicode's word letters leave out scripts such as Thai and Chinese, where all tokens touch.
_LETTERS = r"[\p{Word_Break=ALetter}\p{Word_Break=Hebrew_Letter}\p{Word_Break=Extend}\u200d]*"


def host_of(mention: Mention, document: Document) -> str | None:
    """The word that a zero depends on, or the whole word that a mention is a part of."""
    if mention.is_zero:
        parent = parent_of(mention, document)
        return None if parent is None else document.words[parent]
    if document.text is None or document.offsets is None:
        return None
    text = document.text
    parts = characters_of(mention, document.offsets)
    start, stop = parts[0][0], parts[-1][1]
    onwards, backwards = _patterns()
    if not onwards.fullmatch(text, start, stop):
        return None
    before, after = backwards.match(text, 0, start)[0], onwards.match(text, stop)[0]
    return f"{before}{text[start:stop]}{after}" if any(map(str.isalpha, before + after)) else None


def parent_of(zero: Mention, document: Document) -> int | None:
    """The token that a zero depends on: as a rule, its verb."""
    for node in zero.empty_nodes[:1]:
        for parent, _ in node.dependencies:
            if parent.isdecimal() and int(parent) and node.sentence < len(document.sentence_starts):
                token = document.sentence_starts[node.sentence] + int(parent) - 1
                return token if token < len(document.words) else None
    return None


def zero_of(parent: int, document: Document, relation: str = "nsubj") -> Mention:
    """A zero that depends on this token, and stands just before it."""
    sentence = bisect_right(document.sentence_starts, parent) - 1
    before = parent - document.sentence_starts[sentence]
    node = EmptyNode(sentence, before, 1, dependencies=((str(before + 1), relation),))
    return Mention(parent, parent - 1, empty_nodes=(node,), head=node)


def with_host(text: str, host: str | None) -> str:
    """A mention as a list or a table names it."""
    return f"{text} ({host})" if host else text


@cache
def _patterns() -> tuple[Any, Any]:
    import regex

    return regex.compile(_LETTERS), regex.compile(_LETTERS, regex.REVERSE)
