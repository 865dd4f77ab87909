"""A brat document's events and entity chains.

Events are the ``E`` lines. Projects that mark events as plain spans are read too: a type of span
is an event's if such a span has a realis, or is in an After or Subevent relation, and so is
LitBank's ``EVENT``. Any other span that is no trigger is an entity mention.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from lowcoref.core.characters import event_at
from lowcoref.core.document import Document, Mention
from lowcoref.core.event import Event
from lowcoref.core.event_graph import RELATIONS, Link
from lowcoref.core.exceptions import LowcorefError, warn
from lowcoref.core.union_find import chained, connected
from lowcoref.io.brat.configuration import (
    CONFIGURATION,
    UNTYPED_EVENT,
    UNTYPED_MENTION,
    VISUAL,
    original_labels,
)
from lowcoref.io.brat.parser import Annotations, parse
from lowcoref.io.chains import with_distinct_chains
from lowcoref.io.format import ReadOptions
from lowcoref.io.limits import tokenise_within_limit
from lowcoref.io.link_types import COREFERENCE
from lowcoref.io.standoff import companion, locate, mention_of
from lowcoref.io.token_table import read_table, table_for
from lowcoref.storage.files import read_text


def files_of(path: Path) -> list[Path]:
    settings = (companion(path, name) for name in (CONFIGURATION, VISUAL))
    return [path, *filter(None, (_text_for(path), table_for(path, path.stem), *settings))]


def _text_for(path: Path) -> Path | None:
    return companion(path, f"{path.stem}.txt", f"{path.stem}.TXT")


def read_brat(path: Path, options: ReadOptions) -> Iterator[Document]:
    found = parse(path, options.encoding)
    labels = original_labels(path)
    found.types.update({name: labels[kind] for name, kind in found.types.items() if kind in labels})
    for values in found.attributes.values():
        if values.get("Realis") in labels:
            values["Realis"] = labels[values["Realis"]]
    quotes = list(found.quotes.values())
    document = _tokenised(path, options)
    spans = locate(document.text or "", quotes, path)
    marked = {
        name: mention_of(document, each, quote, path)
        for name, each, quote in zip(found.quotes, spans, quotes, strict=True)
    }
    triggers = _triggers(found)
    events = [event_at(_event(name, found), marked[trigger]) for name, trigger in triggers.items()]
    events.sort(key=lambda event: event.tokens)
    used = set(triggers.values())
    mentions = {
        name: replace(marked[name], attributes=_attributes(name, found))
        for name in found.quotes
        if name not in used
    }
    groups, links = _relations(found, triggers, set(mentions), path)
    if not groups:
        mentions, groups = _by_entity_labels(mentions)
    document = replace(
        document,
        events=tuple(events),
        event_clusters=chained([event.id for event in events], groups),
        after=tuple(links["after"]),
        subevent=tuple(links["subevent"]),
    )
    # A span that is marked twice stays in a chain rather than alone.
    parts = sorted(connected(list(mentions), groups), key=lambda part: len(part) == 1)
    yield with_distinct_chains(
        document, [[mentions[m] for m in part] for part in parts], path, options
    )


def _by_entity_labels(mentions: dict[str, Mention]) -> tuple[dict[str, Mention], list[list[str]]]:
    """LitBank marks a span twice: with its type, and with its entity, such as ``Mary-3``."""
    labels = {
        name: mention.attributes["type"]
        for name, mention in mentions.items()
        if re.fullmatch(r".+-\d+", mention.attributes.get("type", ""))
    }
    typed = {mention: name for name, mention in mentions.items() if name not in labels}
    if 2 * sum(mentions[name] in typed for name in labels) <= len(labels):
        return mentions, []
    entities: dict[str, list[str]] = {}
    for name, label in labels.items():
        entities.setdefault(label, []).append(typed.get(mentions[name], name))
    kept = {name: m for name, m in mentions.items() if name not in labels or m not in typed}
    return kept, list(entities.values())


def _tokenised(path: Path, options: ReadOptions) -> Document:
    if (text_file := _text_for(path)) is None:
        raise LowcorefError(f"has no text; put {path.stem}.txt beside it", path)
    text = read_text(text_file, options.encoding)
    if table := table_for(path, path.stem):
        return read_table(table, path.stem, text, options.encoding)[0]
    return tokenise_within_limit(text, path.stem, options.language, path)


def _realis(name: str, found: Annotations) -> str | None:
    values = found.attributes.get(name, {})
    return next((value for key, value in values.items() if key.lower() == "realis"), None)


def _event(name: str, found: Annotations) -> Event:
    kind = found.types[name]
    realis = _realis(name, found) or _realis(found.triggers.get(name, name), found)
    return Event(name, (), None if kind == UNTYPED_EVENT else kind, realis)


def _attributes(name: str, found: Annotations) -> dict[str, str]:
    kind = {} if found.types[name] == UNTYPED_MENTION else {"type": found.types[name]}
    return kind | found.attributes.get(name, {})


def _triggers(found: Annotations) -> dict[str, str]:
    """The span of each event."""
    taken = set(found.triggers.values())
    plain = [name for name in found.quotes if name not in taken]
    linked = {name for r in found.relations if r.type.lower() in RELATIONS for name in r.ids}
    kinds = {found.types[name] for name in plain if name in linked or _realis(name, found)}
    kinds.add("EVENT")
    return found.triggers | {name: name for name in plain if found.types[name] in kinds}


def _relations(
    found: Annotations, triggers: dict[str, str], mentions: set[str], path: Path
) -> tuple[list[list[str]], dict[str, list[Link]]]:
    """The groups that corefer, and the links of each kind. What is left is counted in a warning."""
    event_of = {span: event for event, span in reversed(triggers.items())}
    groups: list[list[str]] = []
    links: dict[str, list[Link]] = {kind: [] for kind in RELATIONS}
    unread = Counter({"event argument": found.arguments})
    for relation in found.relations:
        kind, ids = relation.type.lower(), [event_of.get(name, name) for name in relation.ids]
        of_events = all(name in triggers for name in ids)
        if kind in links and of_events and len(ids) == 2:
            links[kind].append((ids[0], ids[1]))
        elif COREFERENCE.fullmatch(kind) and (of_events or mentions.issuperset(ids)):
            groups.append(ids)
        else:
            unread[relation.type] += 1
    if +unread:
        listed = ", ".join(f"{count} {kind}" for kind, count in (+unread).items())
        warn(
            f"{path}: passed over {listed}; only After, Subevent, and Coreference among events or"
            " among entities are read"
        )
    return groups, links
