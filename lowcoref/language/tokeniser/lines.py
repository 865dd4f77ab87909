"""The stretches of a text that no sentence crosses: its lines, or its hard-wrapped paragraphs."""

from __future__ import annotations

from itertools import pairwise

import regex

from lowcoref.core.characters import Span, visible

_LINE = regex.compile(r"([^\n\r\v\f\x1c-\x1e\x85\u2028\u2029]*+)(?:\r\n|.|$)", regex.DOTALL)
_TERMINAL = regex.compile(r"\p{Sentence_Terminal}")
_FINISHED = regex.compile(r"[\p{Sentence_Terminal}:][\p{P}\p{Cf}\s]{0,6}$")
_WIDTHS = range(25, 133)
_LONGEST_WORD = 20


def paragraphs(text: str) -> list[Span]:
    """Each line, except that the lines of a hard-wrapped paragraph are one.

    A text is hard-wrapped if most of its line breaks within paragraphs come in mid-sentence, where
    the next word would not have fitted. Shorter lines, such as headings, still stand alone.
    """
    spans = [line.span(1) for line in _LINE.finditer(text)]
    lines = [text[start:end].rstrip() for start, end in spans]
    lines = [line if any(map(visible, line)) else "" for line in lines]
    soft = _soft_breaks(lines)
    runs: list[list[Span]] = []
    for number, span in enumerate(spans):
        if number - 1 in soft:
            runs[-1].append(span)
        else:
            runs.append([span])
    found: list[Span] = []
    for run in runs:
        # A list of headlines can look wrapped, but ends no sentence.
        is_prose = len(run) > 1 and _TERMINAL.search(text, run[0][0], run[-1][1])
        found += [(run[0][0], run[-1][1])] if is_prose else run
    return [(start, end) for start, end in found if start < end]


def _soft_breaks(lines: list[str]) -> set[int]:
    """The lines that go on in the next."""
    followed = {n: pair for n, pair in enumerate(pairwise(lines)) if all(pair)}
    if not followed:
        return set()
    lengths = sorted(len(line) for line, _ in followed.values())
    width = lengths[(len(lengths) - 1) * 9 // 10]
    full = {
        number
        for number, (line, following) in followed.items()
        if len(line) + 1 + len(following.lstrip()[:_LONGEST_WORD].split()[0]) > 0.85 * width
    }
    unfinished = [number for number in full if not _FINISHED.search(lines[number])]
    telling = len(unfinished) > 1 or any(lines[n + 1].lstrip()[0].islower() for n in unfinished)
    wrapped = width in _WIDTHS and telling and 2 * len(unfinished) >= len(followed)
    return full if wrapped else set()
