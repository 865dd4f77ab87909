import numpy as np
import pytest

from lowcoref.ml.folds import assign_folds
from lowcoref.ml.hashing import Templates, string_hashes, text_hashes
from lowcoref.ml.linear import Schedule, fit_logistic
from lowcoref.ml.losses import latent_softmax_gradient, softmax


def slots_of(words):
    found = Templates()
    found.add("word", text_hashes(words))
    return found.slots()


def test_the_model_of_a_fold_has_not_seen_that_fold():
    words, folds = ["a", "b"] * 20, np.array([0, 1] * 20)
    schedule = Schedule(rate=0.5, epochs=2, dropout=0)
    model = fit_logistic(slots_of(words).T, np.ones((40, 1)), folds, schedule, seed=0)
    only_in_fold_0, never_seen = slots_of(["a"]), slots_of(["c"])
    assert model.scores(only_in_fold_0, fold=0) == 0
    assert model.scores(only_in_fold_0, fold=1) > 1
    assert model.final().scores(only_in_fold_0) > 1
    assert model.scores(never_seen) == 0


def test_the_latent_gradient_shares_the_answer_among_the_right_rows():
    sizes = np.array([3])
    probability = softmax(np.log([0.1, 0.3, 0.6]), sizes)
    gradient = latent_softmax_gradient(probability, np.array([1, 1, 0]), sizes)
    np.testing.assert_allclose(gradient, [0.1 - 0.25, 0.3 - 0.75, 0.6])


def test_equal_strings_hash_alike_wherever_they_stand():
    words = text_hashes(["a", "b", "c", "a", "b", "a"])
    ab, again, ba = string_hashes(words, np.array([0, 3, 4]), np.array([1, 4, 5]))
    assert ab == again != ba


def test_folds_are_balanced_by_length():
    sizes = np.array([100, 100, 100, 100, 50, 50])
    assert np.bincount(assign_folds(sizes), sizes).tolist() == [100] * 5


def test_an_unknown_label_teaches_nothing():
    labels = np.array([[1, np.nan]] * 40)
    schedule = Schedule(rate=0.5, epochs=2, dropout=0)
    model = fit_logistic(slots_of(["a"] * 40).T, labels, np.arange(40) % 5, schedule, seed=0)
    known, unknown = model.final().scores(slots_of(["a"]))[0]
    assert known > 1
    assert unknown == 0


@pytest.mark.parametrize("outputs", [1, 2, 3, 4])
def test_a_final_model_scores_as_it_did_before_rounding(outputs):
    slots = np.concatenate([slots_of(list("abcab") * 1000), slots_of(list("xxyyz") * 1000)])
    labels = np.random.RandomState(0).rand(5, outputs)[np.arange(5000) % 5] > 0.5
    schedule = Schedule(rate=0.5, epochs=1, dropout=0)
    model = fit_logistic(slots.T, 1.0 * labels, np.arange(5000) % 4, schedule, seed=0)
    np.testing.assert_allclose(model.final().scores(slots), model.scores(slots), atol=2 / 256)
