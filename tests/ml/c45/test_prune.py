from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lowcoref import C45Classifier
from lowcoref.ml.c45.error_based import error_based_prune, estimated_errors
from lowcoref.ml.c45.prune import pessimistic_prune
from lowcoref.ml.c45.rows import Rows
from lowcoref.ml.c45.storage import LEAF, REST, Tree


def tree(nested):
    """A tree from lists of children, where a leaf is a tuple of class counts."""

    def counts(node):
        return np.array(node) if isinstance(node, tuple) else sum(map(counts, node))

    nodes, parent = [nested], [-1]
    for place, node in enumerate(nodes):
        if isinstance(node, list):
            nodes += node
            parent += [place] * len(node)
    return Tree(
        parent=np.array(parent),
        value=np.arange(len(nodes), dtype=float),
        share=np.ones(len(nodes)),
        counts=np.array([counts(node) for node in nodes], dtype=float),
        feature=np.array([0 if isinstance(node, list) else LEAF for node in nodes]),
        nominal=np.ones(len(nodes), dtype=bool),
    )


def leaves(pruned):
    return pruned.counts[pruned.feature == LEAF].tolist()


def test_a_subtree_that_pays_for_its_leaves_stays():
    # N = 35 and e = 15, so n'(t) = 15.5. The leaves have 2 + 0 + 6 + 2 errors, so n'(T) = 12 and
    # SE = sqrt(12 * 23 / 35) = 2.81. As 15.5 > 14.81, nothing is pruned.
    assert pessimistic_prune(tree([(9, 2), (3, 0), (6, 6), (2, 7)])).size == 5


def test_the_standard_error_tips_the_balance():
    # One pair fewer of class 1: n'(t) = 14.5 > n'(T) = 12, but SE = sqrt(12 * 22 / 34) = 2.79.
    assert leaves(pessimistic_prune(tree([(9, 2), (3, 0), (6, 6), (2, 6)]))) == [[20, 14]]


def test_equality_prunes():
    # n'(t) = 2.5 + 0.5 = 3. n'(T) = 1 + 2 * 0.5 = 2, and with N = 4 that gives SE = 1.
    assert pessimistic_prune(tree([(1.5, 0, 0), (0, 1.5, 1)])).size == 1
    assert pessimistic_prune(tree([(1.6, 0, 0), (0, 1.6, 1)])).size == 3


def test_a_weak_branch_goes_and_its_parent_stays():
    # Root: 41.5 > 1.5 + 1.22. Left: n'(t) = 1.5 <= 1 + sqrt(1 * 50 / 51) = 1.99.
    pruned = pessimistic_prune(tree([[(50, 0), (0, 1)], (0, 40)]))
    assert leaves(pruned) == [[50, 1], [0, 40]]


def test_a_node_is_judged_against_its_unpruned_subtree():
    # Root: n'(t) = 6.5 <= n'(T) = 4.5 + sqrt(4.5 * 101.5 / 106) = 6.58. Had the left branch been
    # pruned first, n'(T) + SE would be 1 + 1.00, and the root would have stayed.
    assert pessimistic_prune(tree([[(12.5, 0)] * 8, (0, 6)])).size == 1


def test_a_branch_that_no_row_took_is_no_leaf():
    # n'(t) = 2.5 > 1 + sqrt(11 / 12) = 1.96. A third leaf would make that 1.5 + 1.15.
    assert pessimistic_prune(tree([(10, 0), (0, 2), (0, 0)])).size == 3


@pytest.mark.parametrize("weight", [1, 6, 9])
def test_a_flawless_leaf_has_the_exact_binomial_limit(weight):
    rate = estimated_errors(weight, 0, 0.25) / weight
    assert (1 - rate) ** weight == pytest.approx(0.25)


def test_error_based_pruning_trades_three_flawless_leaves_for_one_error():
    # The leaves of 6, 9 and 1 rows expect 1.24 + 1.28 + 0.75 = 3.27 errors; one leaf expects 2.48.
    X, y = [[0]] * 6 + [[1]] * 9 + [[2]], [0] * 15 + [1]
    fitted = C45Classifier(pruning="error-based", categorical=[0]).fit(X, y)
    assert estimated_errors(16, 1, 0.25) == pytest.approx(2.476, abs=1e-3)
    assert (fitted.unpruned_tree_.size, fitted.tree_.size) == (4, 1)


def test_error_based_pruning_raises_the_largest_branch():
    # The root sets four rows apart by column 0, though the test below it would classify them too.
    rows = Rows(np.array([[0, 0], [0, 1], [1, 1]]), np.array([0, 1, 1]), np.array([30, 9, 4]))
    grown = replace(
        tree([[(30, 0), (0, 9)], (0, 4)]),
        feature=np.array([0, 1, LEAF, LEAF, LEAF]),
        value=np.array([REST, 0, REST, 0, REST]),
    )
    pruned = error_based_prune(grown, rows)
    assert (pruned.feature[0], leaves(pruned)) == (1, [[30, 0], [0, 13]])


VALUES = st.sampled_from([0, 1, 2, 3, np.nan])


@settings(max_examples=25)
@given(
    st.lists(st.tuples(VALUES, VALUES, VALUES, st.integers(0, 2), st.integers(1, 9)), min_size=5),
    st.sampled_from(["pessimistic", "error-based"]),
    st.sampled_from(["information-gain", "gain-ratio"]),
)
def test_pruning_never_grows_a_tree_or_loses_a_row(rows, pruning, criterion):
    table = np.array(rows)
    fitted = C45Classifier(pruning=pruning, criterion=criterion, categorical=[0])
    fitted.fit(table[:, :3], table[:, 3], table[:, 4])
    pruned, grown = fitted.tree_, fitted.unpruned_tree_
    assert len(pruned.parent) <= len(grown.parent)
    assert pruned.size <= grown.size
    assert pruned.weight[pruned.leaves].sum() == pytest.approx(table[:, 4].sum())
    assert fitted.predict_proba(table[:, :3]).sum(axis=1) == pytest.approx(1)
