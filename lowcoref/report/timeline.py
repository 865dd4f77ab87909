"""A document's events as stories: the sets of events that After links join, each in its order.

Links give only a partial order. An event's step is one more than the latest of those that it
follows, so events that share a step have no order among them.
"""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import ClassVar

from lowcoref.core.document import Document, Mention
from lowcoref.core.event import EventLink
from lowcoref.core.event_graph import Relation, all_clusters, node_numbers, sinks_first, sort_links
from lowcoref.core.union_find import connected
from lowcoref.diagnosis.clusterings import event_side
from lowcoref.report.marks import Mark

NOTE = (
    "Only links order events: those that share a step, such as 2a and 2b, have no order between"
    " them. In StoryLine, which the bundled model learned from, a link says that one event leads to"
    " or explains another. Such links are explanatory: they are not dates."
)
_CONTEXT_WORDS = 40


@dataclass(frozen=True)
class Trigger:
    """One mention of an event."""

    label: str
    """The event's, as in the marked text."""
    text: str
    sentence: int
    """From 0."""
    before: str
    after: str
    """With ``before``: the rest of its sentence."""
    anchor: str


@dataclass(frozen=True)
class Tie:
    """A link from another event to this one."""

    own: Trigger | None
    """The mention that the link reaches, unless that is the first, under which the event stands."""
    wording: str
    other: Trigger
    prediction: EventLink | None
    """None for a link that was annotated."""


@dataclass(frozen=True)
class Item:
    step: str
    trigger: Trigger
    others: Sequence[Trigger]
    ties: Sequence[Tie]


@dataclass(frozen=True)
class Timeline:
    stories: Sequence[Sequence[Item]]
    unordered: Sequence[Item]
    """The events that have no After link, in text order."""
    note: ClassVar[str] = NOTE


def timeline(document: Document, marks: Sequence[Mark]) -> Timeline:
    clusters = all_clusters(document)
    node, triggers = node_numbers(clusters), _triggers(document, marks)
    predicted = {(k.relation, k.first, k.second): k for k in document.event_links or ()}
    ties: dict[int, dict[tuple[Relation, int], Tie]] = defaultdict(dict)
    wordings: dict[Relation, str] = {"after": "after", "subevent": "part of"}
    for relation, wording in wordings.items():
        for a, b in sort_links(document, relation, node).kept:
            own = None if b == clusters[node[b]][0] else triggers[b]
            tie = Tie(own, wording, triggers[a], predicted.get((relation, a, b)))
            ties[node[b]].setdefault((relation, node[a]), tie)
    edges = [(a, b) for b, tied in ties.items() for relation, a in tied if relation == "after"]
    step: dict[int, int] = {}
    for event in sinks_first((later, earlier) for earlier, later in edges):
        step[event] = 1 + max((step[k] for kind, k in ties[event] if kind == "after"), default=0)

    def item(event: int, shown: str) -> Item:
        first, *others = (triggers[name] for name in clusters[event])
        return Item(shown, first, others, list(ties[event].values()))

    stories = [
        [item(event, shown) for event, shown in _numbered(story, step)]
        for story in connected(sorted(step), edges)
    ]
    return Timeline(stories, [item(k, "") for k in range(len(clusters)) if k not in step])


def _numbered(story: Sequence[int], step: Mapping[int, int]) -> list[tuple[int, str]]:
    peers: dict[int, list[int]] = defaultdict(list)
    for event in story:
        peers[step[event]].append(event)
    return [
        (event, f"{number}{ascii_lowercase[k % 26] * (1 + k // 26) * (len(events) > 1)}")
        for number, events in sorted(peers.items())
        for k, event in enumerate(events)
    ]


def _triggers(document: Document, marks: Sequence[Mark]) -> dict[str, Trigger]:
    side, events = event_side(document)
    ordered = (events[member] for chain in side.chains for member in chain)
    own = (mark for mark in marks if mark.event)
    spans = document.sentence_spans
    return {e.id: _trigger(document, spans, mark) for e, mark in zip(ordered, own, strict=True)}


def _trigger(document: Document, spans: Sequence[tuple[int, int]], mark: Mark) -> Trigger:
    mention = mark.mention
    if mention.is_zero or not spans:
        return Trigger(mark.label, "?", 0, "", "", mark.anchor)
    sentence = bisect_right(document.sentence_starts, mention.start) - 1
    start, stop = spans[sentence]
    end = mention.parts[0][1]
    first, last = max(start, mention.start - _CONTEXT_WORDS), min(stop - 1, end + _CONTEXT_WORDS)
    text = document.text_of(Mention(mention.start, end))
    before = document.text_of(Mention(first, end)).removesuffix(text)
    after = document.text_of(Mention(mention.start, max(last, end))).removeprefix(text)
    before, after = "… " * (first > start) + before, after + " …" * (last < stop - 1)
    return Trigger(mark.label, document.text_of(mention), sentence, before, after, mark.anchor)
