"""Which response document answers which key document.

Documents pair by name, and those that share a name pair in order. Mentions are compared by token
position, so anything that would shift a position is an error and never a lower score.
"""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from pathlib import Path
from unicodedata import normalize

from lowcoref.core.document import Document, as_corpus
from lowcoref.core.exceptions import LowcorefError, warn
from lowcoref.metrics.inner_nodes import with_inner_nodes

_NAMES_SHOWN = 3


def pair_documents(
    key: Document | Iterable[Document],
    response: Document | Iterable[Document],
    sides: tuple[str, str] = ("key", "response"),
) -> list[tuple[Document, Document]]:
    """Each key document with its response, in the key's order. Messages use the names ``sides``."""
    pairs = pair_by_name(key, response, sides)
    for first, second in pairs:
        if len(first.words) != len(second.words):
            raise LowcorefError(
                f"document {first.name!r} has {len(first.words)} tokens in the {sides[0]} and"
                f" {len(second.words)} in the {sides[1]}; {_first_difference(first, second)}."
                " Both sides need the same tokens",
                _path(second),
            )
    reworded = [(first, second) for first, second in pairs if first.words != second.words]
    if reworded:
        warn(
            f"the {sides[0]} and the {sides[1]} have different words in {len(reworded)} of"
            f" {len(pairs)} documents, which are compared by position; in"
            f" {reworded[0][0].name!r}, {_first_difference(*reworded[0])}"
        )
    return pairs


def pair_by_name(
    key: Document | Iterable[Document],
    response: Document | Iterable[Document],
    sides: tuple[str, str] = ("key", "response"),
) -> list[tuple[Document, Document]]:
    """As `pair_documents`, with no look at the tokens."""
    keys, responses = as_corpus(key), as_corpus(response)
    if not keys:
        raise LowcorefError(f"the {sides[0]} has no documents")
    _require_same_names(keys, responses, sides)
    waiting: dict[str, deque[Document]] = {}
    for document in responses:
        waiting.setdefault(_name(document), deque()).append(document)
    return [with_inner_nodes(document, waiting[_name(document)].popleft()) for document in keys]


def _name(document: Document) -> str:
    # macOS stores a file's name decomposed, and names often come from files.
    return normalize("NFC", document.name.strip())


def _require_same_names(
    keys: Sequence[Document], responses: Sequence[Document], sides: tuple[str, str]
) -> None:
    in_key, in_response = Counter(map(_name, keys)), Counter(map(_name, responses))
    faults = [
        f"the {side} lacks {lacking.total()} of the {other}'s {size} documents ({_list(lacking)})"
        for lacking, side, other, size in (
            (in_key - in_response, sides[1], sides[0], len(keys)),
            (in_response - in_key, sides[0], sides[1], len(responses)),
        )
        if lacking
    ]
    if faults:
        raise LowcorefError(
            f"{', and '.join(faults)}; documents are paired by name, so both sides need the same"
        )


def _list(names: Counter[str]) -> str:
    shown = ", ".join(map(repr, list(names)[:_NAMES_SHOWN]))
    return shown + (", ..." if len(names) > _NAMES_SHOWN else "")


def _first_difference(first: Document, second: Document) -> str:
    for position, (a, b) in enumerate(zip(first.words, second.words, strict=False)):
        if a != b:
            return f"token {position} (from 0) is {a!r} against {b!r}"
    return "one stops where the other goes on"


def _path(document: Document) -> Path | None:
    return document.source.path if document.source else None
