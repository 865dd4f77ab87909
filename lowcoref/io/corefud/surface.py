"""How the words of a CoNLL-U file were written: its multiword tokens, spaces and paragraphs."""

from __future__ import annotations

import re

from lowcoref.core.spelling import Written

_RANGE = re.compile(r"(\d+)-(\d+)")
_PARAGRAPH = re.compile(r"#\s*newpar\b")


def written_forms(text: str) -> list[Written] | None:
    """From lines with tabs between their cells. None if they say nothing of their spelling."""
    written: list[Written] = []
    words: list[str] = []
    last_inside, told = 0, False
    for line in text.split("\n"):
        if not line or line[0] == "#":
            last_inside *= bool(line)
            if written and _PARAGRAPH.match(line):
                written[-1] = written[-1]._replace(space_after="\n\n")
            continue
        row = line.split("\t")
        several = _RANGE.fullmatch(row[0])
        if row[0].isdecimal() and int(row[0]) <= last_inside:
            words.append(row[1])
        elif several or row[0].isdecimal():
            touches = "SpaceAfter=No" in row[9].split("|")
            words, last_inside = ([], int(several[2])) if several else ([row[1]], 0)
            written.append(Written(row[1], words, "" if touches else " "))
            told = told or touches or bool(several)
    return [each for each in written if each.words] if told else None
