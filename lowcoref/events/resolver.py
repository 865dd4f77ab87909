"""The event resolver: the public face of training, prediction and the model file."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Self

from lowcoref.core.document import Corpus, Document, as_corpus
from lowcoref.core.event_graph import check_events, drop_impossible_links
from lowcoref.core.exceptions import LowcorefError, choose, warn
from lowcoref.entities.base import BaseResolver, Documents
from lowcoref.events.checks import InputCheck, warn_of_absent_layers
from lowcoref.events.explanation import COLUMNS, explanation
from lowcoref.events.layers import spoken
from lowcoref.events.learner import Scored, Settings
from lowcoref.events.model import Model, fit_model
from lowcoref.events.registry import DEFAULT_LEARNER, learners_for
from lowcoref.events.task import TASKS
from lowcoref.features.events.lexicon import Lexicon, induce_lexicon
from lowcoref.features.events.registry import expand
from lowcoref.storage.archive import State
from lowcoref.storage.files import PathLike

if TYPE_CHECKING:
    import pandas as pd


class EventResolver(BaseResolver[Model]):
    """Links the event mentions that documents mark: into clusters, sequences or hierarchies.

    Parameters
    ----------
    task : {"coreference", "sequencing", "subevent"}
        The last two take the input's event clusters as given.
    learner : str, optional
        ``boosted`` (the default) or ``paper``, which is also named ``latent-tree`` for coreference
        and ``latent-graph`` for the other tasks. The baselines are ``singletons``, ``matching`` and
        ``same-lemma`` for coreference; ``adjacent`` and ``reversed`` for either directed task;
        ``oracle-temporal`` for sequencing; and ``nearest-earlier`` for subevents.
    language : str, optional
        A code such as ``en`` or ``prs``, for lemmas and the thesaurus. With none, English and
        Persian are recognised, and any other language is learned from its words alone.
    features : str or list of str, optional
        Sets (``paper``, ``extended``) and groups. ``-name`` leaves one out. The default is
        ``extended`` for ``boosted``, and ``paper`` for the paper's learner.
    frames : str, Path or dict, optional
        A frame lexicon: FrameNet's ``luIndex.xml``, a file of ``lemma<TAB>frame`` lines, or the
        frames of each lemma.
    words_only : bool
        Ignore the input's lemmas, tags, parses, frames, roles and temporal links.
    seed : int or None
        Fixes every random choice. None draws one, which `info` gives.

    Examples
    --------
    >>> train, dev = lowcoref.events.prepare("ecbplus", "ECB+_LREC2014/")
    >>> resolver = lowcoref.events.EventResolver("coreference").fit(train)
    >>> lowcoref.events.score(dev, resolver.predict(dev)).mean
    """

    _KIND = "events"

    def __init__(
        self,
        task: str = "coreference",
        learner: str | None = None,
        language: str | None = None,
        features: str | Iterable[str] | None = None,
        *,
        frames: PathLike | Mapping[str, str | Sequence[str]] | None = None,
        words_only: bool = False,
        seed: int | None = 0,
    ) -> None:
        given = {"task": task, "learner": learner, "language": language, "features": features}
        super().__init__(**given, frames=frames, words_only=words_only, seed=seed)
        self._task = choose(TASKS, task, "task")
        self._name = DEFAULT_LEARNER if learner is None else learner
        self._entry = choose(learners_for(self._task), self._name, f"{task} learner")
        self._features_given = features is not None
        groups = expand(features, self._task.directed, self._entry.features or "paper")
        self._groups = groups if self._entry.features else ()
        self._language, self._frames = language and str(language).lower(), frames
        self._words_only = words_only

    def fit(
        self, corpus: Documents, dev: Documents | None = None, *, unlabelled: Documents = ()
    ) -> Self:
        """Learn from documents whose events have the task's labels.

        Parameters
        ----------
        corpus : Corpus
            Links that lie inside a cluster or close a cycle are dropped, with a counted warning.
        dev : Corpus, optional
            More documents on which to choose the threshold, beside folds of ``corpus``. No weight
            is learned from them.
        unlabelled : Corpus, optional
            More text from which to induce script clusters.
        """
        from lowcoref.storage.provenance import provenance

        if self._features_given and not self._entry.features:
            warn(f"the learner {self._name} is a rule, and does not use the option 'features'")
        corpus, unlabelled = as_corpus(corpus), as_corpus(unlabelled)
        if not any(document.events for document in corpus):
            raise LowcorefError(
                "the training documents mark no events; event mentions must be given"
            )
        train, held_out = self._usable(corpus), self._usable(as_corpus(dev or ()))
        if self._entry.features and not any(map(self._task.link_count, train)):
            labels = f"{self._task.relation} links" if self._task.directed else "event clusters"
            raise LowcorefError(
                f"the training documents have no {labels} to learn {self._task.name} from"
            )
        frames = self._frame_lexicon()
        if not self._words_only:
            warn_of_absent_layers(train, self._groups, bool(frames))
        if unlabelled and "script" not in self._groups:
            warn("unlabelled text is for the feature group 'script', which this model does not use")
        lexicon = induce_lexicon(train, list(unlabelled), self._language, frames, self._groups)
        settings = Settings(self._task, self._groups, lexicon, self._seed)
        self._model = fit_model(self._entry, settings, train, held_out)
        self._provenance = provenance(corpus)
        self._provenance["training_data"] |= {
            "typed_events": sum(bool(e.type) for document in corpus for e in document.events),
            "unlabelled_tokens": sum(len(document.words) for document in unlabelled),
        }
        return self

    def predict(self, corpus: Documents) -> Corpus:
        """The same documents, with the task's labels predicted in place of their own."""
        return Corpus(self._predictions(as_corpus(corpus)))

    def explain(self, corpus: Documents, *, runners_up: int = 2) -> pd.DataFrame:
        """A row for each arc chosen and each runner-up, under the later of its two mentions.

        A row reads "``event`` is ``relation`` ``antecedent``". An arc can be ``chosen`` only if its
        ``score`` is above ``root_score``. The ``reason`` is the features that weighed most, where
        ``.a`` is the antecedent and ``.b`` the event.
        """
        import pandas as pd

        rows = [
            row
            for document, scored in self._scored(as_corpus(corpus))
            for row in explanation(self._task, document, scored, runners_up)
        ]
        types = {"score": float, "root_score": float, "chosen": bool}
        return pd.DataFrame(rows, columns=COLUMNS).astype(types)

    def _summary(self) -> State:
        model = self._fitted
        lexicon = model.settings.lexicon
        return {
            "task": self._task.name,
            "language": self._language or lexicon.dictionary,
            "learner": self._name,
            "features": list(self._groups),
            "layers": spoken(model.layers),
            "seed": self._seed,
            "window": self._task.window,
            "lemmatiser": lexicon.dictionary,
            "thesaurus": lexicon.thesaurus is not None,
            "frame_lemmas": len(lexicon.frames),
            "script_clusters": len(set(lexicon.scripts.values())),
            **(model.layered or model.plain).summary(),
            **({"without_layers": model.plain.summary()} if model.layered else {}),
        }

    def _to_state(self) -> State:
        return {
            "task": self._task.name,
            "learner": self._name,
            "language": self._language,
            "features": self._groups,
            "words_only": self._words_only,
            "seed": self._seed,
            "provenance": self._provenance,
            "lexicon": self._fitted.settings.lexicon.to_state(),
            "model": self._fitted.to_state(),
        }

    def __repr__(self) -> str:
        return self._described(f"task {self._task.name}, learner {self._name}")

    @classmethod
    def _from_state(cls, state: State) -> Self:
        lexicon = Lexicon.from_state(state["lexicon"])
        made = cls(
            *(state["task"], state["learner"], state["language"], state["features"] or None),
            frames=lexicon.frames,
            words_only=state["words_only"],
            seed=state["seed"],
        )
        settings = Settings(made._task, made._groups, lexicon, made._seed)
        made._model = Model.from_state(state["model"], made._entry, settings)
        made._provenance = state["provenance"]
        return made

    def _usable(self, corpus: Corpus) -> list[Document]:
        sound = drop_impossible_links(corpus, [self._task.relation] if self._task.relation else [])
        return [d.words_only() if self._words_only else d for d in sound if len(d.events) > 1]

    def _frame_lexicon(self) -> Mapping[str, Sequence[str]]:
        from lowcoref.io.frames import read_frame_lexicon

        if isinstance(self._frames, str | os.PathLike):
            return read_frame_lexicon(self._frames)
        given = (self._frames or {}).items()
        return {lemma: [names] if isinstance(names, str) else [*names] for lemma, names in given}

    def _predictions(self, documents: Iterable[Document]) -> Iterator[Document]:
        for document, scored in self._scored(documents):
            yield self._task.resolved(document, scored.arcs, scored.chosen)

    def _scored(self, documents: Iterable[Document]) -> Iterator[tuple[Document, Scored]]:
        model = self._fitted
        check = InputCheck(model, self._provenance["training_data"], self._name)
        for document in map(check_events, documents):
            check.add(document)
            yield document, model.score(document)
        check.report()
