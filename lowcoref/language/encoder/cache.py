"""Word vectors on disk, so that a document is encoded once for every fold, learner and run."""

from __future__ import annotations

import hashlib
import json
from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.core.exceptions import LowcorefError
from lowcoref.storage.output import atomic_file

_FORMAT_VERSION = 1
_MOST_BYTES = 4 << 30


def cached(key: object) -> Array | None:
    """The vectors kept under a JSON value. A damaged file counts as none."""
    path = _path(key)
    try:
        vectors: Array = np.load(path, allow_pickle=False)
    except (OSError, ValueError, EOFError):
        return None
    with suppress(OSError):
        path.touch()
    return vectors


def keep(key: object, vectors: Array) -> None:
    """The file appears whole or not at all. If the disk refuses it, the work goes on without."""
    path = _path(key)
    with suppress(LowcorefError, OSError):
        _make_room(path.parent)
        with atomic_file(path) as temporary, temporary.open("wb") as file:
            np.save(file, vectors, allow_pickle=False)


def _path(key: object) -> Path:
    from platformdirs import user_cache_path

    name = hashlib.sha256(json.dumps([_FORMAT_VERSION, key]).encode()).hexdigest()
    return user_cache_path("lowcoref") / "vectors" / f"{name}.npy"


@cache
def _make_room(folder: Path) -> None:
    """Once in a process, delete the files that were used longest ago, down to the limit."""
    files = [(path.stat(), path) for path in folder.glob("*.npy")]
    used = 0
    for status, path in sorted(files, key=lambda file: -file[0].st_mtime):
        used += status.st_size
        if used > _MOST_BYTES:
            path.unlink(missing_ok=True)
