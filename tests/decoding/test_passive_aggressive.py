"""Algorithm 1 and section 3.1.2 of Liu et al. (2018), on examples small enough to work out."""

import numpy as np
import pytest
from scipy.sparse import csr_matrix, identity

from lowcoref.decoding.gold import GoldGraph, GoldTree
from lowcoref.decoding.graph import Arcs, decode
from lowcoref.decoding.passive_aggressive import Instance, difference, feature_delta, train

ROOT = "root"


class Document:
    """All the arcs between mentions, named ``(parent, child)``, and ``(ROOT, mention)``."""

    def __init__(self, event, tree=False):
        mentions = range(len(event))
        pairs = [(a, b) for b in mentions for a in mentions if a < b or (a > b and not tree)]
        ends = np.array(pairs)
        backward = ends[:, 0] > ends[:, 1]
        self.arcs = Arcs(np.array(event), ends.min(axis=1), ends.max(axis=1), backward, tree)
        self.names = [*pairs, *((ROOT, mention) for mention in mentions)]

    def rows(self, *names):
        return np.array([self.names.index(name) for name in names], dtype=int)

    def named(self, rows):
        return {self.names[row] for row in rows}

    def scores(self, scored):
        return np.array([scored.get(name, 0.0) for name in self.names])


def test_the_easiest_tree_takes_the_best_correct_antecedent_however_low_it_scores():
    document = Document(range(4), tree=True)
    gold = GoldTree(document.arcs, np.array([0, 0, 1, 0]))
    scores = document.scores({(0, 1): -5, (0, 3): 2, (1, 3): 1, (2, 3): 9})
    assert document.named(gold.easiest(scores)) == {(0, 1), (0, 3)}


def test_any_tree_that_spans_the_clusters_matches():
    document = Document(range(3), tree=True)
    gold = GoldTree(document.arcs, np.zeros(3, int))
    assert gold.matches(document.rows((0, 1), (0, 2)))
    assert gold.matches(document.rows((0, 1), (1, 2)))
    assert not gold.matches(document.rows((0, 1)))


def test_spans_that_are_no_mentions_do_not_corefer():
    document = Document(range(2), tree=True)
    assert not GoldTree(document.arcs, np.array([-1, -1])).inferable.any()


def test_the_easiest_graph_is_transitively_reduced():
    document = Document(range(3))
    gold = GoldGraph(document.arcs, [(0, 1), (1, 2), (0, 2)])
    assert document.named(gold.easiest(document.scores({(0, 2): 9}))) == {(0, 1), (1, 2)}


def test_one_mention_stands_for_an_event_in_all_its_links():
    # Mentions 1 and 2 are one event. Each has the best of one arc, but 3 + 4 beats 5 + 1.
    document = Document([0, 1, 1, 2])
    gold = GoldGraph(document.arcs, [(0, 1), (1, 2)])
    scored = {(0, 1): 5, (1, 3): 1, (0, 2): 3, (2, 3): 4}
    assert document.named(gold.easiest(document.scores(scored))) == {(0, 2), (2, 3)}
    # The mention passed over hangs from the root, and that arc counts too: 6 + 2 beats 7.
    scored[ROOT, 2] = 2
    assert document.named(gold.easiest(document.scores(scored))) == {(0, 1), (1, 3)}


def test_graphs_match_by_closure_through_coreference():
    document = Document([0, 1, 1, 2])
    gold = GoldGraph(document.arcs, [(0, 1), (1, 2), (0, 2)])
    assert gold.matches(document.rows((0, 1), (2, 3)))
    assert gold.matches(document.rows((0, 2), (1, 3), (0, 3)))
    assert not gold.matches(document.rows((0, 1), (0, 3)))
    assert not gold.matches(document.rows((0, 1), (3, 2)))


def test_figure_2_has_a_loss_of_3():
    # As in the figure, m4 hangs from the root (2) and misses its link to m3 (1), while the link
    # from m5 to m1 is not in the gold graph but follows from it (0).
    m1, m2, m3, m4, m5 = range(5)
    document = Document(range(5))
    links = [(m2, m1), (m3, m4), (m5, m2)]
    gold = GoldGraph(document.arcs, links)
    predicted = document.rows((m2, m1), (m5, m2), (m5, m1))
    found = difference(gold, document.rows(*links), predicted)
    assert found.loss == 3
    assert document.named(found.missed) == {(m3, m4)}
    assert document.named(found.wrong) == {(ROOT, m4)}


@pytest.mark.parametrize(
    ("cluster", "easiest", "predicted", "loss"),
    [
        ([0, 1, 0], [(0, 2)], [], 3),  # a wrong root, and the arc missed
        ([0, 1, 0], [(0, 2)], [(1, 2)], 2),  # a wrong arc, and the arc missed
        ([0, 1, 2], [], [(1, 2)], 2),  # a wrong arc, and the root missed
    ],
)
def test_the_loss_of_a_tree(cluster, easiest, predicted, loss):
    document = Document(range(3), tree=True)
    gold = GoldTree(document.arcs, np.array(cluster))
    assert difference(gold, document.rows(*easiest), document.rows(*predicted)).loss == loss


def test_inferable_links_are_left_out_of_the_update():
    # The prediction has 0 -> 1 through the other mention of event 1, and 0 -> 3 by closure.
    document = Document([0, 1, 1, 2])
    gold = GoldGraph(document.arcs, [(0, 1), (1, 2)])
    found = difference(gold, document.rows((0, 1), (1, 3)), document.rows((0, 2), (0, 3)))
    columns, delta = feature_delta(identity(len(document.names), format="csr"), found)
    assert (document.named(columns), delta.tolist(), found.loss) == ({(1, 3)}, [1], 1)


def two_mentions(arc, cluster):
    """One arc with these features, and root arcs that have the last feature alone."""
    arcs = Document(range(2), tree=True).arcs
    features = csr_matrix(np.array([arc, [0, 0, 1], [0, 0, 1]], dtype=np.float32))
    return Instance(GoldTree(arcs, np.array(cluster)), features)


def test_an_update_is_the_loss_over_the_squared_norm_times_the_delta():
    # Zero weights choose the root: the loss is 3, the delta (2, 1, -1), and its squared norm 6.
    assert train([two_mentions([2, 1, 0], [0, 0])], iterations=1).tolist() == [1, 0.5, -0.5]


def test_a_match_changes_nothing():
    assert train([two_mentions([2, 1, 0], [0, 0])], iterations=5).tolist() == [1, 0.5, -0.5]
    assert not train([two_mentions([2, 1, 0], [0, 1])], iterations=5).any()


def test_the_weights_are_averaged_over_the_steps():
    linked, apart = two_mentions([1, 0, 0], [0, 0]), two_mentions([1, 0, 0], [0, 1])
    # Seed 1 keeps this order. Step 1 adds 3/2 (1, 0, -1), and step 2 adds 2/2 (-1, 0, 1).
    assert train([linked, apart], iterations=1, seed=1).tolist() == [1, 0, -1]


def test_training_finds_a_graph_with_two_parents_and_a_backward_arc():
    document = Document(range(4))
    links = [(0, 2), (1, 2), (3, 0)]
    features = identity(len(document.names), format="csr")
    weights = train([Instance(GoldGraph(document.arcs, links), features)], iterations=20)
    assert document.named(decode(document.arcs, features @ weights)) == set(links)
