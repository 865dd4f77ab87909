"""Where the sentences of a line start.

A sentence ends at a full stop, question mark or exclamation mark of any script, and takes along
the quotes and brackets that close there. The rules read tokens and never spaces, so a text typed
with no space after its punctuation has the same sentences.
"""

from __future__ import annotations

from collections.abc import Sequence

import regex

from lowcoref.language.folding import fold, is_blank

QUOTES = frozenset("\"'«»“”„‘’‹›")

_TERMINAL = regex.compile(r"\p{Sentence_Terminal}+")
_CLOSER = regex.compile(r"\p{Close_Punctuation}")
_CONTINUATION = frozenset(",;:")
_DOMAINS = frozenset(["com", "org", "net", "gov", "edu", "info", "co", "af", "ir", "uk"])
# The titles are English; the rest are Latin initials spelled out in Dari: جورج دبلیو. بوش
_ABBREVIATION = regex.compile(
    r"\p{L}(?:\.\p{L})+|[\p{Cased}\p{Script=Arabic}&&\p{L}]"
    r"|mr|mrs|ms|dr|prof|st|sen|gen|gov|rev|lt|col|mt|vs"
    r"|بی|سی|دی|اف|جی|اچ|ایچ|ال|ار|اس|تی|پی|دبلیو",
    regex.V1,
)


def sentence_starts(words: Sequence[str], persian: bool) -> list[int]:
    """The first token of each sentence in a line."""
    visible = [(i, word) for i, word in enumerate(words) if not is_blank(word)]
    starts = [0] if words else []
    quoting = ended = False
    for place, (position, word) in enumerate(visible):
        key = fold(word)
        if key in QUOTES:
            # Right-to-left keyboards swap “ and ”, so only counting tells which quote closes.
            closes, quoting = quoting or place == len(visible) - 1, not quoting
            if closes:
                continue
        elif _TERMINAL.fullmatch(key):
            before = visible[place - 1][1] if place else "."
            after = visible[place + 1][1] if place + 1 < len(visible) else ""
            ended = ended or key != "." or _is_full_stop(fold(before), fold(after))
            continue
        elif _CLOSER.fullmatch(key):
            continue
        if ended and key not in _CONTINUATION and (persian or not word[0].islower()):
            starts.append(position)
        ended = False
    return starts


def _is_full_stop(before: str, after: str) -> bool:
    """It is not one in an ellipsis, after an initial, or inside an address such as bbc.com."""
    if "." in (before, after) or _ABBREVIATION.fullmatch(before):
        return False
    return before != "www" and not (before.isascii() and after in _DOMAINS)
