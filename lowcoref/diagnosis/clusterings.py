"""A document's entity chains or event clusters, in the one shape that the analyses compare."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from lowcoref.core.document import Document, Mention, mention_over, reading_order
from lowcoref.core.event import Event
from lowcoref.core.event_graph import all_clusters
from lowcoref.metrics.overlap import distinct


@dataclass(frozen=True)
class Side:
    """Mentions in reading order, and chains as ascending positions among them."""

    mentions: Sequence[Mention]
    chains: Sequence[Sequence[int]]

    @cached_property
    def chain_of(self) -> dict[int, int]:
        return {member: number for number, chain in enumerate(self.chains) for member in chain}

    def is_singleton(self, member: int) -> bool:
        return len(self.chains[self.chain_of[member]]) == 1


def entity_side(document: Document) -> Side:
    chains = distinct(document.chains)
    mentions = sorted((mention for chain in chains for mention in chain), key=reading_order)
    position = {mention: i for i, mention in enumerate(mentions)}
    return Side(mentions, [sorted(position[mention] for mention in chain) for chain in chains])


def event_side(document: Document) -> tuple[Side, list[Event]]:
    """The side, and the event at each of its positions."""
    events = sorted(document.events, key=lambda event: event.tokens)
    position = {event.id: i for i, event in enumerate(events)}
    chains = [sorted(position[name] for name in cluster) for cluster in all_clusters(document)]
    return Side([trigger(event) for event in events], chains), events


def trigger(event: Event) -> Mention:
    if not event.tokens:
        return Mention(0, -1)
    return replace(mention_over(event.tokens), characters=event.exact_characters or ())


def same_items(key: Iterable[object], response: Iterable[object]) -> dict[int, int]:
    """For each position in ``key``, the position of the equal item in ``response``, if any."""
    position = {item: i for i, item in enumerate(response)}
    return {k: position[item] for k, item in enumerate(key) if item in position}


def corpus_name(corpus: Iterable[Document]) -> str | None:
    """The name of the file or folder that holds all of these documents, if they were read."""
    paths = {os.path.abspath(document.source.path) for document in corpus if document.source}
    try:
        return os.path.basename(os.path.commonpath(list(paths))) or None
    except ValueError:  # There are none, or they are on two drives.
        return None
