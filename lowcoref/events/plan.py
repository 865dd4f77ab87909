"""What an `EventResolver` was asked to learn, checked before any work."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from lowcoref.core.exceptions import choose
from lowcoref.events.learner import Settings
from lowcoref.events.registry import DEFAULT_LEARNER, LEARNERS, Entry, learners_for
from lowcoref.events.task import ALL, TASKS, TRIGGERS, task_names
from lowcoref.events.triggers.sentences import CHOICES
from lowcoref.features.events.lexicon import Lexicon
from lowcoref.features.events.registry import expand
from lowcoref.storage.files import PathLike

Features: TypeAlias = str | Iterable[str] | None
Frames: TypeAlias = PathLike | Mapping[str, str | Sequence[str]] | None


@dataclass(frozen=True)
class Plan:
    groups: Mapping[str, tuple[str, ...]]
    """The feature groups of each task that links mentions, in the order in which they run."""
    required: frozenset[str]
    """The tasks that were named. The others are learned only if the corpus has their labels."""
    learner: str
    features_given: bool
    language: str | None
    frames: Frames
    sentences: str
    encoder: PathLike | None
    words_only: bool
    seed: int

    @classmethod
    def of(
        cls,
        task: str | Iterable[str],
        learner: str | None,
        language: str | None,
        features: Features | Mapping[str, Features],
        frames: Frames,
        sentences: str,
        encoder: PathLike | None,
        words_only: bool,
        seed: int,
    ) -> Plan:
        tasks, name = task_names(task), DEFAULT_LEARNER if learner is None else learner
        choose(dict.fromkeys(CHOICES), sentences, "choice of sentences")
        if task in (ALL, TRIGGERS):
            tasks = tuple(t for t in tasks if t in choose(LEARNERS, name, "learner").tasks)
        linking = [TASKS[t] for t in tasks if t != TRIGGERS]
        for named in features if isinstance(features, Mapping) else ():
            choose(TASKS, named, "task")
        groups = {}
        for each in linking:
            default = choose(learners_for(each), name, f"{each.name} learner").features
            own = features.get(each.name) or None if isinstance(features, Mapping) else features
            # Beside a directed task, coreference passes over the groups that only those have.
            lenient = any(other.directed for other in linking)
            chosen = expand(
                own, each.directed, default or "paper", lenient=lenient, encoded=encoder is not None
            )
            groups[each.name] = chosen if default else ()
        required = frozenset(() if task == ALL else task_names(task))
        code = language and str(language).lower()
        return cls(
            groups,
            required,
            name,
            features is not None,
            code,
            frames,
            sentences,
            encoder,
            words_only,
            seed,
        )

    @property
    def entry(self) -> Entry:
        return LEARNERS[self.learner]

    def settings(self, task: str, lexicon: Lexicon) -> Settings:
        return Settings(TASKS[task], self.groups[task], lexicon, self.seed)
