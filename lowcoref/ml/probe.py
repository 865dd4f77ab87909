"""A probe: a network of one hidden layer that reads a frozen encoder's vectors.

Its log odds are one more column for the trees, which must learn from scores like those of new
text. So there is a network for each fold, which never sees it, and new text gets their mean.
PyTorch, which the encoder needs anyway, trains them; numpy runs them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.storage.archive import State

Inputs: TypeAlias = Callable[[Array], Array]
"""From row numbers to their (n_rows, width) inputs, which are too many to hold at once."""

NETWORKS = 3
_ROWS_AT_ONCE = 4096


@dataclass(frozen=True)
class Training:
    hidden: int = 128
    epochs: int = 5
    dropout: float = 0.25
    rate: float = 3e-3
    decay: float = 0.1
    batch: int = 256
    fewest_steps: int = 300
    """A small corpus is gone through more often, up to four times ``epochs``."""

    def epochs_of(self, batches: int) -> int:
        return int(np.clip(self.fewest_steps // max(batches, 1), self.epochs, 4 * self.epochs))

    def optimiser(self, weights: Iterable[Any], steps: int) -> tuple[Any, Any]:
        """PyTorch's optimiser, and the schedule that brings its rate down to 0."""
        from torch import optim

        adam = optim.AdamW(list(weights), self.rate, weight_decay=self.decay, fused=True)
        return adam, optim.lr_scheduler.LinearLR(adam, 1, 0, steps)


@dataclass(frozen=True, eq=False)
class Probe:
    first: Array
    """(n_networks, width, hidden)"""
    bias: Array
    second: Array
    """(n_networks, hidden, n_outputs)"""
    offset: Array

    def scores(self, inputs: Inputs, count: int) -> Array:
        """(count, n_outputs) log odds."""
        scores = np.zeros((count, self.second.shape[2]), dtype=np.float32)
        for start in range(0, count, _ROWS_AT_ONCE):
            rows = np.arange(start, min(start + _ROWS_AT_ONCE, count))
            hidden = np.maximum(inputs(rows) @ self.first + self.bias[:, None], 0)
            scores[rows] = (hidden @ self.second + self.offset[:, None]).mean(axis=0)
        return scores

    def without(self, fold: int) -> Probe:
        """The one network that never saw this fold, or all of them for fold -1."""
        own = slice(None) if fold < 0 else [fold % NETWORKS]
        return Probe(*(part[own] for part in vars(self).values()))

    def to_state(self) -> State:
        return {name: part.astype(np.float16) for name, part in vars(self).items()}

    @classmethod
    def from_state(cls, state: State) -> Probe:
        return cls(**{name: part.astype(np.float32) for name, part in state.items()})


def fit_probe(inputs: Inputs, labels: Array, folds: Array, training: Training, seed: int) -> Probe:
    """Logistic regression through a hidden layer, for each column of (n_rows, n) ``labels``."""
    import torch

    networks = []
    with torch.random.fork_rng(devices=[]):
        for number in range(NETWORKS):
            torch.manual_seed(seed + number)
            rows = np.flatnonzero(folds % NETWORKS != number)
            networks.append(_fit_network(inputs, labels, rows, training))
    parts = zip(Probe.__dataclass_fields__, zip(*networks, strict=True), strict=True)
    return Probe.from_state({name: np.stack(part).astype(np.float16) for name, part in parts})


def _fit_network(inputs: Inputs, labels: Array, rows: Array, training: Training) -> list[Array]:
    import torch
    from torch import nn

    first = nn.Linear(inputs(rows[:0]).shape[1], training.hidden)
    second = nn.Linear(training.hidden, labels.shape[1])
    share = (labels[rows].sum(axis=0) + 1) / (len(rows) + 2)
    second.bias.data = torch.tensor(np.log(share / (1 - share)), dtype=torch.float32)
    network = nn.Sequential(first, nn.ReLU(), nn.Dropout(training.dropout), second)
    if batches := -(-len(rows) // training.batch):
        epochs = training.epochs_of(batches)
        optimiser, schedule = training.optimiser(network.parameters(), epochs * batches)
        # Drawing a mask for every batch would cost more than the network does.
        masks = nn.functional.dropout(
            torch.ones(8 * training.batch, first.in_features), training.dropout
        )
        for _ in range(epochs):
            for batch in np.array_split(rows[torch.randperm(len(rows)).numpy()], batches):
                shift = int(torch.randint(7 * training.batch, ()))
                scores = network(torch.from_numpy(inputs(batch)) * masks[shift:][: len(batch)])
                right = torch.from_numpy(labels[batch].astype(np.float32))
                nn.functional.binary_cross_entropy_with_logits(scores, right).backward()
                optimiser.step()
                optimiser.zero_grad()
                schedule.step()
    return [
        part.detach().numpy() for part in (first.weight.T, first.bias, second.weight.T, second.bias)
    ]
