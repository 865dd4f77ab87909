"""Which column holds what, in the variants of CoNLL-2012.

=========================  ==========================================================
CoNLL-2012                 document, part, number, word, tag, parse, lemma, ..., chains
SemEval-2010, CoNLL-2009   number, word, lemma, ..., chains
Word first                 word, ..., chains
=========================  ==========================================================
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise

from lowcoref.document import Layers
from lowcoref.io.lines import layer

Rows = Sequence[Sequence[str]]

_NAME_BRACKET = re.compile(r"\(([^()*|]+)|\)")


def word_column(rows: Rows) -> int:
    """The column of the words, from the columns that hold numbers."""
    width = min(map(len, rows))
    sample = rows[:200]

    def numeric(column: int) -> bool:
        return column < width - 1 and all(row[column].isdecimal() for row in sample)

    if width >= 5 and numeric(2) and (numeric(1) or not numeric(0)):
        if _counts(sample, 0) and not _counts(sample, 2):
            return 1
        blank = all(row[3] in ("_", "-") for row in rows)
        first_varies = any(row[0] != rows[0][0] for row in rows)
        return 0 if blank and (first_varies or (width == 5 and rows[0][3] == "_")) else 3
    if width >= 4 and numeric(1) and _counts(sample, 1) and not _counts(sample, 0):
        return 2 if len({row[0] for row in rows}) == 1 or numeric(0) else 0
    return 1 if width >= 3 and numeric(0) else 0


def _counts(rows: Rows, column: int) -> bool:
    """Whether a column numbers the tokens: it mostly goes up by one."""
    numbers = [int(row[column][:9]) if row[column].isdecimal() else -9 for row in rows]
    steps = sum(b == a + 1 for a, b in pairwise(numbers))
    return 2 * steps >= len(rows) - 1 and min(numbers) >= 0


def layers_of(rows: Rows, word: int) -> Layers:
    width = min(map(len, rows)) - 1

    def column(index: int, blank: str = "-") -> tuple[str, ...] | None:
        return layer([row[index] for row in rows], blank) if index < width else None

    if word == 1 and width >= 12:
        return Layers(lemmas=column(2, "_"), tags=column(4, "_"), morphology=column(6, "_"))
    if word != 3:
        return Layers()
    parse = column(5)
    return Layers(
        tags=column(4),
        constituents=parse if parse and all("*" in bit for bit in parse) else None,
        lemmas=column(6),
        speakers=column(9),
        names=_names(column(10)),
    )


def _names(column: Sequence[str] | None) -> tuple[str, ...] | None:
    """``(PERSON*``, ``*``, ``*)`` as B-PERSON, I-PERSON, I-PERSON. The outermost name wins."""
    if column is None or not any("(" in cell for cell in column):
        return None
    tags, depth, kind = [], 0, ""
    for cell in column:
        tag = f"I-{kind}" if depth else "O"
        for bracket in _NAME_BRACKET.finditer(cell):
            if bracket[1] and not depth:
                kind = bracket[1]
                tag = f"B-{kind}"
            depth = depth + 1 if bracket[1] else max(depth - 1, 0)
        tags.append(tag)
    return tuple(tags)
