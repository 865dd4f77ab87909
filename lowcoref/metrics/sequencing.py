"""The closure and reduction score for After and subevent links (Liu et al. 2018, section 4.3).

    precision = |response⁻ ∩ key⁺| / |response⁻|      recall = |key⁻ ∩ response⁺| / |key⁻|

where G⁺ is the transitive closure and G⁻ the transitive reduction of a graph whose nodes are
clusters. F1 is their harmonic mean: the paper says geometric, but its Table 4 is harmonic.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from lowcoref.event_graph import Edge, transitive_closure, transitive_reduction
from lowcoref.metrics.counts import Counts


@dataclass(frozen=True, slots=True)
class Graph:
    """An acyclic graph. A node is a position in ``members``, which lists what it stands for."""

    members: Sequence[Sequence[int]]
    edges: Sequence[Edge]


def closure_and_reduction(key: Graph, response: Graph) -> Counts:
    """An edge between nodes A and B counts once for each of its |A| × |B| pairs of members.

    The paper's score makes each gold cluster one member. The KBP scorer's makes each mention one.
    """
    return Counts(*_implied(key, response), *_implied(response, key))


def _implied(graph: Graph, other: Graph) -> tuple[int, int]:
    """How many pairs in the reduction of ``graph`` are in the closure of ``other``, of how many."""
    reach = transitive_closure(other.edges)
    home = {member: node for node, members in enumerate(other.members) for member in members}
    shares = [Counter(home[m] for m in members if m in home) for members in graph.members]
    found = pairs = 0
    for a, b in transitive_reduction(graph.edges):
        pairs += len(graph.members[a]) * len(graph.members[b])
        found += sum(
            firsts * seconds
            for first, firsts in shares[a].items()
            for second, seconds in shares[b].items()
            if reach.get(first, 0) >> second & 1
        )
    return found, pairs
