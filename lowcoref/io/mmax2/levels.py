"""The levels of markables that a document is written with.

A document that came from MMAX2 keeps all its levels, ids and attributes. If its chains have
changed, the coreference level is made anew under the same names, and whatever in any level told
of the old chains is taken out.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count, pairwise

from lowcoref.core.document import Document, Mention, reading_order
from lowcoref.io.chains import same_annotation
from lowcoref.io.losses import Losses
from lowcoref.io.mmax2.coreference import Choice
from lowcoref.io.mmax2.markables import Markable, format_span, parse_markables, parse_span
from lowcoref.io.mmax2.reader import Kept

Levels = dict[str, list[Markable]]

_TARGET = re.compile(r"(?:([^:;]+):)?(markable_\w+)")
_RESERVED = ("id", "span", "mmax_level")


def levels_to_write(
    document: Document, kept: Kept | None, positions: Mapping[str, int], losses: Losses
) -> tuple[Levels, Choice]:
    """The markables of each level, and where among them the chains are."""
    levels: Levels = {}
    for level in kept.project.levels if kept else ():
        file = level.markables
        levels[level.name] = parse_markables(file, kept.content[file]) if kept and file else []
    ids, free = list(positions), _free_ids(levels)
    choice = (kept and kept.choice) or Choice(_unused("coref", levels), None)
    choice = replace(choice, attribute=choice.attribute or "coref_class")
    if not (kept and kept.choice and same_annotation(document, kept.chains)):
        old = levels.get(choice.level, [])
        path = kept.project.path if kept else None
        by_span = {parse_span(m, positions, path): m.id for m in reversed(old)}
        losses.note_parted_words(document)
        chains = losses.without_zeros(document.chains)
        new = _chain_markables(chains, choice, by_span, ids, free)
        gone = {markable.id for markable in old} - {markable.id for markable in new}
        levels = {
            name: [_cleared(m, name, choice, gone) for m in markables]
            for name, markables in {**levels, choice.level: new}.items()
        }
    name = (kept and kept.sentence_level) or _unused("sentence", levels)
    if not (kept and levels.get(name) and kept.sentence_starts == document.sentence_starts):
        spans = [Mention(start, stop - 1) for start, stop in document.sentence_spans]
        levels[name] = [Markable(next(free), format_span(span, ids), {}) for span in spans]
    return {name: _with_distinct_ids(level, free) for name, level in levels.items()}, choice


def _unused(name: str, levels: Levels) -> str:
    return _unused(f"{name}_new", levels) if name in map(str.lower, levels) else name


def _free_ids(levels: Levels) -> Iterator[str]:
    used = {markable.id for markables in levels.values() for markable in markables}
    return (name for n in count(1) if (name := f"markable_{n}") not in used)


def _with_distinct_ids(markables: list[Markable], free: Iterator[str]) -> list[Markable]:
    """MMAX2 finds a markable by its id. Of those that share one, the first keeps it."""
    distinct: dict[str, Markable] = {}
    for markable in markables:
        if not markable.id or markable.id in distinct:
            markable = replace(markable, id=next(free))
        distinct[markable.id] = markable
    return list(distinct.values())


def _chain_markables(
    chains: Sequence[Sequence[Mention]],
    choice: Choice,
    old_ids: Mapping[Mention | None, str],
    words: Sequence[str],
    free: Iterator[str],
) -> list[Markable]:
    mentions = sorted((mention for chain in chains for mention in chain), key=reading_order)
    owners = {old_ids.get(mention): mention for mention in reversed(mentions)}
    reused = {mention: name for name, mention in owners.items()}
    ids = {mention: reused.get(mention) or next(free) for mention in mentions}
    if choice.is_pointer:
        values = {later: ids[earlier] for chain in chains for earlier, later in pairwise(chain)}
    else:
        values = {mention: f"set_{n}" for n, chain in enumerate(chains) for mention in chain}
    markables = []
    for mention in mentions:
        others = {_attribute_name(name): value for name, value in mention.attributes.items()}
        attributes = {choice.attribute or "": values.get(mention, "empty")}
        attributes |= {name: v for name, v in others.items() if name.lower() != choice.attribute}
        markables.append(Markable(ids[mention], format_span(mention, words), attributes))
    return markables


def _attribute_name(name: str) -> str:
    """A name that XML allows, and that MMAX2 does not use itself."""
    if re.fullmatch(r"[^\W\d][\w.-]*", name) and name.lower() not in (*_RESERVED, "xmlns"):
        return name
    return "_" + re.sub(r"[^\w.-]", "_", name)


def _cleared(markable: Markable, level: str, choice: Choice, gone: set[str]) -> Markable:
    """A markable without other records of the old chains, or pointers to markables now gone."""
    attributes = {}
    for name, value in markable.attributes.items():
        if level == choice.level:
            stale = name.lower() in choice.rivals
        else:
            stale = choice.is_pointer and name.lower() == choice.attribute
        targets = [(part, _TARGET.fullmatch(part.strip())) for part in value.split(";")]
        left = [
            part
            for part, target in targets
            if not (target and (target[1] or level) == choice.level and target[2] in gone)
        ]
        attributes[name] = "empty" if stale or not left else ";".join(left)
    return replace(markable, attributes=attributes)
