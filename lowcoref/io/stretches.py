"""For the writers of formats in which a mention is one stretch of the text's characters."""

from __future__ import annotations

from dataclasses import dataclass, replace

from lowcoref.core.characters import characters_of, widened
from lowcoref.core.document import Document, Mention
from lowcoref.io.losses import Losses
from lowcoref.io.standoff import text_and_offsets


@dataclass(frozen=True, slots=True)
class Stretch:
    start: int
    end: int
    chain: int
    mention: Mention


def spelled_out(document: Document, losses: Losses) -> Document:
    """The document with a text that is its words and white space, made from them if need be."""
    if _spells_its_words(document):
        return document
    losses.add("text(s) that differ from their words were left out", document.text is not None)
    words = tuple(losses.mended(w, " ".join(losses.cell(w).split()) or "_") for w in document.words)
    text, offsets = text_and_offsets(replace(document, words=words, text=None))
    return replace(widened(document), words=words, text=text, offsets=tuple(offsets))


def _spells_its_words(document: Document) -> bool:
    text, last = document.text, 0
    if text is None or document.offsets is None:
        return False
    for word, (start, end) in zip(document.words, document.offsets, strict=True):
        if start < last or text[last:start].strip() or not word or text[start:end] != word.strip():
            return False
        last = end
    return not text[last:].strip()


def stretches(document: Document, losses: Losses) -> list[Stretch]:
    """Each mention that has characters, in the text's order and with outer mentions first."""
    assert document.offsets is not None
    chains = enumerate(losses.without_zeros(document.chains))
    parts = [(characters_of(m, document.offsets), n, m) for n, chain in chains for m in chain]
    found: dict[tuple[int, int], Stretch] = {}
    for spans, chain, mention in sorted(parts, key=lambda part: len(part[0]) > 1):
        start, end = spans[0][0], spans[-1][1]
        if (start, -end) in found:
            losses.add("discontinuous mention(s) with the same ends as another were left out")
        else:
            losses.add("discontinuous mention(s) had their gaps filled", len(spans) > 1)
            found[start, -end] = Stretch(start, end, chain, mention)
    return [found[key] for key in sorted(found)]
