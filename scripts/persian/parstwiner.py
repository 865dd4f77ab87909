"""ParsTwiNER's Persian tweets, from which the bundled name tagger is trained."""

from __future__ import annotations

from pathlib import Path

from lowcoref.core.document import Document, Layers
from lowcoref.storage.files import read_text

# Political groups are organisations. Nationalities are adjectives, and no names.
_KINDS = {"PER": "PER", "LOC": "LOC", "ORG": "ORG", "POG": "ORG", "EVE": "MISC"}


def read_tweets(path: Path) -> list[Document]:
    """A document for each tweet, with its tags as the names layer."""
    documents = []
    for block in read_text(path).replace("\r", "").split("\n\n"):
        if rows := [row for line in block.splitlines() if len(row := line.split()) == 2]:
            names = tuple(t[:2] + _KINDS[t[2:]] if t[2:] in _KINDS else "O" for _, t in rows)
            words = tuple(word for word, _ in rows)
            documents.append(Document("", words, (0,), layers=Layers(names=names)))
    return documents
