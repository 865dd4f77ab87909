"""Small documents of raw text for tests, with mentions inside words and zeros."""

from dataclasses import replace

from lowcoref.core.document import Document, EmptyNode, Mention


def cut(text, *chains):
    """A document of raw text, with a token boundary at each space and each ``+``."""
    offsets, bare = [], ""
    for word in text.split(" "):
        for piece in word.split("+"):
            offsets.append((len(bare), len(bare) + len(piece)))
            bare += piece
        bare += " "
    document = Document.from_sentences([[bare[a:b] for a, b in offsets]], chains)
    return replace(document, text=bare, offsets=tuple(offsets))


def zero(before, verb):
    """A dropped subject in the first sentence, by the token after it and its verb's token."""
    node = EmptyNode(0, before, 1, dependencies=((str(verb + 1), "nsubj"),))
    return Mention(before, before - 1, empty_nodes=(node,))


# "Ahmad saw his book and [he] left."
SUFFIX_AND_ZERO = cut("احمد کتاب+ش را دید و رفت+.").with_chains(
    [[Mention(0, 0), Mention(2, 2), zero(6, verb=6)]]
)
