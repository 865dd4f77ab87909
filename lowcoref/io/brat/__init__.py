"""brat standoff: each document is a text, ``NAME.txt``, and its annotations, ``NAME.ann``.

It holds both events with their links and entity mentions with their chains. Our output adds a
token table, ``NAME.tab``, so that it reads back with the same tokens and sentences.
"""

import re
from pathlib import Path

from lowcoref.io.format import Format, deferred


def _recognise(path: Path, start: str) -> bool:
    return path.suffix.lower() == ".ann" or bool(re.match(r"\s*T\d+\t\S+ \d+ \d+[\t;]", start))


FORMAT = Format(
    "brat",
    _recognise,
    deferred("brat.reader", "read_brat"),
    deferred("brat.writer", "write_brat"),
    writes_folder=True,
    parts=deferred("brat.reader", "files_of"),
    holds_characters=True,
)
