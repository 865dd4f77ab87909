"""MMAX2 (Müller and Strube 2006): words in one XML file, and each level of markables in another.

A ``.mmax`` file names the words, and ``common_paths.xml`` beside it names the levels, their
schemes and the folders that hold them all.
"""

from pathlib import Path

from lowcoref.io.format import Format, deferred


def _recognise(path: Path, start: str) -> bool:
    return path.suffix.lower() == ".mmax" or (
        start.lstrip().startswith("<") and "<mmax_project" in start[:1000]
    )


FORMAT = Format(
    "mmax2",
    _recognise,
    deferred("mmax2.reader", "read_mmax2"),
    deferred("mmax2.writer", "write_mmax2"),
    writes_folder=True,
    parts=deferred("mmax2.project", "project_files"),
)
