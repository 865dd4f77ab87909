"""Documents that nobody has annotated, which a learner would take to have no mentions."""

from __future__ import annotations

from math import exp

from lowcoref.core.document import Corpus, Document, read_as
from lowcoref.core.exceptions import warn

# A document has none by chance only if few are to be expected of its length.
_MANY_MENTIONS = 20
_FAR_MORE = 3


def annotated_part(corpus: Corpus) -> Corpus:
    """The corpus without its plain text, unless that is all it has."""
    texts = [document for document in corpus if is_plain_text(document)]
    if not 0 < len(texts) < len(corpus):
        return corpus
    assert texts[0].source is not None
    warn(
        f"left out {len(texts)} document(s) of plain text, such as {texts[0].source.path}: they"
        " have no annotation, and would count as having no mentions"
    )
    return Corpus(document for document in corpus if not is_plain_text(document))


def warn_of_unmarked(corpus: Corpus) -> None:
    """Name the documents without a mention, as in a project that is half annotated.

    Short ones are named only if they are far more than chance would leave without a chain.
    """
    marked = Corpus(document for document in corpus if document.chains)
    blank = [document for document in corpus if document.words and not document.chains]
    words = max(sum(len(d.words) for d in marked), 1)
    mentions = sum(len(d.mentions) for d in marked) / words
    chains = sum(len(d.chains) for d in marked) / words
    by_chance = sum(exp(-chains * len(d.words)) for d in corpus if d.words)
    if len(blank) < _FAR_MORE * (by_chance + 1):
        blank = [d for d in blank if len(d.words) * mentions >= _MANY_MENTIONS]
    if blank:
        warn(
            f"{len(blank)} document(s), such as {blank[0].name!r}, mark no mention, and teach"
            " the model to find none; leave them out if they are not annotated yet"
        )


def is_plain_text(document: Document) -> bool:
    return read_as(document, "text") and not document.chains and not document.events
