"""Choosing among settings, such as thresholds, by their scores on held-out data."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np

_T = TypeVar("_T")


def best_settings(
    settings: Sequence[_T],
    quality: Callable[[_T], float],
    smoothing: Sequence[float] = (1,),
    *,
    ends: bool = True,
) -> list[_T]:
    """Every setting that has the best quality, in the order given.

    On a few documents a single peak is mostly luck, so each quality is averaged with its
    neighbours', weighted by ``smoothing``. Without ``ends``, a setting that lacks a neighbour
    cannot win.
    """
    reach = len(smoothing) // 2
    curve = np.pad([quality(setting) for setting in settings], reach * ends, "edge")
    smoothed = np.convolve(curve, np.divide(smoothing, sum(smoothing)), "valid").round(6)
    return [settings[k + reach * (not ends)] for k in np.flatnonzero(smoothed == smoothed.max())]
