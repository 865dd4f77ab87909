"""Which script a text is in."""

from __future__ import annotations

import regex

_ARABIC = regex.compile(r"[\p{Script=Arabic}&&\p{L}]+", regex.V1)
_OTHER = regex.compile(r"[\p{L}--\p{Script_Extensions=Arabic}]+", regex.V1)


def arabic_share(text: str) -> float | None:
    """The share of the letters that are in Arabic script, or None if there are no letters."""
    arabic, other = (sum(map(len, script.findall(text))) for script in (_ARABIC, _OTHER))
    return arabic / (arabic + other) if arabic + other else None
