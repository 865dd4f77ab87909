"""What an event resolver has learned: a trigger finder and a model for each task, run in turn."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from lowcoref.core.document import Document, read_as
from lowcoref.core.event import EventLink
from lowcoref.core.event_graph import check_events
from lowcoref.core.exceptions import warn
from lowcoref.events.checks import InputCheck, warn_of_other_language
from lowcoref.events.learner import Scored
from lowcoref.events.model import Model
from lowcoref.events.task import Task
from lowcoref.events.triggers.finder import TriggerFinder
from lowcoref.features.events.lexicon import Lexicon
from lowcoref.features.events.table import in_text_order
from lowcoref.storage.archive import State


@dataclass(frozen=True, eq=False)
class Step:
    """One task's scores for one document, as the tasks before it left that document."""

    task: Task
    document: Document
    scored: Scored

    def resolved(self) -> Document:
        """The document with the chosen arcs as its labels, and each directed link's reason."""
        scored, relation = self.scored, self.task.relation
        arcs, chosen = scored.arcs, scored.chosen
        links = [link for link in self.document.event_links or () if link.relation != relation]
        if relation and len(chosen):
            ids = [event.id for event in in_text_order(self.document)]
            made = [
                EventLink(
                    relation,
                    ids[arcs.parent[arc]],
                    ids[arcs.child[arc]],
                    float(scored.scores[arc]),
                    reason,
                )
                for arc, reason in zip(
                    chosen, (scored.grounds or scored.reasons)(chosen), strict=True
                )
            ]
            place = {name: k for k, name in enumerate(ids)}
            links += sorted(made, key=lambda link: (place[link.first], place[link.second]))
        return replace(self.task.resolved(self.document, arcs, chosen), event_links=tuple(links))


@dataclass(frozen=True, eq=False)
class Pipeline:
    lexicon: Lexicon
    word_lists: State
    """Their part of the recipe."""
    finder: TriggerFinder | None
    models: Mapping[str, Model]
    """By task, in the order in which they run."""

    def run(
        self,
        documents: Sequence[Document],
        tasks: Collection[str],
        checks: Mapping[str, InputCheck],
    ) -> Iterator[tuple[Document, list[Step]]]:
        """Each document with the labels of these tasks predicted, and the steps that led there."""
        linking = [name for name in self.models if name in tasks]
        unmarked = self._unmarked(documents, always=not linking)
        found = dict(
            zip(unmarked, self._with_triggers([documents[k] for k in unmarked]), strict=True)
        )
        for number, given in enumerate(documents):
            document, steps = check_events(found.get(number, given)), []
            for name in linking:
                model = self.models[name]
                if document.events or number not in found:
                    checks[name].add(document, clustered="coreference" in linking)
                step = Step(model.settings.task, document, model.score(document))
                document = step.resolved()
                steps.append(step)
            yield document, steps
        for message in dict.fromkeys(m for name in linking for m in checks[name].warnings()):
            warn(message)

    def _unmarked(self, documents: Sequence[Document], always: bool) -> list[int]:
        """The documents whose triggers are to be found.

        Among annotated documents, one that marks no event has none, unless it is raw text.
        """
        if self.finder is None:
            return []
        if always or not any(document.events for document in documents):
            return list(range(len(documents)))
        return [k for k, d in enumerate(documents) if read_as(d, "text")]

    def _with_triggers(self, documents: Sequence[Document]) -> list[Document]:
        if self.finder is None:
            return []
        warn_of_other_language(documents, self.finder.annotator)
        bare = [
            replace(d, event_clusters=(), after=(), subevent=(), event_links=()) for d in documents
        ]
        return self.finder.find(bare)
