import numpy as np

from lowcoref.features.indicators import Column, bucket, indicators, linear_scores, weightiest

COLUMNS = {
    "type": Column(np.array([0, 1, 0]), ["Attack", "Die"]),
    "between": Column(np.array([0, 1, 0]), ["after", "the"], rows=np.array([0, 0, 2])),
}
TEMPLATES = {("type",): 2, ("type", "between"): 1, ("type", "absent"): 1}


def test_buckets_grow_with_the_number():
    found = bucket(np.array([0, 0.5, 1, 2, 3, 4, 5, 6, 7, -2, np.nan])).tolist()
    assert found[:10] == [0, 2, 4, 6, 7, 8, 9, 9, 10, -6]
    assert found[10] not in found[:10]


def test_a_cross_product_has_an_indicator_for_each_combination():
    first, second, third = (set(row.indices) for row in indicators(COLUMNS, TEMPLATES, 3))
    assert [len(first), len(second), len(third)] == [3, 1, 2]
    assert third < first and not second & first


def test_scores_and_reasons_agree_with_the_matrix():
    matrix = indicators(COLUMNS, TEMPLATES, 3)
    weights = np.zeros(matrix.shape[1])
    weights[indicators(COLUMNS, {("type", "between"): 1}, 3)[2].indices] = -2
    weights[matrix[1].indices] = 5
    assert linear_scores(COLUMNS, TEMPLATES, 3, [weights])[0].tolist() == [-2, 10, -2]
    assert (matrix @ weights).tolist() == [-2, 10, -2]
    assert weightiest(COLUMNS, TEMPLATES, np.array([1, 0]), weights) == [
        [("type=Die", 10)],
        [("type=Attack & between=after", -2)],
    ]
