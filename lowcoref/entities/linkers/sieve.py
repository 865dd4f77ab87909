"""A rule sieve after Lee et al. (2011): passes from the most precise rule to the least.

Each pass gives every mention that has no antecedent yet its nearest candidate that meets the
pass's rule. The rules test the ten features. Outside the surest passes, a link is refused if the
two chains, as they stand, differ in gender or in semantic class.
"""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.core.union_find import root_of
from lowcoref.entities.linkers.baselines import FixedLinker
from lowcoref.entities.pairs import Pairs, candidates
from lowcoref.features.registry import compute, expand, lookup
from lowcoref.language.packs.pack import SemanticClass
from lowcoref.mentions.table import MentionTable

_SUREST = ("the same string", "apposition")
_PRONOUN_REACH = 3


class Sieve(FixedLinker):
    def pairs(self, table: MentionTable, likely: Array) -> Pairs:
        i, j = candidates(table)
        kept = likely[i] & likely[j]
        i, j = i[kept][::-1], j[kept][::-1]
        chains, antecedent = _Chains(table), np.full(len(table), -1)
        for name, meets in _passes(table, i, j):
            meets &= antecedent[j] < 0
            order = np.flatnonzero(meets)[np.argsort(j[meets], kind="stable")]
            for earlier, later in zip(i[order].tolist(), j[order].tolist(), strict=True):
                if antecedent[later] < 0 and chains.join(earlier, later, name in _SUREST):
                    antecedent[later] = earlier
        anaphor = np.flatnonzero(antecedent >= 0)
        return antecedent[anaphor], anaphor

    def reasons(self, table: MentionTable, anaphor: Array, antecedent: Array) -> list[str]:
        names, tests = zip(*_passes(table, antecedent, anaphor), strict=True)
        return [str(name) for name in np.select(tests, names, "no rule")]


def _passes(table: MentionTable, i: Array, j: Array) -> Iterator[tuple[str, Array]]:
    """Each pass's name, and the pairs that meet its rule."""
    features = lookup(expand("ten"))
    matrix = compute([feature.name for feature in features], table, i, j)
    column = {feature.short: matrix[:, place] for place, feature in enumerate(features)}
    labels = {feature.short: feature.labels or () for feature in features}

    def has(short: str, *values: str) -> Array:
        return np.isin(column[short], [labels[short].index(value) for value in values])

    agree = ~has("NUM", "no") & ~has("GEN", "no")
    apart = ~has("APP", "nested")
    full = has("IPRO", "neither") & apart
    near = agree & apart & ~has("SEMCL", "no") & (column["DIST"] <= _PRONOUN_REACH)
    named_once = has("PROPER", "antecedent", "anaphor") & ~has("SEMCL", "no")
    pointing = full & has("DEM", "anaphor")
    nearest = near & has("SEMCL", "nearest")
    after_subject = has("IPRO", "both", "after-last-subject") & ~table.is_reflexive[i]
    classed = table.semantic_class[j] != SemanticClass.UNKNOWN
    yield "the same string", full & has("STR", "same", "same-content")
    yield "apposition", full & agree & has("APP", "comma", "adjacent") & named_once
    yield "an alias", full & agree & has("ALIAS", "part", "initials") & ~has("STR", "embedded")
    yield "the same head, and no new words", full & agree & has("STR", "shortened")
    yield "all the words, and more", full & agree & has("STR", "lengthened", "ending")
    yield "a demonstrative with the same head", pointing & has("STR", "head", "head-and-more")
    yield "a demonstrative of the same class", pointing & nearest & classed
    yield "a reflexive and its subject", has("IPRO", "reflexive-of-subject")
    yield "the same speaker", agree & has("IPRO", "same-speaker")
    yield "the speaker", agree & has("IPRO", "speaker")
    yield "a pronoun and a subject", near & after_subject
    yield "a pronoun and the nearest mention that agrees", nearest & table.is_pronoun[j]


class _Chains:
    """The chains so far, each with the gender and class that its mentions have shown."""

    def __init__(self, table: MentionTable) -> None:
        vague = table.is_pronoun & (table.semantic_class == SemanticClass.THING)
        semantic_class = np.where(vague, SemanticClass.UNKNOWN, table.semantic_class)
        self._parent = {row: row for row in range(len(table))}
        self._known = list(zip(table.gender.tolist(), semantic_class.tolist(), strict=True))

    def join(self, first: int, second: int, regardless: bool) -> bool:
        first, second = root_of(self._parent, first), root_of(self._parent, second)
        both = list(zip(self._known[first], self._known[second], strict=True))
        if not regardless and any(a and b and a != b for a, b in both):
            return False
        gender, semantic_class = (a or b for a, b in both)
        self._parent[second], self._known[first] = first, (gender, semantic_class)
        return True
