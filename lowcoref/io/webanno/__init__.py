"""WebAnno TSV 3, the format of WebAnno and INCEpTION, and the projects that they export.

The rules are those of INCEpTION's user guide and, where the two differ, of its code.
"""

import re
from pathlib import Path

from lowcoref.io.format import Format, deferred
from lowcoref.storage.files import PathLike

HEADER = re.compile(r"\s*#FORMAT=WebAnno TSV 3")
ZIP = "PK\x03\x04"


def annotators(path: PathLike) -> list[str]:
    """The annotators of a project that INCEpTION or WebAnno exported, as a zip or a folder.

    Give one to `read` as ``annotator``. Any other file or folder has none.
    """
    return list(deferred("webanno.project", "annotators_of")(Path(path)))


def _recognise(path: Path, start: str) -> bool:
    if start.startswith(ZIP):
        return bool(deferred("webanno.project", "is_export")(path))
    return bool(HEADER.match(start))


FORMAT = Format(
    "webanno",
    _recognise,
    deferred("webanno.reader", "read_webanno"),
    deferred("webanno.writer", "write_webanno"),
    writes_folder=True,
    holds_characters=True,
    select=deferred("webanno.project", "select_files"),
)
