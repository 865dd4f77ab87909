"""The joints of a stretch of text without spaces: where it may be cut, and whether it usually is.

A joint stands on each side of a punctuation mark, between letters and digits, and wherever ICU's
dictionaries end a word. ICU says which are cut, with the exceptions below. A model can learn that
its corpus decides a joint the other way.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import regex

from lowcoref.language.folding import fold, is_blank
from lowcoref.language.tokeniser.boundaries import word_breaks
from lowcoref.language.tokeniser.weights import Cues

CHUNK = regex.compile(r"[^\s\x1c-\x1e]+")

_MARKS = r"[\p{Cf}\p{M}]*+"
_ATOM = regex.compile(
    rf"{_MARKS}(?:\p{{L}}[\p{{L}}\p{{M}}\p{{Cf}}]*|\p{{N}}[\p{{N}}\p{{M}}\p{{Cf}}]*|.{_MARKS})|.+"
)
_UNSPACED = r"[\p{Line_Break=SA}\p{Han}\p{Hiragana}\p{Katakana}]"
_NEEDS_DICTIONARY = regex.compile(_UNSPACED)
_UNCASED = r"(?:\p{Lo}\p{M}*+)"
# ICU keeps these whole: آمد.او, ที่27; and an English possessive or an elided article, l'homme.
_ALSO_CUT = regex.compile(
    rf"""(?<={_UNCASED}\.?)(?<![\p{{Hebrew}}]\.?)(?:(?=\.)|(?<=\.))
    | (?<={_UNSPACED})(?=[\p{{N}}\p{{P}}]) | (?<=[\p{{N}}\p{{P}}])(?={_UNSPACED})
    | (?<=\w)(?=['’]s\b) | (?<=(?<!\w)\p{{Cased}}['’])(?=\p{{Ll}}{{3}})""",
    regex.VERBOSE,
)
# Persian is often typed with no space after its punctuation, so only these are left whole.
_PERSIAN_WHOLE = regex.compile(
    rf"""
      [A-Za-z][A-Za-z\d]*+(?:['’][A-Za-z]+)*                 # G20, O'Neill
    | (?: \d{{1,3}}(?:{_MARKS}[,،٬]{_MARKS}\d{{3}}(?!\d))+ | \d++ )
      (?:{_MARKS}[.:٫]{_MARKS}\d+)*                           # 1,250.5 and 10:15
      (?:[A-Za-z\p{{No}}]+ | {_MARKS}م{_MARKS}(?:[یيى]{_MARKS}ن{_MARKS})?(?!\p{{L}}))?   # 5G, 25م
    """,
    regex.VERBOSE,
)
_FOUR_DIGITS = regex.compile(rf"(?<![\d.٫])(\d{{4}}){_MARKS}([.:]{_MARKS}|(?=م))")
_RECENT_YEAR = regex.compile(r"(?:13[6-9]|14[01]|19[6-9]|20[0-3])\d(?<!00)")


class Joint(NamedTuple):
    at: int
    is_cut: bool


@lru_cache(maxsize=1 << 16)
def joints(chunk: str, persian: bool) -> tuple[Joint, ...]:
    edges = [atom.end() for atom in _ATOM.finditer(chunk)][:-1]
    unspaced = _NEEDS_DICTIONARY.search(chunk)
    if not (edges or unspaced):
        return ()
    breaks = word_breaks(chunk)
    if unspaced:
        edges = sorted({*edges, *(at for at in breaks if not is_blank(chunk[at : at + 1]))})
    if persian:
        whole = {i for m in _PERSIAN_WHOLE.finditer(chunk) for i in range(m.start() + 1, m.end())}
        for year in _FOUR_DIGITS.finditer(chunk):
            # 2016.30 is a year at the end of a sentence, and 2016م is one of the Christian era.
            if not year[2] or _RECENT_YEAR.fullmatch(fold(year[1])):
                whole -= set(range(year.start(2), year.end(2) + 1))
        cuts = {at for at in edges if at in breaks or not _joins_symbols(chunk, at)} - whole
    else:
        cuts = breaks | {found.start() for found in _ALSO_CUT.finditer(chunk)}
    # An invisible mark goes with the token before it.
    return tuple(Joint(at, at in cuts) for at in edges if not is_blank(chunk[at:][:20]))


def _joins_symbols(chunk: str, at: int) -> bool:
    """Whether a joint is within a flag or another picture that is made of several characters."""
    return chunk[at] > "\uffff" or (chunk[at - 1] == "\u200d" and chunk[at] > "\u2000")


def joint_cues(chunk: str, found: tuple[Joint, ...]) -> list[Cues]:
    """For each joint, what stands on both sides of it: as words, and as shapes such as Aa or 00."""
    edges = [0, *(joint.at for joint in found), len(chunk)]
    atoms = ["", *(chunk[start:end] for start, end in pairwise(edges)), ""]
    keys = [shape(atom) if atom.isdigit() else f"‹{fold(atom)}›" for atom in atoms]
    shapes = [shape(atom) for atom in atoms]
    cues = []
    for i, joint in enumerate(found):
        (k0, k1, k2, k3), (s0, s1, s2, s3) = keys[i : i + 4], shapes[i : i + 4]
        contexts = (
            *(f"{s1}|{s2}", f"{s0} {s1}|{s2}", f"{s1}|{s2} {s3}", f"{s0} {s1}|{s2} {s3}"),
            *(f"{k1}|{k2}", f"{k0} {k1}|{s2}", f"{s1}|{k2} {k3}", f"{k1}|{k2} {s3}"),
            *(f"{s0} {k1}|{k2}", f"{k0} {k1}|{k2} {k3}"),
        )
        change = "join" if joint.is_cut else "cut"
        cues.append((change, *(f"{change} {context}" for context in contexts)))
    return cues


def shape(word: str) -> str:
    """A, Aa, aa, xx or 00 by the kind and number of characters; punctuation is its own shape."""
    key = fold(word)
    if not key[:1].isalnum():
        return key[:3] or "_"
    if key[0].isdigit():
        return "0" * min(len(key), 4)
    first, rest = ("A", "A" if word.isupper() else "a") if word[0].isupper() else "aa"
    if key == key.upper():
        first, rest = "xx"
    return first + rest * (len(key) > 1) + "+" * (len(key) > 3)
