import numpy as np
import pytest

from lowcoref.events.small_trees import LEAVES, SmallTrees
from lowcoref.fitting.trees import Growth, fit_trees


@pytest.mark.parametrize("rows", [3, 400])
def test_scores_are_lightgbms(rows):
    random = np.random.RandomState(0)
    train, test = (random.randint(-4, 5, (n, 6)).astype(np.float32) / 3 for n in (rows, 1500))
    train[:, :3][random.rand(rows, 3) < 0.2] = np.nan
    test[random.rand(*test.shape) < 0.2] = np.nan
    target = np.nan_to_num(train, nan=0.7) @ random.randn(6)
    growth = Growth(rounds=40, rate=0.3, leaves=LEAVES, feature_share=0.5, random_splits=True)
    trees = fit_trees(train, lambda scores: (scores - target, np.ones(rows)), growth, seed=0)
    expected = trees.scores(test)
    assert (len(set(expected)) > 100) == (rows > 3)
    np.testing.assert_allclose(SmallTrees(trees.text).scores(test), expected, atol=1e-12)
