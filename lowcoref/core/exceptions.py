"""The errors and the warning that a user can meet."""

from __future__ import annotations

import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from os import PathLike
from typing import TypeVar

_T = TypeVar("_T")


class LowcorefError(ValueError):
    """Bad input. The message says where it is, what is wrong and what to do.

    The command line prints it and exits with status 1.
    """

    def __init__(
        self, message: str, path: str | PathLike[str] | None = None, line: int | None = None
    ) -> None:
        place = "" if path is None else f"{path}: " if line is None else f"{path}, line {line}: "
        super().__init__(place + message)


class UsageError(LowcorefError):
    """An unknown name, or options that do not go together. The exit status is 2."""


class LowcorefWarning(UserWarning):
    """Input that was mended or passed over, by a documented rule."""


def warn(message: str) -> None:
    warnings.warn(message, LowcorefWarning, stacklevel=2)


@contextmanager
def noting_warnings() -> Iterator[list[str]]:
    """Give a list that holds our warnings once the block is over. They are still given too."""
    notes: list[str] = []
    try:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", LowcorefWarning)
            yield notes
    finally:
        for each in caught:
            warnings.warn(each.message, stacklevel=3)
            if each.category is LowcorefWarning and str(each.message) not in notes:
                notes.append(str(each.message))


def choose(registry: Mapping[str, _T], name: str, kind: str) -> _T:
    """Look a name up in a registry, and list the valid names if it is not there."""
    if name not in registry:
        raise UsageError(f"unknown {kind} {name!r}; choose from {', '.join(registry)}")
    return registry[name]
