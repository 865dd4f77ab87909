"""The `boosted` learner: trees correct the first pass's scores, under the same softmax loss.

The first pass learns from true mentions alone, where its labels are cleanest. Given mentions and
detected spans then each have their own trees and threshold.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lowcoref.core.arrays import Array, dense, group_sum, rank_in_group
from lowcoref.core.exceptions import UsageError, choose
from lowcoref.core.progress import progress
from lowcoref.decoding.clusters import antecedent_probabilities, cluster_sum
from lowcoref.decoding.links import DECODERS, chains_of
from lowcoref.entities.linkers.linker import (
    DetectedExamples,
    Example,
    Linker,
    LinkerSettings,
    ScoredLinks,
)
from lowcoref.entities.ranker.first_pass import Pairs, candidate_pairs, first_scores, fit_first_pass
from lowcoref.entities.ranker.profiles import Profiler, fit_profiler, profile_templates
from lowcoref.entities.ranker.second_pass import TRUST, fit_second_pass
from lowcoref.entities.ranker.shortlist import FEATURE, Shortlist, marked, shortlist
from lowcoref.entities.ranker.threshold import best_threshold, expected_threshold, linking_quality
from lowcoref.entities.ranker.vetoes import CERTAIN, conflict_templates, fit_conflict_model, vetoes
from lowcoref.features.registry import expand, lookup
from lowcoref.mentions.table import MentionTable
from lowcoref.ml.boosting import Trees, as_matrix
from lowcoref.ml.folds import assign_folds
from lowcoref.ml.linear import Linear
from lowcoref.storage.archive import State
from lowcoref.storage.recipe import Reads, checked_reads

CLUSTER_SUM = "cluster-sum"
_TRIAL_MENTIONS = 20_000
# Having learned from wrong spans, the ranker can drop them, so it is offered doubtful ones too.
_GENEROUS_CUTOFF = 0.13
# Keeping namesakes apart is worth this much CoNLL F1. Where it costs more, the bar is raised.
_BARS, _PRICE = (CERTAIN, 2.5, 4.0), 0.75


@dataclass(frozen=True)
class _Stage:
    trees: Trees
    threshold: float
    bar: float = CERTAIN
    """The log odds from which a conflict keeps two entities apart."""


@dataclass(frozen=True)
class _FirstPass:
    ranker: Linear
    profiler: Profiler | None
    """None where the features read no words."""
    conflicts: Linear | None
    """None without the feature `word_conflict`."""

    def shortlist(
        self, pairs: Pairs, features: Sequence[str], reads: Reads, fold: int = -1
    ) -> Shortlist:
        scores = first_scores(pairs, self.ranker, reads["first_pass"], fold)
        profiler, table = self.profiler, pairs.table
        profiles = profiler.profiles(table, reads["profiles"], fold) if profiler else None
        barred = vetoes(table, self.conflicts, reads["conflicts"], fold) if self.conflicts else None
        return shortlist(pairs, scores, profiles, barred, features)


class BoostedRanker(Linker):
    _reads: Reads
    _first: _FirstPass
    _of_folds: _FirstPass

    def __init__(self, settings: LinkerSettings) -> None:
        lookup(settings.features)
        self.settings = settings
        self.decoder = settings.decoder or CLUSTER_SUM
        choose({CLUSTER_SUM: None, **DECODERS}, self.decoder, "decoder")
        if settings.threshold is not None and not 0 <= settings.threshold <= 1:
            raise UsageError(f"the threshold must lie between 0 and 1, not {settings.threshold}")
        self._stages: dict[str, _Stage] = {}

    @property
    def takes_batches(self) -> bool:
        return set(self.settings.features) <= set(expand("extended,encoder"))

    def fit(self, train: Sequence[Example], dev: Sequence[Example] | None) -> None:
        train, folds = _with_folds(train)
        pairs = [candidate_pairs(example.table, self.settings.features) for example in train]
        progress(f"ranking {sum(len(p.anaphor) for p in pairs)} candidate links by their words")
        ranker = fit_first_pass(train, pairs, folds, self.settings.seed)
        profiler = fit_profiler(train, folds, self.settings.seed) if pairs[0].read_words else None
        judges = "word_conflict" in self.settings.features
        conflicts = fit_conflict_model(train, folds, self.settings.seed) if judges else None
        self._of_folds = _FirstPass(ranker, profiler, conflicts)
        self._first = _FirstPass(
            ranker.final(), profiler and profiler.final(), conflicts and conflicts.final()
        )
        self._reads = self._offered(train[0].table)
        lists = [self._shortlist(*of) for of in zip(pairs, folds, strict=True)]
        self._stages = {"given": self._fit_stage(train, lists, dev, CERTAIN)}

    def fit_detected(self, examples: DetectedExamples) -> float:
        progress("learning to link detected spans")
        train, folds = _with_folds(examples.train(_GENEROUS_CUTOFF))
        pairs = (candidate_pairs(example.table, self.settings.features) for example in train)
        lists = [self._shortlist(*of) for of in zip(pairs, folds, strict=True)]
        if lists:
            # What true mentions show of a corpus's conflicts holds for detected spans too.
            dev, bar = examples.dev(_GENEROUS_CUTOFF), self._stages["given"].bar
            self._stages["detected"] = self._fit_stage(train, lists, dev, bar)
        return _GENEROUS_CUTOFF

    def link(self, table: MentionTable) -> ScoredLinks:
        listed, stage = self._listed(table), self._stage(table)
        return self._decode(len(table), listed, self._scores(listed, stage.trees), stage)

    def reasons(self, table: MentionTable, anaphor: Array, antecedent: Array) -> list[str]:
        listed = self._listed(table)
        numbers = listed.anaphor * len(table) + listed.antecedent
        places = np.searchsorted(numbers, anaphor * len(table) + antecedent)
        rows = as_matrix(listed.columns, self._reads["link_trees"])[places]
        shown = [name.removeprefix(FEATURE) for name in self._reads["link_trees"]]
        weights = self._stage(table).trees.contributions(rows)
        weights[:, 0] += TRUST * listed.score[places]
        labels = {feature.name: feature.labels for feature in lookup(self.settings.features)}

        def said(name: str, value: float, weight: float) -> str:
            names = labels.get(name)
            text = "?" if np.isnan(value) else names[int(value)] if names else f"{value:.3g}"
            return f"{name} = {text} ({weight:+.2f})"

        heaviest = np.argsort(-np.abs(weights), axis=1, kind="stable")[:, :4]
        barred = [""] * len(rows)
        if listed.vetoes:
            links = self.link(table)
            chains = chains_of(
                len(table), links.anaphor[links.chosen], links.antecedent[links.chosen]
            )
            cluster = np.zeros(len(table), dtype=np.int64)
            cluster[np.concatenate(chains)] = np.repeat(range(len(chains)), list(map(len, chains)))
            barring = listed.vetoes.barring(self._stage(table).bar)
            barred = barring.reasons(table, antecedent, anaphor, cluster)
        return [
            conflict + ", ".join(said(shown[k], row[k], weight[k]) for k in columns)
            for conflict, row, weight, columns in zip(barred, rows, weights, heaviest, strict=True)
        ]

    def summary(self) -> State:
        given, detected = self._stages["given"], self._stages.get("detected")
        chosen = {"decoder": self.decoder, "threshold": given.threshold}
        chosen |= {"threshold_for_detected": detected.threshold} if detected else {}
        chosen |= {"conflict_bar": given.bar} if self._first.conflicts else {}
        return chosen | {"tree_size": given.trees.nodes}

    def to_state(self) -> State:
        stages = {name: [s.trees.text, s.threshold, s.bar] for name, s in self._stages.items()}
        return {
            "decoder": self.decoder,
            "first_pass": self._first.ranker.to_state(),
            "profiler": self._first.profiler and self._first.profiler.to_state(),
            "conflicts": self._first.conflicts and self._first.conflicts.to_state(),
            "stages": stages,
            "reads": self._reads,
        }

    def restore(self, state: State, sample: MentionTable) -> None:
        self.decoder = state["decoder"]
        profiler = state["profiler"] and Profiler.from_state(state["profiler"])
        conflicts = Linear.from_state(state["conflicts"]) if state.get("conflicts") else None
        self._first = _FirstPass(Linear.from_state(state["first_pass"]), profiler, conflicts)
        self._stages = {name: _Stage(Trees(s[0]), *s[1:]) for name, s in state["stages"].items()}
        if "could_read" in state:
            features, could = list(self.settings.features), state["could_read"]
            own = {"first_pass": features, "profiles": [], "link_trees": marked(features)}
            state = {"could_read": {stage: could[stage] + names for stage, names in own.items()}}
        self._reads = checked_reads(state, self._offered(sample))
        for stage in self._stages.values():
            stage.trees.check_width(self._reads["link_trees"])

    def _offered(self, table: MentionTable) -> Reads:
        """The name of every template and column that the code gives for such a table."""
        pairs = candidate_pairs(table, self.settings.features)
        groups = [*pairs.templates(slice(0)), pairs.new_entity_templates()]
        reads = {
            "first_pass": tuple(dict.fromkeys(name for group in groups for name in group.names)),
            "profiles": tuple(dict.fromkeys(profile_templates(table).names)),
        }
        if self._first.conflicts:
            reads["conflicts"] = tuple(dict.fromkeys(conflict_templates(table).names))
        listed = self._first.shortlist(pairs, self.settings.features, reads)
        return reads | {"link_trees": tuple(listed.columns)}

    def _scores(self, listed: Shortlist, trees: Trees) -> Array:
        evidence = as_matrix(listed.columns, self._reads["link_trees"])
        return np.add(TRUST * listed.score, trees.scores(evidence))

    def _stage(self, table: MentionTable) -> _Stage:
        given = self._stages["given"]
        return self._stages.get("detected", given) if table.detected else given

    def _shortlist(self, pairs: Pairs, fold: int) -> Shortlist:
        return self._of_folds.shortlist(pairs, self.settings.features, self._reads, fold)

    def _listed(self, table: MentionTable) -> Shortlist:
        pairs = candidate_pairs(table, self.settings.features)
        return self._first.shortlist(pairs, self.settings.features, self._reads)

    def _fit_stage(
        self,
        train: Sequence[Example],
        lists: Sequence[Shortlist],
        dev: Sequence[Example] | None,
        lowest_bar: float,
    ) -> _Stage:
        progress(f"boosting trees over the best {sum(len(s.anaphor) for s in lists)} links")
        trees = fit_second_pass(train, lists, self._reads["link_trees"], self.settings.seed)
        if self.settings.threshold is not None:
            return _Stage(trees, self.settings.threshold)
        if dev:
            held_out = [example for example in dev if len(example.table)]
            lists = [self._listed(example.table) for example in held_out]
            scores = [self._scores(listed, trees) for listed in lists]
        else:
            # The trees have seen every fold, but the first pass has not.
            step = 1 + sum(len(example.table) for example in train) // _TRIAL_MENTIONS
            held_out, lists = list(train[::step]), lists[::step]
            scores = [listed.score for listed in lists]

        def quality(threshold: float, bar: float = CERTAIN) -> float:
            trials, stage = zip(held_out, lists, scores, strict=True), _Stage(trees, threshold, bar)
            links = [self._decode(len(e.table), listed, s, stage) for e, listed, s in trials]
            return linking_quality(held_out, links)

        threshold = best_threshold(quality) if dev else expected_threshold(quality)
        of_bar = {bar: quality(threshold, bar) for bar in _BARS if bar >= lowest_bar}
        bar = min(bar for bar in of_bar if of_bar[bar] >= max(of_bar.values()) - _PRICE)
        return _Stage(trees, threshold, bar)

    def _decode(self, count: int, listed: Shortlist, score: Array, stage: _Stage) -> ScoredLinks:
        threshold = stage.threshold
        i, j = listed.antecedent, listed.anaphor
        if self.decoder != CLUSTER_SUM:
            # These decoders judge each link alone, so each is set against "no antecedent" alone.
            chance = antecedent_probabilities(np.arange(len(j)), score, len(j))
            if listed.vetoes:
                chance[listed.vetoes.barring(stage.bar).against(i, j, np.arange(count)) >= 0] = 0
            return ScoredLinks(j, i, chance, DECODERS[self.decoder](j, i, chance, threshold))
        chance = antecedent_probabilities(j, score, count)
        clustering = cluster_sum(count, j, i, chance, threshold, listed.apart(stage.bar))
        # An entity is reported once, by its best link, with the probability of all its links.
        entity = dense(j * count + clustering.cluster[i])
        best = rank_in_group(entity, chance + clustering.chosen)[0] == 0
        mass = np.minimum(group_sum(entity, chance), 1)
        return ScoredLinks(j[best], i[best], mass[best], clustering.chosen[best])


def _with_folds(examples: Sequence[Example]) -> tuple[list[Example], Array]:
    """Those that have mentions, in the folds that the detector gave their documents."""
    folds = assign_folds([len(example.table.text.keys) for example in examples])
    filled = [number for number, example in enumerate(examples) if len(example.table)]
    return [examples[number] for number in filled], folds[filled]
