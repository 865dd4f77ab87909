"""ICU's word and sentence boundaries (UAX #29), as positions in a Python string.

ICU has dictionaries for Thai, Lao, Khmer, Burmese, Chinese and Japanese. Its lists of abbreviations
are left off: they match the end of any word, so that no sentence would end at "Santiago".
"""

from __future__ import annotations

import re
from itertools import accumulate

from icu4py.breakers import SentenceBreaker, WordBreaker

_SURROGATE = re.compile("[\ud800-\udfff]")


def word_breaks(text: str) -> set[int]:
    # ICU's own positions count UTF-16 units, so the segments are measured here.
    return set(accumulate(map(len, WordBreaker(_SURROGATE.sub("\ufffd", text), ""))))


def sentence_breaks(text: str) -> list[int]:
    return list(accumulate(map(len, SentenceBreaker(_SURROGATE.sub("\ufffd", text), ""))))
