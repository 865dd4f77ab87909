"""The ``sent_id`` of each sentence, which the CorefUD scorer compares. JSON Lines carries them."""

from __future__ import annotations

import re

from lowcoref.core.document import Document, kept_by_reader
from lowcoref.io.corefud.reader import Kept

KEY = "sent_ids"
_SENT_ID = re.compile(r"^#[ \t]*sent_id[ \t]*=[ \t]*(\S+)", re.MULTILINE)


def sentence_ids(document: Document) -> list[str] | None:
    """The ids that the document was read with, if there is still one for each sentence."""
    kept = kept_by_reader(document)
    ids = _SENT_ID.findall(kept.text) if isinstance(kept, Kept) else None
    ids = kept.get(KEY) if isinstance(kept, dict) else ids
    if not isinstance(ids, list) or len(ids) != len(document.sentence_starts):
        return None
    return (
        ids if all(isinstance(each, str) and re.fullmatch(r"\S+", each) for each in ids) else None
    )


def default_ids(prefix: str, count: int) -> list[str]:
    return [f"{prefix}-s{number}" for number in range(1, count + 1)]
