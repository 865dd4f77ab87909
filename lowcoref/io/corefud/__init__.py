"""CorefUD: CoNLL-U with mentions as brackets under ``Entity=`` in the MISC column.

Nedoluzhko et al. (2022) describe it. Plain CoNLL-U reads as documents without chains.
"""

import re
from pathlib import Path

from lowcoref.io.conll.reader import BEGIN
from lowcoref.io.format import Format, deferred
from lowcoref.io.lines import leading_lines

_HEADER = re.compile(r"#\s*(newdoc|sent_id|global\.)")
_ROW = re.compile(r"\d+([-.]\d+)?[ \t]")


def _recognise(path: Path, start: str) -> bool:
    lines = leading_lines(start)
    if any(map(BEGIN.match, lines)):
        return False
    row = next((line for line in lines if not line.startswith("#")), "")
    cells = row.split("\t") if "\t" in row else row.split()
    if _ROW.match(row) and len(cells) == 10 and not re.fullmatch(r"-|\([^=]*", cells[9]):
        return True
    marked = any(map(_HEADER.match, lines)) and (not row or bool(_ROW.match(row)))
    return marked or (path.suffix.lower() == ".conllu" and (not row or bool(_ROW.match(row))))


FORMAT = Format(
    "corefud",
    _recognise,
    deferred("corefud.reader", "read_corefud"),
    deferred("corefud.writer", "write_corefud"),
    (".conllu", ".corefud"),
)
