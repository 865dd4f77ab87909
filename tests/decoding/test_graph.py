import networkx as nx
import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from lowcoref.decoding.graph import Arcs, Reachability, decode, tree_clusters


def decoded(scored, event, root=0.0, tree=False):
    """Decode arcs given as ``{(parent, child): score}``."""
    ends = np.array(list(scored), dtype=int).reshape(-1, 2)
    arcs = Arcs(np.array(event), ends.min(axis=1), ends.max(axis=1), ends[:, 0] > ends[:, 1], tree)
    scores = np.concatenate([list(scored.values()), np.broadcast_to(root, len(event))])
    return {tuple(pair) for pair in ends[decode(arcs, scores)].tolist()}


def test_a_tree_keeps_the_best_arc_that_beats_the_root():
    scored = {(0, 1): 0.5, (0, 2): 2, (1, 2): 3}
    assert decoded(scored, range(3), root=[0, 1, 1], tree=True) == {(1, 2)}


def test_a_tie_goes_to_the_root_and_then_to_the_nearer_mention():
    assert decoded({(0, 1): 0, (0, 2): 1, (1, 2): 1}, range(3), tree=True) == {(1, 2)}


def test_a_graph_keeps_every_arc_that_beats_the_root_in_either_direction():
    scored = {(0, 3): 2, (1, 3): 1, (3, 2): 1, (0, 1): -1}
    assert decoded(scored, range(4)) == {(0, 3), (1, 3), (3, 2)}


def test_the_weaker_arc_of_a_cycle_is_rejected():
    assert decoded({(0, 1): 1, (1, 2): 3, (2, 0): 2}, range(3)) == {(0, 1), (1, 2)}
    assert decoded({(0, 1): 1, (1, 2): 2, (2, 0): 3}, range(3)) == {(0, 1), (2, 0)}


def test_a_redundant_arc_goes_whether_it_comes_first_or_last():
    for shortcut in (1, 9):
        assert decoded({(0, 1): 2, (1, 2): 2, (0, 2): shortcut}, range(3)) == {(0, 1), (1, 2)}


def test_cycles_and_repeats_are_judged_between_events():
    scored = {(0, 1): 1, (1, 2): 2, (2, 1): 1, (0, 2): 5}
    assert decoded(scored, event=[0, 1, 0]) == {(0, 1)}


@st.composite
def documents(draw):
    count = draw(st.integers(1, 12))
    event = draw(st.lists(st.integers(0, count - 1), min_size=count, max_size=count))
    pairs = [(a, b) for a in range(count) for b in range(count) if a != b]
    scores = draw(st.lists(st.integers(-6, 4), min_size=len(pairs), max_size=len(pairs)))
    return event, dict(zip(pairs, scores, strict=True))


@settings(max_examples=150)
@given(documents())
def test_a_graph_is_acyclic_and_reduced_and_leaves_out_no_arc_that_fits(document):
    event, scored = document
    edges = [(event[a], event[b]) for a, b in decoded(scored, event)]
    graph = nx.DiGraph(edges)
    assert nx.is_directed_acyclic_graph(graph)
    assert sorted(edges) == sorted(nx.transitive_reduction(graph).edges)
    closure = nx.transitive_closure_dag(graph)
    for (a, b), score in scored.items():
        if score > 0 and event[a] != event[b]:
            assert closure.has_edge(event[a], event[b]) or closure.has_edge(event[b], event[a])


@given(documents())
def test_a_tree_is_a_forest_whose_parts_are_the_clusters(document):
    event, scored = document
    chosen = decoded({k: s for k, s in scored.items() if k[0] < k[1]}, range(len(event)), tree=True)
    graph = nx.DiGraph(list(chosen))
    graph.add_nodes_from(range(len(event)))
    assert nx.is_branching(graph)
    ends = np.array(list(chosen), dtype=int).reshape(-1, 2)
    arcs = Arcs(np.arange(len(event)), *ends.T, np.zeros(len(ends), bool), tree=True)
    first = tree_clusters(arcs, np.arange(len(ends)))
    for part in nx.weakly_connected_components(graph):
        assert {first[mention] for mention in part} == {min(part)}


@given(st.lists(st.tuples(st.integers(0, 19), st.integers(0, 19))), st.permutations(range(20)))
def test_reachability_is_the_transitive_closure(pairs, name):
    edges = [(name[a], name[b]) for a, b in pairs if a < b]
    reachable = Reachability(20, edges)
    found = {(a, b) for a in range(20) for b in range(20) if reachable.reaches(a, b)}
    assert found == set(nx.transitive_closure_dag(nx.DiGraph(edges)).edges)
