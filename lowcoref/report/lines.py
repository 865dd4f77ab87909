"""Lines for a terminal that mix the user's text with our own signs.

Brackets and digits take their direction from the letters round them. So a right-to-left line starts
and ends with a direction mark, and our own signs get one after a word of the other direction.
Terminals that ignore isolates still obey these marks, and the others draw nothing for them.
"""

import re
from collections.abc import Iterable
from unicodedata import bidirectional

from lowcoref.core.printable import DIRECTION_OVERRIDES, plain

_DIRECTION_MARKS = {"ltr": "\u200e", "rtl": "\u200f"}
_STRONG = {"L": "ltr", "R": "rtl", "AL": "rtl"}
_SPACE = re.compile(r"\s+")


class Sign(str):
    """A piece of a line that is ours and not the user's, and reads in the line's direction."""


def set_line(pieces: Iterable[str], base: str) -> str:
    """One line in the direction ``base``, with nothing in it that a terminal would obey."""
    shown, current = [], base
    for piece in pieces:
        if isinstance(piece, Sign) and current != base:
            shown.append(_DIRECTION_MARKS[base])
            current = base
        shown.append(piece)
        strong = (_STRONG[kind] for kind in map(bidirectional, piece[::-1]) if kind in _STRONG)
        current = next(strong, current)
    edge = _DIRECTION_MARKS[base] * (base == "rtl")
    return edge + plain(_SPACE.sub(" ", DIRECTION_OVERRIDES.sub("", "".join(shown))).strip()) + edge
