"""What a model keeps of its encoder: which one it is, a check of its output, and a projection."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from time import monotonic
from typing import NamedTuple, TypeAlias

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.core.exceptions import LowcorefError, warn
from lowcoref.core.progress import progress
from lowcoref.language.encoder.attention import TARGETS
from lowcoref.language.encoder.cache import cached, keep
from lowcoref.language.encoder.network import (
    DEPTH,
    OVERLAP,
    WINDOW,
    Network,
    require_libraries,
    revision_of,
)
from lowcoref.storage.archive import State
from lowcoref.storage.files import PathLike
from lowcoref.storage.inputs import Kind, note_folder

Sentences: TypeAlias = Sequence[Sequence[str]]

DIMENSIONS = 256
_CHECK_TEXT = (("Zahra", "said", "that", "she", "reached", "کابل", "in", "2019", "."),)
# Rounding moves the check by a hundredth; other weights move it by far more.
_TOLERANCE = 0.06
_MOSTLY_UNREAD = 0.2
_FITTED_WORDS = 40_000
_SECONDS_BETWEEN_MESSAGES = 15


class Encoded(NamedTuple):
    vectors: Array
    """(n_words, n_dimensions)"""
    attention: Array
    """(n_words, n_heads, TARGETS), as the module `attention` packs it."""


@dataclass(frozen=True, eq=False)
class Encoder:
    name: str
    revision: str
    check: Array
    """The vectors of a fixed sentence, by which other weights under the same name are noticed."""
    mean: Array
    projection: Array
    """(width, n_dimensions) standardises a vector and takes its principal components."""
    attends: bool
    """Whether attention is kept, which takes twice as long."""
    heads: int

    def encode(self, documents: Sequence[Sentences]) -> list[Encoded]:
        """Each document, from the cache where it has them."""
        raw = _encoded(self.name, self.revision, self.attends, self.check, documents)
        return list(map(self._reduced, raw))

    def blank(self, words: int) -> Encoded:
        vectors = np.zeros((words, self.projection.shape[1]), dtype=np.float32)
        return Encoded(vectors, np.zeros((words, self.heads, TARGETS), dtype=np.uint16))

    def found_at(self, name: PathLike) -> Encoder:
        """The same encoder under another name or in a folder. Its output must be the same."""
        name, revision = _identified(name)
        _verify(name, _network(name, revision, self.attends), self.check)
        return replace(self, name=name, revision=revision)

    def summary(self) -> State:
        return {"encoder": self.name, "encoder_revision": self.revision}

    def to_state(self) -> State:
        return dict(vars(self))

    @classmethod
    def from_state(cls, state: State) -> Encoder:
        # Now, since the folder may be read only later, or only by a worker process.
        if os.path.isabs(state["name"]):
            note_folder(Path(state["name"]), Kind.ENCODER)
        return cls(**state)

    def _reduced(self, raw: Array) -> Encoded:
        vectors = (raw["vector"].astype(np.float32) - self.mean) @ self.projection
        return Encoded(vectors, raw["attention"].copy())


def fit_encoder(
    name: PathLike, documents: Sequence[Sentences], attends: bool = False
) -> tuple[Encoder, list[Encoded]]:
    """The encoder with a projection that suits these documents, and what it makes of them."""
    name, revision = _identified(name)
    check = next(_encoded(name, revision, attends, None, [_CHECK_TEXT]))["vector"].copy()
    raw = list(_encoded(name, revision, attends, check, documents))
    step = 1 + sum(map(len, raw)) // _FITTED_WORDS
    sample = np.concatenate([words["vector"][::step] for words in raw]).astype(np.float32)
    mean, spread = sample.mean(axis=0), sample.std(axis=0) + 1e-6
    standard = (sample - mean) / spread
    variance, axes = np.linalg.eigh(standard.T @ standard / len(sample))
    variance, axes = variance[::-1][:DIMENSIONS].clip(1e-3), axes[:, ::-1][:, :DIMENSIONS]
    # Half-way to whitening: the first components would drown the rest, and the last are noise.
    scale = variance**-0.25 / np.sqrt(np.sqrt(variance).mean())
    projection = (axes * scale / spread[:, None]).astype(np.float32)
    heads = raw[0]["attention"].shape[1]
    encoder = Encoder(name, revision, check, mean, projection, attends, heads)
    return encoder, list(map(encoder._reduced, raw))


def _identified(name: PathLike) -> tuple[str, str]:
    require_libraries()
    name = os.path.abspath(name) if os.fspath(name) and Path(name).is_dir() else os.fspath(name)
    return name, revision_of(name)


def _encoded(
    name: str, revision: str, attends: bool, check: Array | None, documents: Sequence[Sentences]
) -> Iterator[Array]:
    """Each document's records, with vectors at the encoder's full width."""
    unread = words = 0
    network, told = None, monotonic() - _SECONDS_BETWEEN_MESSAGES * (len(documents) > 1)
    for number, sentences in enumerate(documents, 1):
        key = [revision, DEPTH, OVERLAP if attends else WINDOW, sentences]
        if (found := cached(key)) is None:
            if monotonic() - told >= _SECONDS_BETWEEN_MESSAGES:
                progress(f"encoding document {number} of {len(documents)} with {name}")
                told = monotonic()
            if network is None:
                network = _network(name, revision, attends)
                _verify(name, network, check)
            found = network.encode(sentences)
            keep(key, found)
        unread, words = unread + np.count_nonzero(found["unknown"]), words + len(found)
        yield found
    if unread > _MOSTLY_UNREAD * words:
        warn(
            f"the encoder {name} has no pieces for {unread / words:.0%} of the words, so it does"
            " not know their script and adds little; choose one that was trained on this language"
        )


@lru_cache(maxsize=1)
def _network(name: str, revision: str, attends: bool) -> Network:
    return Network(name, revision, attends)


def _verify(name: str, network: Network, check: Array | None) -> None:
    if check is None:
        return
    # Without their mean, since a few huge coordinates are much the same in any vector.
    found, expected = (
        vectors.astype(np.float32) - vectors.astype(np.float32).mean(axis=0)
        for vectors in (network.encode(_CHECK_TEXT)["vector"], check)
    )
    if found.shape != expected.shape or not (
        np.linalg.norm(found - expected) <= _TOLERANCE * np.linalg.norm(expected)
    ):
        raise LowcorefError(
            f"the encoder {name!r} gives other vectors than the one that the model was trained"
            " with, so it is another model or revision; `lowcoref info` names the right one"
        )
