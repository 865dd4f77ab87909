"""Our stand-off labels of Dari and Persian, laid over the published text that they belong to.

``corpora/dari_ntrex/README.md`` and ``corpora/fa_wikipedia/README.md`` give the files' format.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Any

from lowcoref.core.characters import mention_at
from lowcoref.core.document import Document, Mention
from lowcoref.core.exceptions import LowcorefError
from lowcoref.core.hosts import zero_of
from lowcoref.language.tokeniser.tokenise import tokenise
from lowcoref.storage.files import bundled, read_text

_TYPES = {"SUFFIX": "pro", "ZERO": "pro"}

Label = tuple[int, int, int, str, str]
"""A line, the ``[start, end)`` characters in it, the kind of mention, and the kind of link."""


def labelled_parts(corpus: str, texts: Iterable[str]) -> dict[str, list[Document]]:
    """The documents of each part. Their lines are found among those of ``texts`` by checksum."""
    lines = (" ".join(line.split()) for text in texts for line in (text, *text.split("\n")))
    by_hash = {hashlib.sha256(line.encode()).hexdigest()[:12]: line for line in lines}
    parts: dict[str, list[Document]] = {}
    for record in _stored(corpus, "standoff.json")["documents"]:
        if not all(digest in by_hash for digest in record["lines"]):
            raise LowcorefError(f"the source of {corpus} lacks the text of {record['name']!r}")
        own = [by_hash[digest] for digest in record["lines"]]
        document = labelled(record["name"], own, record["chains"])
        parts.setdefault(record["part"], []).append(document)
    return parts


def ntrex_records() -> list[dict[str, Any]]:
    return sorted(_stored("dari_ntrex", "standoff.json"), key=lambda record: record["name"])


def ntrex_with_pronouns(lines: Mapping[str, Sequence[str]]) -> list[Document]:
    """dari_ntrex with its layer of suffixes and dropped subjects, from each document's lines."""
    layer = {d["name"]: d["chains"] for d in _stored("dari_ntrex", "pronouns.json")["documents"]}
    documents = []
    for record in ntrex_records():
        tokens = [(k, a, b) for k, (_, spans) in enumerate(record["sentences"]) for a, b in spans]
        words = (
            [(*tokens[a][:2], tokens[b][2], *kind) for (a, b), kind in zip(*pair, strict=True)]
            for pair in zip(record["chains"], record["kinds"], strict=True)
        )
        added = layer[record["name"]]
        chains: list[Any] = [own + more for own, more in zip(words, added, strict=False)]
        chains += added[len(chains) :]
        documents.append(labelled(record["name"], lines[record["name"]], chains))
    return documents


def labelled(name: str, lines: Sequence[str], chains: Iterable[Iterable[Label]]) -> Document:
    """A document that is annotated on characters. The label of a zero lies on its verb."""
    document = tokenise("".join(line + "\n" for line in lines), name, "prs")
    before = [*accumulate((len(line) + 1 for line in lines), initial=0)]

    def mention(line: int, start: int, end: int, kind: str, link: str) -> Mention:
        span = mention_at(document, [(before[line] + start, before[line] + end)])
        assert span is not None
        attributes = {"mentiontype": _TYPES.get(kind, kind.lower()), "coreftype": link.lower()}
        found = zero_of(span.end, document) if kind == "ZERO" else span
        return replace(found, attributes={k: v for k, v in attributes.items() if v})

    return document.with_chains([mention(*label) for label in chain] for chain in chains)


def _stored(corpus: str, file: str) -> Any:
    return json.loads(read_text(bundled("corpora") / corpus / file))
