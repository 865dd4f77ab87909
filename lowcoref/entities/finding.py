"""The mentions of a new document, given or detected, and the way back to its own tokens."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from lowcoref.core.document import Document, Link, Mention, reading_order
from lowcoref.core.hosts import zero_of
from lowcoref.decoding.selection import final_chains
from lowcoref.entities.annotator import Annotator
from lowcoref.entities.linkers.linker import ScoredLinks
from lowcoref.entities.pieces import moved
from lowcoref.language.annotated import AnnotatedText
from lowcoref.mentions.detector.model import Detector
from lowcoref.mentions.detector.spans import Detection
from lowcoref.mentions.simple import simple_mentions
from lowcoref.mentions.table import MentionTable, describe
from lowcoref.mentions.zeros import bare, placed_zeros, zero_on

# Version 1 models were trained with this ceiling, and `anaphor_confidence` reads it.
_NEARLY_SURE = 0.999


@dataclass(frozen=True, eq=False)
class Found:
    """The mentions of some documents, in one table."""

    documents: Sequence[Document]
    table: MentionTable
    mentions: Sequence[Mention]
    """Each row of the table, in its document's own tokens."""
    unlinked: Sequence[Sequence[Mention]]
    """For each document, the given mentions that have no row. Each is kept as a singleton."""
    singletons: bool = True
    """Whether a row that links to nothing is kept."""

    def chains(self, links: ScoredLinks) -> list[list[int]]:
        """The rows of each entity of the output."""
        found = final_chains(
            self.table, links.anaphor[links.chosen], links.antecedent[links.chosen]
        )
        return [chain for chain in found if self.singletons or len(chain) > 1]


def given_mentions(annotator: Annotator, documents: Sequence[Document]) -> Found:
    views = [annotator.view(document.with_chains(())) for document in documents]
    text = annotator.annotate(views)
    spans, mentions, unlinked = [], [], []
    for document, view, at in zip(documents, views, text.documents.bounds.tolist(), strict=False):
        rows: dict[Mention, Mention] = {}
        # Attributes tell of the annotated chains, which the output must not seem to have predicted.
        given = [replace(m, attributes={}) if m.attributes else m for m in document.mentions]
        zeros = placed_zeros(document) if annotator.zero_relation else {}
        for mention in given:
            if not (seen := zeros.get(mention, mention)).is_zero:
                rows.setdefault(moved(bare(view.inward(seen)), at), mention)
        own, listed = sorted(rows, key=reading_order), set(rows.values())
        spans += own
        mentions += [rows[span] for span in own]
        unlinked.append([mention for mention in given if mention not in listed])
    return Found(documents, describe(text, spans), mentions, unlinked)


def detected_mentions(
    annotator: Annotator, detector: Detector | None, cutoff: float, documents: Sequence[Document]
) -> Found:
    views = [annotator.view(document.with_chains(())) for document in documents]
    text = annotator.annotate(views)
    if detector is None:
        spans = simple_mentions(text)
        table = describe(text, spans, np.full(len(spans), _NEARLY_SURE, dtype=np.float32))
    else:
        table = detected_table(text, detector.detect(text), cutoff)
    firsts = np.concatenate([view.firsts for view in views])[table.start].tolist()
    lasts = np.concatenate([view.lasts for view in views])[table.end].tolist()
    mentions = list(map(Mention, firsts, lasts))
    for row in np.flatnonzero(table.is_zero).tolist():
        document = documents[table.documents.owner[row]]
        mentions[row] = zero_of(lasts[row], document, annotator.zero_relation or "")
    return Found(documents, table, mentions, [()] * len(documents))


def detected_table(text: AnnotatedText, detection: Detection, cutoff: float) -> MentionTable:
    kept = detection.probability >= cutoff
    spans = detection.spans[kept]
    mentions = list(map(Mention, spans.start.tolist(), spans.end.tolist()))
    for row in np.flatnonzero(() if detection.zero is None else detection.zero[kept]).tolist():
        mentions[row] = zero_on(mentions[row].start)
    confidence = np.minimum(detection.probability[kept], _NEARLY_SURE).astype(np.float32)
    return describe(text, mentions, confidence)


def resolved(found: Found, links: ScoredLinks) -> list[Document]:
    """The documents with the chains that these links make, and with the links."""
    anaphor, antecedent = links.anaphor[links.chosen], links.antecedent[links.chosen]
    chains, mentions = found.chains(links), found.mentions
    stand_in = surviving_antecedents(chains, anaphor.tolist(), antecedent.tolist())
    owner = found.table.documents.owner.tolist()
    entities = [[[mention] for mention in unlinked] for unlinked in found.unlinked]
    for chain in chains:
        entities[owner[chain[0]]].append([mentions[row] for row in chain])
    made: list[list[Link]] = [[] for _ in found.documents]
    scores = links.score[links.chosen].tolist()
    for j, i, score in zip(anaphor.tolist(), stand_in, scores, strict=True):
        if i >= 0:
            made[owner[j]].append(Link(mentions[j], mentions[i], score))
    return [
        replace(document.with_chains(own), links=tuple(own_links))
        for document, own, own_links in zip(found.documents, entities, made, strict=True)
    ]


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
