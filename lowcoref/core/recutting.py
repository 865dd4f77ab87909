"""The same text and annotation on other tokens.

Mentions and triggers keep their characters, whether or not those fit the new tokens. A head, or
the verb of a zero, moves to the token that has most of its characters.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from lowcoref.core.characters import Span, characters_of, event_at, mention_at
from lowcoref.core.document import Document, EmptyNode, Layers, Link, Mention
from lowcoref.core.event import Event, Semantics
from lowcoref.core.projection import Alignment, project


def recut(document: Document, offsets: Sequence[Span], sentence_starts: Sequence[int]) -> Document:
    """A document that has its text and offsets, with these tokens and sentences."""
    text, before = document.text, document.offsets
    assert text is not None and before is not None
    offsets, sentence_starts = tuple(offsets), tuple(sentence_starts)
    if not offsets or (offsets, sentence_starts) == (before, document.sentence_starts):
        return document
    source = document.source
    cut = replace(
        document,
        words=tuple(text[start:end] for start, end in offsets),
        offsets=offsets,
        sentence_starts=sentence_starts,
        layers=Layers(),
        semantics=Semantics(),
        # What a format keeps of its file is about the old tokens.
        source=source and replace(source, kept=_untied(source.kept)),
    )
    move = _Move(document, before, cut, offsets)
    if document.layers != Layers() or document.semantics != Semantics():
        cut = project(document, cut, move.alignment())
    nodes = move.nodes({node for mention in document.mentions for node in mention.empty_nodes})
    moved = {mention: move.mention(mention, nodes) for mention in document.mentions}
    return replace(
        cut.with_chains([moved[mention] for mention in chain] for chain in document.chains),
        events=tuple(event_at(event, move.placed(event)) for event in document.events),
        links=tuple(
            Link(moved[link.mention], moved[link.antecedent], link.score)
            for link in document.links
            if link.mention in moved and link.antecedent in moved
        ),
    )


def _untied(kept: object) -> object:
    """Of what a format kept, the extra keys of a record, apart from lists of values by token."""
    if isinstance(kept, dict):
        return {key: value for key, value in kept.items() if key != "speakers"}
    return None


@dataclass(frozen=True)
class _Move:
    old: Document
    before: Sequence[Span]
    new: Document
    after: Sequence[Span]

    def token(self, old_token: int) -> int:
        start, end = self.before[old_token]
        return max(
            _touched(self.after, start, end),
            key=lambda token: min(end, self.after[token][1]) - max(start, self.after[token][0]),
        )

    def placed(self, annotated: Mention | Event) -> Mention:
        characters = characters_of(annotated, self.before)
        nearest = _touched(self.after, *characters[0])[0]
        # A word that the text does not spell has no characters. Its mention stays, as a misfit.
        return mention_at(self.new, characters) or Mention(nearest, nearest, characters=characters)

    def mention(self, mention: Mention, nodes: dict[EmptyNode, EmptyNode]) -> Mention:
        own = tuple(sorted(nodes[node] for node in mention.empty_nodes))
        if mention.is_zero:
            start = self.new.sentence_starts[own[0].sentence] + own[0].word
            span = Mention(start, start - 1)
        else:
            span = self.placed(mention)
        head = mention.head
        if isinstance(head, int):
            head = min(max(self.token(head), span.start), span.end)
        elif head is not None:
            head = nodes.get(head)
        return replace(span, empty_nodes=own, head=head, attributes=mention.attributes)

    def nodes(self, nodes: Iterable[EmptyNode]) -> dict[EmptyNode, EmptyNode]:
        """Each empty node at its place in the text, within the sentence of its verb."""
        placed: dict[EmptyNode, EmptyNode] = {}
        taken: set[EmptyNode] = set()
        old_spans, new_spans = self.old.sentence_spans, self.new.sentence_spans
        for node in sorted(nodes):
            first, stop = old_spans[node.sentence]
            verbs = (_word(parent, first, stop) for parent, _ in node.dependencies)
            beside = min(first + max(node.word - 1, 0), stop - 1)
            anchor = self.token(next((verb for verb in verbs if verb is not None), beside))
            sentence = bisect_right(self.new.sentence_starts, anchor) - 1
            at = self.before[beside][1 if node.word else 0]
            following = bisect_left(self.after, at, key=lambda token: token[0])
            start, end = new_spans[sentence]
            moved = replace(node, sentence=sentence, word=min(max(following, start), end) - start)
            while moved in taken:
                moved = replace(moved, index=moved.index + 1)
            taken.add(moved)
            placed[node] = moved

        def parent_id(parent: str, node: EmptyNode) -> str | None:
            start, end = new_spans[placed[node].sentence]
            if (word := _word(parent, *old_spans[node.sentence])) is not None:
                token = self.token(word)
                return str(token - start + 1) if start <= token < end else None
            place, _, index = parent.partition(".")
            if place.isdecimal() and index.isdecimal():
                other = placed.get(EmptyNode(node.sentence, int(place), int(index)))
                return f"{other.word}.{other.index}" if other else None
            return parent

        def with_parents(node: EmptyNode) -> EmptyNode:
            parents = ((parent_id(parent, node), label) for parent, label in node.dependencies)
            return replace(placed[node], dependencies=tuple((p, r) for p, r in parents if p))

        return {node: with_parents(node) for node in placed}

    def alignment(self) -> Alignment:
        targets = (_touched(self.after, *span) for span in self.before)
        return Alignment(
            [_touched(self.before, *span)[0] for span in self.after],
            {token: (found[0], found[-1]) for token, found in enumerate(targets)},
        )


def _touched(offsets: Sequence[Span], start: int, end: int) -> range:
    """The tokens that share a character with a span, or else the nearest."""
    first = min(bisect_right(offsets, start, key=lambda token: token[1]), len(offsets) - 1)
    return range(first, max(bisect_left(offsets, end, key=lambda token: token[0]), first + 1))


def _word(parent: str, first: int, stop: int) -> int | None:
    """The token that a CoNLL-U id names in the sentence from ``first`` to ``stop``."""
    is_word = parent.isdecimal() and 0 < int(parent) <= stop - first
    return first + int(parent) - 1 if is_word else None
