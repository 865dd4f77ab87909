"""Finding the files of a project that was made on another machine.

Paths may have backslashes, another letter case or Unicode form, or be absolute and stale.
"""

from __future__ import annotations

import os
import re
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote

from lowcoref.io.names import file_key


def locate(base: Path, *written: str) -> Path | None:
    """The file that a path means: the ``written`` pieces joined, starting from ``base``."""
    pieces = [piece.strip().replace("\\", "/") for piece in written if piece.strip()]
    pieces = [unquote(p[5:]) if p.lower().startswith("file:") else p for p in pieces]
    absolute = [i for i, piece in enumerate(pieces) if re.match(r"/|[A-Za-z]:/", piece)]
    text = "/".join(pieces[absolute[-1] if absolute else 0 :])
    parts = [part for part in text.split("/") if part not in ("", ".")]
    if not absolute:
        return _follow(base, parts)
    # A copied project must not go on reading the original, so its own files come first.
    tails = [parts[start:] for start in range(max(len(parts) - 8, 0), len(parts))]
    for tail in tails:
        if found := _follow(base, tail):
            return found
    if found := _follow(Path("/"), parts):
        return found
    return _follow(base, ["..", *parts[-2:]])


def _follow(path: Path, parts: list[str]) -> Path | None:
    for part in parts:
        if os.path.exists(path / part):
            path = path / part
        elif name := listing(path).get(file_key(part)):
            path = path / name
        else:
            return None
    return path if os.path.isfile(path) else None


def listing(folder: Path) -> dict[str, str]:
    """The names in a folder, by their key."""
    try:
        status = folder.stat()
        return _listing(folder.absolute(), (status.st_ino, status.st_mtime_ns, status.st_ctime_ns))
    except (OSError, ValueError):
        return {}


@lru_cache(maxsize=32)
def _listing(folder: Path, _version: tuple[int, ...]) -> dict[str, str]:
    # Listing a folder again for each of its documents would take quadratic time.
    return {file_key(name): name for name in sorted(os.listdir(folder), reverse=True)}
