"""JSON records as documents. Every value is checked, so that no later stage meets a bad one."""

from __future__ import annotations

import itertools
import json
import re
from collections.abc import Iterator
from dataclasses import fields, replace
from itertools import accumulate, islice, pairwise
from pathlib import Path
from typing import Any

from lowcoref.core.characters import mention_at
from lowcoref.core.document import Document, EmptyNode, Layers, Link, Mention, Source
from lowcoref.core.exceptions import LowcorefError, warn
from lowcoref.io.chains import with_distinct_chains
from lowcoref.io.format import ReadOptions, name_from
from lowcoref.io.jsonl.characters import check_ends, is_on_characters, on_characters
from lowcoref.io.jsonl.events import with_events
from lowcoref.io.jsonl.pieces import as_words
from lowcoref.io.jsonl.shapes import ShapeError, shaped
from lowcoref.io.limits import check_tokens
from lowcoref.io.lines import sections

_Span = tuple[int, int]
_OURS = {
    *("doc_key", "sentences", "clusters", "mention_details", "text", "offsets", "links", "layers"),
    *("events", "event_clusters", "after", "subevent", "event_links", "semantics", "cut_from_text"),
}
# Another program's view of the chains would go stale beside ours.
_ABOUT_CHAINS = re.compile("cluster|mention|span|anteced|chain|coref", re.IGNORECASE)
_BETWEEN_RECORDS = re.compile(r"(?:[\s\ufeff]+|(?:#|//|```)[^\n]*)*+")
_SAMPLE = 200
# Within a record, a comma would stand between these two.
_AFTER_RECORD = re.compile(r"\}\s*\n(?=\{)")
_SURROGATE = re.compile("[\ud800-\udfff]")


def read_jsonl(path: Path, options: ReadOptions) -> Iterator[Document | LowcorefError]:
    warned = False
    records = _records(path, options.encoding)
    first = list(islice(records, 1))
    if first and is_on_characters(first[0][1]):
        first += islice(records, _SAMPLE)
    check_ends((record for _, record in first), options, path)
    for number, (line, record) in enumerate(itertools.chain(first, records), 1):
        if not warned and (other := _other_clusters(record)):
            warn(
                f'{path}, line {line}: "{other}" is ignored; chains are read from "clusters" alone'
            )
            warned = True
        try:
            if isinstance(record, ShapeError):
                raise record
            yield _document(record, name_from(path, number), path, line, options)
        except ShapeError as error:
            yield LowcorefError(str(error), path, line)


def _other_clusters(record: Any) -> str | None:
    """A key such as ``predicted_clusters``, which the user may expect to be the one scored."""
    keys = [key for key in record if key not in _OURS] if isinstance(record, dict) else []
    lost = keys if keys and not record.get("clusters") else []
    unread = [key for key in lost if _ABOUT_CHAINS.search(key) and record[key]]
    return next((key for key in keys if "clusters" in key.lower() or key in unread), None)


def _with_our_keys(record: Any) -> Any:
    """The record with ``clusters`` for ``Clusters`` and the like, unless it has both."""
    if not isinstance(record, dict):
        return record
    plain = {key: key.strip().lower() for key in record}
    ours = {key: name for key, name in plain.items() if name in _OURS and name not in record}
    return {ours.get(key, key): value for key, value in record.items()}


def _records(path: Path, encoding: str) -> Iterator[tuple[int, Any]]:
    """Each record with its line. A record may be indented over many lines, or stand in an array."""
    for first, text in sections(path, encoding, _AFTER_RECORD):
        yield from _records_in(text, first)


def _records_in(text: str, first: int) -> Iterator[tuple[int, Any]]:
    decoder = json.JSONDecoder()
    line, counted, position = first, 0, 0
    while (gap := _BETWEEN_RECORDS.match(text, position)) and (position := gap.end()) < len(text):
        line += text.count("\n", counted, position)
        counted = position
        value: Any
        try:
            value, position = decoder.raw_decode(text, position)
            if re.search(r"\\u[dD][89a-fA-F]", text[counted:position]) and _SURROGATE.search(
                json.dumps(value, ensure_ascii=False)
            ):
                value = ShapeError("a \\u escape stands for half a character; write it whole")
        except (ValueError, RecursionError) as error:
            value = ShapeError(f"is not valid JSON: {_cause(error, line, first)}")
            position = text.find("\n{", position) + 1 or len(text)
        for record in value if isinstance(value, list) and value else [value]:
            yield line, _with_our_keys(record)


def _cause(error: Exception, line: int, first: int) -> str:
    if isinstance(error, json.JSONDecodeError):
        where = "" if (at := first + error.lineno - 1) == line else f"line {at}, "
        return f"{error.msg.removesuffix(' at').lower()} at {where}column {error.colno}"
    return (
        "it nests past the limit" if isinstance(error, RecursionError) else "a number is too long"
    )


def _document(
    record: Any, default_name: str, path: Path, line: int, options: ReadOptions
) -> Document:
    if not isinstance(record, dict) or not ("sentences" in record or is_on_characters(record)):
        raise ShapeError('expected an object with "sentences" (a list of lists of words) or "text"')
    record = as_words({key: value for key, value in record.items() if value is not None})
    name = record.get("doc_key", default_name)
    name = str(name) if type(name) is int else shaped(name, str, "doc_key")
    others = {k: v for k, v in record.items() if k not in _OURS and not _ABOUT_CHAINS.search(k)}
    source = Source(path, "jsonl", others)
    if is_on_characters(record):
        document, chains = on_characters(record, name, path, options)
        return with_distinct_chains(replace(document, source=source), chains, path, options)
    sentences = shaped(record.get("sentences"), tuple[tuple[str, ...], ...], "sentences")
    check_tokens(sum(map(len, sentences)), path, line)
    words = tuple(word for sentence in sentences for word in sentence)
    document = Document(
        name,
        words,
        tuple(accumulate(filter(None, map(len, sentences)), initial=0))[:-1],
        layers=_layers(record, len(words)),
        source=source,
    )
    document = with_events(_with_text(document, record), record)
    document = with_distinct_chains(document, _chains(record, document), path, options)
    return replace(document, links=_links(record, document))


def _with_text(document: Document, record: dict[str, Any]) -> Document:
    text = shaped(record.get("text"), str | None, "text")
    offsets = shaped(record.get("offsets"), tuple[_Span, ...] | None, "offsets")
    if offsets is not None:
        if len(offsets) != len(document.words):
            raise ShapeError(f'"offsets" has {len(offsets)} pairs for {len(document.words)} tokens')
        for start, end in offsets:
            if not 0 <= start <= end <= (end if text is None else len(text)):
                raise ShapeError(f'[{start}, {end}] in "offsets" is not within "text"')
    ours = shaped(record.get("cut_from_text", False), bool, "cut_from_text")
    # Tokens that no longer say what the text says were edited, and so are the user's.
    ours = (
        ours and text is not None and document.words == tuple(text[a:b] for a, b in offsets or ())
    )
    return replace(document, text=text, offsets=offsets, cut_from_text=ours)


def _layers(record: dict[str, Any], size: int) -> Layers:
    layers: Layers = shaped(record.get("layers", {}), Layers, "layers")
    for each in fields(layers):
        column = getattr(layers, each.name)
        if column is not None and len(column) != size:
            raise ShapeError(f'"layers.{each.name}" has {len(column)} values for {size} tokens')
    if any(not -1 <= head < size for head in layers.heads or ()):
        raise ShapeError(f'"layers.heads" must lie between -1 and {size - 1}')
    speakers = record.get("speakers")
    if layers.speakers is None and isinstance(speakers, list):
        flat = [str(s) for group in speakers for s in (group if type(group) is list else [group])]
        if len(flat) == size and set(flat) - {"", "-", "_"}:
            return replace(layers, speakers=tuple("" if s in ("-", "_") else s for s in flat))
    return layers


def _chains(record: dict[str, Any], document: Document) -> list[list[Mention]]:
    size = len(document.words)
    clusters = shaped(record.get("clusters", []), tuple[tuple[_Span, ...], ...], "clusters")
    chains = [[Mention(start, end) for start, end in cluster] for cluster in clusters]
    for mention in (mention for chain in chains for mention in chain):
        if not 0 <= mention.start <= mention.end < size:
            raise ShapeError(
                f"the span [{mention.start}, {mention.end}] is not within the {size} tokens;"
                " spans count from 0 over the whole document, and include both ends"
            )
    zeros: dict[int, list[Mention]] = {}
    for entry in shaped(
        record.get("mention_details", []), tuple[dict[str, Any], ...], "mention_details"
    ):
        mention = _detailed(entry, document)
        cluster = shaped(entry.get("cluster"), int, "mention_details.cluster")
        if mention.is_zero:
            zeros.setdefault(cluster, []).append(mention)
            continue
        index = shaped(entry.get("index"), int, "mention_details.index")
        # If another program has changed the clusters, they win over the details.
        present = 0 <= cluster < len(chains) and 0 <= index < len(chains[cluster])
        if present and clusters[cluster][index] == (mention.start, mention.end):
            chains[cluster][index] = mention
    return [chain + zeros.pop(n, []) for n, chain in enumerate(chains)] + list(zeros.values())


def _detailed(entry: dict[str, Any], document: Document) -> Mention:
    def part(key: str, shape: Any, default: Any = None) -> Any:
        return shaped(entry.get(key, default), shape, f"mention_details.{key}")

    start, end = part("span", _Span)
    gaps = part("gaps", tuple[_Span, ...], [])
    nodes = part("empty_nodes", tuple[EmptyNode, ...], [])
    head = part("head", EmptyNode if isinstance(entry.get("head"), dict) else int | None)
    mention = Mention(start, end, gaps, nodes, head, part("attributes", dict[str, str], {}))
    parts, size = mention.parts, len(document.words)
    if (
        not (0 <= start <= end + 1 <= size and (parts or (nodes and not gaps)))
        or any(first > last for first, last in (*parts, *gaps))
        or any(a[1] >= b[0] for a, b in pairwise(parts))
        or not (head is None or head in nodes or (type(head) is int and start <= head <= end))
    ):
        raise ShapeError(f'[{start}, {end}] in "mention_details" does not fit its gaps or its head')
    if characters := part("characters", tuple[_Span, ...], []):
        exact = mention_at(document, characters) if document.text and document.offsets else None
        if exact is None or exact.parts != parts:
            raise ShapeError(f'the "characters" of [{start}, {end}] do not lie on its tokens')
        return replace(mention, characters=exact.characters)
    return mention


def _links(record: dict[str, Any], document: Document) -> tuple[Link, ...]:
    entries = record.get("links")
    if not isinstance(entries, list):
        return ()
    mentions = {(mention.start, mention.end): mention for mention in document.mentions}
    links = []
    for entry in entries:
        # Other programs use this key in their own ways, and no score depends on it.
        if isinstance(entry, dict) and entry.keys() >= {"mention", "antecedent", "score"}:
            first, second = (shaped(entry[k], _Span, "links") for k in ("mention", "antecedent"))
            if first in mentions and second in mentions:
                score = shaped(entry["score"], float, "links.score")
                links.append(Link(mentions[first], mentions[second], score))
    return tuple(links)
