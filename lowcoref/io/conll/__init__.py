"""CoNLL-2012 and its variants: a token a line, with brackets for mentions in the last column."""

import re
from pathlib import Path

from lowcoref.io.conll.reader import BEGIN, read_conll
from lowcoref.io.conll.writer import write_conll
from lowcoref.io.format import Format
from lowcoref.io.lines import leading_lines

# Three columns or more, of which one is a number and the last is empty or a bracket.
_ROW = re.compile(r"(\S+[ \t]+)?\d+[ \t].*[ \t]([-_]|\(\S+|\S+\))")
_EXTENSION = re.compile(r"\.(\w+_)?conll$", re.IGNORECASE)


def _recognise(path: Path, start: str) -> bool:
    lines = leading_lines(start)
    if _EXTENSION.search(path.name):
        return True
    for line in lines:
        if BEGIN.match(line):
            return True
        if not line.startswith("#") and line != "null":
            break
    rows = [line[:500] for line in lines if not line.startswith("#")][:20]
    return bool(rows) and all(map(_ROW.fullmatch, rows))


FORMAT = Format("conll", _recognise, read_conll, write_conll, (".conll", ".v4_gold_conll"))
