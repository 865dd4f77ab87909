"""The graph of a document's events: a node for each cluster, and After or subevent links as edges.

A sound graph has no link inside a cluster and no cycle. Readers keep the links that a file has;
whatever uses them as gold first passes them through `drop_impossible_links`.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Literal, TypeAlias, TypeVar

from lowcoref.core.document import Corpus, Document, source_path
from lowcoref.core.exceptions import LowcorefError, warn
from lowcoref.core.union_find import connected

_T = TypeVar("_T")

Edge: TypeAlias = tuple[int, int]
Link: TypeAlias = tuple[str, str]
Relation: TypeAlias = Literal["after", "subevent"]
RELATIONS: tuple[Relation, ...] = ("after", "subevent")


def check_events(document: Document, path: Path | None = None) -> Document:
    """Give the document back, unless an id is repeated, unknown or in two clusters."""
    path = path or (source_path(document))

    def fault(message: str) -> LowcorefError:
        return LowcorefError(f"document {document.name!r}: {message}", path)

    known: set[str] = set()
    for event in document.events:
        if event.id in known:
            raise fault(f"two events have the id {event.id!r}; give each its own")
        known.add(event.id)
    groups = {
        "a cluster": document.event_clusters,
        "an After link": document.after,
        "a subevent link": document.subevent,
    }
    for kind, group in groups.items():
        for name in (name for names in group for name in names if name not in known):
            raise fault(f"{kind} names the unknown event {name!r}; add it or remove the link")
    home: dict[str, int] = {}
    for number, cluster in enumerate(document.event_clusters):
        for name in cluster:
            if home.setdefault(name, number) != number:
                raise fault(f"event {name!r} is in two clusters; merge them")
    return document


def text_order(document: Document) -> list[str]:
    """The ids of the events, in the order of their triggers."""
    return [event.id for event in sorted(document.events, key=lambda event: event.tokens)]


def all_clusters(document: Document) -> list[tuple[str, ...]]:
    """The event clusters in text order, with one for each event that stands alone."""
    return connected(text_order(document), document.event_clusters)


def node_numbers(clusters: Iterable[Iterable[str]]) -> dict[str, int]:
    return {name: number for number, cluster in enumerate(clusters) for name in cluster}


@dataclass(frozen=True, slots=True)
class SortedLinks:
    """A document's links: those that make a sound graph, and those that cannot."""

    kept: tuple[Link, ...]
    inside: tuple[Link, ...]
    cyclic: tuple[Link, ...]


def sort_links(document: Document, relation: Relation, node: Mapping[str, int]) -> SortedLinks:
    """Set aside the links that lie inside a node or close a cycle. ``node`` maps ids to nodes.

    Links are taken in the text order of their first event and then their second, so the result
    does not depend on the order of a file's lines.
    """
    given = set(getattr(document, relation))
    rank = {name: rank for rank, name in enumerate(text_order(document))} if given else {}
    links = sorted(given, key=lambda x: (rank[x[0]], rank[x[1]]))
    between = [(a, b) for a, b in links if node[a] != node[b]]
    edges = set(acyclic([(node[a], node[b]) for a, b in between]))
    return SortedLinks(
        kept=tuple((a, b) for a, b in between if (node[a], node[b]) in edges),
        inside=tuple((a, b) for a, b in links if node[a] == node[b]),
        cyclic=tuple((a, b) for a, b in between if (node[a], node[b]) not in edges),
    )


def warn_of_dropped(kind: str, documents: Iterable[tuple[str, SortedLinks]]) -> None:
    """One warning for all the links of this kind that were set aside in the named documents."""
    affected = [(name, links) for name, links in documents if links.inside or links.cyclic]
    if affected:
        inside = sum(len(links.inside) for _, links in affected)
        cyclic = sum(len(links.cyclic) for _, links in affected)
        name, links = affected[0]
        warn(
            f"dropped {inside + cyclic} {kind} link{'s' * (inside + cyclic > 1)}: {inside} inside a"
            f" cluster, {cyclic} closing a cycle; the first is"
            f" {' -> '.join((links.inside + links.cyclic)[0])} in document {name!r}"
        )


def drop_impossible_links(
    documents: Iterable[Document], relations: Sequence[Relation] = RELATIONS
) -> Corpus:
    """Drop the gold links that lie inside a cluster or close a cycle, with a counted warning."""
    corpus = [check_events(document) for document in documents]
    for relation in relations:
        links = [sort_links(d, relation, node_numbers(all_clusters(d))) for d in corpus]
        pairs = list(zip(corpus, links, strict=True))
        warn_of_dropped(f"gold {relation}", ((document.name, each) for document, each in pairs))
        corpus = [with_links(document, relation, each.kept) for document, each in pairs]
    return Corpus(corpus)


def with_links(document: Document, relation: Relation, links: Iterable[Link]) -> Document:
    if relation == "after":
        return replace(document, after=tuple(links))
    return replace(document, subevent=tuple(links))


def with_only_events(document: Document, names: Container[str]) -> Document:
    """The document without its other events. Their links pass to another mention of the event."""
    clusters = [[name for name in cluster if name in names] for cluster in document.event_clusters]
    heir = {event.id: event.id for event in document.events if event.id in names}
    for cluster, kept in zip(document.event_clusters, clusters, strict=True):
        heir.update((name, kept[0]) for name in cluster if kept and name not in names)
    for relation in RELATIONS:
        links = [
            (heir[a], heir[b]) for a, b in getattr(document, relation) if a in heir and b in heir
        ]
        document = with_links(document, relation, links)
    return replace(
        document,
        events=tuple(event for event in document.events if event.id in names),
        event_clusters=tuple(tuple(cluster) for cluster in clusters if len(cluster) > 1),
    )


def acyclic(edges: Sequence[Edge]) -> list[Edge]:
    """The edges in their order, without each that would close a cycle with those kept before it."""
    with suppress(CycleError):
        sinks_first(edges)
        return list(edges)
    successors: dict[int, list[int]] = defaultdict(list)
    predecessors: dict[int, list[int]] = defaultdict(list)
    kept = []
    for a, b in edges:
        # A path from b to a shows from either end, so the search stops with the shorter walk.
        walks = zip(_walk(b, successors), _walk(a, predecessors), strict=False)
        if not any(later == a or earlier == b for later, earlier in walks):
            kept.append((a, b))
            successors[a].append(b)
            predecessors[b].append(a)
    return kept


def _walk(start: int, neighbours: Mapping[int, list[int]]) -> Iterator[int]:
    found, seen = [start], {start}
    for node in found:
        yield node
        for other in neighbours[node]:
            if other not in seen:
                seen.add(other)
                found.append(other)


def sinks_first(edges: Iterable[Edge]) -> list[int]:
    """The nodes of an acyclic graph, each after all that it leads to."""
    return list(TopologicalSorter(_successors(edges)).static_order())


def transitive_closure(edges: Sequence[Edge]) -> dict[int, int]:
    """For each node of an acyclic graph, the nodes that it leads to, as the bits of an integer."""
    successors = _successors(edges)
    reach: dict[int, int] = {}
    for node in sinks_first(edges):
        reach[node] = 0
        for successor in successors.get(node, ()):
            reach[node] |= reach[successor] | 1 << successor
    return reach


def transitive_reduction(edges: Sequence[Edge]) -> list[Edge]:
    """The edges of an acyclic graph that no longer path implies."""
    reach = transitive_closure(edges)
    implied: dict[int, int] = defaultdict(int)
    for a, b in edges:
        implied[a] |= reach[b]
    return [(a, b) for a, b in dict.fromkeys(edges) if not implied[a] >> b & 1]


def _successors(edges: Iterable[Edge]) -> dict[int, list[int]]:
    successors = defaultdict(list)
    for a, b in edges:
        successors[a].append(b)
    return successors
