"""Intervals and tests, with the document as the unit that is sampled.

Everything here takes ``counts``, (n_documents, n_counts), and ``pool``, a function from sums of its
rows, (n_sums, n_counts), to their scores: (n_sums,), or (n_sums, n_metrics).
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.core.exceptions import UsageError

Pooling: TypeAlias = Callable[[Array], Array]

FEWEST_DOCUMENTS = 6
"""Below this, no difference can be significant at 5%, and intervals are too narrow."""

_BLOCK_CELLS = 2_000_000
_TIE = 1e-9


def bootstrap_interval(
    counts: Array, pool: Pooling, *, resamples: int = 1000, level: float = 0.95, seed: int = 0
) -> tuple[Array, Array]:
    """The ends of a percentile bootstrap interval. With one document they are NaN.

    Plain percentiles are too narrow on few documents, so the tails are those of Hesterberg's
    (2015) expanded interval, which widens as Student's t does.
    """
    from scipy.special import ndtr, stdtrit

    if not 0 < level < 1:
        raise UsageError(f"the level must lie between 0 and 1, not {level}")
    size = len(counts)
    generator = np.random.default_rng(seed)
    scores = np.concatenate(
        [
            pool(generator.multinomial(size, np.full(size, 1 / size), block) @ counts)
            for block in _blocks(resamples, size)
        ]
    )
    if size < 2:
        return scores[0] * np.nan, scores[0] * np.nan
    tail = ndtr(np.sqrt(size / (size - 1)) * stdtrit(size - 1, (1 - level) / 2))
    low, high = np.quantile(scores, [tail, 1 - tail], axis=0)
    return low, high


def paired_test(
    first: Array, second: Array, pool: Pooling, *, resamples: int = 1000, seed: int = 0
) -> Array:
    """The two-sided p-value of a paired randomisation test (Noreen 1989).

    If two systems are alike, swapping their outputs on any documents changes nothing, so p is the
    share of swaps that give a difference as large as the real one. Unlike a bootstrap test, this
    keeps its level on any number of documents. Every swap is tried where ``resamples`` allows.
    """
    if first.shape != second.shape:
        raise UsageError("a paired test needs both systems' counts on the same documents")
    first_sum, second_sum = first.sum(axis=0), second.sum(axis=0)
    changes = (second - first)[(first != second).any(axis=1)]
    size = len(changes)

    def differences(swaps: Array) -> Array:
        moved = swaps @ changes
        gaps: Array = np.abs(pool(first_sum + moved) - pool(second_sum - moved))
        return gaps

    blocks = list(_blocks(resamples, size))
    observed = differences(np.zeros((1, size)))[0] - _TIE
    if 2**size <= resamples:
        every_swap = np.arange(2**size)[:, None] >> np.arange(size) & 1
        exact: Array = (differences(every_swap) >= observed).mean(axis=0)
        return exact
    generator = np.random.default_rng(seed)
    as_large = [differences(generator.integers(2, size=(n, size))) >= observed for n in blocks]
    # The real outputs are one of the swaps. Counting them keeps p valid, and above 0.
    sampled: Array = (np.concatenate(as_large).sum(axis=0) + 1) / (resamples + 1)
    return sampled


def holm(p_values: Sequence[float] | Array) -> Array:
    """Adjust p-values for their number (Holm 1979). A NaN is a test that was not made."""
    raw = np.asarray(p_values, dtype=np.float64)
    made = np.count_nonzero(~np.isnan(raw))
    order = np.argsort(raw, kind="stable")[:made]
    adjusted = np.full(len(raw), np.nan)
    adjusted[order] = np.minimum(np.maximum.accumulate(raw[order] * np.arange(made, 0, -1)), 1)
    return adjusted


def _blocks(resamples: int, documents: int) -> Iterator[int]:
    """Split the resamples, so that memory does not grow with their product with the documents."""
    if resamples < 1:
        raise UsageError(f"the number of resamples must be 1 or more, not {resamples}")
    step = max(_BLOCK_CELLS // max(documents, 1), 1)
    for start in range(0, resamples, step):
        yield min(step, resamples - start)
