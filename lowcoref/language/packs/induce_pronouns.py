"""Finding pronouns, and which of them agree, from chains alone.

A pronoun is a word that is a whole mention in many documents and does not name what it refers to:
its chains were opened by other words. First and second persons do open their chains, and are told
from names by standing for several entities in a document, or by being short and never modified.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from lowcoref.language.packs.entry import Entry
from lowcoref.language.packs.usage import Phrase, Survey

_NEARBY = 6
_SELDOM = 5
_AGREEING = 0.25


@dataclass
class _Record:
    sources: set[int] = field(default_factory=set)
    documents: int = 0
    chains: int = 0
    opened: int = 0
    """Chains whose first mention holds the word, or another form of it."""
    described: int = 0
    """Chains with a longer mention that holds the word, as "the city" holds "city"."""


def find_pronouns(survey: Survey, determiners: set[str], support: int) -> dict[str, Entry]:
    found = []
    for key, record in _records(survey).items():
        usage = survey.words.get(key)
        if usage is None or min(len(record.sources), record.chains) < support:
            continue
        bare = usage.alone / (usage.alone + usage.first + usage.last)
        opened, described = record.opened / record.chains, record.described / record.chains
        widespread = len(record.sources) >= max(2 * support, 0.03 * survey.sources)
        is_name = len(key) > 2 and usage.capital > 0.6 * usage.total
        if is_name or described > 0.15:
            continue
        anaphoric = opened <= 0.3 and (bare >= 0.6 or (widespread and key in determiners))
        shifting = widespread and bare >= 0.8 and record.chains >= 1.25 * record.documents
        speaker = (
            widespread and bare >= 0.95 and described + opened <= (0.9 if len(key) <= 4 else 0.6)
        )
        if anaphoric or shifting or speaker:
            found.append(key)
    agreeing = _agreement(survey, set(found))
    return {key: Entry(agrees=tuple(sorted(agreeing[key] | {key}))) for key in sorted(found)}


def _records(survey: Survey) -> dict[str, _Record]:
    records: dict[str, _Record] = defaultdict(_Record)
    for chains in survey.chains:
        present: set[str] = set()
        lone = {phrase.start for chain in chains for phrase in chain if len(phrase.keys) == 1}
        for chain in (chain for chain in chains if len(chain) > 1):
            sources = defaultdict(set)
            for phrase in chain:
                if len(phrase.keys) == 1:
                    sources[phrase.keys[0]].add(phrase.source)
            longer = {root for p in chain if len(p.keys) > 1 for root in _roots(p, lone)}
            opening = _roots(chain[0], lone)
            for key in sources:
                record = records[key]
                record.sources |= sources[key]
                record.chains += 1
                record.opened += _root(key) in opening
                record.described += _root(key) in longer
            present.update(sources)
        for key in present:
            records[key].documents += 1
    return records


def _roots(phrase: Phrase, lone: set[int]) -> set[str]:
    """The phrase's own words: not the mentions inside it, like "his" in "the man and his dog"."""
    words = enumerate(phrase.keys, phrase.start)
    return {_root(key) for i, key in words if i not in lone or len(phrase.keys) == 1}


def _root(key: str) -> str:
    """Enough of a word to know its other forms by, before any affix is known."""
    return key[:4]


def _agreement(survey: Survey, pronouns: set[str]) -> dict[str, set[str]]:
    """Two pronouns agree if, when they stand near each other, they often corefer."""
    near: Counter[tuple[str, str]] = Counter()
    same: Counter[tuple[str, str]] = Counter()
    for chains in survey.chains:
        uses = sorted(
            (phrase.start, phrase.keys[0], entity)
            for entity, chain in enumerate(chains)
            for phrase in chain
            if len(phrase.keys) == 1 and phrase.keys[0] in pronouns
        )
        for i, (_, a, entity) in enumerate(uses):
            for _, b, other in uses[max(i - _NEARBY, 0) : i]:
                near.update([(a, b), (b, a)])
                if entity == other:
                    same.update([(a, b), (b, a)])
    agreeing: dict[str, set[str]] = defaultdict(set)
    # Where a document has few chains, any two pronouns often corefer: agreement must beat that.
    mixed = [pair for pair in near if pair[0] != pair[1]]
    chance = sum(same[pair] for pair in mixed) / max(sum(near[pair] for pair in mixed), 1)
    for (a, b), times in same.items():
        if a != b and times >= max(2, max(_AGREEING, chance) * near[a, b]):
            agreeing[a].add(b)
    # A rare pronoun meets few others, so it also agrees with whatever its usual partner does.
    partners = {a: max(sorted(others), key=lambda b: same[a, b]) for a, others in agreeing.items()}
    inferred = [
        (a, b)
        for a, partner in partners.items()
        for b in agreeing[partner]
        if near[a, b] < _SELDOM and near[a, a] < near[partner, partner] > near[b, b]
    ]
    for a, b in inferred:
        agreeing[a].add(b)
        agreeing[b].add(a)
    return agreeing
