"""Mentions as the CorefUD scorer sees them: a set of words and empty nodes, and a head.

A mention keeps the head that its file gives. One that has none takes the head of the same span on
the other side, or else its highest word in the dependency tree, or else its first node. The
key's tree serves both sides, so that a response cannot gain or lose by its own parse.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from lowcoref.core.document import Document, EmptyNode, Mention
from lowcoref.core.heads import tree_head

Node: TypeAlias = tuple[int, int, int]
"""In text order: the words so far, then an empty node's sentence and index, or 0 and 0."""


@dataclass(frozen=True, slots=True)
class Span:
    nodes: frozenset[Node]
    head: Node
    zero: EmptyNode | None
    """The head, if it is an empty node."""
    order: tuple[Node, Node, int]


def spans_of(
    mentions: Sequence[Mention], document: Document, other_side: Sequence[Mention], tree: Document
) -> list[Span]:
    """The mentions of ``document``, with missing heads from ``other_side`` or from ``tree``."""
    given = {mention: mention.head for mention in other_side if mention.head is not None}

    def node(at: int | EmptyNode) -> Node:
        if isinstance(at, EmptyNode):
            return document.sentence_starts[at.sentence] + at.word, at.sentence + 1, at.index
        return at + 1, 0, 0

    spans = []
    for mention in mentions:
        members: list[int | EmptyNode] = [*mention.tokens, *mention.empty_nodes]
        head = mention.head if mention.head is not None else given.get(mention)
        if head is None:
            head = tree_head(mention, tree)
        if head is None:
            head = min(members, key=node)
        # A borrowed empty node has the other side's dependencies, so take this side's copy.
        zero = next((empty for empty in mention.empty_nodes if empty == head), None)
        nodes = frozenset(map(node, members))
        spans.append(Span(nodes, node(head), zero, (min(nodes), max(nodes), len(nodes))))
    return spans
