"""Backslash escapes. A sentence's text has fewer of them than the value of a feature."""

from __future__ import annotations

import re

_LETTERS = {"t": "\t", "n": "\n", "r": "\r", "f": "\f", "b": "\b"}
_CODES = {character: letter for letter, character in _LETTERS.items()}
# Versions before 3.2 escape text as Java does.
_ESCAPE = re.compile(r"""\\(u[0-9a-fA-F]{4}|->|[][\\|_;*"'tnrfb\x00-\x1f])""")
_IN_TEXT = re.compile(r"[\\\x00-\x0a\x0c-\x1f]")
_IN_VALUE = re.compile(r"[][\\|_;*\t\n]|->")


def unescaped(written: str) -> str:
    if "\\" not in written:
        return written
    text = _ESCAPE.sub(_character, written)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _character(escape: re.Match[str]) -> str:
    code = escape[1]
    return chr(int(code[1:], 16)) if code[0] == "u" else _LETTERS.get(code, code)


def escaped_text(text: str) -> str:
    return _IN_TEXT.sub(_escape, text)


def escaped_value(value: str) -> str:
    """A star stands for no value."""
    return _IN_VALUE.sub(_escape, value.replace("\r", " ")) or "*"


def _escape(found: re.Match[str]) -> str:
    return "\\" + _CODES.get(found[0], found[0])


def split_unescaped(cell: str, separator: str) -> list[str]:
    if "\\" not in cell:
        return cell.split(separator)
    return re.findall(rf"(?:\\.?|[^\\{separator}])+", cell)


def units_of(text: str) -> int:
    """A text's length as Java counts it, in UTF-16 units."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
