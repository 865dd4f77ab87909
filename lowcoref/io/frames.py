"""A frame lexicon: the frames that each lemma can evoke.

It is FrameNet's ``luIndex.xml``, or a list with a lemma and a frame on each line.
"""

from __future__ import annotations

import re
from collections import defaultdict
from pathlib import Path

from lowcoref.core.exceptions import LowcorefError
from lowcoref.io.columns import named_columns
from lowcoref.io.xml import local_name, parse_xml
from lowcoref.storage.files import PathLike, read_start

_PART_OF_SPEECH = re.compile(r"\.(v|n|a|adv|prep|num|art|c|scon|intj|pron|idio)$")
_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_HEADINGS = {"lemma": "lemmas?|words?|lu|lexical.?units?|triggers?", "frame": "frames?(.?name)?"}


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
    listed = (cells for _, cells in named_columns(file, _HEADINGS, encoding))
    frames: dict[str, dict[str, None]] = defaultdict(dict)
    for unit, frame in _framenet(file) if is_xml else listed:
        words = _REMARK.sub(" ", _PART_OF_SPEECH.sub("", unit)).replace("_", " ").lower().split()
        if words and frame:
            frames[" ".join(words)][frame] = None
    if not frames:
        raise LowcorefError(
            "has no frames; expected luIndex.xml, or lines of lemma and frame", file
        )
    return {lemma: tuple(names) for lemma, names in frames.items()}


def _framenet(path: Path) -> list[list[str]]:
    units = [element for element in parse_xml(path) if local_name(element) == "lu"]
    # Counts are compared as padded text, which a value that is no number cannot break.
    units.sort(key=lambda unit: unit.get("numAnnotInstances", "").zfill(12), reverse=True)
    return [[unit.get("name", ""), unit.get("frameName", "")] for unit in units]
