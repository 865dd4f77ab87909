"""MMAX2 (Müller and Strube 2006): words in one XML file, and each level of markables in another.

A ``.mmax`` file names the words, and ``common_paths.xml`` beside it names the levels, their
schemes and the folders that hold them all.
"""

from pathlib import Path

from lowcoref.io.format import Format
from lowcoref.io.mmax2.project import project_files
from lowcoref.io.mmax2.reader import read_mmax2
from lowcoref.io.mmax2.writer import write_mmax2


def _recognise(path: Path, start: str) -> bool:
    return path.suffix.lower() == ".mmax" or (
        start.lstrip().startswith("<") and "<mmax_project" in start[:1000]
    )


FORMAT = Format(
    "mmax2", _recognise, read_mmax2, write_mmax2, writes_folder=True, parts=project_files
)
