"""The closure and reduction score for After and subevent links (Liu et al. 2018, section 4.3).

    precision = |response⁻ ∩ key⁺| / |response⁻|      recall = |key⁻ ∩ response⁺| / |key⁻|

where G⁺ is the transitive closure and G⁻ the transitive reduction of a graph whose nodes are
clusters. F1 is their harmonic mean: the paper says geometric, but its Table 4 is harmonic.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from lowcoref.core.event_graph import Edge, transitive_closure, transitive_reduction
from lowcoref.core.union_find import connected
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
    # For each member: its part of ``other``, its node there, and the nodes that this leads to.
    home = {}
    for part, (nodes, edges) in enumerate(_parts(other.edges)):
        for node, reach in transitive_closure(edges).items():
            home.update(dict.fromkeys(other.members[nodes[node]], (part, node, reach)))
    found = pairs = 0
    for nodes, edges in _parts(graph.edges):
        members = [graph.members[node] for node in nodes]
        shares = [Counter(home[m] for m in each if m in home).items() for each in members]
        for a, b in transitive_reduction(edges):
            pairs += len(members[a]) * len(members[b])
            found += sum(
                firsts * seconds
                for (part, _, reach), firsts in shares[a]
                for (other_part, node, _), seconds in shares[b]
                if part == other_part and reach >> node & 1
            )
    return found, pairs


def _parts(edges: Sequence[Edge]) -> list[tuple[tuple[int, ...], list[Edge]]]:
    """The nodes of each connected part, and its edges by their places among those nodes.

    A closure takes a bit for each pair of nodes, so a long document's is found part by part.
    """
    parts = connected(list(dict.fromkeys(node for edge in edges for node in edge)), edges)
    place = {node: (p, i) for p, nodes in enumerate(parts) for i, node in enumerate(nodes)}
    within: list[list[Edge]] = [[] for _ in parts]
    for a, b in edges:
        within[place[a][0]].append((place[a][1], place[b][1]))
    return list(zip(parts, within, strict=True))
