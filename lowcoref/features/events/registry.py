"""The groups of event features by name, and the sets that stand for several."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

import numpy as np

from lowcoref.core.exceptions import UsageError, choose
from lowcoref.features.definition import select
from lowcoref.features.events import (
    clauses,
    encoder,
    extended,
    meaning,
    paper,
    stages,
    syntax,
    thesaurus,
    traits,
)
from lowcoref.features.events.table import EventPairs, EventTable, Named, Traits
from lowcoref.features.events.traits import HashedTraits
from lowcoref.features.indicators import Column
from lowcoref.ml.hashing import text_hashes


@dataclass(frozen=True)
class Group:
    columns: Callable[[EventPairs], Named]
    traits: Callable[[EventTable], Traits] | None = None
    needs: tuple[str, ...] = ()
    """The layers of which it needs one."""
    limits: Mapping[str, object] = field(default_factory=dict)
    """The windows and limits behind its columns, which a model records."""


# A group's columns never change, since saved models read them. New evidence is a new group.
GROUPS = {
    "head": Group(paper.head, traits.head_traits),
    "type": Group(paper.event_type, traits.type_traits),
    "realis": Group(paper.realis),
    "pos": Group(paper.pos, traits.pos_traits, ("tags",)),
    "exact-match": Group(paper.exact_match, limits=paper.LIMITS),
    "distance": Group(paper.distance),
    "frame": Group(paper.frame, needs=("frames",)),
    "syntactic": Group(syntax.syntactic, needs=("heads",), limits=syntax.LIMITS),
    "script": Group(paper.script),
    "arguments": Group(paper.arguments, needs=("roles",)),
    "dependency": Group(syntax.dependency, traits.dependency_traits, ("heads",), syntax.LIMITS),
    "function-words": Group(paper.function_words, limits=paper.LIMITS),
    "mention-types": Group(paper.mention_types, limits=paper.LIMITS),
    "time-expressions": Group(paper.time_expressions, needs=("times", "roles")),
    "temporal": Group(paper.temporal, needs=("temporal_links",)),
    "spelling": Group(extended.spelling, limits=extended.LIMITS),
    "neighbours": Group(extended.neighbours, traits.neighbour_traits, limits=traits.LIMITS),
    "context": Group(extended.context, limits=extended.LIMITS),
    "usage": Group(extended.usage, limits=extended.LIMITS),
    "position": Group(extended.position),
    "clusters": Group(extended.clusters),
    "thesaurus": Group(meaning.thesaurus, meaning.thesaurus_traits, limits=thesaurus.LIMITS),
    "clauses": Group(clauses.clauses, clauses.clause_traits, limits=clauses.LIMITS),
    "stages": Group(meaning.stages, meaning.stage_traits, limits=stages.LIMITS),
    "encoder": Group(encoder.encoder, encoder.encoder_traits, limits=encoder.LIMITS),
}
_DIRECTED = ("clusters", "clauses", "stages")
TABLE_1 = ("head", "type", "realis", "pos", "exact-match", "distance", "frame", "syntactic")
SEQUENCING = (
    *("head", "type", "script", "arguments"),
    *("dependency", "function-words", "mention-types", "distance", "time-expressions"),
    "temporal",
)


def feature_sets(directed: bool) -> dict[str, tuple[str, ...]]:
    unusable = ("encoder", *(() if directed else _DIRECTED))
    return {
        "paper": SEQUENCING if directed else TABLE_1,
        "extended": tuple(name for name in GROUPS if name not in unusable),
    }


def expand(
    features: str | Iterable[str] | None,
    directed: bool,
    default: str,
    *,
    lenient: bool = False,
    encoded: bool = False,
) -> tuple[str, ...]:
    """The groups that these sets and groups stand for. See `select`.

    If ``lenient``, an undirected task passes over the groups that only directed ones have. If
    ``encoded``, each set has the group ``encoder`` too.
    """
    sets = feature_sets(directed)
    known = {name: groups + ("encoder",) * encoded for name, groups in sets.items()}
    known |= dict.fromkeys(_DIRECTED * lenient, ())
    known |= {name: (name,) for name in (*sets["extended"], "encoder")}

    def members(name: str) -> tuple[str, ...]:
        return choose(known, name.replace("_", "-"), "event feature")

    if not (wanted := select(default if features is None else features, members, default)):
        raise UsageError(f"no feature is left; choose from {', '.join(known)}")
    return tuple(name for name in GROUPS if name in wanted)


def compute(groups: Iterable[str], pairs: EventPairs) -> dict[str, Column]:
    if not len(pairs.a):
        return {}
    return {name: column for group in groups for name, column in GROUPS[group].columns(pairs)}


def hashed_traits(groups: Iterable[str], table: EventTable) -> HashedTraits:
    labels: list[str] = []
    rows: list[int] = []
    weights: list[float] = []
    for function in filter(None, (GROUPS[group].traits for group in groups)):
        for kind, bags in function(table):
            for mention, bag in enumerate(bags):
                labels += [f"{kind}={label}" for label in bag]
                weights += bag.values()
                rows += [mention] * len(bag)
    owner, values = np.array(rows, dtype=np.int64), np.array(weights, dtype=np.float32)
    return HashedTraits(table.event, owner, text_hashes(labels), values)
