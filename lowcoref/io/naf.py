"""NAF, the NewsReader annotation format, read as layers for another file's documents.

Its terms give lemmas and tags, and its other layers dependencies, names, semantic roles, frames,
factuality, times and temporal links. Its coreference and causal layers are never read: they are
answers to the tasks.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import Any

from lowcoref.core.document import Document, Layers
from lowcoref.core.event import Role, Semantics, TemporalLink
from lowcoref.core.exceptions import LowcorefError
from lowcoref.io.xml import parse_xml


@dataclass(frozen=True)
class _Naf:
    root: Any
    path: Path
    size: int
    tokens: dict[str, list[int]]
    """The tokens of each word, term, predicate and time, by its id."""

    def at(self, name: str | None, element: Any) -> list[int]:
        if name not in self.tokens:
            raise LowcorefError(
                f"<{element.tag}> names the unknown id {name!r}", self.path, element.sourceline
            )
        return self.tokens[name]

    def span(self, element: Any) -> list[int]:
        targets = (target for span in element.iterchildren("span") for target in span)
        return [t for e in targets if e.tag == "target" for t in self.at(e.get("id"), element)]

    def column(self, layer: str, values: Iterable[tuple[list[int], str]]) -> tuple[str, ...] | None:
        if self.root.find(layer) is None:
            return None
        column = [""] * self.size
        for tokens, value in values:
            for token in tokens:
                column[token] = column[token] or value
        return tuple(column)


def read_naf(path: Path, content: bytes) -> tuple[Document, list[str]]:
    """A document with the file's layers, and the id of each token."""
    root = parse_xml(path, content)
    if root.tag not in ("NAF", "KAF"):
        raise LowcorefError(f"is not NAF: its root is <{root.tag}>", path)
    forms = root.findall("text/wf")
    ids = [form.get("id") or form.get("wid", "") for form in forms]
    naf = _Naf(root, path, len(forms), {name: [i] for i, name in enumerate(ids)})
    for kind in ("terms/term", "srl/predicate", "timeExpressions/timex3", "coreferences/coref"):
        for element in root.iterfind(kind):
            # A link to a whole chain of events would carry the chain with it, so it has no tokens.
            span = [] if element.tag == "coref" else naf.span(element)
            naf.tokens[element.get("id") or element.get("tid")] = span
    groups = groupby(forms, key=lambda form: form.get("sent"))
    document = Document.from_sentences([(form.text or "") for form in group] for _, group in groups)
    return replace(document, layers=_layers(naf), semantics=_semantics(naf)), ids


def _layers(naf: _Naf) -> Layers:
    terms = [(naf.span(term), term) for term in naf.root.iterfind("terms/term")]
    arcs = [
        (naf.at(dep.get("to"), dep), naf.at(dep.get("from"), dep), dep.get("rfunc", ""))
        for dep in naf.root.iterfind("deps/dep")
    ]
    heads = {token: head[0] for tokens, head, _ in reversed(arcs) if head for token in tokens}
    names = [
        ([token], f"{'I' if i else 'B'}-{entity.get('type', 'MISC')}")
        for entity in naf.root.iterfind("entities/entity")
        for references in entity.iterfind("references")
        for i, token in enumerate(naf.span(references))
    ]
    return Layers(
        lemmas=naf.column("terms", ((span, term.get("lemma", "")) for span, term in terms)),
        tags=naf.column("terms", ((span, _tag(term)) for span, term in terms)),
        heads=tuple(heads.get(token, -1) for token in range(naf.size)) if arcs else None,
        relations=naf.column("deps/dep", ((tokens, label) for tokens, _, label in arcs)),
        names=naf.column("entities", [*names, (list(range(naf.size)), "O")]),
    )


def _tag(term: Any) -> str:
    """English pipelines put the full tag in ``morphofeat``; others put features there."""
    detail: str = term.get("morphofeat", "")
    return detail if detail and "=" not in detail else str(term.get("pos", ""))


def _semantics(naf: _Naf) -> Semantics:
    predicates = [(naf.span(p), p) for p in naf.root.iterfind("srl/predicate")]
    roles = [
        Role(tokens[0], role.get("semRole", ""), min(span), max(span))
        for tokens, predicate in predicates
        for role in predicate.iterfind("role")
        if tokens and (span := naf.span(role))
    ]
    times = [naf.span(time) for time in naf.root.iterfind("timeExpressions/timex3")]
    # The time of writing has no tokens, and so has no links here.
    links = [
        TemporalLink(source[0], target[0], link.get("relType", ""))
        for link in naf.root.iterfind("temporalRelations/tlink")
        if (source := naf.tokens.get(link.get("from")))
        and (target := naf.tokens.get(link.get("to")))
    ]
    facts = ((naf.span(f), _factuality(f)) for f in naf.root.iterfind("factualities/factuality"))
    layers = {element.tag for element in naf.root}
    return Semantics(
        frames=naf.column("srl", ((tokens, _frame(p)) for tokens, p in predicates)),
        factuality=naf.column("factualities", facts),
        roles=tuple(roles) if "srl" in layers else None,
        times=tuple((min(t), max(t)) for t in times if t) if "timeExpressions" in layers else None,
        temporal_links=tuple(links) if "temporalRelations" in layers else None,
    )


def _frame(predicate: Any) -> str:
    """The best frame. ``FrameNet+`` marks one that the word's senses support, and ``-`` not."""
    references = predicate.findall("externalReferences/externalRef")
    for resource in ("framenet+", "framenet", "framenet-"):
        for reference in references:
            if reference.get("resource", "").lower() == resource:
                return str(reference.get("reference", ""))
    return ""


def _factuality(factuality: Any) -> str:
    values = {v.get("resource", "").lower(): v.get("value") for v in factuality.iterfind("factVal")}
    return str(values.get("factbank") or next(iter(values.values()), None) or "")
