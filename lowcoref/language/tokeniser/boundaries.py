"""ICU's word and sentence boundaries (UAX #29), as positions in a Python string.

ICU has dictionaries for Thai, Lao, Khmer, Burmese, Chinese and Japanese, and lists of the
abbreviations of a few languages.
"""

from __future__ import annotations

import re
from itertools import accumulate

from icu4py.breakers import SentenceBreaker, WordBreaker

_SURROGATE = re.compile("[\ud800-\udfff]")
_LISTS_ABBREVIATIONS = ("de", "en", "es", "fr", "it", "pt", "ru")


def word_breaks(text: str) -> set[int]:
    # ICU's own positions count UTF-16 units, so the segments are measured here.
    return set(accumulate(map(len, WordBreaker(_SURROGATE.sub("\ufffd", text), ""))))


def sentence_breaks(text: str, language: str) -> list[int]:
    locale = f"{language if language in _LISTS_ABBREVIATIONS else 'en'}@ss=standard"
    return list(accumulate(map(len, SentenceBreaker(_SURROGATE.sub("\ufffd", text), locale))))
