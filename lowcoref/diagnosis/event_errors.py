"""The error table's rows for event clusters, After links and subevent links.

A link is judged as it is scored: it is missed if the key's reduction has it and the response's
closure does not, and spurious the other way round. A gain comes from counting the mended document
again, since BLANC and the closure have no local form.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from lowcoref.core.document import Document
from lowcoref.core.event import Event
from lowcoref.core.event_graph import (
    RELATIONS,
    Edge,
    Relation,
    acyclic,
    sort_links,
    transitive_closure,
    transitive_reduction,
)
from lowcoref.diagnosis.clusterings import event_side, same_items, trigger
from lowcoref.diagnosis.error_rows import Described, ErrorRow, Place, fault_row, pair_row
from lowcoref.diagnosis.error_types import Kind, find_faults
from lowcoref.metrics.counts import Counts, total
from lowcoref.metrics.event_matching import Matched
from lowcoref.metrics.events import COREFERENCE, EventScores, gold_clusters
from lowcoref.metrics.partition import count
from lowcoref.metrics.sequencing import Graph, closure_and_reduction


def event_errors(
    pairs: Sequence[tuple[Document, Document]], matches: Sequence[Matched], scores: EventScores
) -> Iterator[list[ErrorRow]]:
    """The rows of each document. ``scores`` are those of the pairs, under the paper profile."""
    totals = total(scores.documents)
    relations = [relation for relation in RELATIONS if totals[relation].recall_denominator]
    for pair, match, own in zip(pairs, matches, scores.documents, strict=True):
        rest = {name: counts.minus(own[name]) for name, counts in totals.items()}
        others = replace(scores, names=(), documents=(rest,))
        rows = list(_cluster_errors(pair, match, others, scores.mean))
        for relation in relations:
            rows += _link_errors(pair, match, relation, rest[relation], totals[relation].score.f1)
        yield rows


def _cluster_errors(
    pair: tuple[Document, Document], match: Matched, others: EventScores, mean: float
) -> Iterator[ErrorRow]:
    (key, key_events), (response, response_events) = map(event_side, pair)
    key_ids = [match.key_numbers[event.id] for event in key_events]
    response_ids = [match.response_numbers[event.id] for event in response_events]
    in_key = Described(pair[0], key, list(map(_type, key_events)))
    in_response = Described(pair[1], response, list(map(_type, response_events)))
    clusters = [[key_ids[k] for k in chain] for chain in key.chains]
    for fault in find_faults(key, response, same_items(key_ids, response_ids), singletons=True):
        mend, removed = fault.mend, set(fault.mend.remove)
        mended = [[response_ids[r] for r in c if r not in removed] for c in (*response.chains, ())]
        mended[-1 if mend.into is None else mend.into] += [key_ids[k] for k in mend.add]
        documents = (*others.documents, count(clusters, mended, COREFERENCE))
        gain = replace(others, documents=documents).mean - mean
        yield fault_row("events", fault, in_key, in_response, gain)


def _link_errors(
    pair: tuple[Document, Document], match: Matched, relation: Relation, rest: Counts, f1: float
) -> Iterator[ErrorRow]:
    (members, key_nodes), (_, response_nodes) = gold_clusters(match)
    key, response = _edges(pair[0], relation, key_nodes), _edges(pair[1], relation, response_nodes)

    def row(kind: Kind, side: Document, link: tuple[Event, Event], mended: list[Edge]) -> ErrorRow:
        counts = closure_and_reduction(Graph(members, list(key)), Graph(members, mended))
        first, second = (Place(side, trigger(event)) for event in link)
        return pair_row(
            relation, kind, _type(link[0]), first, second, rest.plus(counts).score.f1 - f1
        )

    for edge in _not_implied(list(key), list(response)):
        yield row(Kind.MISSED_LINK, pair[0], key[edge], acyclic([edge, *response]))
    for edge in _not_implied(list(response), list(key)):
        yield row(Kind.SPURIOUS_LINK, pair[1], response[edge], [e for e in response if e != edge])


def _edges(
    document: Document, relation: Relation, node: Mapping[str, int]
) -> dict[Edge, tuple[Event, Event]]:
    """Each edge, with the first link that gives it."""
    events = {event.id: event for event in document.events}
    edges: dict[Edge, tuple[Event, Event]] = {}
    for a, b in sort_links(document, relation, node).kept:
        edges.setdefault((node[a], node[b]), (events[a], events[b]))
    return edges


def _not_implied(edges: Sequence[Edge], by: Sequence[Edge]) -> list[Edge]:
    reach = transitive_closure(by)
    return [(a, b) for a, b in transitive_reduction(edges) if not reach.get(a, 0) >> b & 1]


def _type(event: Event) -> str:
    return event.type or "event"
