"""Function words from plain text: they are common, and spread about as evenly as by chance.

A topic's words come in bursts instead (Church and Gale 1995).
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import exp

from lowcoref.core.document import Document
from lowcoref.language.tokeniser.tokenise import PERSIAN_CODES
from lowcoref.language.view import View, make_view, mostly_other_script

_PASSAGE = 400
_FEWEST = 4
_FEWEST_ARTICLES = 15
_SHORT = 4


@dataclass(frozen=True)
class WordCounts:
    """How some texts use each key."""

    total: Counter[str]
    pairs: Counter[tuple[str, str]]
    function_words: frozenset[str]
    articles: frozenset[str]
    """The function words that open a phrase: they follow others, and lead to a content word."""
    capitalised_nouns: bool


def is_mark(key: str) -> bool:
    return not any(map(str.isalnum, key))


def views_of(documents: Iterable[Document], code: str) -> list[View]:
    """The words alone. With no language code, the script decides how they are grouped."""
    bare = (document.words_only().with_chains(()) for document in documents)
    return [
        make_view(d, code in PERSIAN_CODES if code else not mostly_other_script(d)) for d in bare
    ]


def count_words(views: Sequence[View]) -> WordCounts:
    passages = [v.keys[i : i + _PASSAGE] for v in views for i in range(0, len(v.keys), _PASSAGE)]
    total = Counter(key for view in views for key in view.keys)
    spread = Counter(key for passage in passages for key in set(passage))
    pairs = Counter(pair for view in views for pair in pairwise(view.keys))
    capitals = Counter(
        key
        for view in views
        for key, word in zip(view.keys, view.document.words, strict=True)
        if word[:1].isupper()
    )
    size, lengths = total.total(), Counter(map(len, passages))

    def is_function_word(key: str, count: int) -> bool:
        if count < max(_FEWEST, size / 1000) or is_mark(key) or capitals[key] > 0.9 * count:
            return False
        by_chance = sum(n * (1 - exp(-count * length / size)) for length, n in lengths.items())
        if count > size / 50 and len(key) < _SHORT:
            return True
        if len(key) <= _SHORT:
            return spread[key] > 0.7 * by_chance
        return len(passages) >= 2 * _FEWEST and spread[key] > 0.9 * by_chance

    found = frozenset(key for key, count in total.items() if is_function_word(key, count))
    after, before = Counter[str](), Counter[str]()
    for (first, second), count in pairs.items():
        after[second] += count * (first in found)
        before[first] += count * (second in found or is_mark(second))
    articles = frozenset(
        key
        for key in found
        if total[key] > max(_FEWEST_ARTICLES, size / 200)
        and before[key] < 0.12 * total[key]
        and after[key] > 0.24 * total[key]
    )
    nouns = [
        word[:1].isupper()
        for view in views
        for key, word in zip(view.keys, view.document.words[1:], strict=False)
        if key in articles
    ]
    return WordCounts(total, pairs, found, articles, 2 * sum(nouns) > len(nouns))
