"""Limits on input, far above real use, so that a runaway file is refused before memory ends."""

from __future__ import annotations

from pathlib import Path

from lowcoref.core.exceptions import LowcorefError

MAX_TOKENS = 2_000_000
MAX_NESTING = 1_000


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
