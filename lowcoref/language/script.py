"""Which script a text is in, and which way it runs."""

from __future__ import annotations

from collections import Counter
from unicodedata import bidirectional

import regex

from lowcoref.core.document import Document

_SAMPLE_WORDS = 2000
_ARABIC = regex.compile(r"[\p{Script=Arabic}&&\p{L}]+", regex.V1)
_OTHER = regex.compile(r"[\p{L}--\p{Script_Extensions=Arabic}]+", regex.V1)


def arabic_share(text: str) -> float | None:
    """The share of the letters that are in Arabic script, or None if there are no letters."""
    arabic, other = (sum(map(len, script.findall(text))) for script in (_ARABIC, _OTHER))
    return arabic / (arabic + other) if arabic + other else None


def direction(document: Document) -> str:
    """Right to left if a third of the words are: such text quotes Latin names, often first."""
    words = Counter(bidirectional(word[0]) for word in document.words[:_SAMPLE_WORDS] if word)
    return "rtl" if 2 * (words["R"] + words["AL"]) > words["L"] else "ltr"
