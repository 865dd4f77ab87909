"""Empty nodes that stand between the words of a mention.

In CorefUD, a mention's brackets take in every empty node between its words. A resolver, or a format
without such nodes, gives the words alone, and would never match that mention exactly. So both
sides are scored as they would be once written as CorefUD.
"""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import replace

from lowcoref.core.document import Document, EmptyNode, Mention, kept_by_reader, read_as


def with_inner_nodes(first: Document, second: Document) -> tuple[Document, Document]:
    """Two annotations of one text, with the empty nodes that their mentions imply."""
    in_first, in_second = _nodes(first), _nodes(second)
    if not (in_first or in_second) or len(first.words) != len(second.words):
        return first, second
    # A node's place is counted from its sentence.
    if not in_first:
        first = replace(first, sentence_starts=second.sentence_starts)
    elif not in_second:
        second = replace(second, sentence_starts=first.sentence_starts)
    elif first.sentence_starts != second.sentence_starts:
        return first, second
    nodes = sorted(in_first | in_second)
    next_words = [first.sentence_starts[node.sentence] + node.word for node in nodes]
    # A CorefUD file can leave a node out on purpose, by writing the mention in parts.
    explicit = {m for side in (first, second) if _is_as_read(side) for m in side.mentions}

    def filled(mention: Mention) -> Mention:
        inner = {
            node
            for start, end in mention.parts
            for node in nodes[bisect_right(next_words, start) : bisect_right(next_words, end)]
        }
        if not inner or mention in explicit:
            return mention
        return replace(mention, empty_nodes=tuple(sorted({*mention.empty_nodes} | inner)))

    def completed(document: Document) -> Document:
        return replace(document, chains=tuple(tuple(map(filled, c)) for c in document.chains))

    return completed(first), completed(second)


def _nodes(document: Document) -> set[EmptyNode]:
    """Those in its mentions, and in the CorefUD file that it came from."""
    nodes = {node for chain in document.chains for m in chain for node in m.empty_nodes}
    kept = kept_by_reader(document)
    if getattr(kept, "sentence_starts", None) == document.sentence_starts:
        nodes.update(getattr(kept, "empty_nodes", ()))
    return nodes


def _is_as_read(document: Document) -> bool:
    chains = getattr(kept_by_reader(document), "chains", None)
    return read_as(document, "corefud") and chains == document.chains
