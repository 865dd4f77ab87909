"""Documents as JSON records."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any

from lowcoref.core.document import Document, EmptyNode, Mention, kept_by_reader, read_as
from lowcoref.core.event import Semantics
from lowcoref.io.corefud import sentence_ids

# JSON allows these in a string, but many programs end a line at them.
_LINE_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


def write_jsonl(documents: Iterable[Document], path: Path) -> None:
    with path.open("w", encoding="utf-8", errors="backslashreplace", newline="\n") as stream:
        for number, document in enumerate(documents, 1):
            line = json.dumps(_record(document, number), ensure_ascii=False, default=_plain_number)
            for code, escape in _LINE_BREAKS.items():
                line = line.replace(chr(code), escape)
            stream.write(line + "\n")


def _plain_number(number: Any) -> Any:
    return number.item()


def _record(document: Document, number: int) -> dict[str, Any]:
    record: dict[str, Any] = {
        "doc_key": document.name,
        "sentences": document.sentences,
        "clusters": [[_span(m) for m in chain if not m.is_zero] for chain in document.chains],
    }
    record["clusters"] = [cluster for cluster in record["clusters"] if cluster]
    if details := _details(document):
        record["mention_details"] = details
    if document.text is not None:
        record["text"] = document.text
    if document.offsets is not None:
        record["offsets"] = document.offsets
    if document.cut_from_text:
        record["cut_from_text"] = True
    if document.links:
        record["links"] = [
            {"mention": _span(k.mention), "antecedent": _span(k.antecedent), "score": k.score}
            for k in document.links
        ]
    if document.events or document.event_links is not None:
        record["events"] = [
            {key: value for key, value in asdict(event).items() if value is not None}
            for event in document.events
        ]
        record["event_clusters"] = document.event_clusters
        record["after"] = document.after
        if document.subevent:
            record["subevent"] = document.subevent
        if document.event_links or not document.events:
            record["event_links"] = list(map(asdict, document.event_links or ()))
    layers = {each.name: getattr(document.layers, each.name) for each in fields(document.layers)}
    if any(layers.values()):
        record["layers"] = {name: column for name, column in layers.items() if column}
    if document.semantics != Semantics():
        semantics = asdict(document.semantics)
        record["semantics"] = {name: v for name, v in semantics.items() if v is not None}
    ids = sentence_ids.sentence_ids(document)
    if ids and ids != sentence_ids.default_ids(f"d{number}", len(ids)):
        record[sentence_ids.KEY] = ids
    if read_as(document, "jsonl") and isinstance(kept := kept_by_reader(document), dict):
        record |= {key: value for key, value in kept.items() if key not in record}
    return record


def _span(mention: Mention) -> tuple[int, int]:
    return mention.start, mention.end


def _details(document: Document) -> list[dict[str, Any]]:
    """An entry for each mention that is more than a span, by its place in ``clusters``.

    A zero is in no cluster, since other programs would misread it. Its entry has no ``index``, and
    chains of zeros alone are numbered after the last cluster.
    """
    entries = []
    chains = sorted(document.chains, key=lambda chain: all(m.is_zero for m in chain))
    for number, chain in enumerate(chains):
        index = 0
        for mention in chain:
            extra: dict[str, Any] = {}
            if mention.gaps:
                extra["gaps"] = mention.gaps
            if mention.characters:
                extra["characters"] = mention.characters
            if mention.empty_nodes:
                extra["empty_nodes"] = [asdict(node) for node in mention.empty_nodes]
            if mention.head is not None:
                head = mention.head
                extra["head"] = asdict(head) if isinstance(head, EmptyNode) else head
            if mention.attributes:
                extra["attributes"] = dict(mention.attributes)
            if extra:
                place = {} if mention.is_zero else {"index": index}
                entries.append({"cluster": number, **place, "span": _span(mention), **extra})
            index += not mention.is_zero
    return entries
