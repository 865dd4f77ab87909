"""Finding the level and the attribute that hold coreference.

A candidate is an attribute that the scheme declares as a set or a pointer, or whose values or name
look like one. The best candidate is, in this order: named for coreference, itself or by its level;
in use; named for coreference itself; a set. A tie is for the user to settle.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from lowcoref.core.exceptions import LowcorefError
from lowcoref.io.mmax2.markables import NO_VALUE, Markable

_COREFERENCE = re.compile("co_?-?ref|koref|anaph|ante[cz]|chain|cluster|entity_?id", re.IGNORECASE)
_OTHER_RELATION = re.compile("bridg|split|part_?of|subset|poss|align|near", re.IGNORECASE)
_CHAIN_NAME = re.compile(r"(co_?ref(erence)?|chain|cluster)([_-]?(class|set|chain|id))?|entity_?id")
_SET = re.compile(r"set_\w+")
_POINTER = re.compile(r"([^:;]+:)?markable_\w+(\s*;.*)?")


@dataclass(frozen=True)
class Choice:
    level: str
    attribute: str | None
    """In lower case. None for a level that has mentions, and no chain among them."""
    is_pointer: bool = False
    rivals: frozenset[str] = frozenset()
    """The level's other attributes that record coreference."""


def choose_coreference(
    levels: Mapping[str, Sequence[Markable]],
    declared: Mapping[str, Mapping[str, str]],
    attribute: str | None,
    path: Path,
) -> Choice | None:
    """The choice among ``levels``. ``declared`` has the type of each attribute in each scheme."""
    ranks: dict[Choice, tuple[bool, ...]] = {}
    relations: set[tuple[str, str]] = set()
    for level, markables in levels.items():
        for name, is_pointer, is_set, used in _attributes(markables, declared[level]):
            named = bool(_COREFERENCE.search(name))
            likely = (is_pointer or is_set) and not _OTHER_RELATION.search(f"{name} {level}")
            if likely and named:
                relations.add((level, name))
            if likely if attribute is None else name == attribute.lower():
                hinted = named or bool(_COREFERENCE.search(level))
                ranks[Choice(level, name, is_pointer)] = (hinted, used, named, not is_pointer)
    by_name = [level for level in levels if _COREFERENCE.search(level)]
    if attribute is None and by_name and not any(rank[0] for rank in ranks.values()):
        return Choice(by_name[0], None)
    if not ranks:
        if attribute is not None and any(levels.values()):
            present = {name for ms in levels.values() for m in ms for name in m.attributes}
            raise LowcorefError(
                f"no markable has the attribute {attribute!r}; choose --chain-attribute from"
                f" {', '.join(sorted(present)) or 'none'}",
                path,
            )
        return None
    top = max(ranks.values())
    best = [choice for choice, rank in ranks.items() if rank == top]
    one_pointer = best[0].is_pointer and len({choice.attribute for choice in best}) == 1
    if len(best) > 1 and top[1] and not (one_pointer and _point_across(best, levels)):
        listed = ", ".join(f"{choice.attribute} in the level {choice.level}" for choice in best)
        raise LowcorefError(
            f"coreference could be any of: {listed}; choose with --level and --chain-attribute",
            path,
        )
    chosen = max(best, key=lambda choice: len(levels[choice.level]))
    rivals = {name for level, name in relations if level == chosen.level} - {chosen.attribute or ""}
    return replace(chosen, rivals=frozenset(rivals))


def _attributes(
    markables: Sequence[Markable], declared: Mapping[str, str]
) -> Iterator[tuple[str, bool, bool, bool]]:
    """Each attribute's name, and whether it is a pointer, is a set, and has any value."""
    values: dict[str, set[str]] = {name: set() for name in declared}
    for markable in markables:
        for name, value in markable.attributes.items():
            values.setdefault(name.lower(), set()).add(value.strip())
    ids = {markable.id for markable in markables if not markable.id.isdecimal()}
    for name, found in values.items():
        used = [value for value in found if value.lower() not in NO_VALUE]
        kind = declared.get(name, "")
        points = bool(used) and all(value in ids or _POINTER.fullmatch(value) for value in used)
        is_pointer = kind.startswith("markable_pointer") or (kind != "markable_set" and points)
        is_set = (
            kind == "markable_set"
            or (bool(used) and all(map(_SET.fullmatch, used)))
            or (bool(_CHAIN_NAME.fullmatch(name)) and "nominal" not in kind)
        )
        yield name, is_pointer, is_set, bool(used)


def _point_across(choices: list[Choice], levels: Mapping[str, Sequence[Markable]]) -> bool:
    """Whether the levels point at each other's markables, and so are one annotation."""
    return any(
        markable.value(choice.attribute or "").startswith(f"{other.level}:")
        for choice in choices
        for other in choices
        if other != choice
        for markable in levels[choice.level]
    )
