"""What every matplotlib figure of ours needs: a user's text drawn rightly, display, and saving."""

from __future__ import annotations

import io
import re
from pathlib import Path

import matplotlib
from matplotlib.figure import Figure

from lowcoref.core.exceptions import choose
from lowcoref.storage.files import PathLike
from lowcoref.storage.output import atomic_file

_FORMATS = {".png": "png", ".svg": "svg", ".pdf": "pdf"}
_RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
# XML cannot hold the first, and an override would reorder the rest of the label.
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_SHAPES_TEXT = matplotlib.__version_info__ >= (3, 11)


class Picture(Figure):
    """A figure that shows in a notebook even where pyplot was never imported."""

    def _repr_png_(self) -> bytes:
        buffer = io.BytesIO()
        self.savefig(buffer, format="png")
        return buffer.getvalue()


def label(text: str) -> str:
    """A user's text, such that matplotlib draws it as it reads.

    A dollar sign would start mathematics. Before 3.11, matplotlib also draws letters unjoined and
    from left to right, so it gets them joined and in the order of display.
    """
    lines = _CONTROLS.sub(" ", text).split("\n")
    return "\n".join(map(_drawable, lines)).replace("$", r"\$")


def _drawable(line: str) -> str:
    if _SHAPES_TEXT or not re.search(f"[{_RIGHT_TO_LEFT}]", line):
        return line
    from arabic_reshaper import reshape
    from bidi.algorithm import get_display

    # This algorithm predates the pairing of brackets, so a mark ties each to the words before it.
    for own, other, mark in [
        (_RIGHT_TO_LEFT, "A-Za-z", "\u200f"),
        ("A-Za-z", _RIGHT_TO_LEFT, "\u200e"),
    ]:
        line = re.sub(rf"[{own}][^{other}()]*\([^{other}()]*\)", rf"\g<0>{mark}", line)
    return re.sub("[\u200e\u200f]", "", get_display(reshape(line)))


def save_figure(figure: Figure, path: PathLike) -> None:
    kind = choose(_FORMATS, Path(path).suffix.lower(), "extension")
    with atomic_file(path) as temporary:
        figure.savefig(temporary, format=kind)
