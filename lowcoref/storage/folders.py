"""Writing a folder, whole or not at all.

The new files are made in a hidden folder and then moved into place. Only the files that the caller
names as its own are ever replaced or removed, and a failure on the way puts them all back.
"""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from lowcoref.core.exceptions import LowcorefError
from lowcoref.storage.output import temporary_name


def is_vacant(folder: Path) -> bool:
    return not folder.exists() or (folder.is_dir() and not any(folder.glob("[!.]*")))


def check_vacant(folder: Path) -> None:
    """Raise unless the folder is new or empty: what is in it may hold a person's edits."""
    if not is_vacant(folder):
        raise LowcorefError("exists and is never overwritten; name a new or empty folder", folder)


def files_in(folder: Path) -> list[str]:
    return sorted(p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file())


@contextmanager
def atomic_folder(
    target: Path, ours: Iterable[str] = (), inputs: Iterable[Path] = (), last: str = ""
) -> Iterator[Path]:
    """Give an empty folder, whose files take the place of ``ours`` if the block succeeds.

    The folder's parent is scratch space. ``inputs`` is looked at only after the block, and the
    file named ``last`` is moved after the others.
    """
    existed = target.is_dir()
    work = (target if existed else target.resolve().parent) / temporary_name()
    try:
        try:
            (work / "new").mkdir(parents=True)
            yield work / "new"
            if existed:
                files = sorted(files_in(work / "new"), key=lambda name: name == last)
                _exchange(work, target, ours, files, inputs)
            else:
                (work / "new").rename(target.resolve())
        finally:
            shutil.rmtree(work, ignore_errors=True)
    except OSError as error:
        raise LowcorefError(f"cannot be written: {error.strerror}", target) from None


def _exchange(
    work: Path, target: Path, listed: Iterable[str], files: list[str], inputs: Iterable[Path]
) -> None:
    root = Path(os.path.realpath(target))

    def is_inside(name: str) -> bool:
        return Path(os.path.realpath((root / name).parent)).is_relative_to(root)

    old = [
        root / name
        for name in dict.fromkeys(listed)
        if is_inside(name) and os.path.isfile(root / name)
    ]
    ours, read = set(old), {os.path.realpath(path) for path in inputs}
    for path in (*old, *(root / name for name in files)):
        if os.path.realpath(path) in read:
            raise LowcorefError("is an input, and is never overwritten; choose another", path)
    for name in files:
        if not is_inside(name) or (os.path.lexists(root / name) and root / name not in ours):
            raise LowcorefError(
                "is in the way, and lowcoref did not write it; choose a new or empty folder",
                target / name,
            )
    moves = [(path, work / str(number)) for number, path in enumerate(old)]
    _move_all(moves + [(work / "new" / name, root / name) for name in files])
    for folder in sorted({path.parent for path in old} - {root}, reverse=True):
        with suppress(OSError):
            folder.rmdir()  # Only if it is empty.


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    begun = []
    try:
        for source, destination in moves:
            begun.append((source, destination))
            destination.parent.mkdir(parents=True, exist_ok=True)
            source.rename(destination)
    except BaseException:
        for source, destination in reversed(begun):
            if not os.path.lexists(source):
                destination.rename(source)
        raise
