import lightgbm
import numpy as np
import pytest

from lowcoref.ml.boosting import Growth, fit_trees
from lowcoref.ml.quickscorer import MOST_LEAVES


@pytest.mark.parametrize("leaves", [2, MOST_LEAVES])
def test_scores_are_lightgbms(leaves):
    rows = 400
    random = np.random.RandomState(0)
    train, test = (random.randint(-4, 5, (n, 6)).astype(np.float32) / 3 for n in (rows, 1500))
    train[:, :3][random.rand(rows, 3) < 0.2] = np.nan
    test[random.rand(*test.shape) < 0.2] = np.nan
    target = np.nan_to_num(train, nan=0.7) @ random.randn(6)
    growth = Growth(rounds=40, rate=0.3, leaves=leaves, feature_share=0.5, random_splits=True)
    trees = fit_trees(train, lambda scores: (scores - target, np.ones(rows)), growth, seed=0)
    expected = lightgbm.Booster(model_str=trees.text).predict(test, raw_score=True)
    assert len(set(expected)) > 100
    np.testing.assert_allclose(trees.scores(test), expected, atol=1e-12)
    # The contributions explain all of each score but a constant, the trees' starting value.
    assert np.ptp(expected - trees.contributions(test).sum(axis=1)) < 1e-9


@pytest.mark.parametrize("features", [np.eye(3), np.ones((50, 3)), np.full((50, 3), np.nan)])
def test_with_nothing_to_split_the_trees_add_nothing(features):
    growth = Growth(rounds=3, rate=0.3, leaves=4, feature_share=1)
    trees = fit_trees(features, lambda scores: (scores - 1, np.ones(len(scores))), growth, seed=0)
    assert not trees.scores(features).any()
    assert not trees.contributions(features).any()
