import numpy as np
import pytest

from lowcoref.decoding.links import DECODERS, chains_of

# Mention 3 has three candidates, given out of order, and mention 1 a weak one.
ANAPHOR = np.array([3, 1, 3, 3])
ANTECEDENT = np.array([2, 0, 0, 1])
SCORE = np.array([0.2, 0.4, 0.9, 0.5])


@pytest.mark.parametrize(
    ("decoder", "chains"),
    [
        ("closest-first", [[0], [1, 3], [2]]),
        ("best-first", [[0, 3], [1], [2]]),
        ("merge", [[0, 1, 3], [2]]),
    ],
)
def test_decoders(decoder, chains):
    chosen = DECODERS[decoder](ANAPHOR, ANTECEDENT, SCORE, 0.5)
    assert chains_of(4, ANAPHOR[chosen], ANTECEDENT[chosen]) == chains


def test_best_first_gives_a_tie_to_the_nearest():
    chosen = DECODERS["best-first"](ANAPHOR, ANTECEDENT, np.ones(4), 0.5)
    assert ANTECEDENT[chosen].tolist() == [2, 0]


@pytest.mark.parametrize("decoder", DECODERS)
def test_nothing_reaches_the_threshold(decoder):
    assert not DECODERS[decoder](ANAPHOR, ANTECEDENT, SCORE, 0.95).any()
