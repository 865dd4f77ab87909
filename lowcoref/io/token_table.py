"""TAC-KBP token tables: a row for each token, with its id, word, start and end, between tabs.

Published tables differ on whether the end is the last character or the one after it; the words'
lengths show which. Ours add the sentence's number, so that a brat folder keeps its tokens,
and a comment if lowcoref cut them, so that a model may cut them again.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from lowcoref.core.characters import Span
from lowcoref.core.document import Document
from lowcoref.core.exceptions import LowcorefError
from lowcoref.io.lines import numbered_lines
from lowcoref.io.standoff import Quote, companion, locate

_ROW = re.compile(r"(\S+)\t([^\t]+)\t(\d{1,12})\t(\d{1,12})(?:\ts(\d+))?(?:\t.*)?")
_HEADER = "token_id\ttoken_str\ttkn_begin\ttkn_end\tsentence"
_NO_ROW = re.compile(r"\s*(#|token.?id\b|$)", re.IGNORECASE)
_OURS = "# Cut from the text by lowcoref. Delete this line to keep these tokens."


def table_for(path: Path, name: str) -> Path | None:
    return companion(path, f"{name}.tab", f"{name}.txt.tab", f"{name}.tkn")


def read_table(
    path: Path, name: str, text: str | None, encoding: str
) -> tuple[Document, dict[str, int]]:
    """The document that a table gives, and the position of each token id."""
    rows = _rows(path, encoding)
    inclusive = 2 * sum(int(r[4]) - int(r[3]) + 1 == len(r[2]) for _, r in rows) > len(rows)
    words = [row[2] for _, row in rows]
    offsets = [(int(row[3]), int(row[4]) + inclusive) for _, row in rows]
    positions: dict[str, int] = {}
    for at, ((number, row), (start, end)) in enumerate(zip(rows, offsets, strict=True)):
        if positions.setdefault(token_id(row[1]), at) != at:
            raise LowcorefError(f"two tokens have the id {row[1]!r}", path, number)
        if end < start or (at and (start < offsets[at - 1][0] or end < offsets[at - 1][1])):
            raise LowcorefError(f"token {row[1]!r} is out of the text's order", path, number)
    if text is not None:
        # Tokenisers rewrite punctuation, as in -LRB-, so only plain words are checked.
        quotes = [
            Quote([span], row[2] if row[2].isalnum() else None, f"token {row[1]!r}", number)
            for (number, row), span in zip(rows, offsets, strict=True)
        ]
        offsets = [spans[0] for spans in locate(text, quotes, path)]
        words = [text[start:end] for start, end in offsets]
    starts = _sentence_starts([row[5] for _, row in rows], words)
    ours = text is not None and any(
        row.strip() == _OURS for _, row in numbered_lines(path, encoding)
    )
    document = Document(
        name, tuple(words), starts, text=text, offsets=tuple(offsets), cut_from_text=ours
    )
    return document, positions


def token_id(written: str) -> str:
    """Older files write ``3`` for ``t3``."""
    return f"t{written}" if written.isdecimal() else written


def _rows(path: Path, encoding: str) -> list[tuple[int, re.Match[str]]]:
    rows = []
    for number, line in numbered_lines(path, encoding):
        if _NO_ROW.match(line):
            continue
        cells = (cell.strip() for cell in line.split("\t" if "\t" in line else None))
        if not (row := _ROW.fullmatch("\t".join(filter(None, cells)))):
            raise LowcorefError("expected a token's id, word, start and end", path, number)
        rows.append((number, row))
    return rows


def _sentence_starts(numbers: Sequence[str | None], words: Sequence[str]) -> tuple[int, ...]:
    if all(numbers):
        return tuple(i for i, number in enumerate(numbers) if not i or number != numbers[i - 1])
    from lowcoref.language.tokeniser.sentences import sentence_starts

    return tuple(sentence_starts(words))


def write_table(
    document: Document, text: str, offsets: Sequence[Span], path: Path, ids: Sequence[str] = ()
) -> None:
    """By default the first token is ``t0``."""
    with path.open("w", encoding="utf-8", errors="replace", newline="\n") as stream:
        # KBP's validator drops the first line unread.
        stream.write((_OURS if document.cut_from_text else _HEADER) + "\n")
        for sentence, (first, stop) in enumerate(document.sentence_spans):
            for token, (start, end) in enumerate(offsets[first:stop], first):
                word = re.sub(r"[\t\n\r\0]|^\s|\s$", "_", text[start:end]) or "_"
                name = ids[token] if ids else f"t{token}"
                stream.write(f"{name}\t{word}\t{start}\t{end}\ts{sentence}\n")
