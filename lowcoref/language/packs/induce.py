"""Inducing a language pack from a corpus's words, spans and chains.

A list that merely remembered the training chains would make features look better in training
than on new text. So every entry needs the support of several documents.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from itertools import combinations

from lowcoref.core.document import Document
from lowcoref.language.packs.entry import UNKNOWN, Entry
from lowcoref.language.packs.induce_pronouns import find_pronouns
from lowcoref.language.packs.pack import LanguagePack
from lowcoref.language.packs.usage import Survey, Usage, survey

_UNDETERMINED = "und"

_SUPPORT = 3
# The shares of anaphors among a determiner's mentions that show what kind it is.
_DEMONSTRATIVE = 0.6
_INDEFINITE = 0.2
_MOST_FORMS = 30
_MOST_AFFIXES = 25
_LONGEST_AFFIX = 4


def induce_pack(corpus: Iterable[Document], code: str | None = None) -> LanguagePack:
    """A pack for the corpus's language. It reads no layer and no attribute of a mention."""
    seen = survey(corpus)
    support = _SUPPORT if seen.sources > 5 else 2
    names = _name_like(seen)
    openers = _determiners(seen, names, support)
    pronouns = find_pronouns(seen, set(openers), support)
    names -= pronouns.keys()
    stop_words = _stop_words(seen, support) - pronouns.keys() - openers.keys()
    prepositions = _prepositions(seen, stop_words)
    capitalised_nouns = _capitalises_nouns(seen, openers, names)
    names = set() if capitalised_nouns else names
    closed = {*openers, *pronouns, *stop_words}
    return LanguagePack(
        (code or "").strip().lower() or _UNDETERMINED,
        name="induced",
        head_first=_head_first(seen, closed, prepositions, names),
        capitalised_nouns=capitalised_nouns,
        pronouns=pronouns,
        demonstratives={key: UNKNOWN for key, share in openers.items() if share >= _DEMONSTRATIVE},
        determiners={
            key: Entry(indefinite=share <= _INDEFINITE)
            for key, share in openers.items()
            if share < _DEMONSTRATIVE
        },
        name_cues=dict.fromkeys(_name_cues(seen, names, closed, support), UNKNOWN),
        other_names=frozenset(_recurring_names(seen, names - closed, support)),
        prepositions=frozenset(prepositions),
        stop_words=frozenset(stop_words - prepositions),
        suffixes=_affixes(seen, closed, lambda key: key),
        prefixes=_affixes(seen, closed, lambda key: key[::-1]),
    )


def _name_like(seen: Survey) -> set[str]:
    """Capitalised words or, in a script without case, rare words that are mentions on their own."""
    capitalised = {key for key, use in seen.words.items() if use.capital > 0.6 * use.total}
    if len(capitalised) > 0.02 * len(seen.words):
        return capitalised
    return {
        key
        for key, use in seen.words.items()
        if use.alone and use.alone >= 0.2 * use.total and use.inside >= 0.7 * use.total
    }


def _determiners(seen: Survey, names: set[str], support: int) -> dict[str, float]:
    """Words that open mentions of many different nouns, each with its share of anaphors.

    A head such as "president" in "president of X" opens many too, but cannot be dropped or
    exchanged while the phrase still means the same entity.
    """
    following: dict[str, set[str]] = defaultdict(set)
    sources: dict[str, set[int]] = defaultdict(set)
    uses, anaphors, linked, exchanged = (Counter[str]() for _ in range(4))
    for chain in (chain for chains in seen.chains for chain in chains):
        openers: dict[str, set[str]] = defaultdict(set)
        for place, (keys, _, source) in enumerate(chain):
            openers[keys[0]].add("")
            if len(keys) > 1:
                openers[keys[1]].add(keys[0])
                following[keys[0]].add(keys[1])
                sources[keys[0]].add(source)
                uses[keys[0]] += 1
                anaphors[keys[0]] += place > 0
        if len({phrase.keys[:2] for phrase in chain}) > 1:
            linked.update(set().union(*openers.values()))
            exchanged.update(set().union(*(o for o in openers.values() if len(o) > 1)))
    found = {}
    for key in sorted(following.keys() & seen.words.keys() - names):
        use, nouns = seen.words[key], following[key]
        if (
            len(sources[key]) >= support
            and use.sources >= 0.2 * seen.sources
            and (len(nouns - names) >= max(6, 0.5 * len(nouns)) or _is_very_common(use, seen))
            and use.first >= max(0.35 * (use.inside - use.alone), 0.2 * use.alone, 1.5 * use.before)
            and use.total >= seen.tokens / 2000
            and use.last <= 0.06 * use.first
            and (exchanged[key] >= 0.15 * linked[key] or _is_very_common(use, seen))
        ):
            found[key] = anaphors[key] / uses[key]
    return found


def _is_very_common(use: Usage, seen: Survey) -> bool:
    return use.total > max(20, seen.tokens / 100)


def _capitalises_nouns(seen: Survey, determiners: Iterable[str], names: set[str]) -> bool:
    """Whether most words that follow a determiner take a capital."""
    openers = set(determiners)
    nouns = [word for key, word in seen.pairs if key in openers and word in seen.words]
    return 2 * sum(word in names and seen.words[word].capital > 0 for word in nouns) > len(nouns)


def _stop_words(seen: Survey, support: int) -> set[str]:
    """Common words that seldom open or close a mention."""
    mean = sum(u.alone + u.first + u.last for u in seen.words.values()) / max(seen.tokens, 1)
    return {
        key
        for key, use in seen.words.items()
        if use.total >= max(10, seen.tokens / 1500)
        and use.sources >= max(support, 0.15 * seen.sources)
        and use.alone + use.first + use.last <= 0.2 * mean * use.total
    }


def _prepositions(seen: Survey, stop_words: set[str]) -> set[str]:
    """The stop words after which a mention often starts. Some are conjunctions or verbs."""
    mean = sum(use.before for use in seen.words.values()) / max(seen.tokens, 1)
    return {k for k in stop_words if seen.words[k].before > 1.5 * mean * seen.words[k].total}


def _head_first(seen: Survey, closed: set[str], breaks: set[str], names: set[str]) -> bool:
    """Whether a phrase that is repeated in short keeps its first word or its last."""
    closed = closed | {key for key, use in seen.words.items() if _is_very_common(use, seen)}
    first = last = 0
    for chain in seen.linked:
        cores = []
        for phrase in chain:
            stop = next((i for i, k in enumerate(phrase.keys) if i and k in breaks), None)
            cores.append(
                tuple(k for k in phrase.keys[:stop] if k in seen.words and k not in closed)
            )
        short = {core[0] for core in cores if len(core) == 1} - names
        first += any(len(core) > 1 and core[0] in short for core in cores)
        last += any(len(core) > 1 and core[-1] in short for core in cores)
    return first >= last


def _recurring_names(seen: Survey, names: set[str], support: int) -> set[str]:
    """The names without a capital that, in several documents, open a chain and come again as is."""
    sources: dict[str, set[int]] = defaultdict(set)
    for first, *rest in seen.linked:
        if len(first.keys) == 1 and any(phrase.keys == first.keys for phrase in rest):
            sources[first.keys[0]].add(first.source)
    return {
        key
        for key in names & sources.keys()
        if len(sources[key]) >= support and not seen.words[key].capital
    }


def _name_cues(seen: Survey, names: set[str], closed: set[str], support: int) -> list[str]:
    """Words that are mostly followed by a name, and by many different ones."""
    times: Counter[str] = Counter()
    different: Counter[str] = Counter()
    for (key, following), count in seen.pairs.items():
        if following in names:
            times[key] += count
            different[key] += 1
    return sorted(
        key
        for key, use in seen.words.items()
        if key not in closed
        and use.sources >= support
        and different[key] > support
        and times[key] >= 0.5 * use.total
    )


def _affixes(seen: Survey, closed: set[str], turn: Callable[[str], str]) -> tuple[str, ...]:
    """The endings in which forms of one word differ in a chain. ``turn`` may reverse words."""
    stems: dict[str, set[str]] = defaultdict(set)
    for chain in seen.linked:
        edges = (key for p in chain if len(p.keys) <= 3 for key in p.keys)
        forms = dict.fromkeys(turn(k) for k in edges if k in seen.words and k not in closed)
        for a, b in combinations(list(forms)[:_MOST_FORMS], 2):
            if len(a) < 3 or a[:3] != b[:3]:
                continue
            size = next((i for i in range(3, len(a)) if a[i] != b[i : i + 1]), len(a))
            if max(len(a), len(b)) - size <= min(_LONGEST_AFFIX, size - 1):
                for ending in filter(None, (a[size:], b[size:])):
                    stems[ending].add(a[:size])
    ranked = sorted(stems, key=lambda ending: (-len(stems[ending]), ending))
    floor = max(_SUPPORT + 1, len(seen.linked) / 500)
    return tuple(turn(e) for e in ranked[:_MOST_AFFIXES] if len(stems[e]) >= floor)
