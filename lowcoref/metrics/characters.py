"""Comparing two tokenisations of one text, by the characters that mentions cover.

Each side is cut wherever either has a token boundary. A mention then covers the same tokens on
both sides exactly when it covers the same characters, and one that ends inside a token of the
other side stays a wrong mention: nothing is rounded or dropped. White space and invisible format
characters do not count, since tokenisers differ on whether a joiner belongs to a token.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, count, pairwise
from unicodedata import category

from lowcoref.core.document import Document, Mention, mention_over
from lowcoref.core.exceptions import LowcorefError

_CONTEXT = 15


def on_common_tokens(key: Document, response: Document) -> tuple[Document, Document]:
    """Both documents over the same tokens and the key's sentences, with only their chains kept."""
    key_text, key_edges = _characters(key)
    response_text, response_edges = _characters(response)
    if key_text != response_text:
        at = next(i for i in count() if key_text[i : i + 1] != response_text[i : i + 1])
        raise LowcorefError(
            f"document {key.name!r} is not the same text on both sides: the key goes on"
            f" {key_text[at : at + _CONTEXT]!r} where the response has"
            f" {response_text[at : at + _CONTEXT]!r}"
        )
    edges = sorted({*key_edges, *response_edges})
    words = tuple(key_text[start:stop] for start, stop in pairwise(edges))
    starts = {bisect_left(edges, key_edges[start]) for start in key.sentence_starts}
    common = Document(key.name, words, tuple(sorted(starts - {len(words)})))

    def recut(document: Document, own_edges: Sequence[int]) -> Document:
        first_piece = [bisect_left(edges, edge) for edge in own_edges]
        chains = ([_moved(m, first_piece, document) for m in chain] for chain in document.chains)
        return replace(common, name=document.name).with_chains(chains)

    return recut(key, key_edges), recut(response, response_edges)


def _characters(document: Document) -> tuple[str, list[int]]:
    """The visible characters, and the place among them of each token's start and of the end."""
    visible = [
        word
        if word.isalnum()
        else "".join(c for c in word if not c.isspace() and category(c) != "Cf")
        for word in document.words
    ]
    return "".join(visible), list(accumulate(map(len, visible), initial=0))


def _moved(mention: Mention, first_piece: Sequence[int], document: Document) -> Mention:
    pieces = [i for a, b in mention.parts for i in range(first_piece[a], first_piece[b + 1])]
    if not pieces:
        raise LowcorefError(
            f"document {document.name!r} has a mention with no characters, such as a zero, at token"
            f" {mention.start}; it can be scored only on the same tokens"
        )
    return mention_over(pieces)
