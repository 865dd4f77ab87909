"""The event resolver: the public face of training, prediction and the model file."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Self

from lowcoref.core.document import Corpus, Document, Documents, as_corpus
from lowcoref.core.exceptions import LowcorefError, UsageError
from lowcoref.core.unannotated import annotated_part
from lowcoref.entities.base import BaseResolver, Parameter
from lowcoref.events.checks import InputCheck
from lowcoref.events.explanation import COLUMNS, explanation
from lowcoref.events.layers import spoken
from lowcoref.events.model import Model
from lowcoref.events.pipeline import Pipeline, Step
from lowcoref.events.plan import Features, Frames, Plan
from lowcoref.events.recipe import checked_word_lists
from lowcoref.events.task import ALL, TASKS, TRIGGERS, task_names
from lowcoref.events.triggers.finder import TriggerFinder
from lowcoref.features.events.lexicon import Lexicon
from lowcoref.language.tokeniser.tokenise import tokenise
from lowcoref.storage.archive import State
from lowcoref.storage.files import PathLike

if TYPE_CHECKING:
    import pandas as pd


class EventResolver(BaseResolver[Pipeline]):
    """Finds the triggers of events, and links them into clusters, sequences and hierarchies.

    Parameters
    ----------
    task : {"coreference", "sequencing", "subevent", "triggers", "all"}, or several
        ``all`` is every task for which the training corpus has labels. Without coreference,
        ``sequencing`` and ``subevent`` take the input's event clusters as given.
    learner : str, optional
        ``boosted`` (the default) or ``paper``, which is also named ``latent-tree`` for coreference
        and ``latent-graph`` for the other tasks. The baselines are ``singletons``, ``matching`` and
        ``same-lemma`` for coreference; ``adjacent`` and ``reversed`` for either directed task;
        ``oracle-temporal`` for sequencing; and ``nearest-earlier`` for subevents.
    language : str, optional
        A code such as ``en`` or ``prs``, for lemmas and the thesaurus. With none, English and
        Persian are recognised, and any other language is learned from its words alone.
    features : str, list of str or dict, optional
        Sets (``paper``, ``extended``) and groups. ``-name`` leaves one out. The default is
        ``extended`` for ``boosted``, and ``paper`` for the paper's learner. A dict has a choice for
        each task.
    frames : str, Path or dict, optional
        A frame lexicon: FrameNet's ``luIndex.xml``, a file of ``lemma<TAB>frame`` lines, or the
        frames of each lemma.
    sentences : {"auto", "marked", "all"}
        Which training sentences were annotated for triggers: those that mark an event, or all.
        ``auto`` judges by how many usual triggers the unmarked ones hold.
    encoder : str or Path, optional
        A pretrained encoder that `transformers` loads, by name or folder, as frozen evidence for
        triggers and, in the feature group ``encoder``, for links. It needs ``lowcoref[encoder]``.
    words_only : bool
        Ignore the input's lemmas, tags, parses, frames, roles and temporal links.
    seed : int or None
        Fixes every random choice. None draws one, which `info` gives.

    Examples
    --------
    >>> train, dev = lowcoref.events.prepare("ecbplus", "ECB+_LREC2014/")
    >>> resolver = lowcoref.events.EventResolver("coreference").fit(train)
    >>> lowcoref.events.score(dev, resolver.predict(dev)).mean
    >>> resolver.resolve("A quake struck on Monday. The earthquake killed ten people.")
    """

    _KIND = "events"

    task = Parameter()
    frames = Parameter()
    sentences = Parameter()

    def __init__(
        self,
        task: str | Iterable[str] = "coreference",
        learner: str | None = None,
        language: str | None = None,
        features: Features | Mapping[str, Features] = None,
        *,
        frames: Frames = None,
        sentences: str = "auto",
        encoder: PathLike | None = None,
        words_only: bool = False,
        seed: int | None = 0,
    ) -> None:
        given = {"task": task, "learner": learner, "language": language, "features": features}
        options = {"frames": frames, "sentences": sentences, "words_only": words_only}
        super().__init__(**given, **options, encoder=encoder, seed=seed)
        self._plan = Plan.of(
            task, learner, language, features, frames, sentences, encoder, words_only, self._seed
        )

    def fit(
        self,
        corpus: Documents | Mapping[str, Documents],
        dev: Documents | None = None,
        *,
        unlabelled: Documents = (),
        gold_mentions: bool = False,
    ) -> Self:
        """Learn from documents whose events have the tasks' labels.

        Parameters
        ----------
        corpus : Corpus, or a dict with a Corpus for each task
            Links that lie inside a cluster or close a cycle are dropped, with a counted warning.
        dev : Corpus, optional
            More documents on which to choose thresholds, beside folds of ``corpus``. No weight
            is learned from them.
        unlabelled : Corpus, optional
            More text from which to induce script clusters.
        gold_mentions : bool
            Learn no triggers, which is quicker. The model then links only given mentions.
        """
        from lowcoref.events.training import fit_pipeline

        others = as_corpus(dev or ()), as_corpus(unlabelled)
        self._model, self._provenance = fit_pipeline(self._plan, corpus, *others, gold_mentions)
        return self

    def predict(self, corpus: Documents, task: str | Iterable[str] | None = None) -> Corpus:
        """The same documents, with the tasks' labels predicted in place of their own.

        If they mark no events, triggers are found first. ``task`` picks some of the model's tasks;
        ``triggers`` alone replaces any events that are marked.
        """
        return Corpus(document for document, _ in self._run(corpus, task))

    def score(self, corpus: Documents) -> float:
        """The F1 of `predict` on given mentions, in percent: the mean over the model's link tasks.

        Coreference counts as the mean of its four metrics. scikit-learn's searches maximise this.
        """
        from lowcoref.metrics.events import score_events

        key, tasks = annotated_part(as_corpus(corpus)), list(self._fitted.models)
        if not tasks:
            raise UsageError("the model links no events; give the search a scoring function")
        scores = score_events(key, self.predict(key, tasks))
        relations = [TASKS[name].relation for name in tasks]
        return sum(scores.metrics[r].f1 if r else scores.mean for r in relations) / len(tasks)

    def resolve(self, text: str, name: str = "text") -> Document:
        """The events of a raw text and their links. `lowcoref.to_text` shows them as a timeline."""
        return self.predict(self._tokenised(text, name))[0]

    def explain(self, corpus: str | Documents, *, runners_up: int = 2) -> pd.DataFrame:
        """A row for each arc chosen and each runner-up, under the later of its two mentions.

        ``corpus`` may be a raw text. A row reads "``event`` is ``relation`` ``antecedent``". An arc
        can be ``chosen`` only if its ``score`` is above ``root_score``. The ``reason`` is the
        features that weighed most, where ``.a`` is the antecedent and ``.b`` the event.
        ``cluster`` is the event's name in `lowcoref.to_text`, such as ``e2``.
        """
        import pandas as pd

        documents = self._tokenised(corpus, "text") if isinstance(corpus, str) else corpus
        rows = [
            row
            for result, steps in self._run(documents, None)
            for step in steps
            for row in explanation(step.task, step.document, step.scored, runners_up, result)
        ]
        types = {"score": float, "root_score": float, "chosen": bool}
        return pd.DataFrame(rows, columns=COLUMNS).astype(types)

    def __repr__(self) -> str:
        return self._described(f"task {self._task}, learner {self._plan.learner}")

    @property
    def _task(self) -> str:
        tasks = self._model.models if self._model else self._plan.groups
        return ",".join(tasks) or TRIGGERS

    @property
    def _language(self) -> str | None:
        return self._plan.language or self._fitted.lexicon.dictionary

    def _summary(self) -> State:
        lexicon, finder, models = self._fitted.lexicon, self._fitted.finder, self._fitted.models
        tasks = {name: model.summary() for name, model in models.items()}
        return {
            "task": self._task,
            "language": self._language,
            "learner": self._plan.learner,
            "layers": spoken(layer for model in models.values() for layer in model.layers),
            "seed": self._seed,
            "lemmatiser": lexicon.dictionary,
            "thesaurus": lexicon.thesaurus is not None,
            "frame_lemmas": len(lexicon.frames),
            "script_clusters": len(set(lexicon.scripts.values())),
            **(lexicon.encoder.summary() if lexicon.encoder else {}),
            TRIGGERS: finder and finder.summary(),
            **tasks.get(self._task, tasks),
        }

    def _to_state(self) -> State:
        """``features`` and ``model`` are those of the task or, if there are several, by task."""
        pipeline = self._fitted
        groups = {name: model.settings.groups for name, model in pipeline.models.items()}
        models = {name: model.to_state() for name, model in pipeline.models.items()}
        return {
            "task": self._task,
            "learner": self._plan.learner,
            "language": self._plan.language,
            "features": groups.get(self._task, groups),
            "sentences": self._plan.sentences,
            "words_only": self._plan.words_only,
            "seed": self._seed,
            "provenance": self._provenance,
            "lexicon": pipeline.lexicon.to_state(),
            "word_lists": pipeline.word_lists,
            TRIGGERS: pipeline.finder and pipeline.finder.to_state(),
            "model": models.get(self._task, models),
        }

    @classmethod
    def _from_state(cls, state: State) -> Self:
        lexicon = Lexicon.from_state(state["lexicon"])
        word_lists = checked_word_lists(state.get("word_lists"), lexicon)
        made = cls(
            *(state["task"], state["learner"], state["language"], state["features"] or None),
            frames=lexicon.frames or None,
            sentences=state.get("sentences", "auto"),
            encoder=lexicon.encoder.name if lexicon.encoder else None,
            words_only=state["words_only"],
            seed=state["seed"],
        )
        plan = made._plan
        saved = {state["task"]: state["model"]} if state["task"] in TASKS else state["model"]
        models = {
            name: Model.from_state(saved[name], plan.entry, plan.settings(name, lexicon))
            for name in plan.groups
        }
        finder = state.get(TRIGGERS) and TriggerFinder.from_state(state[TRIGGERS], lexicon)
        made._model = Pipeline(lexicon, word_lists, finder, models)
        made._provenance = state["provenance"]
        return made

    def _with_encoder_at(self, name: PathLike) -> Self:
        if (encoder := self._fitted.lexicon.encoder) is None:
            return super()._with_encoder_at(name)
        state = self._to_state()
        state["lexicon"]["encoder"] = encoder.found_at(name).to_state()
        return self._from_state(state)

    def _tasks(self, task: str | Iterable[str] | None) -> tuple[str, ...]:
        own = dict.fromkeys([*[TRIGGERS] * bool(self._fitted.finder), *self._fitted.models])
        tasks = tuple(own) if task in (None, ALL) else task_names(task or ())
        if lacking := [name for name in tasks if name not in own]:
            raise UsageError(f"the model has not learned {lacking[0]}; it has {', '.join(own)}")
        return tasks

    def _starts_from_text(self, task: str | None = None) -> bool:
        """Whether these tasks need nothing of an earlier run: neither triggers nor clusters."""
        tasks = self._tasks(task)
        return bool(self._fitted.finder) and ("coreference" in tasks or tasks == (TRIGGERS,))

    def _run(
        self, corpus: Documents, task: str | Iterable[str] | None
    ) -> Iterator[tuple[Document, list[Step]]]:
        pipeline, trained = self._fitted, self._provenance["training_data"]
        tasks = self._tasks(task)
        checks = {
            name: InputCheck(model, trained, self._plan.learner)
            for name, model in pipeline.models.items()
        }
        return pipeline.run(as_corpus(corpus), tasks, checks)

    def _tokenised(self, text: str, name: str) -> Document:
        if not isinstance(text, str):
            raise UsageError("resolve() takes raw text; for documents, call predict()")
        if self._fitted.finder is None:
            raise LowcorefError(
                "the model has not learned triggers, so it cannot read raw text; train it again,"
                " without gold_mentions"
            )
        return tokenise(text, name, self._language)
