import numpy as np

from lowcoref.decoding.clusters import antecedent_probabilities, cluster_sum


def decoded(links, threshold=0.5):
    anaphor, antecedent, probability = map(np.array, zip(*links, strict=True))
    return cluster_sum(anaphor.max() + 1, anaphor, antecedent, probability, threshold)


def test_two_mentions_of_one_entity_outweigh_a_likelier_stranger():
    result = decoded([(1, 0, 0.9), (3, 0, 0.25), (3, 1, 0.3), (3, 2, 0.4)])
    assert result.cluster.tolist() == [0, 0, 2, 0]
    assert result.chosen.tolist() == [True, False, True, False]


def test_the_threshold_applies_to_the_whole_entity():
    links = [(1, 0, 0.9), (2, 0, 0.25), (2, 1, 0.125)]
    assert decoded(links, threshold=0.37).cluster.tolist() == [0, 0, 0]
    assert decoded(links, threshold=0.38).cluster.tolist() == [0, 0, 2]


def test_no_antecedent_has_the_score_zero():
    probability = antecedent_probabilities(np.array([1, 2, 2]), np.log([3, 1, 2]), 3)
    np.testing.assert_allclose(probability, [0.75, 0.25, 0.5])
