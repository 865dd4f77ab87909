"""Probes of more than one layer, each written once as a function of `Layers`.

As with a `Probe`, each network leaves out a third of the documents, PyTorch trains it and numpy
runs it.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.ml.probe import NETWORKS, Training
from lowcoref.storage.archive import State

Values: TypeAlias = Any
"""An array of numpy's or, in training, a tensor of PyTorch's."""

_NOISE = 1 << 20


class Layers:
    """The steps of a network, over its weights."""

    def __init__(self, weights: dict[str, Values]) -> None:
        self.weights = weights

    def given(self, inputs: Array) -> Values:
        return inputs.astype(np.float32, copy=False)

    def dense(self, name: str, inputs: Values, width: int, bias: float = 0) -> Values:
        """A linear layer. ``width`` and ``bias`` are what it starts with in training."""
        return inputs @ self.weights[name] + self.weights[f"{name} bias"]

    def relu(self, values: Values) -> Values:
        return np.maximum(values, 0)

    def rows(self, values: Values, chosen: Array) -> Values:
        return values[chosen]

    def dropout(self, values: Values, share: float) -> Values:
        return values


class _Learning(Layers):
    """Makes each layer's weights when it is first used."""

    def __init__(self) -> None:
        import torch

        super().__init__({})
        self._torch, self._masks = torch, dict[float, Values]()

    def given(self, inputs: Array) -> Values:
        return self._torch.from_numpy(inputs).float()

    def dense(self, name: str, inputs: Values, width: int, bias: float = 0) -> Values:
        if name not in self.weights:
            limit = max(inputs.shape[1], 1) ** -0.5
            drawn = self._torch.empty(inputs.shape[1], width).uniform_(-limit, limit)
            self.weights[name] = drawn.requires_grad_()
            self.weights[f"{name} bias"] = self._torch.full((width,), 1.0 * bias).requires_grad_()
        return self._torch.addmm(self.weights[f"{name} bias"], inputs, self.weights[name])

    def relu(self, values: Values) -> Values:
        return values.relu()

    def rows(self, values: Values, chosen: Array) -> Values:
        return values.index_select(0, self._torch.from_numpy(chosen))

    def dropout(self, values: Values, share: float) -> Values:
        # Drawing a mask for every batch would cost more than the network does.
        size = values.numel()
        if len(self._masks.get(share, ())) < size + _NOISE:
            self._masks[share] = (self._torch.rand(2 * size + _NOISE) > share) / (1 - share)
        shift = int(self._torch.randint(_NOISE, ()))
        return values * self._masks[share][shift : shift + size].view(values.shape)


@dataclass(frozen=True, eq=False)
class Networks:
    members: tuple[Layers, ...]

    def mean(self, network: Callable[..., Values], *inputs: Array) -> Array:
        """The mean over the members of ``network(layers, *inputs)``."""
        return np.asarray(np.mean([network(layers, *inputs) for layers in self.members], axis=0))

    def without(self, fold: int) -> Networks:
        """The one network that never saw this fold, or all of them for fold -1."""
        return self if fold < 0 else Networks((self.members[fold % NETWORKS],))

    def to_state(self) -> State:
        members = [layers.weights for layers in self.members]
        return {k: np.stack([own[k] for own in members]).astype(np.float16) for k in members[0]}

    @classmethod
    def from_state(cls, state: State) -> Networks:
        members = ({k: v[n].astype(np.float32) for k, v in state.items()} for n in range(NETWORKS))
        return cls(tuple(map(Layers, members)))


def fit_networks(
    loss: Callable[[Layers, int], Values], folds: Sequence[int], training: Training, seed: int
) -> Networks:
    """``loss`` runs the network on the batch of a given number. ``folds`` has each batch's fold."""
    import torch

    members = []
    with torch.random.fork_rng(devices=[]):
        for number in range(NETWORKS):
            torch.manual_seed(seed + number)
            layers, batches = _Learning(), np.flatnonzero(np.array(folds) % NETWORKS != number)
            loss(layers, 0)
            epochs = training.epochs_of(len(batches))
            optimiser, schedule = training.optimiser(layers.weights.values(), epochs * len(batches))
            for _ in range(epochs):
                for batch in batches[torch.randperm(len(batches)).numpy()].tolist():
                    loss(layers, batch).backward()
                    optimiser.step()
                    optimiser.zero_grad()
                    schedule.step()
            members.append(Layers({k: v.detach().numpy() for k, v in layers.weights.items()}))
    return Networks.from_state(Networks(tuple(members)).to_state())


def logistic_loss(scores: Values, labels: Values) -> Values:
    """The sum over all the scores, which are log odds."""
    from torch.nn.functional import binary_cross_entropy_with_logits

    return binary_cross_entropy_with_logits(scores, labels, reduction="sum")
