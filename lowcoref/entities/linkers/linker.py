"""What every learner offers to the resolver."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

from lowcoref.core.arrays import Array
from lowcoref.core.exceptions import choose
from lowcoref.ml.c45.prune import PRUNINGS
from lowcoref.storage.archive import State

if TYPE_CHECKING:
    from lowcoref.mentions.table import MentionTable


@dataclass(frozen=True)
class LinkerSettings:
    """The resolver's options that a linker may read. ``None`` leaves the choice to the learner."""

    features: tuple[str, ...]
    """Registered feature names, with sets and groups already expanded."""
    pairs: str | None = None
    decoder: str | None = None
    pruning: str | None = None
    criterion: str | None = None
    specialise: str | None = None
    threshold: float | None = None
    seed: int = 0
    estimator: Any = None
    """A scikit-learn classifier that the user passed in place of a learner's name."""

    def __post_init__(self) -> None:
        choose(PRUNINGS, self.pruning or "none", "pruning")


@dataclass(frozen=True, eq=False)
class Example:
    """The mentions of one training document, and the entity of each: -1 if it is no mention."""

    table: MentionTable
    entity: Array
    missed: tuple[int, ...] = ()
    """The entity of each true mention that the detector did not find."""


@dataclass(frozen=True, eq=False)
class ScoredLinks:
    """The candidate links among the rows of a table. The chosen ones make chains."""

    anaphor: Array
    antecedent: Array
    score: Array
    chosen: Array


class DetectedExamples(Protocol):
    """The detector's spans in the training and dev documents, wrong ones too, above a cutoff."""

    def train(self, cutoff: float) -> list[Example]: ...

    def dev(self, cutoff: float) -> list[Example] | None: ...

    def best_cutoff(self, link: Callable[[MentionTable], ScoredLinks]) -> float: ...


class Linker(Protocol):
    def __init__(self, settings: LinkerSettings) -> None: ...

    @property
    def takes_batches(self) -> bool:
        """Whether `link` keeps apart the documents of a table that holds several."""
        return False

    def fit(self, train: Sequence[Example], dev: Sequence[Example] | None) -> None:
        """Learn from ``train``. Thresholds come from ``dev``, or else from folds of ``train``."""

    def fit_detected(self, examples: DetectedExamples) -> float:
        """After `fit`: adapt to detected spans, and give the least probability of one to offer."""
        return examples.best_cutoff(self.link)

    def link(self, table: MentionTable) -> ScoredLinks: ...

    def reasons(self, table: MentionTable, anaphor: Array, antecedent: Array) -> list[str]:
        """For each of these links, the rule that fired or the features that weighed most."""

    def summary(self) -> State:
        """What was chosen and learned, in a few JSON values: decoder, threshold, ``tree_size``."""

    def to_state(self) -> State: ...

    def restore(self, state: State, sample: MentionTable) -> None:
        """Take back what `to_state` gave, or refuse it if it reads what the code does not give.

        ``sample`` is a table of one mention, with the model's layers.
        """
