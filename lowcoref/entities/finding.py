"""The mentions of a new document, given or detected, and the way back to its own tokens."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from lowcoref.core.document import Document, Link, Mention, reading_order
from lowcoref.decoding.selection import final_chains
from lowcoref.entities.annotator import Annotator
from lowcoref.entities.linkers.linker import ScoredLinks
from lowcoref.language.annotated import AnnotatedText
from lowcoref.mentions.detector.model import Detection, Detector
from lowcoref.mentions.simple import simple_mentions
from lowcoref.mentions.table import MentionTable, describe

# Confidence 1 marks a given mention.
_NEARLY_SURE = 0.999


@dataclass(frozen=True, eq=False)
class Found:
    document: Document
    table: MentionTable
    mentions: tuple[Mention, ...]
    """Each row of the table, in the document's own tokens."""
    unlinked: tuple[Mention, ...] = ()
    """Given mentions that have no row, such as zeros. Each is kept as a singleton."""


def given_mentions(annotator: Annotator, document: Document) -> Found:
    view = annotator.view(document)
    rows: dict[Mention, Mention] = {}
    # Attributes tell of the annotated chains, which the output must not seem to have predicted.
    given = [replace(m, attributes={}) if m.attributes else m for m in document.mentions]
    for mention in given:
        if not mention.is_zero:
            span = view.inward(mention)
            rows.setdefault(Mention(span.start, span.end, span.gaps), mention)
    spans, listed = sorted(rows, key=reading_order), set(rows.values())
    unlinked = tuple(mention for mention in given if mention not in listed)
    table = describe(annotator.annotate(view), spans)
    return Found(document, table, tuple(rows[span] for span in spans), unlinked)


def detected_mentions(
    annotator: Annotator, detector: Detector | None, cutoff: float, document: Document
) -> Found:
    view = annotator.view(document)
    text = annotator.annotate(view)
    if detector is None:
        spans = simple_mentions(text)
        table = describe(text, spans, np.full(len(spans), _NEARLY_SURE, dtype=np.float32))
    else:
        table = detected_table(text, detector.detect(text), cutoff)
    mentions = (Mention(view.firsts[m.start], view.lasts[m.end]) for m in table.mentions)
    return Found(document, table, tuple(mentions))


def detected_table(text: AnnotatedText, detection: Detection, cutoff: float) -> MentionTable:
    kept = detection.probability >= cutoff
    spans = detection.spans[kept]
    mentions = list(map(Mention, spans.start.tolist(), spans.end.tolist()))
    confidence = np.minimum(detection.probability[kept], _NEARLY_SURE).astype(np.float32)
    return describe(text, mentions, confidence)


def resolved(found: Found, links: ScoredLinks) -> Document:
    """The document with the chains that these links make, and with the links."""
    anaphor, antecedent = links.anaphor[links.chosen], links.antecedent[links.chosen]
    chains, mentions = final_chains(found.table, anaphor, antecedent), found.mentions
    stand_in = surviving_antecedents(chains, anaphor.tolist(), antecedent.tolist())
    made = zip(anaphor.tolist(), stand_in, links.score[links.chosen].tolist(), strict=True)
    document = found.document.with_chains(
        [*([mentions[row] for row in chain] for chain in chains), *([m] for m in found.unlinked)]
    )
    kept = (Link(mentions[j], mentions[i], score) for j, i, score in made if i >= 0)
    return replace(document, links=tuple(kept))


def surviving_antecedents(
    chains: list[list[int]], anaphors: list[int], antecedents: list[int]
) -> list[int]:
    """Each link's antecedent or, if that span was dropped, the mention before in the chain.

    It is -1 where the anaphor was dropped, or now opens its chain.
    """
    before = {row: chain[k - 1] if k else -1 for chain in chains for k, row in enumerate(chain)}
    return [
        i if i in before and j in before else before.get(j, -1)
        for j, i in zip(anaphors, antecedents, strict=True)
    ]
