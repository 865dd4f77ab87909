"""Which automatic layers documents have. A model sees only those that it was trained with."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import replace

from lowcoref.core.document import Document, Layers
from lowcoref.core.event import Semantics

_TOKEN_LAYERS = ("lemmas", "tags", "heads")
_SEMANTIC_LAYERS = ("frames", "factuality", "roles", "times", "temporal_links")
_SPOKEN = {"heads": "dependencies", "roles": "semantic roles", "times": "time expressions"}


def layers_of(document: Document) -> set[str]:
    return {name for name in _TOKEN_LAYERS if getattr(document.layers, name) is not None} | {
        name for name in _SEMANTIC_LAYERS if getattr(document.semantics, name) is not None
    }


def with_only(document: Document, names: Collection[str]) -> Document:
    layers = {name: getattr(document.layers, name) for name in _TOKEN_LAYERS if name in names}
    if "heads" in names:
        layers["relations"] = document.layers.relations
    semantics = {n: getattr(document.semantics, n) for n in _SEMANTIC_LAYERS if n in names}
    return replace(document, layers=Layers(**layers), semantics=Semantics(**semantics))


def spoken(names: Iterable[str]) -> list[str]:
    """The names as a user knows them, in a fixed order."""
    wanted = set(names)
    known = (*_TOKEN_LAYERS, *_SEMANTIC_LAYERS)
    return [_SPOKEN.get(name, name.replace("_", " ")) for name in known if name in wanted]
