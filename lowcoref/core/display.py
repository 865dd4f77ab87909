"""How an object shows itself, as in a notebook, without importing `report`, which lies above it.

The package's ``__init__`` fills `RENDERERS`, and nothing is imported until something is drawn.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

RENDERERS: dict[str, Callable[..., Any]] = {}
