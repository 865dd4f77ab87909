from bisect import bisect
from dataclasses import astuple, replace
from itertools import pairwise

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lowcoref import Document, Event, LowcorefError, LowcorefWarning
from lowcoref.io.event_corpora import prepare
from lowcoref.language.tokeniser.tokenise import tokenise
from lowcoref.metrics.events import score_events
from lowcoref.metrics.significance import bootstrap_interval

pytestmark = pytest.mark.filterwarnings("ignore::lowcoref.LowcorefWarning")

NAMES = "abcdefg"
LINKS = st.lists(st.tuples(*[st.sampled_from(NAMES)] * 2).map("".join), max_size=12).map(" ".join)
CLUSTERS = st.lists(st.integers(0, 6), min_size=7, max_size=7).map(
    lambda homes: " ".join(
        "".join(n for n, h in zip(NAMES, homes, strict=True) if h == home) for home in range(7)
    )
)


def events(clusters="", after="", subevent="", name="d1"):
    """Seven events, a to g. "ab cd" is two clusters, or two links."""
    return replace(
        Document.from_sentences([list(NAMES)], name=name),
        events=tuple(Event(n, (i,), "Attack") for i, n in enumerate(NAMES)),
        event_clusters=tuple(map(tuple, clusters.split())),
        after=tuple(map(tuple, after.split())),
        subevent=tuple(map(tuple, subevent.split())),
    )


@pytest.mark.parametrize(
    ("key", "response", "precision", "recall"),
    [
        (events(after="ab bc"), events(after="ab bc ac"), 100, 100),
        (events(after="ab bc"), events(after="ac"), 100, 0),
        (events(after="ac"), events(after="ab bc"), 0, 100),
        (events(after="ab bc"), events(after="ba cb"), 0, 0),
        (events(after="ab bc cd"), events(after="ab bd"), 100, 100 / 3),
        (events("abc", "ad ef"), events(after="bd"), 100, 50),
        (events("bc", "ab cd"), events("ad", "ac bd"), 100, 100),
        (events("ab", "bc"), events(after="ab bc"), 100, 100),
        (events(after="ab bc"), events(after="ca bc ab"), 100, 100),
        (events(after="ab cb"), events(after="ab bc ca"), 50, 50),
    ],
)
def test_worked_examples(key, response, precision, recall):
    after = score_events(key, response).after
    assert (after.precision, after.recall) == pytest.approx((precision, recall))


def test_f1_is_harmonic_and_pools_counts_over_documents():
    key = [events(after="ab"), events(after="ab bc cd", name="d2")]
    scores = score_events(key, [events(name="d2"), events(after="ab")])
    assert astuple(scores.after) == (100, 25, 40)


def test_subevents_are_a_graph_of_their_own():
    scores = score_events(events("", "bc", "ab ac"), events("", "bc", "ab ad"))
    assert (scores.after.f1, scores.subevent.f1) == (100, 50)


def graph_by_networkx(document, clusters):
    node = {name: cluster for cluster in clusters for name in cluster}
    graph = nx.empty_graph(clusters, nx.DiGraph)
    for a, b in sorted(document.after):
        if not nx.has_path(graph, node[b], node[a]):
            graph.add_edge(node[a], node[b])
    return graph


@given(CLUSTERS, LINKS, CLUSTERS, LINKS, st.sampled_from(["paper", "kbp"]))
def test_any_graphs_score_as_by_networkx(clusters, links, other_clusters, other_links, profile):
    key, response = events(clusters, links), events(other_clusters, other_links)
    gold = graph_by_networkx(key, key.event_clusters)
    found = graph_by_networkx(response, (key if profile == "paper" else response).event_clusters)

    def pairs(graph):
        if profile == "paper":
            return set(graph.edges)
        return {(a, b) for first, second in graph.edges for a in first for b in second}

    def share(graph, other):
        reduced = pairs(nx.transitive_reduction(graph))
        return 100 * len(reduced & pairs(nx.transitive_closure(other))) / max(len(reduced), 1)

    after = score_events(key, response, profile=profile).after
    assert (after.precision, after.recall) == pytest.approx(
        (share(found, gold), share(gold, found))
    )


@given(CLUSTERS, LINKS, CLUSTERS, LINKS)
def test_ids_and_order_do_not_matter(clusters, links, other_clusters, other_links):
    key, response = events(clusters, links), events(other_clusters, other_links)
    new = dict(zip(NAMES, NAMES[::-1], strict=True))
    shuffled = replace(
        response,
        events=tuple(replace(event, id=new[event.id]) for event in response.events[::-1]),
        event_clusters=tuple(tuple(map(new.get, c)) for c in response.event_clusters[::-1]),
        after=tuple((new[a], new[b]) for a, b in response.after[::-1]),
    )
    expected = score_events(key, response).counts
    assert score_events(key, shuffled).counts == pytest.approx(expected)


def retyped(document, *types):
    changed = [replace(e, type=kind) for e, kind in zip(document.events, types, strict=True)]
    return replace(document, events=tuple(changed))


def test_a_wrong_type_is_another_event_and_is_counted():
    key = events(after="ab cd")
    with pytest.warns(LowcorefWarning, match="1 of the key's 7 events"):
        assert score_events(key, retyped(key, "Die", *["Attack"] * 6)).after.f1 == 50


@pytest.mark.parametrize("kind", ["at-tack", None])
def test_types_that_are_respelt_or_absent_still_match(kind):
    key = events("ab", "ac")
    assert score_events(key, retyped(key, *[kind] * 7)).mean == 100


def test_events_on_one_span_pair_by_id():
    key = replace(events("ac"), events=(Event("a", (0,)), Event("b", (0,)), Event("c", (1,))))
    assert score_events(key, replace(key, events=key.events[::-1])).mean == 100


def test_one_text_in_two_tokenisations_is_compared_by_characters():
    key = tokenise("hit-and-run ended", "d1")
    key = replace(key, events=(Event("a", (0, 1, 2, 3, 4)), Event("b", (5,))), after=(("a", "b"),))
    response = replace(
        key,
        words=("hit-and-run", "ended"),
        offsets=((0, 11), (12, 17)),
        events=(Event("a", (0,)), Event("b", (1,))),
    )
    assert score_events(key, response).after.f1 == 100


@pytest.mark.parametrize(
    ("key", "response", "message"),
    [
        ([events(), events(name="d2")], events(), "lacks 1 .*'d2'"),
        (events(), events(after="ax"), "'d1'.*unknown event 'x'"),
        (events(), replace(events(), words=(*NAMES, ".")), "7 tokens"),
        (events(), replace(events(), events=()), "response has no events"),
        (replace(events(), events=()), events(), "key has no events"),
    ],
)
def test_what_cannot_be_compared_is_an_error(key, response, message):
    with pytest.raises(LowcorefError, match=message):
        score_events(key, response)


def test_counts_pool_and_resample():
    first = score_events(events("ab", "ac"), events("ab", "ac"))
    both = first + score_events(events("abc", "ad"), events("cd", "ef"))
    assert both.pooling()(both.counts.sum(axis=0)) == pytest.approx(both.mean)
    assert both.after.f1 == 50
    assert bootstrap_interval(both.counts, both.pooling("after")) == (0, 100)
    assert both.to_frame().loc["mean", "f1"] == both.to_dict()["mean"] == both.mean < first.mean


def test_adjacent_events_in_a_sentence_on_storyline(data):
    train, dev = prepare("storyline", data / "events" / "storyline")
    assert [(len(part), part.stats()["after"]) for part in (train, dev)] == [(121, 927), (65, 644)]

    def adjacent(document, step):
        sentence = {e.id: bisect(document.sentence_starts, e.tokens[0]) for e in document.events}
        pairs = [(a, b)[::step] for a, b in pairwise(sentence) if sentence[a] == sentence[b]]
        return replace(document, after=tuple(pairs))

    scores = [score_events(dev, [adjacent(d, step) for d in dev]).after.f1 for step in (1, -1)]
    assert scores == pytest.approx([12.45, 24.08], abs=0.005)
