"""A trained event model: a learner for words alone and, if training had layers, one for those.

A model that has come to lean on parses does badly without them. So a document that lacks them goes
to a learner that never had them.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from lowcoref.core.document import Document
from lowcoref.core.progress import progress
from lowcoref.events.layers import layers_of, with_only
from lowcoref.events.learner import Learner, Scored, Settings
from lowcoref.events.recipe import check, recipe, released_recipe
from lowcoref.events.registry import Entry
from lowcoref.storage.archive import State


@dataclass(frozen=True)
class Model:
    settings: Settings
    plain: Learner
    layered: Learner | None
    layers: frozenset[str]
    """Those that any training document had."""
    required: frozenset[str]
    """Those that every training document with layers had."""
    recipe: State

    def lacking(self, document: Document) -> frozenset[str]:
        """The layers for want of which a document is resolved from its words."""
        present = layers_of(document) & self.layers
        return self.required - present if present else self.layers

    def score(self, document: Document) -> Scored:
        if self.layered is None or self.lacking(document):
            return self.plain.score(document.words_only())
        return self.layered.score(with_only(document, self.layers))

    def summary(self) -> State:
        return {
            "features": list(self.settings.groups),
            "window": self.settings.task.window,
            **(self.layered or self.plain).summary(),
            **({"without_layers": self.plain.summary()} if self.layered else {}),
        }

    def to_state(self) -> State:
        return {
            "plain": self.plain.to_state(),
            "layered": self.layered and self.layered.to_state(),
            "layers": sorted(self.layers),
            "required": sorted(self.required),
            "recipe": self.recipe,
        }

    @classmethod
    def from_state(cls, state: State, entry: Entry, settings: Settings) -> Model:
        def restored(part: State) -> Learner:
            learner = entry.make(settings)
            learner.restore(part)
            return learner

        own = entry.make(settings).recipe()
        saved = state.get("recipe") or released_recipe(settings, own)
        check(saved, settings, own)
        layered = None if state["layered"] is None else restored(state["layered"])
        layers, required = frozenset(state["layers"]), frozenset(state["required"])
        return cls(settings, restored(state["plain"]), layered, layers, required, saved)


def fit_model(
    entry: Entry, settings: Settings, train: Sequence[Document], dev: Sequence[Document]
) -> Model:
    def fitted(layers: frozenset[str], held_out: Sequence[Document]) -> Learner:
        learner = entry.make(settings)
        learner.fit(*([with_only(d, layers) for d in part] for part in (train, held_out)))
        return learner

    made = recipe(settings, entry.make(settings).recipe())
    found = [frozenset(layers) for layers in map(layers_of, train) if layers]
    if not found:
        return Model(settings, fitted(frozenset(), dev), None, frozenset(), frozenset(), made)
    layers, required = frozenset.union(*found), frozenset.intersection(*found)
    layered = fitted(layers, [document for document in dev if layers_of(document) >= required])
    if entry.features:
        progress("training again from words alone, for input that has no layers")
    return Model(settings, fitted(frozenset(), dev), layered, layers, required, made)
