"""The CorefUD scorer's score for zeros: is each anaphoric zero joined to a right antecedent?

A zero that is not first in its key chain is right if its response chain holds an earlier mention
of that key chain. It is missed if it is unmatched or first in its response chain, and otherwise
wrongly linked, which costs both recall and precision.

Here alone, that scorer takes an identical response mention before the one that matching chose.
"""

from collections.abc import Mapping, Sequence

from lowcoref.metrics.counts import Counts
from lowcoref.metrics.matching import identical
from lowcoref.metrics.nodes import Span


def zero_anaphors(
    key_chains: Sequence[Sequence[int]],
    response_chains: Sequence[Sequence[int]],
    key: Sequence[Span],
    response: Sequence[Span],
    matched: Mapping[int, int],
    by_head: bool,
) -> Counts:
    """Chains hold positions in ``key`` and ``response``, and ``matched`` pairs those positions."""
    if not any(span.zero for span in (*key, *response)):
        return Counts()
    chain_of = {r: number for number, chain in enumerate(response_chains) for r in chain}
    firsts = {min(chain, key=lambda r: response[r].order) for chain in response_chains}
    counterpart = {**matched, **identical(key, response, by_head)}
    right = wrong = wanted = 0
    judged = set()
    for chain in key_chains:
        earlier = set()
        for place, k in enumerate(sorted(chain, key=lambda k: key[k].order)):
            r = counterpart.get(k)
            if place and key[k].zero:
                wanted += 1
                judged.add(r)
                if r is not None and r not in firsts:
                    right += chain_of[r] in earlier
                    wrong += chain_of[r] not in earlier
            if r is not None:
                earlier.add(chain_of[r])
    spurious = sum(
        1 for r, span in enumerate(response) if span.zero and r not in firsts and r not in judged
    )
    return Counts(right, wanted, right, right + wrong + spurious)
