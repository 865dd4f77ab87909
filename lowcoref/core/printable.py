"""A user's text where it is printed: on a terminal, in a table, or in a message."""

import re
from collections.abc import Sequence

_OVERRIDES = "\u202a-\u202e\u2066-\u2069"
DIRECTION_OVERRIDES = re.compile(f"[{_OVERRIDES}]")
# Escape sequences would drive the terminal, and a direction override would reorder other cells.
_CONTROLS = re.compile(f"[\x00-\x08\x0b-\x1f\x7f-\x9f{_OVERRIDES}]")


def plain(text: str) -> str:
    """Text that a terminal shows and does not obey."""
    return _CONTROLS.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def one_line(text: str) -> str:
    return plain(" ".join(text.split()))


def padded(column: Sequence[str], right: bool) -> list[str]:
    """The cells at one width on a terminal, aligned to the left or the right."""
    from rich.cells import cell_len

    width = max(map(cell_len, column))
    gaps = (" " * (width - cell_len(cell)) for cell in column)
    return [gap + cell if right else cell + gap for cell, gap in zip(column, gaps, strict=True)]


def first_few(items: Sequence[str], count: int = 3) -> str:
    return ", ".join(items[:count]) + ", ..." * (len(items) > count)


def with_count_of_rest(items: Sequence[str], count: int) -> str:
    return ", ".join(items[:count]) + f" and {len(items) - count} more" * (len(items) > count)
