from dataclasses import replace

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lowcoref import Document, Event, LowcorefError, LowcorefWarning
from lowcoref.core.event_graph import (
    acyclic,
    all_clusters,
    check_events,
    drop_impossible_links,
    transitive_closure,
    transitive_reduction,
)

EDGES = st.lists(st.tuples(st.integers(0, 7), st.integers(0, 7)), max_size=20)
FOUR = replace(
    Document.from_sentences([list("abcd")], name="d1"),
    events=tuple(Event(name, (i,)) for i, name in enumerate("abcd")),
)


@given(EDGES)
def test_acyclic_keeps_each_edge_that_closes_no_cycle(edges):
    graph, kept = nx.empty_graph(8, nx.DiGraph), []
    for a, b in edges:
        if not nx.has_path(graph, b, a):
            graph.add_edge(a, b)
            kept.append((a, b))
    assert acyclic(edges) == kept


@given(EDGES.map(acyclic))
def test_closure_and_reduction_are_those_of_networkx(edges):
    graph = nx.DiGraph(edges)
    reach = transitive_closure(edges)
    closure = {(a, b) for a in reach for b in range(8) if reach[a] >> b & 1}
    assert closure == set(nx.transitive_closure(graph).edges)
    assert sorted(transitive_reduction(edges)) == sorted(nx.transitive_reduction(graph).edges)


def test_a_long_chain_needs_no_recursion():
    chain = [(i, i + 1) for i in range(3000)]
    assert transitive_reduction([(0, 3000), *chain]) == chain


def test_clusters_are_in_text_order_with_singletons():
    document = replace(FOUR, events=FOUR.events[::-1], event_clusters=(("d", "b"),))
    assert all_clusters(document) == [("a",), ("b", "d"), ("c",)]


@pytest.mark.parametrize("step", [1, -1])
def test_impossible_links_are_dropped_in_text_order_and_counted(step):
    links = (("a", "d"), ("a", "b"), ("b", "c"), ("c", "d"))[::step]
    document = replace(FOUR, event_clusters=(("a", "d"),), after=links)
    with pytest.warns(LowcorefWarning, match="2 gold after links: 1 inside a cluster, 1 closing"):
        assert drop_impossible_links([document])[0].after == (("a", "b"), ("b", "c"))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"after": (("a", "x"),)}, "'d1': an After link names the unknown event 'x'"),
        ({"subevent": (("x", "a"),)}, "'d1': a subevent link names the unknown event 'x'"),
        ({"event_clusters": (("a", "x"),)}, "'d1': a cluster names the unknown event 'x'"),
        ({"event_clusters": (("a", "b"), ("b", "c"))}, "'b' is in two clusters"),
        ({"events": FOUR.events * 2}, "two events have the id 'a'"),
    ],
)
def test_a_bad_id_is_named_with_its_document(change, message):
    with pytest.raises(LowcorefError, match=message):
        check_events(replace(FOUR, **change))
