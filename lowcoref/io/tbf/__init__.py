"""TBF, the format of the TAC-KBP event tasks: event mentions and their links, without the text.

    #BeginOfDocument d1
    system  d1  E1  4,8;13,16  made way  Movement_Transport  Actual
    @Coreference  C1  E1,E2
    @After  A1  E1,E3
    #EndOfDocument

A span is character offsets, or token ids such as ``t3,t5``. The first event of an ``@After`` link
happens first, and the first of a ``@Subevent`` link is the parent.
"""

import os
import re
from pathlib import Path

from lowcoref.io.format import Format, deferred
from lowcoref.storage.files import read_start


def _recognise(path: Path, start: str) -> bool:
    begins = re.search(r"(?:^|[\r\n])[ \t]*#BeginOfDocument", start)
    return bool(begins) or path.suffix.lower() == ".tbf"


def is_tbf_file(path: Path, encoding: str) -> bool:
    return os.path.isfile(path) and _recognise(path, read_start(path, encoding))


FORMAT = Format(
    "tbf",
    _recognise,
    deferred("tbf.reader", "read_tbf"),
    deferred("tbf.writer", "write_tbf"),
    (".tbf",),
    parts=deferred("tbf.reader", "files_of"),
    holds_characters=True,
    beside=deferred("tbf.tables", "with_tables"),
)
