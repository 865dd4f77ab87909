"""The mention-pair model of Soon et al. (2001), as Zia et al. (2019) apply it to Dari.

A classifier learns from pairs of mentions whether the two corefer. To resolve a document it scores
every candidate pair, and a decoder turns the scores that reach a threshold into chains. Where the
mentions were detected, a score is scaled by the detector's confidence in the two spans.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.core.exceptions import UsageError, choose
from lowcoref.core.progress import progress
from lowcoref.decoding.links import DECODERS
from lowcoref.entities.linkers.linker import Example, Linker, LinkerSettings, ScoredLinks
from lowcoref.entities.linkers.specialised import SPECIALISATIONS, combine
from lowcoref.entities.pairs import DEFAULT_STRATEGY, STRATEGIES, candidates, corefer
from lowcoref.entities.thresholds import THRESHOLDS, HeldOut, best_decoding
from lowcoref.features.definition import Feature
from lowcoref.features.registry import compute, lookup
from lowcoref.mentions.table import MentionTable
from lowcoref.ml.columns import Column
from lowcoref.ml.estimators.catalogue import check_criterion
from lowcoref.ml.estimators.classifier import PairClassifier
from lowcoref.ml.estimators.fitting import fit_classifier, restore_classifier
from lowcoref.ml.folds import consecutive_folds
from lowcoref.storage.archive import State
from lowcoref.storage.recipe import check_columns, check_recipe

_FOLDS = 3
_PAIRS_AT_ONCE = 1 << 18


@dataclass(frozen=True, eq=False)
class _Instances:
    """Training pairs: their features, their labels, and each anaphor's kind, fold and document."""

    matrix: Array
    label: Array
    kind: Array
    fold: Array
    document: Array

    def outside(self, fold: int) -> _Instances:
        kept = self.fold != fold
        return _Instances(*(column[kept] for column in vars(self).values()))


class PairwiseLinker(Linker):
    """``learner`` names the classifier, unless the settings hold one of the user's own."""

    def __init__(self, settings: LinkerSettings, learner: str = "c45") -> None:
        if learner == "c45" and settings.estimator is None and settings.criterion is None:
            # Information gain grows so many leaves over the pairs that share no string that
            # pessimistic pruning can cut them all off, and every rule for pronouns with them.
            settings = replace(settings, criterion="gain-ratio")
        self.settings = settings
        self.learner = learner
        self.strategy = settings.pairs or DEFAULT_STRATEGY
        self.decoder = settings.decoder or "best-first"
        self.threshold = 0.5 if settings.threshold is None else settings.threshold
        choose(STRATEGIES, self.strategy, "pair strategy")
        choose(DECODERS, self.decoder, "decoder")
        check_criterion(learner, settings)
        if not 0 <= self.threshold <= 1:
            raise UsageError(f"the threshold must lie between 0 and 1, not {self.threshold}")
        divide = choose(SPECIALISATIONS, settings.specialise or "none", "specialisation")
        self._specialities = divide(self.features)
        self._classifiers: dict[str, PairClassifier] = {}
        self.estimators: dict[str, Any] = {}
        """What each classifier was copied from. A loaded model has none."""
        self._prior = 0.5

    @property
    def features(self) -> tuple[Feature, ...]:
        return lookup(self.settings.features)

    def fit(self, train: Sequence[Example], dev: Sequence[Example] | None) -> None:
        folds = _folds(train)
        instances = self._instances(train, folds)
        progress(f"learning from {len(instances.label)} pairs, {instances.label.sum()} coreferent")
        self._learn(instances)
        decoders = [self.decoder] if self.settings.decoder else ["best-first", "closest-first"]
        thresholds = THRESHOLDS if self.settings.threshold is None else [self.threshold]
        if len(decoders) * len(thresholds) == 1:
            return
        progress(f"choosing how to decode, on {'the dev corpus' if dev else f'{_FOLDS} folds'}")
        if dev:
            held_out = [_held_out(e, np.zeros(len(e.table)), [self]) for e in dev]
        else:
            models = [copy(self) for _ in range(_FOLDS)]
            for fold, model in enumerate(models):
                model._learn(instances.outside(fold))
            held_out = [_held_out(e, fold, models) for e, fold in zip(train, folds, strict=True)]
        self.decoder, self.threshold = best_decoding(held_out, decoders, thresholds)

    def link(self, table: MentionTable) -> ScoredLinks:
        antecedent, anaphor = candidates(table)
        score = self._scores(table, antecedent, anaphor)
        chosen = DECODERS[self.decoder](anaphor, antecedent, score, self.threshold)
        return ScoredLinks(anaphor, antecedent, score, chosen)

    def reasons(self, table: MentionTable, anaphor: Array, antecedent: Array) -> list[str]:
        matrix = compute(self.settings.features, table, antecedent, anaphor)
        said: list[list[str]] = [[] for _ in anaphor]
        for speciality in self._specialities:
            rows, seen = speciality.select(matrix, table.kind[anaphor])
            prefix = f"{speciality.name}: " if len(self._specialities) > 1 else ""
            reasons = self._classifiers[speciality.name].reasons(seen) if len(seen) else []
            for row, reason in zip(np.arange(len(said))[rows], reasons, strict=True):
                said[row].append(prefix + reason)
        return ["; ".join(parts) for parts in said]

    def classifiers(self) -> dict[str, PairClassifier]:
        """Each classifier, under its group or mention type, or under ``"all"``."""
        return dict(self._classifiers)

    def with_classifiers(self, classifiers: Mapping[str, PairClassifier]) -> PairwiseLinker:
        """A copy that scores with these classifiers, and decodes as before."""
        changed = copy(self)
        changed._classifiers, changed.estimators = dict(classifiers), {}
        return changed

    def judged(self, example: Example) -> dict[str, tuple[Array, Array, Array]]:
        """The anaphors, antecedents and features that each classifier trains on."""
        table = example.table
        antecedent, anaphor = STRATEGIES[self.strategy](table, example.entity)
        matrix = compute(self.settings.features, table, antecedent, anaphor)
        selected = {s.name: s.select(matrix, table.kind[anaphor]) for s in self._specialities}
        return {name: (anaphor[r], antecedent[r], seen) for name, (r, seen) in selected.items()}

    def summary(self) -> State:
        sizes = [c.size for c in self._classifiers.values() if c.size is not None]
        chosen = {"pairs": self.strategy, "decoder": self.decoder, "threshold": self.threshold}
        if self.settings.criterion:
            chosen["criterion"] = self.settings.criterion
        return chosen | ({"tree_size": sum(sizes)} if sizes else {})

    def to_state(self) -> State:
        return {
            "pairs": self.strategy,
            "decoder": self.decoder,
            "threshold": self.threshold,
            "prior": self._prior,
            "classifiers": {name: c.to_state() for name, c in self._classifiers.items()},
        }

    def restore(self, state: State, sample: MentionTable) -> None:
        self.strategy, self.decoder = state["pairs"], state["decoder"]
        self.threshold, self._prior = state["threshold"], state["prior"]
        saved = state["classifiers"]
        self._classifiers = {s.name: restore_classifier(saved[s.name]) for s in self._specialities}
        for speciality in self._specialities:
            read = [column.name for column in self._classifiers[speciality.name].columns]
            given = [self.features[k].short for k in speciality.columns]
            check_columns(read, given)
            check_recipe({"columns": read}, {"columns": given})

    def _instances(self, train: Sequence[Example], folds: Sequence[Array]) -> _Instances:
        parts = []
        for number, (example, fold) in enumerate(zip(train, folds, strict=True)):
            antecedent, anaphor = STRATEGIES[self.strategy](example.table, example.entity)
            matrix = compute(self.settings.features, example.table, antecedent, anaphor)
            label = corefer(example.entity, antecedent, anaphor)
            document = np.full(len(label), number, dtype=np.int32)
            parts.append((matrix, label, example.table.kind[anaphor], fold[anaphor], document))
        return _Instances(*map(np.concatenate, zip(*parts, strict=True)))

    def _learn(self, instances: _Instances) -> None:
        self._prior = float(instances.label.sum() + 1) / (len(instances.label) + 2)
        self._classifiers, self.estimators = {}, {}
        for speciality in self._specialities:
            rows, seen = speciality.select(instances.matrix, instances.kind)
            features = [self.features[i] for i in speciality.columns]
            self._classifiers[speciality.name], self.estimators[speciality.name] = fit_classifier(
                self.learner,
                list(map(_column, features)),
                seen,
                instances.label[rows],
                self.settings,
                names=[feature.name for feature in features],
                groups=instances.document[rows],
            )

    def _scores(self, table: MentionTable, antecedent: Array, anaphor: Array) -> Array:
        score: Array = np.sqrt(
            table.confidence[antecedent] * table.confidence[anaphor], dtype=float
        )
        for start in range(0, len(score), _PAIRS_AT_ONCE):
            batch = slice(start, start + _PAIRS_AT_ONCE)
            matrix = compute(self.settings.features, table, antecedent[batch], anaphor[batch])
            opinions = []
            for speciality in self._specialities:
                rows, seen = speciality.select(matrix, table.kind[anaphor[batch]])
                if len(seen):
                    opinions.append((rows, self._classifiers[speciality.name].probability(seen)))
            score[batch] *= combine(len(matrix), opinions, self._prior)
        return score


def _column(feature: Feature) -> Column:
    """A yes or a no prints as 1 or 0, as in the paper's rules."""
    return Column(feature.short, ("0", "1") if feature.labels == ("no", "yes") else feature.labels)


def _folds(train: Sequence[Example]) -> list[Array]:
    """The fold of each mention. Folds are runs of mentions, so one long document is enough."""
    bounds = np.cumsum([len(example.table) for example in train])
    return np.split(consecutive_folds(bounds[-1], _FOLDS).astype(np.int8), bounds[:-1])


def _held_out(example: Example, fold: Array, models: Sequence[PairwiseLinker]) -> HeldOut:
    """Score the candidates of each mention with the model of its fold."""
    antecedent, anaphor = candidates(example.table)
    score = np.zeros(len(anaphor))
    for number, model in enumerate(models):
        own = fold[anaphor] == number
        score[own] = model._scores(example.table, antecedent[own], anaphor[own])
    kept = score >= min(*THRESHOLDS, models[0].threshold)
    return HeldOut(example.entity, anaphor[kept], antecedent[kept], score[kept])
