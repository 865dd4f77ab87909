"""Finding the level and the attribute that hold coreference.

A candidate is an attribute that the scheme declares as a set or a pointer, or whose values or name
look like one. The best candidate is, in this order: named for coreference, itself or by its level;
in use; named for coreference itself; a set. A tie is for the user to settle.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from lowcoref.exceptions import LowcorefError
from lowcoref.io.mmax2.markables import Markable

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


def choose_coreference(
    levels: Mapping[str, Sequence[Markable]],
    declared: Mapping[str, Mapping[str, str]],
    attribute: str | None,
    path: Path,
) -> Choice | None:
    """The choice among ``levels``. ``declared`` has the type of each attribute in each scheme."""
    ranks: dict[Choice, tuple[bool, ...]] = {}
    for level, markables in levels.items():
        values: dict[str, set[str]] = {name: set() for name in declared[level]}
        for name in dict.fromkeys(name.lower() for m in markables for name in m.attributes):
            values[name] = {markable.value(name) for markable in markables} - {""}
        ids = {markable.id for markable in markables}
        for name, used in values.items():
            kind = declared[level].get(name, "")
            is_pointer = kind == "markable_pointer" or (
                kind != "markable_set"
                and bool(used)
                and all(_POINTER.fullmatch(v) or (v in ids and not v.isdecimal()) for v in used)
            )
            is_set = kind == "markable_set" or (bool(used) and all(map(_SET.fullmatch, used)))
            if attribute is not None:
                if name != attribute.lower():
                    continue
            elif _OTHER_RELATION.search(f"{name} {level}") or not (
                is_pointer or is_set or (_CHAIN_NAME.fullmatch(name) and "nominal" not in kind)
            ):
                continue
            named = bool(_COREFERENCE.search(name))
            hinted = named or bool(_COREFERENCE.search(level))
            ranks[Choice(level, name, is_pointer)] = (hinted, bool(used), named, not is_pointer)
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
    return max(best, key=lambda choice: len(levels[choice.level]))


def _point_across(choices: list[Choice], levels: Mapping[str, Sequence[Markable]]) -> bool:
    """Whether the levels point at each other's markables, and so are one annotation."""
    return any(
        markable.value(choice.attribute or "").startswith(f"{other.level}:")
        for choice in choices
        for other in choices
        if other != choice
        for markable in levels[choice.level]
    )
