"""The systems of an experiment, and the design under which all are trained and scored.

A comparison, an ablation or a learning curve is a list of systems and one design. A run is one
system, trained and scored on one fold.
"""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from numbers import Integral
from typing import Any

from lowcoref.core.exceptions import UsageError, choose
from lowcoref.entities.resolver import Resolver
from lowcoref.events.resolver import EventResolver
from lowcoref.events.task import TASKS
from lowcoref.language.packs.folder import names_folder
from lowcoref.metrics.events import COREFERENCE, EventScores, score_events
from lowcoref.metrics.partition import METRICS
from lowcoref.metrics.profiles import Profile, make_profile
from lowcoref.metrics.scores import Scores
from lowcoref.metrics.scoring import score
from lowcoref.storage.files import PathLike

ENTITIES = "entities"
DEFAULT_FOLDS = 5


@dataclass(frozen=True)
class System:
    """A row of the table."""

    name: str
    learner: Any
    """A learner's name, or a scikit-learn classifier."""
    features: tuple[str, ...] | None = None
    options: Mapping[str, Any] = field(default_factory=dict)
    """Keyword arguments of the resolver, which override the design's."""
    share: float = 1.0
    """The part of each fold's training documents that it learns from."""
    against: str | None = None
    """The system that it is tested against."""
    labels: Mapping[str, str] = field(default_factory=dict)
    """What the table says of it, beside its name."""


@dataclass(frozen=True)
class Design:
    """How every system is trained and measured. `lowcoref.compare` describes the fields."""

    task: str = ENTITIES
    language: PathLike | None = None
    layers: PathLike | None = None
    folds: int | None = None
    gold_mentions: bool = False
    words_only: bool = False
    profile: str | None = None
    singletons: bool | None = None
    match: str | None = None
    metric: str | None = None
    resamples: int = 1000
    seed: int = 0
    raw_text: bool = False

    def __post_init__(self) -> None:
        choose({ENTITIES: None, **TASKS}, self.task, "task")
        if self.events and (self.singletons is False or self.match):
            raise UsageError("event scores take neither --no-singletons nor --match")
        if self.raw_text and (self.events or self.gold_mentions or self.layers is not None):
            raise UsageError("--raw-text is for entities, and has no --gold-mentions or --layers")
        if self.layers is not None and self.words_only:
            raise UsageError("--words-only would ignore --layers; leave out one of them")
        for name in ("folds", "resamples", "seed"):
            if not isinstance(value := getattr(self, name), Integral | None):
                raise UsageError(f"{name} must be a whole number, not {value!r}")
        if self.resamples < 1:
            raise UsageError(f"the number of resamples must be 1 or more, not {self.resamples}")
        if not 0 <= self.seed < 2**31:
            raise UsageError(f"the seed must lie between 0 and {2**31 - 1}, not {self.seed}")
        if self.events:
            choose(dict.fromkeys(["paper", "kbp"]), self.profile or "paper", "event profile")
        choose(dict.fromkeys(self._all_metrics()), self.metrics[0], "metric")

    @property
    def events(self) -> bool:
        return self.task != ENTITIES

    @property
    def entity_profile(self) -> Profile:
        return make_profile(self.profile or "conll", self.singletons, self.match)

    @property
    def metrics(self) -> tuple[str, ...]:
        """The metrics of the task. The first is the one that is tested."""
        return tuple(dict.fromkeys(filter(None, [self.metric, *self._all_metrics()])))

    def _all_metrics(self) -> tuple[str, ...]:
        if self.events:
            relation = TASKS[self.task].relation
            return (relation,) if relation else ("mean", *COREFERENCE)
        extra = ("mor", "zero") if self.entity_profile.corefud else ()
        return ("conll", *METRICS, *extra)

    def resolver(self, system: System) -> Resolver | EventResolver:
        """The system, untrained. Making it checks its options."""
        words_only = self.words_only or self.raw_text
        shared = {"language": self.language, "words_only": words_only, "seed": self.seed}
        given: dict[str, Any] = {"learner": system.learner, "features": system.features, **shared}
        given |= system.options
        return EventResolver(self.task, **given) if self.events else Resolver(**given)

    def score(self, key: Any, response: Any) -> Scores | EventScores:
        if self.events:
            return score_events(key, response, profile=self.profile or "paper")
        name = self.entity_profile.name
        return score(key, response, profile=name, singletons=self.singletons, match=self.match)

    def scores_of(self, names: Any, counts: Any) -> Scores | EventScores:
        """The scores that these documents' counts pool to."""
        if self.events:
            return EventScores(self.profile or "paper", tuple(names), tuple(counts))
        return Scores(self.entity_profile, tuple(names), tuple(counts))


def anchored(name: PathLike, language: bool = False) -> str:
    """A language's or an encoder's folder as an absolute path, and a code or a name as it is.

    Workers outlive a change of directory, and a record outlives the session.
    """
    is_folder = names_folder(name) if language else os.path.isdir(name)
    return os.path.abspath(name) if is_folder else str(name)
