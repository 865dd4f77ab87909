"""Document names that repeat. lowcoref pairs such documents by order, but other tools do not."""

from __future__ import annotations

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from lowcoref.core.document import Document
from lowcoref.core.exceptions import warn


def numbering(key: Callable[[str], str] = str) -> Callable[[str], str]:
    """A function that gives ``x``, then ``x-2``, ``x-3`` for names with the same key."""
    counts: dict[str, int] = {}

    def unique(name: str) -> str:
        numbered = name
        while key(numbered) in counts:
            counts[key(name)] += 1
            numbered = f"{name}-{counts[key(name)]}"
        counts[key(numbered)] = 1
        return numbered

    return unique


def with_unique_names(documents: Iterable[Document]) -> Iterator[Document]:
    unique = numbering()
    return (replace(document, name=unique(document.name)) for document in documents)


def warning_of_repeats(documents: Iterable[Document], format_name: str) -> Iterator[Document]:
    counts: Counter[str] = Counter()
    for document in documents:
        counts[document.name] += 1
        yield document
    if repeats := counts.total() - len(counts):
        name, count = counts.most_common(1)[0]
        warn(
            f"{repeats} document(s) have the same name as an earlier one ({count} are named"
            f" {name!r}). Other tools that read {format_name}, such as its scorer, may keep only"
            " the last of them; pass --unique-names, for the key and the response alike"
        )


def file_key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
