"""Chains from markables: by the set that each is in, or by the antecedent that each points to.

A markable in no chain is a singleton. A pointer with several targets marks a split antecedent,
which is not identity, and joins nothing. A markable without a span is no mention, but those that
point to it still corefer.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path

from lowcoref.core.exceptions import warn
from lowcoref.core.union_find import connected
from lowcoref.io.mmax2.coreference import Choice
from lowcoref.io.mmax2.markables import Markable

Place = tuple[str, int]
"""A markable's level, and its position there. Ids would not do, since real files repeat them."""


def group_markables(
    levels: Mapping[str, Sequence[Markable]], choice: Choice, path: Path
) -> list[list[Place]]:
    if choice.is_pointer:
        return _by_pointers(levels, choice, path)
    groups: dict[str | int, list[Place]] = {}
    for index, markable in enumerate(levels[choice.level]):
        chain = markable.value(choice.attribute) if choice.attribute else ""
        groups.setdefault(chain or index, []).append((choice.level, index))
    # Where a span is marked twice, its place in a chain counts for more than one outside any.
    return [groups[key] for key in sorted(groups, key=lambda key: len(groups[key]) == 1)]


def _by_pointers(
    levels: Mapping[str, Sequence[Markable]], choice: Choice, path: Path
) -> list[list[Place]]:
    places = {
        (level.lower(), markable.id): (level, index)
        for level, markables in levels.items()
        for index, markable in reversed(list(enumerate(markables)))
    }
    links: list[tuple[Place, Place]] = []
    dangling = []
    split: dict[frozenset[Place], Place] = {}
    for level, markables in levels.items():
        for index, markable in enumerate(markables):
            targets = set()
            written = markable.value(choice.attribute or "").split(";")
            for target in filter(None, map(str.strip, written)):
                other, _, name = target.rpartition(":")
                if place := places.get(((other or level).lower(), name)):
                    targets.add(place)
                else:
                    dangling.append(markable)
            if len(targets) > 1 or (targets and len(list(filter(None, written))) > 1):
                # Two anaphors of the very same antecedents are one entity.
                targets = {split.setdefault(frozenset(targets), (level, index))}
            links += [(place, (level, index)) for place in targets]
    if dangling:
        warn(
            f"{path}, line {dangling[0].line}: {len(dangling)} pointer(s) lead to no markable, and"
            " are ignored"
        )
    own = [(choice.level, index) for index in range(len(levels[choice.level]))]
    named = list(dict.fromkeys([*own, *(place for link in links for place in link)]))
    return sorted(map(list, connected(named, links)), key=lambda group: len(group) == 1)
