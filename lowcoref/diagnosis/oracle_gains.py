"""The CoNLL F1 that a corpus would gain if one fault alone were mended.

The gain is exact, and no document is scored again. A mend touches one or two response chains, and
one or two key chains. MUC and B-cubed are sums over what those share, so only the touched terms are
counted anew, and CEAF's best pairing is repaired from where it stood.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from heapq import heappushpop

from lowcoref.diagnosis.clusterings import Side
from lowcoref.diagnosis.error_types import Mend
from lowcoref.metrics.assignment import Assignment
from lowcoref.metrics.ceaf import phi4
from lowcoref.metrics.counts import Counts, total
from lowcoref.metrics.partition import conll_mean

_NEW_CHAIN = -1
_MOST_KEY_CHAINS_TOUCHED = 2


@dataclass(frozen=True, slots=True)
class _Chain:
    """A response chain R, as sums over the key chains K that it meets."""

    size: int
    links: int
    """Of |K ∩ R| - 1: the numerator of MUC."""
    squares: int
    """Of |K ∩ R|², for B-cubed's precision."""
    recall: float
    """Of |K ∩ R|² / |K|, for its recall."""
    partners: Mapping[int, int]
    """|K ∩ R|, for each key chain that CEAF might pair it with."""


@dataclass
class Gains:
    """The gains of one document's mends. ``totals`` are the counts of the whole corpus."""

    key: Side
    response: Side
    matched: Mapping[int, int]
    singletons: bool
    totals: Mapping[str, Counts]

    def __post_init__(self) -> None:
        self._key_sizes = [len(chain) for chain in self.key.chains]
        self._origin = {r: self._scored_chain(k) for k, r in self.matched.items()}
        members = {_NEW_CHAIN: (), **dict(enumerate(self.response.chains))}
        self._shared = {
            r: Counter(k for k in map(self._origin.get, chain) if k is not None)
            for r, chain in members.items()
        }
        self._spread = Counter(k for shared in self._shared.values() for k in shared)
        self._chains = {r: self._chain(self._shared[r], len(members[r])) for r in members}
        self._pairing = Assignment(
            {
                (r, k): similarity
                for r, chain in self._chains.items()
                for k, similarity in self._similarities(chain).items()
            }
        )
        self._known: dict[Hashable, float] = {}

    def of(self, mend: Mend) -> float:
        into = _NEW_CHAIN if mend.into is None else mend.into
        edits = Counter((into, self._scored_chain(k)) for k in mend.add)
        edits.subtract((self.response.chain_of[r], self._origin.get(r)) for r in mend.remove)
        # To the metrics, the spurious mentions of one chain are all the same edit.
        signature = frozenset(edits.items())
        if signature not in self._known:
            self._known[signature] = self._gain(edits)
        return self._known[signature]

    def _gain(self, edits: Mapping[tuple[int, int | None], int]) -> float:
        before = {r: self._chains[r] for r, _ in edits}
        after = dict(before)
        for (r, k), change in edits.items():
            after[r] = self._edited(after[r], r, k, change)
        new, old = self._count(after), self._count(before)
        mended = {name: self.totals[name].plus(new[name].minus(old[name])) for name in new}
        return conll_mean(mended) - conll_mean(self.totals)

    def _chain(self, shared: Mapping[int, int], size: int) -> _Chain:
        return _Chain(
            size,
            sum(shared.values()) - len(shared),
            sum(count**2 for count in shared.values()),
            sum(count**2 / self._key_sizes[k] for k, count in shared.items()),
            self._partners(shared),
        )

    def _partners(self, shared: Mapping[int, int]) -> dict[int, int]:
        """Leave out the key chains that can never be the best partner, whatever the mend.

        A key chain that no other response chain meets is always free. It beats another, at any size
        of the response chain, if it shares as many mentions and as large a part of itself.
        """
        partners = {}
        free_parts = [0.0] * (_MOST_KEY_CHAINS_TOUCHED + 1)
        for k in sorted(shared, key=lambda k: (-shared[k], self._key_sizes[k])):
            if (part := shared[k] / self._key_sizes[k]) > free_parts[0]:
                partners[k] = shared[k]
                if self._spread[k] == 1:
                    heappushpop(free_parts, part)
        return partners

    def _edited(self, chain: _Chain, r: int, k: int | None, change: int) -> _Chain:
        """The chain with more or fewer mentions of key chain ``k``, or of none."""
        links, squares, recall, partners = chain.links, chain.squares, chain.recall, chain.partners
        if k is not None:
            old = self._shared[r][k]
            new = old + change
            links += max(new - 1, 0) - max(old - 1, 0)
            squares += new**2 - old**2
            recall += (new**2 - old**2) / self._key_sizes[k]
            partners = {**partners, k: new}
        return _Chain(chain.size + change, links, squares, recall, partners)

    def _count(self, chains: Mapping[int, _Chain]) -> dict[str, Counts]:
        """Put these chains in place, and count all that depends on them."""
        for r, chain in chains.items():
            self._pairing.set_row(r, self._similarities(chain))
        scored = [chain for chain in chains.values() if self._counts(chain.size)]
        # The key does not change, so neither do the denominators of recall.
        sums = total(
            {
                "muc": Counts(chain.links, 0, chain.links, chain.size - 1),
                "bcub": Counts(chain.recall, 0, chain.squares / chain.size, chain.size),
            }
            for chain in scored
        )
        paired = Counts(self._pairing.total, 0, self._pairing.total, len(scored))
        return {"muc": Counts(), "bcub": Counts(), **sums, "ceafe": paired}

    def _similarities(self, chain: _Chain) -> dict[int, float]:
        return {
            k: phi4(shared, self._key_sizes[k], chain.size)
            for k, shared in chain.partners.items()
            if shared and self._counts(chain.size)
        }

    def _scored_chain(self, key_mention: int) -> int | None:
        number = self.key.chain_of[key_mention]
        return number if self._counts(self._key_sizes[number]) else None

    def _counts(self, size: int) -> bool:
        return size > (0 if self.singletons else 1)
