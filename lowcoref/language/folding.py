"""The folded key under which spellings of one word match. The user's text is never altered.

Beyond Unicode's compatibility forms and case, only Arabic-script characters and invisible marks
are touched. Code that compares a key with a word of its own must fold that word too.
"""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

_LETTERS = {"يىئېۍے": "ی", "كڪ": "ک", "ۀةھەہۂۃ": "ه", "آأإٱ": "ا", "ؤ": "و"}
# Each Pashto letter becomes the one that a Dari keyboard puts in its place: څارنوال, سارنوال.
_PASHTO = dict(zip("ټډړږښڼځڅګ", "تدرژشنزسگ", strict=True))
_PUNCTUATION = dict(zip("،؛؟٪٫٬۔", ",;?%.,.", strict=True))
_INVISIBLE = [
    *map(ord, "\u00ad\u061c\u2060\ufeff"),
    *range(0x200B, 0x2010),
    *range(0x202A, 0x202F),
    *range(0x2066, 0x206A),
]
# The lone hamza counts as one: اعضاء is اعضا, and خانهء is خانهٔ.
_DIACRITICS = [0x621, 0x670, *range(0x610, 0x61B), *range(0x64B, 0x660)]
_TATWEEL = 0x640
_JOINER = 0x200C

_TABLE: dict[int, str | None] = {
    **{ord(variant): letter for variants, letter in _LETTERS.items() for variant in variants},
    **{ord(variant): plain for variant, plain in (_PASHTO | _PUNCTUATION).items()},
    **{zero + digit: str(digit) for zero in (0x660, 0x6F0) for digit in range(10)},
    **dict.fromkeys([*_INVISIBLE, *_DIACRITICS, _TATWEEL]),
}
del _TABLE[
    _JOINER
]  # It tells the ezafe of خانه‌ی from the last letter of راهی, and goes afterwards.
_EDGES = "".join(map(chr, _INVISIBLE))
_BLANK = frozenset(map(chr, [*_INVISIBLE, *_DIACRITICS]))
_WRITTEN_EZAFE = re.compile("(?<=ه)\u200c+ی\u200c*$")
# NFKC puts a space before the presentation form of a diacritic.
_SPACED_DIACRITIC = re.compile(" (?=[\u064b-\u0652])")


@lru_cache(maxsize=1 << 16)
def fold(word: str) -> str:
    """The key of a word: no case, diacritics or joiners, and one form of each letter and digit.

    A word of which nothing would be left is its own key.
    """
    plain = _SPACED_DIACRITIC.sub("", unicodedata.normalize("NFKC", word)).translate(_TABLE)
    return _WRITTEN_EZAFE.sub("", plain).replace("\u200c", "").casefold() or word


def trimmed(word: str) -> str:
    """A word without the direction marks and joiners at its edges."""
    return word.strip(_EDGES)


def is_blank(word: str) -> bool:
    """Whether a token holds nothing but direction marks, joiners and stray diacritics."""
    return _BLANK.issuperset(word)
