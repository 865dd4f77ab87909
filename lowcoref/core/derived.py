"""Values that are worked out from an object once, and kept for as long as it lives."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import Any, Self, TypeVar

_T = TypeVar("_T")


class Derives:
    def derived(self, function: Callable[[Self], _T]) -> _T:
        """``function(self)``, worked out once."""
        if function not in self._derived:
            self._derived[function] = function(self)
        result: _T = self._derived[function]
        return result

    @cached_property
    def _derived(self) -> dict[Callable[..., Any], Any]:
        return {}
