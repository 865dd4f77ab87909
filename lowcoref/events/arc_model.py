"""The boosted learner's model of an arc: that two mentions are linked, and which way.

Whether they are linked is the mean of two log-odds: that of trees over the numeric features, and
that of a logistic regression over templates, which can weigh single words. In a directed task a
second regression says which way a link would run. It also reads each mention's traits, and its
verdicts on all the pairs that join two events are pooled. With an encoder, a probe of the two
mentions' vectors is a third log-odds of the link.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from lowcoref.core.arrays import Array, group_sum
from lowcoref.events.evidence import LEANING_SLOT, Evidence
from lowcoref.events.grounds import grounds
from lowcoref.features.events.encoder import probe_inputs
from lowcoref.features.events.table import EventPairs
from lowcoref.features.indicators import (
    REASONS,
    linear_scores,
    packed,
    unpacked,
    weighed,
    weightiest,
)
from lowcoref.ml.boosting import Trees
from lowcoref.ml.losses import sigmoid
from lowcoref.ml.probe import Probe
from lowcoref.storage.archive import State

# Templates are many and say less about direction than traits do, so they are penalised more.
TEMPLATE_SCALE = 0.4


@dataclass(frozen=True, eq=False)
class ArcModel:
    names: Sequence[str]
    """The numeric features, in the order that the trees read them."""
    prior: float
    trees: Trees | None
    link: Array
    direction: Array
    """Weights of templates and of traits, for the log-odds that an arc runs forward."""
    probe: Probe | None = None

    def chances(self, evidence: Evidence, templates: Any = None) -> Array:
        """The probability of each arc. ``templates`` is their matrix, if that is at hand."""
        pairs = evidence.pairs
        if not len(evidence):
            return np.zeros(0)
        weights = [self.link, self.direction][: 1 + pairs.table.directed]
        if templates is None:
            linear = linear_scores(evidence.columns, evidence.templates, len(evidence), weights)
        else:
            linear = np.array([templates @ vector for vector in weights])
        link = linear[0]
        if self.trees is not None:
            link = link + self.prior + self.trees.scores(evidence.matrix(self.names))
        linked = sigmoid((link + self._probed(evidence)) / self._voices)
        if not pairs.table.directed:
            return linked
        earliness = np.sum([own.scores(self.direction) for own in evidence.traits.values()], 0)
        forward = TEMPLATE_SCALE * linear[1] + earliness[pairs.a] - earliness[pairs.b]
        forward += evidence.leaning * self.direction[LEANING_SLOT]
        ahead = sigmoid(_pooled(pairs, forward, linked))
        return np.concatenate([linked * ahead, linked * (1 - ahead)])

    def reasons(self, evidence: Evidence, arcs: Array) -> list[str]:
        """What each feature adds to the log-odds of a link, whichever way it runs."""
        pair = arcs % len(evidence)
        templates = {t: value for t, value in evidence.templates.items() if "bias" not in t}
        found = weightiest(evidence.columns, templates, pair, self.link)
        values = evidence.matrix(self.names)[pair]
        of_trees = self.trees.contributions(values) if self.trees else values[:, :0]
        probed, reasons = self._probed(evidence)[pair] - self.prior, []
        for linear, row, parts, odds in zip(found, values, of_trees, probed, strict=True):
            weights = dict(linear) | ({"encoder_pair": odds} if self.probe else {})
            for k in np.argsort(-np.abs(parts), kind="stable")[:REASONS]:
                name = f"{self.names[k]}={row[k]:.3g}"
                weights[name] = weights.get(name, 0) + parts[k]
            reasons.append(weighed((name, w / self._voices) for name, w in weights.items()))
        return reasons

    def grounds(self, evidence: Evidence, chances: Array, arcs: Array) -> list[str]:
        """Why these arcs of a directed task were preferred, and why they run as they do."""
        pairs, columns = evidence.pairs, evidence.columns
        backward, pair = np.divmod(arcs, len(evidence))
        link, ahead = {}, {}
        for group, names in evidence.names.items():
            templates = {t: value for t, value in evidence.templates.items() if t[0] in names}
            own = linear_scores(columns, templates, len(evidence), [self.link, self.direction])
            # Every pair has some of the bias in each group, so a group counts by what it adds here.
            link[group] = own[0, pair] - own[0].mean()
            early = evidence.traits[group].scores(self.direction)
            ahead[group] = TEMPLATE_SCALE * own[1] + early[pairs.a] - early[pairs.b]
        if "stages" in ahead:
            ahead["stages"] += evidence.leaning * self.direction[LEANING_SLOT]
        linked = chances.reshape(2, -1).sum(axis=0)
        if self.trees is not None:
            parts = self.trees.contributions(evidence.matrix(self.names)[pair])
            for group, names in evidence.names.items():
                link[group] += parts[:, np.isin(self.names, names)].sum(axis=1)
        if self.probe is not None:
            link["encoder"] += self._probed(evidence)[pair] - self.prior
        way = {g: _pooled(pairs, v, linked)[pair] * (1 - 2 * backward) for g, v in ahead.items()}
        return [
            "; ".join(
                f"{verb} by {grounds({g: v[k] for g, v in of.items()}, columns, *at)}"
                for verb, of in (("linked", link), ("ordered", way))
            )
            for k, at in enumerate(zip(pair.tolist(), backward.tolist(), strict=True))
        ]

    @property
    def _voices(self) -> int:
        """How many log-odds of a link there are to average."""
        return 1 + (self.trees is not None) + (self.probe is not None)

    def _probed(self, evidence: Evidence) -> Array:
        if self.probe is None:
            return np.zeros(len(evidence))
        return self.probe.scores(probe_inputs([evidence.pairs]), len(evidence))[:, 0]

    def to_state(self) -> State:
        return {
            "names": self.names,
            "prior": self.prior,
            "trees": self.trees and self.trees.text,
            "link": packed(self.link),
            "direction": packed(self.direction),
            "probe": self.probe and self.probe.to_state(),
        }

    @classmethod
    def from_state(cls, state: State) -> ArcModel:
        trees = state["trees"] and Trees(state["trees"])
        weights = unpacked(state["link"]), unpacked(state["direction"])
        probe = state.get("probe") and Probe.from_state(state["probe"])
        return cls(state["names"], state["prior"], trees, *weights, probe)


def _pooled(pairs: EventPairs, forward: Array, linked: Array) -> Array:
    """One verdict for each two events: the mean over their pairs, weighted by the link's chance."""
    sign = np.where(pairs.table.event[pairs.a] < pairs.table.event[pairs.b], 1, -1)
    votes = group_sum(pairs.event_pair, sign * forward * linked)
    pooled: Array = sign * votes / group_sum(pairs.event_pair, linked)
    return pooled
