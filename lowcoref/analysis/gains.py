"""The CoNLL F1 that a corpus would gain if one fault alone were mended.

The gain is exact, and no document is scored again. A mend touches one or two response chains.
MUC and B-cubed are sums over chains, so only those are counted anew, and CEAF's best pairing is
repaired from where it stood.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Mapping
from dataclasses import dataclass

from lowcoref.analysis.faults import Mend
from lowcoref.analysis.sides import Side
from lowcoref.metrics.assignment import Assignment
from lowcoref.metrics.bcubed import b_cubed
from lowcoref.metrics.ceaf import phi4
from lowcoref.metrics.counts import Counts
from lowcoref.metrics.muc import muc
from lowcoref.metrics.overlap import Overlap
from lowcoref.metrics.partition import conll_mean

# A response chain, as the number of its mentions from each key chain. None is no key chain.
_Makeup = Counter[int | None]
_NEW_CHAIN = -1


@dataclass
class Gains:
    """The gains of one document's mends. ``totals`` are the counts of the whole corpus."""

    key: Side
    response: Side
    matched: Mapping[int, int]
    singletons: bool
    totals: Mapping[str, Counts]

    def __post_init__(self) -> None:
        self._origin = {r: self._scored_chain(k) for k, r in self.matched.items()}
        self._makeups: dict[int, _Makeup] = {
            number: Counter(map(self._origin.get, chain))
            for number, chain in enumerate(self.response.chains)
        }
        self._makeups[_NEW_CHAIN] = Counter()
        self._pairing = Assignment(
            {
                (r, k): similarity
                for r, makeup in self._makeups.items()
                for k, similarity in self._similarities(makeup).items()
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
        before = {r: self._makeups[r] for r, _ in edits}
        after = {r: makeup.copy() for r, makeup in before.items()}
        for (r, k), change in edits.items():
            after[r][k] += change
        new, old = self._count(after), self._count(before)
        mended = {name: self.totals[name].plus(new[name].minus(old[name])) for name in new}
        return conll_mean(mended) - conll_mean(self.totals)

    def _count(self, makeups: Mapping[int, _Makeup]) -> dict[str, Counts]:
        """Put these chains in place, and count all that depends on them."""
        for r, makeup in makeups.items():
            self._pairing.set_row(r, self._similarities(makeup))
        scored = [makeup for makeup in makeups.values() if self._counts(makeup.total())]
        rows: dict[int, int] = {}
        cells = {
            (rows.setdefault(k, len(rows)), r): shared
            for r, makeup in enumerate(scored)
            for k, shared in makeup.items()
            if k is not None and shared
        }
        key_sizes = [len(self.key.chains[k]) for k in rows]
        overlap = Overlap(key_sizes, [makeup.total() for makeup in scored], cells)
        # The key does not change, so neither do the denominators of recall.
        return {
            "muc": muc(overlap)._replace(recall_denominator=0),
            "bcub": b_cubed(overlap)._replace(recall_denominator=0),
            "ceafe": Counts(self._pairing.total, 0, self._pairing.total, len(scored)),
        }

    def _similarities(self, makeup: _Makeup) -> dict[int, float]:
        size = makeup.total()
        return {
            k: phi4(shared, len(self.key.chains[k]), size)
            for k, shared in makeup.items()
            if k is not None and shared and self._counts(size)
        }

    def _scored_chain(self, key_mention: int) -> int | None:
        number = self.key.chain_of[key_mention]
        return number if self._counts(len(self.key.chains[number])) else None

    def _counts(self, size: int) -> bool:
        return size > (0 if self.singletons else 1)
