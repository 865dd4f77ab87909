import numpy as np
import pandas as pd
import pytest
from sklearn.utils.estimator_checks import check_estimator

from lowcoref import C45Classifier, LowcorefError
from lowcoref.ml.c45.criterion import information, information_gain
from lowcoref.ml.c45.rows import merge_rows
from lowcoref.ml.c45.storage import Tree

NAN = np.nan


def grown(X, y, weight=None, **options):
    return C45Classifier(pruning="none", **options).fit(X, y, weight)


def test_it_passes_scikit_learns_checks():
    results = check_estimator(C45Classifier(), on_skip=None)
    assert sum(result["status"] == "passed" for result in results) > 50


def test_entropy_and_gain_follow_equations_1_and_2():
    # 9 against 5 has 0.940 bits. Branches of 2:3, 4:0 and 3:2 leave 10/14 * 0.971 of them.
    whole, branches = np.array([9.0, 5]), np.array([[2.0, 3], [4, 0], [3, 2]])
    assert information(whole) / 14 == pytest.approx(0.940, abs=1e-3)
    assert information_gain(whole, information(branches).sum(), 14) == pytest.approx(
        0.247, abs=1e-3
    )


def test_a_nominal_column_has_a_branch_for_each_value():
    fitted = grown([[0], [1], [2], [3], [4]] * 3 + [[0]], [*"ababc"] * 3 + ["a"], categorical=[0])
    assert fitted.tree_.size == 6
    assert "".join(fitted.predict([[0], [1], [2], [3], [4]])) == "ababc"
    for unseen in (-1, 1.5, 7):
        assert fitted.predict_proba([[unseen]])[0] == pytest.approx([7 / 16, 6 / 16, 3 / 16])


def test_a_threshold_is_a_training_value():
    fitted = grown([[1], [2], [10], [11]], [0, 0, 1, 1])
    assert fitted.predict([[2], [2.1]]).tolist() == [0, 1]


def test_gain_ratio_resists_a_column_of_many_values():
    y = np.arange(64) % 2
    nearly = np.where(np.arange(64) < 4, 1 - y, y)
    X = np.column_stack([np.arange(64) % 16, nearly, np.arange(64) // 32])
    roots = [
        grown(X, y, categorical=[0, 1, 2], criterion=criterion).tree_.feature[0]
        for criterion in ("information-gain", "gain-ratio")
    ]
    assert roots == [0, 1]


def test_a_row_with_an_unknown_value_is_shared_among_the_branches():
    fitted = grown([[0]] * 6 + [[1]] * 2 + [[NAN]], [0] * 6 + [1] * 3)
    assert fitted.tree_.counts[1:].tolist() == [[6, 0.75], [0, 2.25]]
    assert fitted.predict_proba([[NAN]])[0, 1] == pytest.approx(0.75 * 0.75 / 6.75 + 0.25)


def test_gain_is_discounted_by_the_unknown_values():
    # Column 0 is perfect on the fifth of the rows where it is known. Column 1 errs twice in 20.
    y = np.arange(20) % 2
    X = np.column_stack(
        [np.where(np.arange(20) < 4, y, NAN), np.where(np.arange(20) < 18, y, 1 - y)]
    )
    assert grown(X, y).tree_.feature[0] == 1


@pytest.mark.parametrize("pruning", ["pessimistic", "error-based", "none"])
def test_weights_are_repeats_and_order_does_not_matter(pruning):
    random = np.random.default_rng(0)
    X = random.choice([0, 1, 2, 2.5, NAN], (200, 3))
    y, weight = (X[:, 0] > 1) ^ (random.random(200) < 0.1), random.integers(0, 4, 200)
    order = random.permutation(np.repeat(np.arange(200), weight))
    weighted = C45Classifier(pruning=pruning).fit(X, y, weight)
    repeated = C45Classifier(pruning=pruning).fit(X[order], y[order])
    assert weighted.tree_.size > 1
    np.testing.assert_equal(weighted.tree_.to_state(), repeated.tree_.to_state())


def test_merging_tells_apart_rows_that_differ_in_one_of_many_columns():
    X = np.vstack([np.eye(90), np.eye(90), np.full((2, 90), NAN), np.full((1, 90), 0.5)])
    assert sorted(merge_rows(X, np.zeros(183, dtype=int)).weight) == [1] + [2] * 91


def test_columns_are_named_by_place_name_or_mask():
    X, y = pd.DataFrame({"a": 0, "b": [0, 1, 2] * 2}), [0, 1, 0] * 2
    assert [grown(X, y, categorical=c).tree_.size for c in ([1], ["b"], [False, True])] == [4] * 3
    assert grown(X, y, max_depth=1).tree_.size == 3


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"pruning": "reduced"}, "pessimistic, error-based, none"),
        ({"criterion": "gini"}, "information-gain, gain-ratio"),
        ({"categorical": ["colour"]}, "not a column"),
        ({"confidence": 0.9}, "at most 0.5"),
        ({"min_leaf": 0}, "above 0"),
    ],
)
def test_a_bad_option_is_named(options, message):
    with pytest.raises(LowcorefError, match=message):
        C45Classifier(**options).fit([[0], [1]], [0, 1])


def test_a_stored_tree_with_a_loop_is_refused():
    state = grown([[1], [2], [10], [11]], [0, 0, 1, 1]).tree_.to_state()
    with pytest.raises(ValueError, match="inconsistent"):
        Tree.from_state(state | {"parent": np.zeros(3, dtype=int)}, 1)


@pytest.mark.parametrize("kind", ["category", object, "string", "array"])
def test_columns_of_strings_are_nominal_and_unknown_is_nan(kind):
    import pandas as pd

    def rows(colours):
        frame = pd.DataFrame({"size": 1, "colour": colours})
        return frame.to_numpy() if kind == "array" else frame.astype({"colour": kind})

    tree = C45Classifier(pruning="none").fit(rows(["a", "b", "c"] * 4), [0, 1, 0] * 4)
    assert tree.tree_.size == 4
    found = tree.predict_proba(rows(["c", "b", "unknown", None, "new"]))[:, 1]
    assert found == pytest.approx([0, 1, 1 / 3, 1 / 3, 1 / 3])
