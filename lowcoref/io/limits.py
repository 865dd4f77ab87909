"""Limits on input, far above real use, so that a runaway file is refused before memory ends."""

from __future__ import annotations

from pathlib import Path

from lowcoref.core.document import Document
from lowcoref.core.exceptions import LowcorefError

MAX_TOKENS = 2_000_000
MAX_NESTING = 1_000
_SLICES, _SLICE = 400, 500
_MARGIN = 0.98


def check_tokens(count: int, path: Path, line: int | None = None) -> None:
    if count > MAX_TOKENS:
        raise LowcorefError(
            f"a document is over the limit of {MAX_TOKENS:,} tokens; split it", path, line
        )


def check_nesting(depth: int, path: Path, line: int | None = None) -> None:
    if depth > MAX_NESTING:
        raise LowcorefError(
            f"mentions nest past the limit of {MAX_NESTING:,} levels; are closings missing?",
            path,
            line,
        )


def tokenise_within_limit(text: str, name: str, language: str | None, path: Path) -> Document:
    """Cut a file's raw text into tokens. A sample shows early if there would be far too many."""
    from lowcoref.language.tokeniser.tokenise import tokenise

    if len(text) > max(MAX_TOKENS, 4 * _SLICES * _SLICE):
        starts = range(0, len(text) - _SLICE, len(text) // _SLICES)
        sample = "\n".join(text[start : start + _SLICE] for start in starts)
        # Each slice may have cut one token in two.
        found = len(tokenise(sample, name, language).words) - len(starts)
        check_tokens(int(_MARGIN * found * len(text) / len(sample)), path)
    return tokenise(text, name, language)
