"""The types of error in a response's chains. Each error comes with the edit that would mend it.

The kinds follow Kummerfeld and Klein (2013). Mentions come first: one that the other side lacks is
missed or spurious, unless it overlaps such a mention of the other side, which makes the two a wrong
boundary. The mentions on both sides then cut every chain into parts. Each part of a key chain but
its largest is a split, and each part of a response chain but its largest is a merge.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from lowcoref.diagnosis.clusterings import Side
from lowcoref.metrics.assignment import best_assignment


class Kind(StrEnum):
    MISSED = "missed mention"
    SPURIOUS = "spurious mention"
    BOUNDARY = "wrong boundary"
    TYPE = "wrong type"
    SPLIT = "split chain"
    MERGED = "merged chains"
    MISSED_LINK = "missed link"
    SPURIOUS_LINK = "spurious link"


@dataclass(frozen=True, slots=True)
class Mend:
    """Take mentions out of the response, and put key mentions into one of its chains."""

    remove: tuple[int, ...] = ()
    add: tuple[int, ...] = ()
    into: int | None = None
    """None is a new chain."""


@dataclass(frozen=True, slots=True)
class Fault:
    kind: Kind
    in_key: int | None
    in_response: int | None
    other: int | None
    """The nearest mention concerned, on the side of `in_response` if `other_in_response`."""
    mend: Mend
    size: int = 1

    @property
    def other_in_response(self) -> bool:
        return self.kind not in (Kind.MISSED, Kind.SPLIT)


def find_faults(
    key: Side, response: Side, matched: Mapping[int, int], singletons: bool
) -> Iterator[Fault]:
    """``matched`` pairs key and response positions. Without ``singletons``, none is a fault."""
    found = {r: k for k, r in matched.items()}
    missed, spurious = (
        [i for i in range(len(side.mentions)) if i not in paired and (singletons or not alone(i))]
        for side, paired, alone in (
            (key, matched, key.is_singleton),
            (response, found, response.is_singleton),
        )
    )
    related = {(key.chain_of[k], response.chain_of[r]) for k, r in matched.items()}
    near = _near_misses(key, response, missed, spurious, related)
    for k, r in sorted(near.items()):
        mend = Mend((r,), (k,), response.chain_of[r])
        # Only events can have one span and still not match.
        kind = Kind.TYPE if key.mentions[k] == response.mentions[r] else Kind.BOUNDARY
        yield Fault(kind, k, r, r, mend)
    yield from _missed(key, response, [k for k in missed if k not in near], {**matched, **near})
    for r in sorted(set(spurious) - set(near.values())):
        other = _nearest(r, response.chains[response.chain_of[r]])
        yield Fault(Kind.SPURIOUS, None, r, other, Mend(remove=(r,)))
    for part, main in _lesser_parts(key, response, matched):
        moved = tuple(matched[k] for k in part)
        mend = Mend(moved, part, response.chain_of[matched[main[0]]])
        other = _nearest(part[0], main)
        yield Fault(Kind.SPLIT, part[0], moved[0], other, mend, len(part))
    for part, main in _lesser_parts(response, key, found):
        mend = Mend(part, tuple(found[r] for r in part))
        other = _nearest(part[0], main)
        yield Fault(Kind.MERGED, found[part[0]], part[0], other, mend, len(part))


def _near_misses(
    key: Side,
    response: Side,
    missed: Sequence[int],
    spurious: Sequence[int],
    related: set[tuple[int, int]],
) -> dict[int, int]:
    """Pair overlapping spans that share half their words, or whose chains share a mention."""
    covering: dict[int, list[int]] = {}
    sizes = {}
    for r in spurious:
        tokens = response.mentions[r].tokens
        sizes[r] = len(tokens)
        for token in tokens:
            covering.setdefault(token, []).append(r)
    weights = {}
    for k in missed:
        tokens = key.mentions[k].tokens
        for r, shared in Counter(r for token in tokens for r in covering.get(token, ())).items():
            dice = 2 * shared / (len(tokens) + sizes[r])
            weight = dice + ((key.chain_of[k], response.chain_of[r]) in related)
            if weight >= 0.5:
                weights[k, r] = weight
    return best_assignment(weights)


def _missed(
    key: Side, response: Side, missed: Sequence[int], matched: Mapping[int, int]
) -> Iterator[Fault]:
    homes = {}
    for number, chain in enumerate(key.chains):
        held = Counter(response.chain_of[matched[k]] for k in chain if k in matched)
        if held:
            homes[number] = held.most_common(1)[0][0]
    for k in missed:
        other = _nearest(k, key.chains[key.chain_of[k]])
        home = homes.get(key.chain_of[k])
        # Where the whole chain is lost, a mention has nothing to join unless a partner comes too.
        added = (k, other) if home is None and other is not None else (k,)
        yield Fault(Kind.MISSED, k, None, other, Mend(add=added, into=home))


def _lesser_parts(
    side: Side, other_side: Side, matched: Mapping[int, int]
) -> Iterator[tuple[tuple[int, ...], list[int]]]:
    """Each part that the other side cuts from a chain, with that chain's largest part."""
    for chain in side.chains:
        parts: dict[int, list[int]] = {}
        for member in chain:
            if member in matched:
                parts.setdefault(other_side.chain_of[matched[member]], []).append(member)
        main = max(parts.values(), key=len, default=[])
        yield from ((tuple(part), main) for part in parts.values() if part is not main)


def _nearest(member: int, chain: Sequence[int]) -> int | None:
    """The chain's last member before this one, or else its first after it."""
    place = bisect_left(chain, member)
    if place:
        return chain[place - 1]
    return next((other for other in chain[:2] if other != member), None)
