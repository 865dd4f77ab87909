"""Public corpora: the catalogue in ``corpora/``, and fetching one of them.

A corpus is a list of files with their SHA-256 checksums. However it is downloaded, it appears only
once every one of them matches.
"""

from __future__ import annotations

from pathlib import Path

from lowcoref.core.exceptions import LowcorefError, choose
from lowcoref.core.progress import progress
from lowcoref.io.catalogue.download import download
from lowcoref.io.catalogue.entries import catalogue, wrong_files
from lowcoref.storage.files import PathLike
from lowcoref.storage.folders import atomic_folder, is_vacant


def fetch(name: str, folder: PathLike | None = None, *, source: PathLike | None = None) -> Path:
    """Download a public corpus at its pinned version, unless it is already there.

    Parameters
    ----------
    name : str
        A name from ``lowcoref corpora list``, such as ``"dari_ntrex"``.
    folder : str or Path, optional
        Where to put it: a new or empty folder. By default, one in the user's cache.
    source : str or Path, optional
        In place of GitHub: the address of a mirror with the same paths, or the corpus's file or
        archive, already downloaded.

    Returns
    -------
    Path
        The folder, for `lowcoref.read`.
    """
    import pooch

    entry = choose(catalogue(), name, "corpus")
    target = Path(folder) if folder is not None else Path(pooch.os_cache("lowcoref")) / name
    if not is_vacant(target):
        if wrong := wrong_files(entry, target):
            raise LowcorefError(
                f"exists, and does not hold {name} as published ({wrong[0]} is missing or"
                " differs); choose a new or empty folder",
                target,
            )
        return target
    progress(f"fetching {name} ({entry.citation}; licence: {entry.licence})")
    with atomic_folder(target) as new:
        download(entry, None if source is None else str(source), new.parent, new)
        if wrong := wrong_files(entry, new):
            raise LowcorefError(
                f"{len(wrong)} file(s) of {name}, such as {wrong[0]}, are missing from the"
                f" download or fail their checksum; it is not {entry.source} at {entry.commit}"
            )
    return target
