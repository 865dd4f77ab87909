"""The `boosted` learner: trees correct the first pass's scores, under the same softmax loss."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from lowcoref.arrays import Array, dense, group_sum, rank_in_group
from lowcoref.decoding.clusters import antecedent_probabilities, cluster_sum
from lowcoref.decoding.links import DECODERS
from lowcoref.exceptions import UsageError, choose
from lowcoref.features.registry import lookup
from lowcoref.fitting.folds import assign_folds
from lowcoref.fitting.linear import Linear
from lowcoref.fitting.trees import Growth, Trees, fit_trees
from lowcoref.learners.linker import Example, LinkerSettings, ScoredLinks
from lowcoref.learners.ranker.first_pass import candidate_pairs, first_scores, fit_first_pass
from lowcoref.learners.ranker.shortlist import Shortlist, shortlist
from lowcoref.learners.ranker.threshold import best_threshold, linking_quality
from lowcoref.mentions.table import MentionTable
from lowcoref.modelfile import State
from lowcoref.pairs import corefer
from lowcoref.progress import progress

CLUSTER_SUM = "cluster-sum"
_GROWTH = Growth(rounds=200, rate=0.08, leaves=31, feature_share=0.25, random_splits=True)
# One fold is kept from the trees for this share of the rounds, to choose the threshold on.
_HELD_OUT_ROUNDS = 0.5


class BoostedRanker:
    _first: Linear
    _trees: Trees

    def __init__(self, settings: LinkerSettings) -> None:
        lookup(settings.features)
        self.settings = settings
        self.decoder = settings.decoder or CLUSTER_SUM
        self.threshold = 0.5 if settings.threshold is None else settings.threshold
        choose({CLUSTER_SUM: None, **DECODERS}, self.decoder, "decoder")
        if not 0 <= self.threshold <= 1:
            raise UsageError(f"the threshold must lie between 0 and 1, not {self.threshold}")

    def fit(self, train: Sequence[Example], dev: Sequence[Example] | None) -> None:
        features, seed = self.settings.features, self.settings.seed
        folds = assign_folds([len(example.table.text.keys) for example in train])
        folds = folds[[len(example.table) > 0 for example in train]]
        train = [example for example in train if len(example.table)]
        pairs = [candidate_pairs(example.table, features) for example in train]
        progress(f"ranking {sum(len(p.anaphor) for p in pairs)} candidate links by their words")
        first = fit_first_pass(train, pairs, folds, seed)
        lists = [
            shortlist(p, first_scores(p, first, fold), features)
            for p, fold in zip(pairs, folds, strict=True)
        ]
        self._first = first.final()
        del pairs, first

        progress(f"boosting trees over the best {sum(len(s.anaphor) for s in lists)}")
        tuned_here = self.settings.threshold is None and not dev
        held = (folds == 1) & tuned_here
        loss = _RankingLoss(train, lists, held)
        self._trees = fit_trees(np.concatenate([s.evidence for s in lists]), loss, _GROWTH, seed)
        if self.settings.threshold is not None:
            return
        if dev:
            trials = [(e, *self._scored(e.table)) for e in dev if len(e.table)]
        else:
            trials = [(train[k], lists[k], loss.held_out_scores(k)) for k in np.flatnonzero(held)]

        def quality(threshold: float) -> float:
            links = [self._decode(len(e.table), s, score, threshold) for e, s, score in trials]
            return linking_quality([example for example, *_ in trials], links)

        self.threshold = best_threshold(quality)

    def link(self, table: MentionTable) -> ScoredLinks:
        return self._decode(len(table), *self._scored(table), self.threshold)

    def reasons(self, table: MentionTable, anaphor: Array, antecedent: Array) -> list[str]:
        listed, _ = self._scored(table)
        numbers = listed.anaphor * len(table) + listed.antecedent
        rows = listed.evidence[np.searchsorted(numbers, anaphor * len(table) + antecedent)]
        if not len(rows):
            return []
        weights = self._trees.contributions(rows)
        weights[:, 0] += rows[:, 0]
        labels = {feature.name: feature.labels for feature in lookup(self.settings.features)}

        def said(name: str, value: float, weight: float) -> str:
            names = labels.get(name)
            shown = "?" if np.isnan(value) else names[int(value)] if names else f"{value:.3g}"
            return f"{name} = {shown} ({weight:+.2f})"

        heaviest = np.argsort(-np.abs(weights), axis=1, kind="stable")[:, :4]
        return [
            ", ".join(said(listed.names[k], row[k], weight[k]) for k in columns)
            for row, weight, columns in zip(rows, weights, heaviest, strict=True)
        ]

    def summary(self) -> State:
        return {
            "decoder": self.decoder,
            "threshold": self.threshold,
            "tree_size": self._trees.nodes,
        }

    def to_state(self) -> State:
        decoding = {"decoder": self.decoder, "threshold": self.threshold}
        return decoding | {"first_pass": self._first.to_state(), "trees": self._trees.text}

    def restore(self, state: State) -> None:
        self.decoder, self.threshold = state["decoder"], state["threshold"]
        self._first, self._trees = Linear.from_state(state["first_pass"]), Trees(state["trees"])

    def _scored(self, table: MentionTable) -> tuple[Shortlist, Array]:
        pairs = candidate_pairs(table, self.settings.features)
        listed = shortlist(pairs, first_scores(pairs, self._first), self.settings.features)
        return listed, listed.evidence[:, 0] + self._trees.scores(listed.evidence)

    def _decode(self, count: int, listed: Shortlist, score: Array, threshold: float) -> ScoredLinks:
        i, j = listed.antecedent, listed.anaphor
        chance = antecedent_probabilities(j, score, count)
        if self.decoder != CLUSTER_SUM:
            # These decoders judge each link alone, so each is set against "no antecedent" alone.
            chance = antecedent_probabilities(np.arange(len(j)), score, len(j))
            return ScoredLinks(j, i, chance, DECODERS[self.decoder](j, i, chance, threshold))
        clustering = cluster_sum(count, j, i, chance, threshold)
        # An entity is reported once, by its best link, with the probability of all its links.
        entity = dense(j * count + clustering.cluster[i])
        best = rank_in_group(entity, chance + clustering.chosen)[0] == 0
        mass = np.minimum(group_sum(entity, chance), 1)
        return ScoredLinks(j[best], i[best], mass[best], clustering.chosen[best])


class _RankingLoss:
    """Minus the log of the probability of each mention's right antecedents, or of having none."""

    def __init__(self, train: Sequence[Example], lists: Sequence[Shortlist], held: Array) -> None:
        offsets = np.cumsum([0, *(len(example.table) for example in train)])
        sizes = [len(listed.anaphor) for listed in lists]
        self._bounds, self._count = np.cumsum([0, *sizes]), offsets[-1]
        self._anaphor = np.concatenate([s.anaphor for s in lists]) + np.repeat(offsets[:-1], sizes)
        self._start = np.concatenate([listed.evidence[:, 0] for listed in lists])
        labels = zip(train, lists, strict=True)
        self._right = np.concatenate(
            [corefer(e.entity, s.antecedent, s.anaphor) for e, s in labels]
        )
        self._seen, self._round = ~np.repeat(held, sizes), 0
        self._held_out = self._start

    def __call__(self, correction: Array) -> tuple[Array, Array]:
        score = self._start + correction.astype(np.float32)
        chance = antecedent_probabilities(self._anaphor, score, self._count)
        share = chance * self._right
        share /= np.bincount(self._anaphor, share, self._count)[self._anaphor] + 1e-30
        gradient, curvature = chance - share, chance * (1 - chance)
        self._round += 1
        if self._round > _HELD_OUT_ROUNDS * _GROWTH.rounds:
            return gradient, curvature
        self._held_out = score
        return gradient * self._seen, curvature * self._seen

    def held_out_scores(self, document: int) -> Array:
        return self._held_out[self._bounds[document] : self._bounds[document + 1]]
