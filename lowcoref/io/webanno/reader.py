"""TSV files and exported projects as documents, with their tags, lemmas, trees and names."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from lowcoref.core.characters import mention_at
from lowcoref.core.document import Document, Layers, Mention, Source
from lowcoref.core.exceptions import LowcorefError, warn
from lowcoref.io.chains import with_distinct_chains
from lowcoref.io.format import ReadOptions, name_from
from lowcoref.io.limits import tokenise_within_limit
from lowcoref.io.lines import numbered_lines
from lowcoref.io.webanno import ZIP, project
from lowcoref.io.webanno.annotations import relations_of, spans_of
from lowcoref.io.webanno.coreference import chains_of, coreference_layer, mention_layer
from lowcoref.io.webanno.parser import Layer, Sheet, parse
from lowcoref.storage.files import read_start

ATTRIBUTES = {"referenceRelation": "relation", "referenceType": "type"}
_READ = {
    "POS": ("PosValue", "coarseValue"),
    "Lemma": ("value",),
    "MorphologicalFeatures": ("value",),
    "NamedEntity": ("value",),
    "Dependency": ("DependencyType", "flavor"),
}


def read_webanno(path: Path, options: ReadOptions) -> Iterator[Document | LowcorefError]:
    if not read_start(path).startswith(ZIP):
        name = project.document_of(path) or name_from(path)
        yield _document(name, numbered_lines(path, options.encoding), path, path, options)
        return
    for member in project.members(path, options.annotator):
        try:
            if isinstance(member, LowcorefError):
                raise member
            name, place, lines = member
            yield _document(name, enumerate(lines, 1), place, path, options)
        except LowcorefError as error:
            yield error


def _document(
    name: str, lines: Iterable[tuple[int, str]], place: Path, path: Path, options: ReadOptions
) -> Document:
    sheet = parse(lines, place)
    text = "".join(sheet.pieces)
    offsets = tuple((unit.start, unit.end) for unit in sheet.units if not unit.is_part)
    layer = coreference_layer(sheet, options)
    own = [layer, mention_layer(layer, sheet)] if layer else []
    unread = [name for each in sheet.layers if each not in own for name in _unread(each, sheet)]
    document = Document(
        name,
        tuple(text[start:end] for start, end in offsets),
        tuple(sheet.sentence_starts),
        layers=_layers(sheet, own, len(offsets)),
        text=text,
        offsets=offsets,
        source=Source(path, "webanno", unread),
    )
    document = replace(document, cut_from_text=_is_our_cut(document, place, options))
    chains: list[list[Mention]] = []
    for chain in chains_of(layer, sheet, options) if layer else ():
        chains.append([])
        for span in chain:
            first, last = span.units[0], span.units[-1]
            if mention := mention_at(document, [(first.start, last.end)]):
                features = {ATTRIBUTES.get(k, k): v for k, v in span.features.items() if k}
                chains[-1].append(replace(mention, attributes=features))
            else:
                warn(f"{place}, line {first.line}: a mention has no text, and is left out")
    # A span that is marked twice stays in a chain rather than alone.
    chains.sort(key=lambda chain: len(chain) == 1)
    return with_distinct_chains(document, chains, place, options)


def _unread(layer: Layer, sheet: Sheet) -> list[str]:
    """What a layer holds that the document lacks, for a writer to name."""
    if layer.name not in _READ:
        return [layer.name]
    values = {
        name: "".join(unit.cells[at] for unit in sheet.units)
        for name, at in layer.columns.items()
        if not name.startswith("BT_")
    }
    used = [name for name, cells in values.items() if cells.strip("_*|[]0123456789 ")]
    lost = [name for name in used if name not in _READ[layer.name]]
    lost += ["PosValue"] * ({"PosValue", "coarseValue"} <= set(used))
    lost += ["enhanced"] * ("enhanced" in values.get("flavor", ""))
    return [f"{layer.name}.{name}" for name in lost]


def _is_our_cut(document: Document, path: Path, options: ReadOptions) -> bool:
    """Whether the file is raw text that lowcoref cut, which a model may then cut in its own way."""
    touching = any(a[1] == b[0] for a, b in pairwise(document.offsets or ()))
    if document.layers != Layers() or not touching:
        return False
    ours = tokenise_within_limit(document.text or "", "", options.language, path)
    return ours.offsets == document.offsets


def _layers(sheet: Sheet, own: list[Layer], size: int) -> Layers:
    found = {layer.name: layer for layer in sheet.layers}

    def column(name: str, feature: str) -> tuple[str, ...] | None:
        values = [""] * size
        for span in reversed(spans_of(found[name], sheet, (feature,)) if name in found else ()):
            for unit in span.units:
                if not unit.is_part:
                    values[unit.token] = span.features.get(feature, "")
        return tuple(values) if any(values) else None

    # Names that are the mentions themselves would give the annotation away.
    names = found.get("NamedEntity")
    return Layers(
        column("Lemma", "value"),
        column("POS", "coarseValue") or column("POS", "PosValue"),
        column("MorphologicalFeatures", "value"),
        *(_tree(found["Dependency"], sheet, size) if "Dependency" in found else (None, None)),
        names=_names(names, sheet, size) if names and names not in own else None,
    )


def _tree(
    layer: Layer, sheet: Sheet, size: int
) -> tuple[tuple[int, ...] | None, tuple[str, ...] | None]:
    """The heads and relations of the basic tree. A root is written as its own head."""
    tokens = {unit.cells[0]: unit.token for unit in sheet.units}
    arcs: dict[int, tuple[int, str]] = {}
    for arc in relations_of(layer, sheet):
        if arc.source[0] not in tokens:
            raise LowcorefError(f"the head {arc.source[0]!r} is no token", sheet.path, arc.line)
        if arc.features.get("flavor") != "enhanced":
            head, token = tokens[arc.source[0]], tokens[arc.target[0]]
            label = arc.features.get("DependencyType", "")
            arcs.setdefault(token, (-1 if head == token else head, label))
    if not arcs:
        return None, None
    heads, relations = zip(*(arcs.get(token, (-1, "")) for token in range(size)), strict=True)
    return heads, relations if any(relations) else None


def _names(layer: Layer, sheet: Sheet, size: int) -> tuple[str, ...] | None:
    """Where names overlap, the longest wins."""
    tags = ["O"] * size
    spans = spans_of(layer, sheet)
    for span in sorted(spans, key=lambda span: span.units[0].token - span.units[-1].token):
        first, stop = span.units[0].token, span.units[-1].token + 1
        if set(tags[first:stop]) == {"O"}:
            kind = span.features.get("value", "MISC")
            tags[first:stop] = [f"B-{kind}", *[f"I-{kind}"] * (stop - first - 1)]
    return tuple(tags) if spans else None
