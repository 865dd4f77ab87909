"""Starting a pack from plain text: lists of likely words, for a speaker to tick.

Counts alone cannot tell a pronoun from a short adverb, so they only put the candidates in order.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from math import log
from pathlib import Path

from lowcoref.core.exceptions import LowcorefError
from lowcoref.language.packs.folder import write_pack
from lowcoref.language.packs.function_words import WordCounts, count_words, is_mark
from lowcoref.language.packs.pack import LanguagePack
from lowcoref.language.packs.schema import TABLES, spellings
from lowcoref.language.packs.wordlist import checklist_text
from lowcoref.language.view import View

FEWEST_WORDS = 50
_LISTED_PRONOUNS = 60
_COMMON_WORDS = 250
_CONTEXT = 4


def start_pack(views: Sequence[View], code: str, folder: Path) -> None:
    """Write a pack whose function words are ticked, and whose pronouns wait for a speaker."""
    counts = count_words(views)
    if (size := counts.total.total()) < FEWEST_WORDS:
        raise LowcorefError(
            f"the corpus has no chain of two or more mentions, and only {size} tokens; a pack is"
            " induced from chains, or started from some thousands of words of plain text"
        )
    common = [key for key, _ in counts.total.most_common() if _is_listable(key)]
    stop_words = counts.function_words - counts.articles
    lists = {
        "pronouns": likely_pronouns(views, counts),
        "determiners": [key for key in common if key in counts.articles],
        "stop_words": [key for key in common if key in stop_words],
    }
    shown = _examples(views, {key for keys in lists.values() for key in keys})
    checklists = {
        name: checklist_text(
            [(shown[k][0], f"{counts.total[k]} times: {shown[k][1]}") for k in keys],
            TABLES.get(name, ()),
            ticked=name != "pronouns",
        )
        for name, keys in lists.items()
    }
    pack = LanguagePack(
        code or "und", "from plain text", capitalised_nouns=counts.capitalised_nouns
    )
    write_pack(pack, folder, checklists)


def likely_pronouns(views: Sequence[View], counts: WordCounts) -> list[str]:
    """The likeliest first. A pronoun is common and short, and stands where a name would."""
    total, leads_on = counts.total, _after_topics(views, counts)
    like_a_name: dict[str, float] = defaultdict(float)
    after_mark, after_function, partner = (defaultdict(float, like_a_name) for _ in range(3))
    for (first, second), times in counts.pairs.items():
        like_a_name[first] += leads_on.get(second, leads_on[""]) * times / total[first]
        partner[first] = max(partner[first], times / total[first])
        after_mark[second] += is_mark(first) * times / total[second]
        after_function[second] += (first in counts.function_words) * times / total[second]

    def likelihood(key: str) -> float:
        opens_a_phrase = min(after_mark[key], 0.25) + min(after_function[key], 0.4)
        return (
            log(total[key] / len(key)) + 2 * like_a_name[key] + 4 * (opens_a_phrase - partner[key])
        )

    common = [key for key, _ in total.most_common() if _is_listable(key)][:_COMMON_WORDS]
    return sorted(common, key=likelihood, reverse=True)[:_LISTED_PRONOUNS]


def _after_topics(views: Sequence[View], counts: WordCounts) -> dict[str, float]:
    """For each common word, and ``""`` for the rest, how much it tends to follow a topic word.

    Topic words, which one text keeps to itself, are mostly names and nouns.
    """
    total, size = counts.total, counts.total.total()
    kind = {key: key if n > size / 2000 or is_mark(key) else "" for key, n in total.items()}
    anywhere, following = Counter[str]({"": 0}), Counter[str]()
    for view in views:
        own = Counter(view.keys)
        anywhere.update(kind[key] for key in view.keys)
        following.update(
            kind[after]
            for key, after in zip(view.keys, view.keys[1:], strict=False)
            if own[key] >= 3 and 2 * own[key] > total[key] and not is_mark(key)
        )
    share = following.total() / size
    return {key: log((following[key] + 1) / (share * n + 1)) for key, n in anywhere.items()}


def _is_listable(key: str) -> bool:
    return any(map(str.isalpha, key)) and spellings(key) == [key] and " " not in key


def _examples(views: Sequence[View], keys: Collection[str]) -> dict[str, tuple[str, str]]:
    """Each key's usual spelling, and its first use among its neighbours."""
    spelt: dict[str, Counter[str]] = defaultdict(Counter)
    uses = {}
    for view in views:
        words = view.document.words
        for i, key in enumerate(view.keys):
            if key in keys:
                spelt[key][words[i]] += spellings(words[i])[0] == key
                if key not in uses:
                    around = *words[max(i - _CONTEXT, 0) : i], f"[{words[i]}]"
                    uses[key] = " ".join((*around, *words[i + 1 : i + 1 + _CONTEXT]))
    usual = {key: counter.most_common(1)[0] for key, counter in spelt.items()}
    return {
        key: (word.lower() if times else key, uses[key]) for key, (word, times) in usual.items()
    }
