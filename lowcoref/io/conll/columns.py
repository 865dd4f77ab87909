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

from lowcoref.core.document import Layers
from lowcoref.io.lines import layer

Columns = Sequence[Sequence[str]]

_NAME_BRACKET = re.compile(r"\(([^()*|]+)|\)")
_SAMPLE = 200


def word_column(columns: Columns) -> int:
    """The column of the words, from the columns that hold numbers."""
    width = len(columns)

    def numeric(column: int) -> bool:
        return column < width - 1 and all(map(str.isdecimal, columns[column][:_SAMPLE]))

    def counts(column: int) -> bool:
        return numeric(column) and _goes_up(columns[column][:_SAMPLE])

    if width >= 5 and numeric(2) and (numeric(1) or not numeric(0)):
        if counts(0) and not counts(2):
            return 1
        blank = all(cell in ("_", "-") for cell in columns[3])
        word_first = blank and (len(set(columns[0])) > 1 or (width == 5 and columns[3][0] == "_"))
        return 0 if word_first else 3
    if width >= 4 and counts(1) and not counts(0):
        return 2 if len(set(columns[0])) == 1 or numeric(0) else 0
    return 1 if width >= 3 and numeric(0) else 0


def _goes_up(cells: Sequence[str]) -> bool:
    """Whether these numbers count the tokens: they mostly go up by one."""
    steps = sum(b == a + 1 for a, b in pairwise(int(cell[:9]) for cell in cells))
    return 2 * steps >= len(cells) - 1


def layers_of(columns: Columns, word: int) -> Layers:
    width = len(columns) - 1

    def column(index: int, blank: str = "-") -> tuple[str, ...] | None:
        return layer(columns[index], blank) if index < width else None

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
