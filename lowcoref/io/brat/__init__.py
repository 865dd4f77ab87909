"""brat standoff: each document is a text, ``NAME.txt``, and its annotations, ``NAME.ann``.

It holds both events with their links and entity mentions with their chains. Our output adds a
token table, ``NAME.tab``, so that it reads back with the same tokens and sentences.
"""

import re
from pathlib import Path

from lowcoref.io.brat.reader import files_of, read_brat
from lowcoref.io.brat.writer import write_brat
from lowcoref.io.format import Format


def _recognise(path: Path, start: str) -> bool:
    return path.suffix.lower() == ".ann" or bool(re.match(r"\s*T\d+\t\S+ \d+ \d+[\t;]", start))


FORMAT = Format("brat", _recognise, read_brat, write_brat, writes_folder=True, parts=files_of)
