"""hazm's word tokeniser, aligned to character offsets and mended.

hazm leaves some punctuation on its word (``2016.``, ``'فکر'``, a Latin comma), and cuts
``250,000`` and ``G20`` apart. Both are put right here, alike for either set of digits and marks.
"""

from __future__ import annotations

import builtins
import importlib.util
import os
import runpy
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import regex

_MARKS = r"[\p{Cf}\p{M}]*+"
_PIECE = regex.compile(
    rf"{_MARKS}(?:[\p{{L}}\p{{N}}][\p{{L}}\p{{N}}\p{{M}}\p{{Cf}}]*|\S{_MARKS})|\S+"
)
_WHOLE = regex.compile(
    rf"""
      [A-Za-z][A-Za-z\d]*+(?:['’][A-Za-z]+)*                 # G20, O'Neill
    | (?: \d{{1,3}}(?:{_MARKS}[,،٬]{_MARKS}\d{{3}}(?!\d))+ | \d{{1,3}}(?!\d) )
      (?:{_MARKS}[.:٫]{_MARKS}\d+)*                           # 1,250.5 and 10:15, but not 2016.30
      (?:[A-Za-z\p{{No}}]+ | {_MARKS}م{_MARKS}(?:[یيى]{_MARKS}ن{_MARKS})?(?!\p{{L}}))?   # 5G, 25م
    | \d+
    """,
    regex.VERBOSE,
)


def word_spans(line: str) -> list[tuple[int, int]]:
    """The ``[start, end)`` characters of each token in a line of Persian script."""
    inside = {i for whole in _WHOLE.finditer(line) for i in range(whole.start() + 1, whole.end())}
    spans: list[tuple[int, int]] = []
    for word_start, word_end in _aligned(line):
        for piece in _PIECE.finditer(line, word_start, word_end):
            start, end = piece.span()
            spans.append((spans.pop()[0] if start in inside else start, end))
    return spans


def _aligned(line: str) -> Iterator[tuple[int, int]]:
    end = 0
    for word in _tokeniser()(line):
        start = line.index(word, end)
        end = start + len(word)
        yield start, end


@cache
def _tokeniser() -> Callable[[str], list[str]]:
    spec = importlib.util.find_spec("hazm")
    if spec is None or spec.origin is None:
        return str.split  # hazm has no release for this Python; the mending does most of its work.
    # The word list serves only options that are off, and takes a while to read.
    options = {"words_file": os.devnull, "join_verb_parts": False}
    try:
        tokeniser = _run_alone(Path(spec.origin).with_name("word_tokenizer.py"))(**options)
    except (ImportError, OSError, LookupError, TypeError):
        from hazm import WordTokenizer

        tokeniser = WordTokenizer(**options)
    tokenize: Callable[[str], list[str]] = tokeniser.tokenize
    return tokenize


def _run_alone(module: Path) -> Any:
    """hazm's WordTokenizer without ``import hazm``, which spends seconds on gensim and NLTK.

    From those packages the module takes only base classes and default paths. It is given
    stand-ins for them, in its own namespace, so a later ``import hazm`` is not affected.
    """
    stand_ins = SimpleNamespace(
        TokenizerI=type("TokenizerI", (), {}),
        TokenizerProtocol=type("TokenizerProtocol", (), {}),
        words_list=lambda _: [],
        **dict.fromkeys(["abbreviations", "default_verbs", "default_words"]),
    )

    def import_lightly(name: str, *arguments: Any) -> Any:
        heavy = name.partition(".")[0] in ("hazm", "nltk")
        return stand_ins if heavy else __import__(name, *arguments)

    namespace = {"__builtins__": vars(builtins) | {"__import__": import_lightly}}
    return runpy.run_path(str(module), namespace)["WordTokenizer"]
