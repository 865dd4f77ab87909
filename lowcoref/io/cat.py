"""CAT XML, the format of ECB+ and the Event StoryLine corpus.

Events are the ``ACTION_*`` and ``NEG_ACTION_*`` markables that have tokens; participants,
places and times are entity mentions. The sources of a ``*_COREF`` relation corefer, and so do those
of relations with one target. A ``PLOT_LINK`` is an After link: the source comes first in a
PRECONDITION, and the target in a FALLING_ACTION.

A markable's ``m_id`` records the order in which it was annotated, which follows the links. So
events are put in text order and numbered afresh.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any

from lowcoref.core.document import Document, Source, mention_over
from lowcoref.core.event import Event
from lowcoref.core.exceptions import LowcorefError
from lowcoref.core.union_find import chained, connected
from lowcoref.io.format import Format, ReadOptions, name_from
from lowcoref.io.xml import parse_xml

_EVENT_TAGS = ("ACTION", "NEG_ACTION")
_ENTITY_TAGS = ("HUMAN_PART", "NON_HUMAN_PART", "LOC", "TIME")


def read_cat(path: Path) -> tuple[Document, list[str]]:
    """The document, and the file's own number for the sentence of each token."""
    root = parse_xml(path)
    name = name_from(path).partition(".")[0]
    tokens = root.findall("token")
    if root.tag != "Document" or not tokens:
        raise LowcorefError("is not CAT XML: expected a <Document> with <token> elements", path)
    sentences = [token.get("sentence", "").strip() for token in tokens]
    # ECB+ has three empty tokens. They keep their places, so that positions follow the file's.
    words = [
        [(token.text or "").strip() or "_" for token, _ in group]
        for _, group in groupby(zip(tokens, sentences, strict=True), key=lambda pair: pair[1])
    ]
    markables = _markables(root, _by_id(tokens, "t_id", path), name, path)
    ordered = sorted((m for m in markables if markables[m][0]), key=markables.__getitem__)
    actions = [m for m in ordered if markables[m][1].startswith(_EVENT_TAGS)]
    entities = [m for m in ordered if markables[m][1].startswith(_ENTITY_TAGS)]
    rank = {m: rank for rank, m in enumerate(actions)}
    events = tuple(Event(f"e{rank[m] + 1}", *markables[m]) for m in actions)

    groups, after = [], []
    for relation in root.iterfind("Relations/*"):
        ends = [end.get("m_id") for side in ("source", "target") for end in relation.iterfind(side)]
        order = {"PRECONDITION": 1, "FALLING_ACTION": -1}.get(relation.get("relType"))
        if not (relation.tag.endswith("_COREF") or (relation.tag == "PLOT_LINK" and order)):
            continue
        for end in (end for end in ends if end not in markables):
            raise LowcorefError(
                f"document {name!r}: a {relation.tag} names the unknown markable {end!r}",
                path,
                relation.sourceline,
            )
        if relation.tag != "PLOT_LINK":
            groups.append(ends)
        elif len(ends) == 2 and all(end in rank for end in ends):
            first, second = ends[::order]
            after.append((rank[first], rank[second]))
        else:
            raise LowcorefError(
                f"document {name!r}: a PLOT_LINK must join two events, not {ends}",
                path,
                relation.sourceline,
            )

    clusters = (tuple(events[rank[m]].id for m in part) for part in chained(actions, groups))
    document = replace(
        Document.from_sentences(words, name=name),
        events=events,
        event_clusters=tuple(clusters),
        after=tuple((events[a].id, events[b].id) for a, b in sorted(set(after))),
        source=Source(path, "cat"),
    )
    # One span that is marked twice is one mention.
    first_at = {markables[m][0]: m for m in reversed(entities)}
    groups += [[m, first_at[markables[m][0]]] for m in entities]
    chains = [{mention_over(markables[m][0]) for m in part} for part in connected(entities, groups)]
    return document.with_chains(chains), sentences


def _by_id(elements: list[Any], attribute: str, path: Path) -> dict[str, int]:
    positions: dict[str, int] = {}
    for position, element in enumerate(elements):
        key = element.get(attribute)
        if key is None or positions.setdefault(key, position) != position:
            raise LowcorefError(
                f"<{element.tag}> needs a {attribute} of its own, not {key!r}",
                path,
                element.sourceline,
            )
    return positions


def _markables(
    root: Any, positions: dict[str, int], name: str, path: Path
) -> dict[str, tuple[tuple[int, ...], str]]:
    """The tokens and tag of each markable. An instance, the target of a chain, has no tokens."""
    elements = root.findall("Markables/*")
    markables = {}
    for key, element in zip(_by_id(elements, "m_id", path), elements, strict=True):
        anchors = [anchor.get("t_id") for anchor in element.iterfind("token_anchor")]
        for anchor in (anchor for anchor in anchors if anchor not in positions):
            raise LowcorefError(
                f"document {name!r}: markable {key!r} names the unknown token {anchor!r}",
                path,
                element.sourceline,
            )
        markables[key] = tuple(sorted({positions[anchor] for anchor in anchors})), element.tag
    return markables


def _recognise(path: Path, start: str) -> bool:
    return start.lstrip().startswith("<") and "<Document" in start and "t_id" in start


def _read(path: Path, options: ReadOptions) -> Iterator[Document]:
    yield read_cat(path)[0]


FORMAT = Format("cat", _recognise, _read)
