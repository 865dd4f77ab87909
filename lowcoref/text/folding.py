"""The folded key under which spellings of one word match. The user's text is never altered."""

from __future__ import annotations

import unicodedata
from functools import lru_cache

_LETTERS = {"يىئېۍ": "ی", "كڪ": "ک", "ۀةھ": "ه", "أإٱ": "ا", "ؤ": "و", "ګ": "گ"}
_DROPPED = "\u0640\u0670\u061c\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u00ad"
_TABLE: dict[int, str | None] = {
    **{ord(variant): letter for variants, letter in _LETTERS.items() for variant in variants},
    **{zero + digit: str(digit) for zero in (0x660, 0x6F0) for digit in range(10)},
    **dict.fromkeys([*map(ord, _DROPPED), *range(0x64B, 0x660)]),
    **dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)]),
}


@lru_cache(maxsize=1 << 16)
def fold(word: str) -> str:
    """The key of a word: no case, diacritics or joiners, and one form of each letter and digit."""
    return unicodedata.normalize("NFKC", word).translate(_TABLE).casefold()
