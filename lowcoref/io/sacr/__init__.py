"""SACR (Oberle 2018): plain text with each mention in braces, as in ``{M1:type="name" Sara}``.

The name after the brace is the mention's chain. The tool saves its files as ``.txt``.
"""

import os
import re
from pathlib import Path

from lowcoref.core.exceptions import warn
from lowcoref.io.format import Format, ReadOptions, deferred
from lowcoref.storage.files import read_start

# The lines that the tool writes, or a mark with a quoted property. A bare mark may be prose.
_CERTAIN = re.compile(
    r'^#(TOKENIZATION-TYPE\s*:|textid\s*:|COLOR\s*:[-\w]+=)|(?<!\{)\{[-\w]+:\w+="[^"\n]*"[,;\s]',
    re.MULTILINE | re.ASCII,
)
_OPENING = re.compile(r"(?<!\{)\{([-\w]+)[:\s]", re.ASCII)
SAVED_AT = re.compile(r"_\d{8}-\d{6}$")
NAME = re.compile(r"^#text_?id\s*:\s*(.+)", re.MULTILINE)
_FAR = 2**22


def _recognise(path: Path, start: str) -> bool:
    suffix = path.suffix.lower()
    if suffix not in (".txt", ""):
        return suffix == ".sacr"
    # A text's first mention may come late, and the tool's own lines come last.
    text = start if len(start) < 1000 else read_start(path, size=_FAR) + "\n" + start
    return bool(_CERTAIN.search(text))


def _has_marks(path: Path) -> bool:
    return bool(_OPENING.search(read_start(path, size=_FAR)))


def _latest(files: list[Path], options: ReadOptions) -> list[Path]:
    """The tool saves a new file each time, with the date in its name. The last is the document."""
    latest: dict[tuple[Path, str], Path] = {}
    for file in sorted(files, key=lambda file: SAVED_AT.findall(file.stem)):
        # The names of two documents may differ in a date alone.
        named = os.access(file, os.R_OK) and NAME.search(read_start(file, options.encoding))
        undated = file.with_name(SAVED_AT.sub("", file.stem) + file.suffix)
        latest[undated, named[1].strip() if named else ""] = file
    if earlier := sorted(set(files) - set(latest.values())):
        warn(f"passed over {len(earlier)} file(s) with a later version, such as {earlier[0]}")
    return [file for file in files if file not in earlier]


FORMAT = Format(
    "sacr",
    _recognise,
    deferred("sacr.reader", "read_sacr"),
    deferred("sacr.writer", "write_sacr"),
    (".sacr",),
    writes_folder=True,
    holds_characters=True,
    claims_text=_has_marks,
    select=_latest,
)
