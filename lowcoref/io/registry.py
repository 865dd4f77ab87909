"""The formats. Each is a module in this package that holds a ``FORMAT``."""

from __future__ import annotations

from functools import cache
from importlib import import_module

from lowcoref.io.format import Format

PLAIN_TEXT = "text"

# A file is in the first format that recognises it. Plain text is always tried last.
_MODULES = (
    "mmax2",
    "webanno",
    "jsonl",
    "cat",
    "hieve",
    "tbf",
    "brat",
    "conllup",
    "corefud",
    "conll",
    "table",
    "sacr",
    "text",
    "html",
)


@cache
def formats() -> dict[str, Format]:
    found = [import_module(f"lowcoref.io.{module}").FORMAT for module in _MODULES]
    return {each.name: each for each in sorted(found, key=lambda each: each.name == PLAIN_TEXT)}
