import numpy as np
import pytest

from lowcoref.metrics.significance import bootstrap_interval, holm, paired_test


def share(sums):
    return sums[..., 0] / sums[..., 1]


def documents(generator, sizes, rate):
    return np.stack([generator.binomial(sizes, rate), sizes], axis=1).astype(float)


def test_holm_steps_down_and_passes_over_tests_that_were_not_made():
    adjusted = holm([0.04, 0.01, np.nan, 0.03, 0.6])
    assert adjusted == pytest.approx([0.09, 0.04, np.nan, 0.09, 0.6], nan_ok=True)
    assert holm([0.6, 0.7]).tolist() == [1, 1]


def test_with_few_documents_every_swap_is_tried():
    worse, better = np.tile([1.0, 10], (5, 1)), np.tile([9.0, 10], (5, 1))
    assert paired_test(worse, better, share) == 2 / 2**5
    assert paired_test(worse, worse, share) == 1


def test_a_sampled_p_value_is_never_zero():
    worse, better = np.tile([1.0, 10], (40, 1)), np.tile([9.0, 10], (40, 1))
    assert paired_test(worse, better, share, resamples=99) == 0.01


@pytest.mark.parametrize("count", [3, 7, 30])
def test_alike_systems_differ_significantly_no_more_than_the_level_allows(count):
    generator = np.random.default_rng(count)
    rejected = 0
    for trial in range(400):
        sizes, rate = generator.integers(5, 200, count), generator.beta(5, 3, count)
        first, second = (documents(generator, sizes, rate) for _ in range(2))
        rejected += paired_test(first, second, share, resamples=199, seed=trial) <= 0.05
    # Three standard errors above 5% of 400.
    assert rejected <= 33
    assert rejected >= 8 or count == 3


def test_intervals_cover_the_true_score():
    generator = np.random.default_rng(0)
    covered = 0
    for trial in range(300):
        counts = documents(generator, generator.integers(20, 60, 10), generator.beta(6, 4, 10))
        low, high = bootstrap_interval(counts, share, resamples=300, seed=trial)
        covered += low <= 0.6 <= high
    assert 0.9 <= covered / 300 <= 0.99


def test_several_scores_at_once_and_a_seed():
    counts = documents(np.random.default_rng(0), np.full(20, 30), 0.5)

    def both(sums):
        return np.stack([share(sums), 1 - share(sums)], axis=-1)

    low, high = bootstrap_interval(counts, both, seed=1)
    assert (low[0], high[0]) == bootstrap_interval(counts, share, seed=1)
    assert low[1] == pytest.approx(1 - high[0])
    assert paired_test(counts, counts[::-1], both).shape == (2,)


def test_one_document_has_no_interval():
    assert np.isnan(bootstrap_interval(np.array([[1.0, 2.0]]), share)).all()
