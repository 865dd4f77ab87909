"""HiEve XML (Glavaš et al. 2014): a text, events at character positions, and links between them.

``Coref`` links make the clusters. A ``SuperSub`` link is a subevent link from parent to child,
whatever its ``Uncertain`` and ``Transitive`` flags say: the score reduces the graph anyway.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from lowcoref.core.characters import event_at
from lowcoref.core.document import Document, Source
from lowcoref.core.event import Event
from lowcoref.core.event_graph import check_events, text_order
from lowcoref.core.exceptions import LowcorefError
from lowcoref.core.union_find import chained
from lowcoref.io.format import Format, ReadOptions, name_from
from lowcoref.io.limits import tokenise_within_limit
from lowcoref.io.standoff import Quote, locate, mention_of
from lowcoref.io.xml import parse_xml


def read_hieve(path: Path, language: str | None = None) -> Document:
    root = parse_xml(path)
    text = root.findtext("Text")
    if root.tag != "ArticleInfo" or text is None:
        raise LowcorefError("is not HiEve XML: expected an <ArticleInfo> with a <Text>", path)
    mentions = root.findall("Events/EventMentionInfo")
    quotes = [_quote(mention, path) for mention in mentions]
    spans = locate(text, quotes, path)
    document = tokenise_within_limit(text, name_from(path), language, path)
    events = [
        event_at(
            Event(_field(mention, "ID", path), (), _type(mention)),
            mention_of(document, span, quote, path),
        )
        for mention, span, quote in zip(mentions, spans, quotes, strict=True)
    ]
    links: dict[str, list[tuple[str, str]]] = {"Coref": [], "SuperSub": []}
    for relation in root.iterfind("Relations/HierarchyRelationInfo"):
        kind = _field(relation, "Type", path)
        if kind not in links:
            raise LowcorefError(
                f"unknown link type {kind!r}; expected Coref or SuperSub", path, relation.sourceline
            )
        links[kind].append(
            (_field(relation, "SuperEventID", path), _field(relation, "SubEventID", path))
        )
    document = replace(
        document,
        events=tuple(sorted(events, key=lambda event: event.tokens)),
        subevent=tuple(dict.fromkeys(links["SuperSub"])),
        source=Source(path, "hieve"),
    )
    named = [name for link in links["Coref"] for name in link]
    clusters = chained(list(dict.fromkeys(text_order(document) + named)), links["Coref"])
    return check_events(replace(document, event_clusters=clusters))


def _field(element: Any, tag: str, path: Path) -> str:
    if not (value := element.findtext(tag, "").strip()):
        raise LowcorefError(f"<{element.tag}> has no <{tag}>", path, element.sourceline)
    return str(value)


def _type(mention: Any) -> str | None:
    return mention.findtext("Type", "").strip() or None


def _quote(mention: Any, path: Path) -> Quote:
    anchor, position = _field(mention, "AnchorText", path), _field(mention, "Position", path)
    if not position.isdecimal() or len(position) > 12:
        raise LowcorefError(f"{position!r} is not a character position", path, mention.sourceline)
    end = int(position) + len(mention.findtext("AnchorText").rstrip())
    label = f"event {_field(mention, 'ID', path)!r}"
    return Quote([(int(position), end)], anchor, label, mention.sourceline)


def _recognise(path: Path, start: str) -> bool:
    return start.lstrip().startswith("<") and "<ArticleInfo" in start


def _read(path: Path, options: ReadOptions) -> Iterator[Document]:
    yield read_hieve(path, options.language)


FORMAT = Format("hieve", _recognise, _read)
