"""Which layer holds the coreference, and its chains.

Projects keep it in a chain layer, in relations or link features between the spans of a layer, or
in a feature that names each span's entity. The tool leaves out of a file any layer that is empty.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from lowcoref.core.exceptions import LowcorefError, warn
from lowcoref.core.union_find import connected
from lowcoref.io.format import ReadOptions
from lowcoref.io.link_types import COREFERENCE, NEAR_COREFERENCE
from lowcoref.io.webanno.annotations import Relation, Span, relations_of, spans_of
from lowcoref.io.webanno.parser import Layer, Sheet

_OF_LINKS = re.compile("[ck]o_?ref|anaph|antec|identi", re.IGNORECASE)
_OF_MENTIONS = re.compile("[ck]o_?ref|mention|markable|referent|^entit", re.IGNORECASE)
_OF_ENTITIES = re.compile(r"(?!.*type)(co_?ref|chain|cluster|entity_?id).*", re.IGNORECASE)
_ON_EVERY_TOKEN = ("POS", "Token", "Lemma")


def coreference_layer(sheet: Sheet, options: ReadOptions) -> Layer | None:
    """The layer that the user named, or else the one that its kind, name or labels point to."""
    if (wanted := options.level) is not None:
        for layer in sheet.layers:
            if wanted.lower() in (layer.name.lower(), layer.type.lower()):
                return layer
        warn(f"{sheet.path}: has no layer {wanted!r}, so no chains; it has {_names(sheet.layers)}")
        return None
    chains = [layer for layer in sheet.layers if layer.kind == "CH"]
    links = [layer for layer in sheet.layers if layer.kind == "RL" and layer.name != "Dependency"]
    likely = [layer for layer in links if _links_mentions(layer, sheet)]
    named = [layer for layer in chains if _OF_LINKS.search(layer.name)]
    spans = [layer for layer in sheet.layers if layer.kind == "SP"]
    mentions = [layer for layer in spans if _OF_MENTIONS.search(layer.name)]
    entities = [layer for layer in spans if _entity_feature(layer, options) in layer.columns]
    found = [*named, *likely] or chains or mentions or entities
    if len(found) > 1:
        found = [layer for layer in found if _is_used(layer, sheet)] or found[:1]
    if len(found) > 1:
        message = f"the layers {_names(found)} may all hold coreference; choose one with --level"
        raise LowcorefError(message, sheet.path)
    if links and (not found or found[0].kind == "SP"):
        warn(f"{sheet.path}: passed over {_names(links)}; if it holds coreference, give --level")
    return found[0] if found else None


def _entity_feature(layer: Layer, options: ReadOptions) -> str | None:
    return options.chain_attribute or next(filter(_OF_ENTITIES.fullmatch, layer.columns), None)


def _names(layers: Sequence[Layer]) -> str:
    return ", ".join(layer.name for layer in layers) or "none"


def _is_used(layer: Layer, sheet: Sheet) -> bool:
    return any(unit.cells[at] != "_" for at in layer.columns.values() for unit in sheet.units)


def _links_mentions(layer: Layer, sheet: Sheet) -> bool:
    labels = (label for each in relations_of(layer, sheet) for label in each.features.values())
    return bool(_OF_LINKS.search(layer.name)) or any(map(COREFERENCE.fullmatch, labels))


def mention_layer(layer: Layer, sheet: Sheet) -> Layer:
    """The layer whose spans are the mentions."""
    if layer.kind != "RL":
        return layer
    base = list(layer.columns)[-1].removeprefix("BT_")
    if found := next((each for each in sheet.layers if each.type == base), None):
        return found
    if base.rpartition(".")[2] in _ON_EVERY_TOKEN:
        return Layer("SP", base, {"": 0})
    raise LowcorefError(f"{layer.name} links spans of {base}, which the header lacks", sheet.path)


def chains_of(layer: Layer, sheet: Sheet, options: ReadOptions) -> list[list[Span]]:
    base = mention_layer(layer, sheet)
    spans = spans_of(base, sheet)
    feature = options.chain_attribute
    if feature is not None and feature not in base.columns:
        message = f"{base.name} has no feature {feature!r}; it has {', '.join(base.columns)}"
        raise LowcorefError(message, sheet.path)
    if layer.kind == "SP":
        feature = _entity_feature(base, options)
    entities: dict[str, list[int]] = {}
    for at, span in enumerate(spans):
        name = span.number.partition("-")[0] if layer.kind == "CH" else ""
        if name := name or span.features.pop(feature or "", ""):
            entities.setdefault(name, []).append(at)
    groups = [*entities.values(), *_linked(layer, spans, sheet, options)]
    if layer.kind == "SP" and not groups and not feature:
        _warn_of_shared_values(layer, spans, sheet)
    parts = connected(range(len(spans)), groups)
    smallest = 2 if base.name in _ON_EVERY_TOKEN else 1
    return [[spans[at] for at in part] for part in parts if len(part) >= smallest]


def _warn_of_shared_values(layer: Layer, spans: list[Span], sheet: Sheet) -> None:
    """Nothing links these spans, unless a feature with a name of its own holds their entities."""
    values = Counter(item for span in spans for item in span.features.items())
    if shared := sorted({name for (name, _), count in values.items() if name and count > 1}):
        warn(
            f"{sheet.path}: each span of {layer.name} is read as a singleton; if"
            f" {' or '.join(shared)} names its entity, give --chain-attribute"
        )


def _linked(
    layer: Layer, spans: list[Span], sheet: Sheet, options: ReadOptions
) -> Iterator[list[int]]:
    """The pairs of spans that corefer. Links of other kinds are counted in a warning."""
    places: dict[tuple[str, str], int] = {}
    for at, span in enumerate(spans):
        for unit in span.units:
            places.setdefault((unit.cells[0], "0"), at)
            places[unit.cells[0], span.number] = at
    links = list(relations_of(layer, sheet)) if layer.kind == "RL" else []
    for span in spans if layer.kind == "SP" else ():
        here, line = (span.units[0].cells[0], span.number), span.units[0].line
        links += [Relation(here, (to, n or "0"), {"": role}, line) for role, (to, n) in span.slots]
    # In a layer for any relation, such as INCEpTION's own, only a label says what a link means.
    labelled = any(COREFERENCE.fullmatch(v) for link in links for v in link.features.values())
    by_label = layer.kind == "RL" and not _OF_LINKS.search(layer.name)
    by_label &= labelled and (options.level is None or layer.name == "Relation")
    passed: Counter[str] = Counter()
    for link in links:
        labels = link.features.values()
        if any(map(NEAR_COREFERENCE.search, labels)) or (
            by_label and not any(map(COREFERENCE.fullmatch, labels))
        ):
            passed["/".join(labels) or "unlabelled"] += 1
        elif missing := [end[0] for end in (link.source, link.target) if end not in places]:
            message = f"a link of {layer.name} ends at {missing[0]}, where there is no such span"
            raise LowcorefError(message, sheet.path, link.line)
        else:
            yield [places[link.source], places[link.target]]
    if passed:
        listed = ", ".join(f"{count} {label}" for label, count in passed.items())
        warn(f"{sheet.path}: passed over links that are not coreference: {listed}")
