"""SACR (Oberle 2018): plain text with each mention in braces, as in ``{M1:type="name" Sara}``.

The name after the brace is the mention's chain. The tool saves its files as ``.txt``.
"""

import re
from pathlib import Path

from lowcoref.io.format import Format, deferred
from lowcoref.storage.files import read_start

# What the tool writes, then marks that only it has: with properties, or with a numbered name.
_CERTAIN = re.compile(
    r"^#(TOKENIZATION-TYPE|textid|COLOR)\s*:|(?<!\{)\{([-\w]+:\w+=[\"\w]|[A-Z]\d+\s[^{}]*[{}])",
    re.MULTILINE | re.ASCII,
)
_OPENING = re.compile(r"(?<!\{)\{([-\w]+)[:\s]", re.ASCII)
_FAR = 2**22


def _recognise(path: Path, start: str) -> bool:
    suffix = path.suffix.lower()
    if suffix not in (".txt", ""):
        return suffix == ".sacr"
    # A text's first mention may come late, and the tool's own lines come last.
    text = start if len(start) < 1000 else read_start(path, size=_FAR) + "\n" + start
    names = [name for name in _OPENING.findall(text) if name[0].isupper()]
    return len(set(names)) < len(names) or bool(_CERTAIN.search(text))


def _has_marks(path: Path) -> bool:
    return bool(_OPENING.search(read_start(path, size=_FAR)))


FORMAT = Format(
    "sacr",
    _recognise,
    deferred("sacr.reader", "read_sacr"),
    deferred("sacr.writer", "write_sacr"),
    (".sacr",),
    writes_folder=True,
    holds_characters=True,
    claims_text=_has_marks,
)
