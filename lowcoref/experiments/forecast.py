"""What doubling the training data is likely to add, from the end of a learning curve.

Scores grow about linearly with the logarithm of the data, and a steep curve flattens soonest. One
step is mostly noise, so the slope is fitted to several.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from lowcoref.core.arrays import Array
from lowcoref.experiments.design import Design
from lowcoref.metrics.events import EventScores
from lowcoref.metrics.scores import Scores
from lowcoref.metrics.significance import bootstrap_interval

# The fit goes back three doublings, with room for documents of unequal length.
_REACH = 12
_STEEPEST_GAIN = 15
# The half-width, as a share of the gain, that is allowed for curves of other shapes.
_SHAPE = 0.7


class Forecast(NamedTuple):
    gain: float
    low: float
    high: float


def forecast(
    tokens: Sequence[float],
    scores: Sequence[Scores | EventScores],
    metric: str,
    resamples: int = 1000,
    seed: int = 0,
) -> Forecast:
    """From two sizes or more, in rising order, each scored on the same documents."""
    first = min(int(np.searchsorted(tokens, tokens[-1] / _REACH)), len(tokens) - 2)
    sizes, pool = np.log2(tokens[first:]), scores[0].pooling(metric)
    counts = np.hstack([each.counts for each in scores[first:]])
    centred = sizes - sizes.mean()

    def gains(sums: Array) -> Array:
        """The next doubling's, and the last step's."""
        curve = np.stack([pool(part) for part in np.split(sums, len(sizes), axis=-1)], axis=-1)
        slope = curve @ centred / (centred @ centred)
        flattened = np.maximum(slope, 0) / (1 + np.abs(slope) / _STEEPEST_GAIN)
        return np.stack([flattened, curve[..., -1] - curve[..., -2]], axis=-1)

    room = 100 - float(pool(scores[-1].counts.sum(axis=0)))
    gain = min(float(gains(counts.sum(axis=0))[0]), room / 2)
    low, high = bootstrap_interval(counts, gains, resamples=resamples, seed=seed)
    # The next step will be measured with about as much noise as the last one was.
    margin = float(np.linalg.norm([*((high - low) / 2), _SHAPE * gain]))
    return Forecast(gain, gain - margin, min(gain + margin, room))


def forecast_table(
    design: Design, table: pd.DataFrame, scores: Mapping[str, Scores | EventScores]
) -> pd.DataFrame:
    """A row for each curve that was trained on all the data and on a part of it."""
    rows = {}
    for name, curve in table.groupby("curve", sort=False):
        trained = curve[curve["status"] == "ok"].drop_duplicates("tokens", keep="last")
        if len(trained) > 1 and curve["status"].iloc[-1] == "ok":
            points = [scores[system] for system in trained.index]
            settings = design.metrics[0], design.resamples, design.seed
            rows[name] = forecast(trained["tokens"].tolist(), points, *settings)
    index = pd.Index(list(rows), name="curve")
    return pd.DataFrame(list(rows.values()), index, Forecast._fields, dtype=float)
