"""The error table's rows for entity chains."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from lowcoref.core.document import Document
from lowcoref.diagnosis.clusterings import entity_side, same_items
from lowcoref.diagnosis.error_rows import Described, ErrorRow, fault_row
from lowcoref.diagnosis.error_types import find_faults
from lowcoref.diagnosis.mention_types import MentionTypes
from lowcoref.diagnosis.oracle_gains import Gains
from lowcoref.metrics.scores import Scores


def entity_errors(
    pairs: Sequence[tuple[Document, Document]], scores: Scores, types: MentionTypes
) -> Iterator[list[ErrorRow]]:
    """The rows of each document. ``scores`` are those of the pairs, under the conll profile."""
    singletons = scores.profile.singletons
    for key_document, response_document in pairs:
        key, response = entity_side(key_document), entity_side(response_document)
        matched = same_items(key.mentions, response.mentions)
        gains = Gains(key, response, matched, singletons, scores.totals)
        type_of = types.of(key_document, [*key.mentions, *response.mentions])
        in_key = Described(key_document, key, [type_of[m] for m in key.mentions])
        in_response = Described(key_document, response, [type_of[m] for m in response.mentions])
        yield [
            fault_row("entities", fault, in_key, in_response, gains.of(fault.mend))
            for fault in find_faults(key, response, matched, singletons)
        ]
