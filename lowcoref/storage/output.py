"""Writing a file: whole or not at all, and never in the place of an input."""

from __future__ import annotations

import os
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

from lowcoref.core.exceptions import LowcorefError
from lowcoref.storage.files import STDIN, PathLike, bundled
from lowcoref.storage.inputs import PRODUCTS, Kind, OverwriteError, refuse_input

# Our notes on a folder. Its readers consult them, but they are no inputs: we do replace them.
MANIFEST = "lowcoref-manifest.json"
JOURNAL = "lowcoref-unfinished.json"
RECEIPT = ".lowcoref"


def refuse_overwrite(output: PathLike, inputs: Iterable[PathLike | None]) -> None:
    """Raise if ``output`` is one of the inputs, or a file that exists in an input folder."""
    target = Path(os.path.realpath(output))
    if not os.path.exists(target):
        return
    for given in inputs:
        if given is None or Path(given) == STDIN or not os.path.exists(given):
            continue
        within = target.is_file() and target.is_relative_to(os.path.realpath(given))
        if target.samefile(given) or (within and target.suffix.lower() not in PRODUCTS):
            raise OverwriteError(output)


def check_output(output: PathLike, inputs: Iterable[PathLike | None]) -> None:
    """Raise now, before long work, if the file ``output`` must not or cannot be written."""
    # A worker process may be the only one to read a bundled pack or the thesaurus.
    refuse_overwrite(output, [*inputs, bundled("lexicons")])
    _check_name(output)
    if is_stream(output):
        return
    target = Path(os.path.realpath(output))
    try:
        with suppress(FileNotFoundError):
            target.stat()  # Fails on a name that is too long, or lies under a file.
        probe = next(filter(Path.exists, target.parents)) / temporary_name()
        probe.touch()
        probe.unlink()
    except OSError as error:
        raise LowcorefError(f"cannot be written: {error.strerror}", output) from None


def _check_name(file: PathLike) -> None:
    if Path(file) == STDIN:
        return
    if os.path.isdir(file):
        raise LowcorefError("is a folder; name a file to write", file)
    target = Path(os.path.realpath(file).lower())
    if target.name in (MANIFEST, JOURNAL) or (target.name[0], target.suffix) == (".", RECEIPT):
        raise LowcorefError("is lowcoref's own note on its folder; choose another output", file)


def is_stream(path: PathLike) -> bool:
    return Path(path) == STDIN or (os.path.exists(path) and not os.path.isfile(path))


def temporary_name() -> str:
    return f".lowcoref-{os.urandom(16).hex()}"


@contextmanager
def atomic_file(path: PathLike, kind: Kind | None = None) -> Iterator[Path]:
    """Give a temporary path, which takes the place of ``path`` if the block succeeds.

    A symbolic link is followed. Standard output (``-``), a pipe or a device cannot be replaced,
    and gets a copy of the finished file. ``kind`` is for a file that we also read.
    """
    try:
        _check_name(path)
        stream = is_stream(path)
        target = Path(os.path.realpath(path))
        folder = Path(tempfile.gettempdir()) if stream else target.parent
        temporary = folder / (temporary_name() + Path(path).suffix)
        folder.mkdir(parents=True, exist_ok=True)
        try:
            yield temporary
            if stream:
                _pour(temporary, Path(path))
            else:
                if target.exists():
                    refuse_input(path, kind)
                    shutil.copymode(target, temporary)
                temporary.replace(target)
        finally:
            temporary.unlink(missing_ok=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise LowcorefError(f"cannot be written: {error.strerror}", path) from None


def _pour(file: Path, target: Path) -> None:
    sys.stdout.flush()
    with (
        file.open("rb") as source,
        nullcontext(sys.stdout.buffer) if target == STDIN else target.open("wb") as sink,
    ):
        shutil.copyfileobj(source, sink)
        sink.flush()
