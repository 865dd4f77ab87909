"""The gaps of a paragraph at which a sentence may end, and whether one usually does.

A gap follows a full stop, a question mark, a colon or the like, and the quotes and brackets that
close there. ICU decides where capitals tell; the rules here add what it does not know: initials,
numbered headings, ordinals, and text that is typed with no space after its punctuation. A model
can learn that its corpus decides a gap the other way.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import NamedTuple

import regex

from lowcoref.core.characters import Span
from lowcoref.language.folding import fold, is_blank
from lowcoref.language.tokeniser.boundaries import sentence_breaks
from lowcoref.language.tokeniser.weights import Cues
from lowcoref.language.tokeniser.words import shape

PERSIAN_CODES = ("prs", "fa")
QUOTES = frozenset("\"'«»“”„‘’‹›")

_TERMINAL = regex.compile(r"\p{Sentence_Terminal}+")
_PAUSES = frozenset([":", ";", "..."])
_CLOSER = regex.compile(r"\p{Close_Punctuation}")
_CONTINUATION = frozenset(",;:")
_LOWER = regex.compile(r"\p{Sentence_Break=Lower}")
_CASED = regex.compile(r"[\p{Sentence_Break=Lower}\p{Sentence_Break=Upper}]")
# These scripts end a sentence with a space, and put a full stop after abbreviations alone.
_STOPLESS = regex.compile(r"[\p{Thai}\p{Lao}]")
_NUMBERING = regex.compile(r"\d{1,3}(?:\.\d{1,3})*|[ivx]{1,5}")
# Initials, common titles, and Latin initials as Dari spells them: جورج دبلیو. بوش
_ABBREVIATION = regex.compile(
    r"\p{L}(?:\.\p{L})+|[\p{Cased}\p{Script=Arabic}&&\p{L}]|mr|mrs|ms|dr|prof|st|sen|gen|gov|rev"
    r"|lt|col|capt|sgt|mt|vs|sra|mme|mlle|بی|سی|دی|اف|جی|اچ|ایچ|ال|ار|اس|تی|پی|دبلیو",
    regex.V1,
)
# These are words too, so they count as letters only next to one another: یو.ان
_LETTER_NAME = regex.compile("ای|یو|ان|ام|او|کی|وی|کیو|ایکس|اکس|وای|زد|ایم|این|ایس|ایف|ایل")
# Where an ordinal is a number and a full stop: am 3. Oktober
_ORDINAL_STOP = frozenset(
    {"bs", "cs", "da", "de", "et", "eu", "fi", "fo", "hr", "hu", "is", "lv", "nb", "nn", "no"}
    | {"pl", "sk", "sl", "sr", "tr"}
)


class Gap(NamedTuple):
    word: int
    """The last token before the punctuation."""
    mark: int
    """The last token of the punctuation, or -1 for a space that may end a sentence."""
    start: int
    """The token at which the next sentence would start."""
    is_end: bool


@dataclass(frozen=True)
class Paragraph:
    text: str
    spans: Sequence[Span]
    """Of its visible tokens."""
    language: str
    abbreviations: Container[str] = ()

    @cached_property
    def words(self) -> list[str]:
        return [self.text[start:end] for start, end in self.spans]

    @cached_property
    def keys(self) -> list[str]:
        return list(map(fold, self.words))

    def gaps(self) -> Iterator[Gap]:
        word, mark, quoting = 0, -1, False
        for at, key in enumerate(self.keys):
            kind = _kind(key)
            if kind == "quote":
                closes = self._closes(at, quoting)
                quoting = not closes
                if closes:
                    continue
            elif kind == "mark":
                if mark < 0:
                    word = max(at - 1, 0)
                mark = at
                continue
            elif kind == "closer":
                continue
            if mark >= 0 and key not in _CONTINUATION:
                yield Gap(word, mark, at, self._ends(word, mark, at))
            elif kind == "stopless" and at and not self._touches(at):
                yield Gap(at - 1, -1, at, False)
            mark = -1

    def cues(self, gap: Gap) -> Cues:
        keys, words, word, start = self.keys, self.words, gap.word, gap.start
        mark = "".join(keys[word + 1 : start])[:4] + " " * (not self._touches(start))
        before, after = shape(words[word]), shape(words[start])
        earlier = shape(words[word - 1]) if word else "_"
        later = shape(words[start + 1]) if start + 1 < len(words) else "_"
        contexts = (
            *(f"{mark}|", f"{mark}|{after}", f"{before}{mark}|{after}", f"{mark}|{after} {later}"),
            *(f"‹{keys[word]}›{mark[:1]}|", f"{mark[:1]}|‹{words[start]}›"),
            f"{earlier} {before}{mark[:1]}|",
            f"‹{keys[word - 1] if word else ''}› {before}{mark[:1]}|",
        )
        change = "go on" if gap.is_end else "end"
        return (change, *(f"{change} {context}" for context in contexts))

    def _touches(self, at: int) -> bool:
        """Whether no space stands before a token."""
        return 0 < at < len(self.spans) and self.spans[at - 1][1] == self.spans[at][0]

    def _closes(self, at: int, quoting: bool) -> bool:
        """Right-to-left keyboards swap “ and ”, so spaces tell which closes, or else counting."""
        left, right = self._touches(at), self._touches(at + 1)
        if self.language not in PERSIAN_CODES and left != right:
            return left
        is_apostrophe = self.keys[at] in "'’" and left and self.keys[at - 1].isalnum()
        return quoting or is_apostrophe or at == len(self.spans) - 1

    def _ends(self, word: int, mark: int, start: int) -> bool:
        marks = [key for key in self.keys[word + 1 : mark + 1] if _TERMINAL.fullmatch(key)]
        before, after = self.keys[word], self.words[start]
        if not marks or (marks[-1] == "." and len(marks) > 1 and set(marks) == {"."}):
            return False
        in_address = start == mark + 1 and self._touches(mark) and self._touches(start)
        if in_address and after[0].isalnum() and (self.words[word] + after).isascii():
            return False
        cased = bool(_CASED.match(self.words[word]))
        if _LOWER.match(after) and self.language not in PERSIAN_CODES:
            return False
        if marks != ["."]:
            return True
        if self._is_abbreviation(word) or (not word and _NUMBERING.fullmatch(before)):
            return False
        if before.isdigit():
            return len(before) > 2 or self.language not in _ORDINAL_STOP
        if after[0].isdigit():
            return not cased or len(before) > 4  # No. 12, Fig. 3
        return not cased or self._icu_ends(self.spans[mark][0], self.spans[start][1])

    def _is_abbreviation(self, word: int) -> bool:
        key = self.keys[word]
        if _ABBREVIATION.fullmatch(key) or key in self.abbreviations or _STOPLESS.match(key):
            return True

        def is_short(at: int) -> bool:
            return len(self.keys[at]) <= 4 and self.keys[at][0].isalpha()

        def is_name(at: int) -> bool:
            return any(name.fullmatch(self.keys[at]) for name in (_LETTER_NAME, _ABBREVIATION))

        # Initials in a script without capitals, such as बी.जे.पी, have stops and no spaces.
        first = last = word
        while word - first < 8 and self._is_dotted(first - 2) and is_short(first - 2):
            first -= 2
        while last - word < 8 and self._is_dotted(last) and is_short(last + 2):
            last += 2
        if self.language in PERSIAN_CODES:
            neighbours = (at for at in (word - 2, word + 2) if first <= at <= last)
            return is_name(word) and any(map(is_name, neighbours))
        return is_short(word) and last - first >= 2 + 2 * (word == last)

    def _is_dotted(self, at: int) -> bool:
        """Whether a token is joined to a later one by a full stop alone."""
        return (
            at >= 0 and self._touches(at + 1) and self._touches(at + 2) and self.keys[at + 1] == "."
        )

    def _icu_ends(self, start: int, end: int) -> bool:
        breaks = self._icu_breaks
        return bisect_right(breaks, start) < bisect_right(breaks, end)

    @cached_property
    def _icu_breaks(self) -> list[int]:
        start, end = self.spans[0][0], self.spans[-1][1]
        one_line = regex.sub(r"[\s\x1c-\x1e]", " ", self.text[start:end])
        return [start + at for at in sentence_breaks(one_line)[:-1]]


@lru_cache(maxsize=1 << 16)
def _kind(key: str) -> str:
    if key in QUOTES:
        return "quote"
    if key in _PAUSES or _TERMINAL.fullmatch(key):
        return "mark"
    return "closer" if _CLOSER.fullmatch(key) else "stopless" if _STOPLESS.match(key) else "word"


def sentence_starts(words: Sequence[str]) -> list[int]:
    """The first token of each sentence, for tokens that come with no text."""
    shown = [at for at, word in enumerate(words) if not is_blank(word)]
    ends = list(accumulate(len(words[at]) + 1 for at in shown))
    spans = [(end - len(words[at]) - 1, end - 1) for at, end in zip(shown, ends, strict=True)]
    paragraph = Paragraph(" ".join(words[at] for at in shown), spans, "")
    return [0] * bool(words) + [shown[gap.start] for gap in paragraph.gaps() if gap.is_end]
