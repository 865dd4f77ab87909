"""Zeros in a model's view, where each lies on the word that it depends on: as a rule, its verb.

It is then a pronoun of one word, whose ending shows its agreement, and the features, linkers and
decoders take it like any other mention. No word is added, so the other mentions see no change.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from lowcoref.core.document import Document, EmptyNode, Mention
from lowcoref.core.hosts import parent_of

_NO_SENTENCE = -1


def zero_on(word: int, number: int = 0) -> Mention:
    """``number`` tells apart the zeros of one word, such as a dropped subject and object."""
    return Mention(word, word, empty_nodes=(EmptyNode(_NO_SENTENCE, 0, number),))


def is_placed_zero(mention: Mention) -> bool:
    return bool(mention.empty_nodes) and mention.empty_nodes[0].sentence == _NO_SENTENCE


def bare(mention: Mention) -> Mention:
    """All of a mention that a model may see: its span, and whether it stands for a zero."""
    nodes = mention.empty_nodes if is_placed_zero(mention) else ()
    return Mention(mention.start, mention.end, mention.gaps, nodes)


def placed_zeros(document: Document) -> dict[Mention, Mention]:
    """What stands for each of a document's zeros, if it depends on a word."""
    placed, taken = {}, Counter[int]()
    for mention in document.mentions:
        if mention.is_zero and (word := parent_of(mention, document)) is not None:
            placed[mention] = zero_on(word, taken[word])
            taken[word] += 1
    return placed


def with_placed_zeros(document: Document) -> Document:
    if not (placed := placed_zeros(document)):
        return document
    return document.with_chains([placed.get(m, m) for m in chain] for chain in document.chains)


def without_zeros(document: Document) -> Document:
    return document.with_chains([m for m in c if not is_placed_zero(m)] for c in document.chains)


def zero_relation(corpus: Sequence[Document]) -> str | None:
    """The commonest relation of a corpus's zeros to their words, or None if it has no zeros."""
    relations = Counter(
        zero.empty_nodes[0].dependencies[0][1] for each in corpus for zero in placed_zeros(each)
    )
    return relations.most_common(1)[0][0] if relations else None
