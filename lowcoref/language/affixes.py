"""Which neighbouring Persian-script tokens are one word that was typed with a space inside.

The plural ها and the other endings always belong to the word before them. The verb prefix می is
harder, since it also spells the month of May and a surname: «ترزا می گفت» is "Theresa May said".
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from lowcoref.language.folding import fold


def _keys(words: str) -> frozenset[str]:
    return frozenset(map(fold, words.split()))


_ENDINGS = _keys("ها های هایی هایم هایت هایش هایمان هایتان هایشان هاست ی یی تر ترین")
# After any other letter these are words of their own, or are typed without their alef.
_AFTER_HE = _keys("ای ام ایم اید اند")
_ORDINAL = _keys("م ام مین امین")
_MAY_JOIN = _ENDINGS | _AFTER_HE | _ORDINAL
_PREFIXES = ("می", "نمی")
_BEFORE_SURNAME = _keys("ترزا تریزا تیریزا تیرزا ترسا تریسا تیریسا ترازا تریزه خانم")
_BEFORE_MONTH = _keys("ماه اول اوایل اواسط اواخر")
_NEVER_VERBS = _keys("و در به از را با که تا برای سال نیز هم یا بر این آن است بود")
_PRESENT_STEMS = """
    کن شو باش گوی گو ده توان خواه دان دار رو آی آور آر گیر بین رس رسان گرد گردان نمای ساز زن خور
    بر یاب مان گذار گذر گذران خوان نویس افزای پرداز پذیر شناس شنو فروش خر کش افت انداز ترس پرس
    فرست نشین ایست میر ریز بند شمار سپار جوی کوش اندیش پندار نام بخش ورز طلب جنگ فهم پوش خواب
"""
_PAST_STEMS = """
    کرد شد بود گفت داد توانست خواست دانست داشت رفت آمد آورد گرفت دید رسید گردید گشت نمود ساخت زد
    خورد برد یافت ماند گذاشت گذشت خواند نوشت پرداخت شناخت شنید فروخت خرید کشید افتاد انداخت ترسید
"""
_PRESENT = re.compile(f"(?:{'|'.join(sorted(_keys(_PRESENT_STEMS)))})(?:م|ی|د|یم|ید|ند)")
_PAST = re.compile(f"(?:{'|'.join(sorted(_keys(_PAST_STEMS)))})(?:م|ی|یم|ید|ند)?")


def joined_words(keys: Sequence[str], may_is_named: bool) -> list[tuple[int, int, str]]:
    """The first token, last token and key of each word in a sentence."""
    words: list[tuple[int, int, str]] = []
    for position, key in enumerate(keys):
        last = words[-1][2] if words else ""
        if key not in _MAY_JOIN and last not in _PREFIXES:
            words.append((position, position, key))
            continue
        before = words[-2][2] if len(words) > 1 else ""
        if key == "ی" and last.endswith("ه"):
            joined = last  # The ezafe, which خانهٔ and خانه lose or lack.
        elif _is_ending(key, last) or _is_prefix(last, key, before, may_is_named):
            joined = last + key
        else:
            words.append((position, position, key))
            continue
        words[-1] = (words[-1][0], position, joined)
    return words


def names_may(keys: Sequence[str]) -> bool:
    """Whether a document speaks of someone called May, so that a lone می may be that name."""
    return any(
        key == "می" and keys[i - 1] in _BEFORE_SURNAME and not _PRESENT.match(following)
        for i, (key, following) in enumerate(zip(keys[1:], [*keys[2:], ""], strict=False), 1)
    )


def _is_ending(key: str, last: str) -> bool:
    if key in _ENDINGS:
        # The limit keeps a text of nothing but endings from growing into one endless word.
        return last[-1:].isalnum() and len(last) < 40
    if last.isdigit():
        return key in _ORDINAL
    return key in _AFTER_HE and last.endswith("ه") and len(last) > 2


def _is_prefix(last: str, key: str, before: str, may_is_named: bool) -> bool:
    if last not in _PREFIXES or not key.isalpha() or key.isascii():
        return False
    if last == "نمی" or _PRESENT.fullmatch(key):
        return True
    if before in _BEFORE_SURNAME or before in _BEFORE_MONTH or before.isdigit() or before == "-":
        return False
    return bool(_PAST.fullmatch(key)) or not (may_is_named or key in _NEVER_VERBS)
