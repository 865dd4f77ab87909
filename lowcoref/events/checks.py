"""Warnings that input lacks what a model reads. Each is given once for a whole corpus."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from lowcoref.core.document import Document
from lowcoref.core.exceptions import warn
from lowcoref.entities.annotator import Annotator
from lowcoref.events.layers import layers_of, spoken
from lowcoref.events.model import Model
from lowcoref.features.events.registry import GROUPS
from lowcoref.language.familiarity import Familiarity, warn_of_foreign


def warn_of_absent_layers(train: Sequence[Document], groups: Sequence[str], frames: bool) -> None:
    present = set().union(*map(layers_of, train), ["frames"] * frames)
    dropped = [
        name for name in groups if GROUPS[name].needs and present.isdisjoint(GROUPS[name].needs)
    ]
    if dropped:
        absent = spoken(layer for name in dropped for layer in GROUPS[name].needs)
        warn(
            f"the training documents have no {', '.join(absent)}, so these features drop out:"
            f" {', '.join(dropped)}; give --layers, or --words-only to do without"
        )


def warn_of_other_language(documents: Sequence[Document], annotator: Annotator) -> None:
    familiarity = Familiarity(annotator.vocabulary)
    foreign = [d.name for d in documents if familiarity.is_foreign(d.words)]
    warn_of_foreign(foreign, annotator.pack.code, "events")


class InputCheck:
    """Compares the documents to resolve with the counts of those that were trained on."""

    def __init__(self, model: Model, trained: Mapping[str, int], learner: str) -> None:
        self._model, self._trained, self._learner = model, trained, learner
        self._counts: Counter[str] = Counter()
        self._lacking: set[str] = set()

    def add(self, document: Document, clustered: bool) -> None:
        """``clustered`` says that its clusters were predicted, so that it may well have none."""
        self._counts["documents"] += 1
        if not document.events:
            return
        lacking = self._model.lacking(document)
        self._lacking |= lacking
        self._counts.update(
            with_events=1,
            lacking=bool(lacking),
            typed=any(event.type for event in document.events),
            clustered=clustered or any(len(cluster) > 1 for cluster in document.event_clusters),
            ordered=bool(document.after and document.semantics.temporal_links),
        )

    def warnings(self) -> Iterator[str]:
        counts, settings = self._counts, self._model.settings
        if not counts["with_events"]:
            if counts["documents"]:
                yield "the input marks no events, so there is nothing to link"
            return
        if self._learner == "oracle-temporal" and (not counts["ordered"] or not self._model.layers):
            yield "oracle-temporal needs gold After links, and --layers in training and resolving"
        elif counts["lacking"]:
            yield (
                f"the model was trained with {', '.join(spoken(self._lacking))}, which"
                f" {counts['lacking']} of {counts['with_events']} documents lack; those are"
                " resolved from their words alone (see --layers)"
            )
        if "type" in settings.groups and self._trained["typed_events"] and not counts["typed"]:
            yield "the model was trained with event types, and the input's events have none"
        learned_clusters = (
            settings.task.directed and settings.groups and self._trained["event_chains"]
        )
        if learned_clusters and not counts["clustered"]:
            yield (
                "the input has no event clusters, so each mention is taken as an event of its own;"
                " resolve it with a coreference model first"
            )
