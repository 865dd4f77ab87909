from types import SimpleNamespace

import numpy as np
import pytest

from lowcoref.experiments.forecast import forecast

SIZES = [1000, 2000, 4000, 8000]


def curve(means, noise=0.0, documents=20):
    """Scores that are the mean over the documents."""
    generator = np.random.default_rng(0)
    spread = [generator.normal(0, noise, documents) for _ in means]
    return [
        SimpleNamespace(
            counts=np.column_stack([mean + errors - errors.mean(), np.ones(documents)]),
            pooling=lambda metric: lambda sums: sums[..., 0] / sums[..., 1],
        )
        for mean, errors in zip(means, spread, strict=True)
    ]


@pytest.mark.parametrize(
    ("means", "gain"),
    [([50, 53, 56, 59], 2.5), ([50, 50, 50, 50], 0), ([53, 52, 51, 50], 0), ([69, 79, 89, 98], 1)],
)
def test_the_gain_is_a_flattened_slope_that_stays_under_100(means, gain):
    found = forecast(SIZES, curve(means), "conll")
    assert found.gain == pytest.approx(gain, abs=1e-9)
    assert found.low <= found.gain <= found.high <= 100 - means[-1]


def test_the_start_of_a_long_curve_is_ignored():
    long = forecast([100, *SIZES], curve([5, 50, 53, 56, 59]), "conll")
    assert long.gain == pytest.approx(2.5)


def test_fewer_test_documents_widen_the_interval():
    few, many = (forecast(SIZES, curve([50, 53, 56, 59], 8, n), "conll") for n in (8, 200))
    assert few.low < 0 < many.low < many.high < few.high
