"""Every event learner by name."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from lowcoref.events import baselines
from lowcoref.events.boosted import BoostedLearner
from lowcoref.events.latent import LatentLearner
from lowcoref.events.learner import Learner, Settings
from lowcoref.events.task import TASKS, Task

DEFAULT_LEARNER = "boosted"


@dataclass(frozen=True)
class Entry:
    make: Callable[[Settings], Learner]
    tasks: tuple[str, ...] = tuple(TASKS)
    features: str | None = None
    """Its default feature set. A baseline has none."""


def _baseline(rule: baselines.Rule, *tasks: str) -> Entry:
    return Entry(partial(baselines.Baseline, rule), tasks)


LEARNERS = {
    "boosted": Entry(BoostedLearner, features="extended"),
    "latent-tree": Entry(LatentLearner, ("coreference",), "paper"),
    "latent-graph": Entry(LatentLearner, ("sequencing", "subevent"), "paper"),
    "paper": Entry(LatentLearner, features="paper"),
    "singletons": _baseline(baselines.singletons, "coreference"),
    "matching": _baseline(baselines.matching, "coreference"),
    "same-lemma": _baseline(baselines.same_lemma, "coreference"),
    "adjacent": _baseline(baselines.adjacent, "sequencing", "subevent"),
    "reversed": _baseline(baselines.adjacent_reversed, "sequencing", "subevent"),
    "oracle-temporal": _baseline(baselines.oracle_temporal, "sequencing"),
    "nearest-earlier": _baseline(baselines.nearest_earlier, "subevent"),
}


def learners_for(task: Task) -> dict[str, Entry]:
    return {name: entry for name, entry in LEARNERS.items() if task.name in entry.tasks}
