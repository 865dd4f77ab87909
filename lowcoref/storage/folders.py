"""Writing a folder, whole or not at all.

The new files are made in a hidden folder and then moved into place. Only files that we wrote, and
that nobody has edited since, are replaced or removed, and a failure on the way puts them all back.

A killed process can put nothing back. So while the files move, a journal in the folder lists the
old ones and the new: readers refuse a folder that has it, and the next run finishes from it.
"""

from __future__ import annotations

import hashlib
import json
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from lowcoref.core.exceptions import LowcorefError
from lowcoref.core.printable import with_count_of_rest
from lowcoref.storage.files import read_text
from lowcoref.storage.inputs import Kind, OverwriteError, refuse_input
from lowcoref.storage.output import JOURNAL, temporary_name

_VERSION = 1

_Written = set[tuple[str, str]]
"""The name and the checksum of each file that we wrote. A name may have several."""


def is_vacant(folder: Path) -> bool:
    """Whether a folder is new, empty, or left by a write that did not finish."""
    empty = not folder.exists() or (folder.is_dir() and not any(folder.glob("[!.]*")))
    return empty or (folder / JOURNAL).is_file()


def check_vacant(folder: Path) -> None:
    """Raise unless the folder is new or empty: what is in it may hold a person's edits."""
    if not is_vacant(folder):
        raise LowcorefError("exists and is never overwritten; name a new or empty folder", folder)


def check_finished(folder: Path) -> None:
    if (folder / JOURNAL).is_file():
        raise LowcorefError(
            "is incomplete: lowcoref was stopped while it wrote this folder, or is still writing"
            " it; run that command again",
            folder,
        )


def checksum(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def checksums(folder: Path) -> dict[str, str]:
    files = {p.relative_to(folder).as_posix(): p for p in folder.rglob("*") if p.is_file()}
    return {name: checksum(files[name]) for name in sorted(files)}


@contextmanager
def atomic_folder(
    target: Path,
    ours: Mapping[str, str] | None = None,
    inputs: Iterable[Path] = (),
    force: bool = False,
) -> Iterator[Path]:
    """Give an empty folder, whose files take the place of ``ours`` if the block succeeds.

    Parameters
    ----------
    target : Path
    ours : dict
        The files that we wrote there before, with their checksums at the time.
    inputs : iterable of Path
        Files to keep whatever happens. It may grow during the block.
    force : bool
        Replace our files even if they were edited.

    Yields
    ------
    Path
        Its parent is scratch space. If it is left empty, no folder is made.
    """
    existed = target.is_dir()
    work = (target if existed else target.resolve().parent) / temporary_name()
    try:
        try:
            left_over, written = _read_journal(target)
            written |= set((ours or {}).items())
            _replaceable(target, written, inputs, force)  # Before the work, and again after it.
            (work / "new").mkdir(parents=True)
            yield work / "new"
            if existed:
                old = _replaceable(target, written, inputs, force)
                _exchange(work, target, old, written, left_over)
            elif any((work / "new").iterdir()):
                (work / "new").rename(target.resolve())
        finally:
            shutil.rmtree(work, ignore_errors=True)
    except OSError as error:
        raise LowcorefError(f"cannot be written: {error.strerror}", target) from None


def _read_journal(folder: Path) -> tuple[list[str], _Written]:
    """The hidden folders of the runs that were killed, and the files that they were moving."""
    path = folder / JOURNAL
    if not path.is_file():
        return [], set()
    try:
        record = json.loads(read_text(path, kind=Kind.BOOKKEEPING))
        if record["version"] == _VERSION:
            return list(record["work"]), {(str(a), str(b)) for a, b in record["files"]}
    except (ValueError, KeyError, TypeError, RecursionError):
        pass
    raise LowcorefError("is damaged, or from a newer lowcoref; write to a new folder", path)


def _is_inside(folder: Path, name: str) -> bool:
    return Path(os.path.realpath((folder / name).parent)).is_relative_to(os.path.realpath(folder))


def _replaceable(folder: Path, written: _Written, inputs: Iterable[Path], force: bool) -> list[str]:
    """Those of our files that are still there. Raises if one is an input, or was edited."""
    names = sorted({name for name, _ in written})
    old = [name for name in names if _is_inside(folder, name) and os.path.isfile(folder / name)]
    read = {os.path.realpath(path) for path in inputs}
    for path in (folder / name for name in old):
        refuse_input(path, Kind.DOCUMENTS)
        if os.path.realpath(path) in read:
            raise OverwriteError(path)
    edited = [] if force else [n for n in old if (n, checksum(folder / n)) not in written]
    if edited:
        others = with_count_of_rest(edited[1:], 5)
        raise LowcorefError(
            "was edited after lowcoref wrote it" + f" (as was {others})" * bool(others) + ";"
            " write to another folder, or pass --force to lose the edits",
            folder / edited[0],
        )
    return old


def _exchange(
    work: Path, target: Path, old: list[str], written: _Written, left_over: list[str]
) -> None:
    new, ours = checksums(work / "new"), set(old)
    for name in new:
        if not _is_inside(target, name) or (os.path.lexists(target / name) and name not in ours):
            raise LowcorefError(
                "is in the way, and lowcoref did not write it; choose a new or empty folder",
                target / name,
            )
    files = sorted(written | set(new.items()))
    record = {"version": _VERSION, "work": [*left_over, work.name], "files": files}
    (work / JOURNAL).write_text(json.dumps(record), encoding="utf-8")
    moves = [(target / name, work / str(number)) for number, name in enumerate(old)]
    moves += [(work / "new" / name, target / name) for name in new]
    if left_over:
        # The folder was incomplete before, so a failure must not take the journal away.
        (work / JOURNAL).replace(target / JOURNAL)
    else:
        moves.insert(0, (work / JOURNAL, target / JOURNAL))
    _move_all(moves)
    (target / JOURNAL).unlink()
    for hidden in target.glob(".lowcoref-*"):
        if hidden.name in left_over:
            shutil.rmtree(hidden, ignore_errors=True)
    for folder in sorted({(target / name).parent for name in old} - {target}, reverse=True):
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
