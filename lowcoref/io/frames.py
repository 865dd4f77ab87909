"""A frame lexicon: the frames that each lemma can evoke.

It is FrameNet's ``luIndex.xml``, or a list with a lemma and a frame on each line.
"""

from __future__ import annotations

import csv
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from lowcoref.exceptions import LowcorefError
from lowcoref.files import PathLike, read_start
from lowcoref.io.lines import numbered_lines
from lowcoref.io.xml import local_name, parse_xml

_PART_OF_SPEECH = re.compile(r"\.(v|n|a|adv|prep|num|art|c|scon|intj|pron|idio)$")
_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_HEADINGS = ("frame", "frames", "frame name", "framename", "frame_name")


def read_frame_lexicon(path: PathLike, encoding: str = "utf-8") -> dict[str, tuple[str, ...]]:
    """Read a frame lexicon.

    Parameters
    ----------
    path : str or Path
        FrameNet's ``luIndex.xml`` or its folder, or a list of ``lemma<TAB>frame`` lines. Commas,
        semicolons and spaces part the columns too.
    encoding : str
        The encoding of a list that has no byte-order mark.

    Returns
    -------
    dict
        The frames of each lemma, which is in lower case and has no part of speech. FrameNet's
        frames with the most annotated examples come first, and a list's keep their order.
    """
    file = Path(path) / "luIndex.xml" if Path(path).is_dir() else Path(path)
    is_xml = read_start(file, encoding).lstrip().startswith("<")
    frames: dict[str, dict[str, None]] = defaultdict(dict)
    for unit, frame in _framenet(file) if is_xml else _listed(file, encoding):
        words = _REMARK.sub(" ", _PART_OF_SPEECH.sub("", unit)).replace("_", " ").lower().split()
        if words and frame:
            frames[" ".join(words)][frame] = None
    if not frames:
        raise LowcorefError(
            "has no frames; expected luIndex.xml, or lines of lemma and frame", file
        )
    return {lemma: tuple(names) for lemma, names in frames.items()}


def _framenet(path: Path) -> list[tuple[str, str]]:
    units = [element for element in parse_xml(path) if local_name(element) == "lu"]
    # Counts are compared as padded text, which a value that is no number cannot break.
    units.sort(key=lambda unit: unit.get("numAnnotInstances", "").zfill(12), reverse=True)
    return [(unit.get("name", ""), unit.get("frameName", "")) for unit in units]


def _listed(path: Path, encoding: str) -> Iterator[tuple[str, str]]:
    rows = [
        (number, cells)
        for number, line in numbered_lines(path, encoding)
        if not line.lstrip().startswith(("#", "sep=")) and (cells := _cells(line, path, number))
    ]
    # Whatever stands above a header is a title.
    for at, (_, cells) in enumerate(rows[:10]):
        if len(cells) == 2 and any(cell.lower() in _HEADINGS for cell in cells):
            step = 1 if cells[1].lower() in _HEADINGS else -1
            if cells[::step][0].lower() not in _HEADINGS:
                rows = [(number, cells[::step]) for number, cells in rows[at + 1 :]]
                break
    for number, cells in rows:
        if len(cells) != 2:
            raise LowcorefError("expected two columns, a lemma and its frame", path, number)
        yield cells[0], cells[1]


def _cells(line: str, path: Path, number: int) -> list[str]:
    delimiter = next((mark for mark in "\t;,|" if mark in line), None)
    if delimiter is None:
        return line.rsplit(None, 1)
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise LowcorefError(f"is not a row of a table: {error}", path, number) from None
    return [cell.strip() for cell in cells if cell.strip()]
