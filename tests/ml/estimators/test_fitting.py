import subprocess
import sys

import numpy as np
import pytest
from sklearn.ensemble import ExtraTreesClassifier
from sklearn.linear_model import LogisticRegression, RidgeClassifier
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from lowcoref import C45Classifier, LowcorefError
from lowcoref.entities.linkers.linker import LinkerSettings
from lowcoref.ml.c45.rows import merge_rows
from lowcoref.ml.columns import Column
from lowcoref.ml.estimators.catalogue import ESTIMATORS
from lowcoref.ml.estimators.encoding import fit_encoding
from lowcoref.ml.estimators.fitting import fit_classifier, restore_classifier
from lowcoref.storage.archive import load_model, save_model

COLUMNS = (Column("DIST"), Column("STR", ("0", "1")), Column("KIND", tuple("abcd")), Column("SIM"))
NAMES = ("distance", "same", "kind", "similarity")


def pairs(seed, count=500):
    """Coreferent where the strings match or KIND is c, with some noise and unknown values."""
    random = np.random.default_rng(seed)
    X = np.column_stack([*(random.integers(0, n, count) for n in (6, 2, 4)), random.random(count)])
    y = ((X[:, 1] == 1) | (X[:, 2] == 2)) ^ (random.random(count) < 0.03)
    X[random.random(X.shape) < 0.04] = np.nan
    return X.astype(np.float32), y


X, Y = pairs(0)
NEW, NEW_Y = pairs(1)


def fit(name="c45", X=X, y=Y, **settings):
    return fit_classifier(name, COLUMNS, X, y, LinkerSettings((), **settings), NAMES)[0]


@pytest.fixture(scope="module")
def fitted():
    return {name: fit(name) for name in ESTIMATORS}


@pytest.mark.parametrize("name", ESTIMATORS)
def test_each_learns_explains_and_survives_saving(name, fitted, tmp_path):
    classifier = fitted[name]
    assert ((classifier.probability(NEW) > 0.5) == NEW_Y).mean() > 0.9
    assert "KIND = c" in classifier.reasons(np.array([[1, 0, 2, 0.5]], dtype=np.float32))[0]
    assert (classifier.rules() is None) == (name in ("logistic", "forest"))
    save_model(tmp_path / "m", "test", classifier.to_state())
    restored = restore_classifier(load_model(tmp_path / "m")[1])
    assert (restored.probability(NEW) == classifier.probability(NEW)).all()
    assert (len(restored.probability(NEW[:0])), restored.reasons(NEW[:0])) == (0, [])


def test_a_saved_classifier_runs_without_scikit_learn(fitted, tmp_path):
    save_model(tmp_path / "m", "test", {name: c.to_state() for name, c in fitted.items()})
    code = """if True:
        import sys, numpy
        from lowcoref.ml.estimators.fitting import restore_classifier
        from lowcoref.storage.archive import load_model
        for state in load_model(sys.argv[1])[1].values():
            assert restore_classifier(state).probability(numpy.ones((1, 4)))[0] > 0.5
        assert "sklearn" not in sys.modules
    """
    subprocess.run([sys.executable, "-c", code, tmp_path / "m"], check=True)


@pytest.mark.parametrize(
    ("estimator", "keep_nan", "tolerance"),
    [
        (DecisionTreeClassifier(min_samples_leaf=3, random_state=0), True, 5.1e-4),
        (ExtraTreesClassifier(5, random_state=0), True, 1e-6),
        (LogisticRegression(), False, 1e-5),
    ],
)
def test_the_copy_answers_as_scikit_learn_does(estimator, keep_nan, tolerance):
    copy = restore_classifier(fit(estimator=estimator).to_state())
    assert not hasattr(estimator, "classes_")
    encoding = fit_encoding(COLUMNS, merge_rows(X, Y), keep_nan)
    expected = estimator.fit(encoding.apply(X), Y).predict_proba(encoding.apply(NEW))[:, 1]
    assert copy.probability(NEW) == pytest.approx(expected, abs=tolerance)


@pytest.mark.parametrize("estimator", [C45Classifier(max_depth=2), RidgeClassifier()])
def test_other_kinds_that_can_be_saved(estimator):
    copy = restore_classifier(fit(estimator=estimator).to_state())
    assert ((copy.probability(NEW) > 0.5) == NEW_Y).mean() > 0.9


@pytest.mark.parametrize("name", ["c45", "sklearn-tree"])
@pytest.mark.parametrize("pruning", ["pessimistic", "error-based"])
def test_both_trees_are_pruned(name, pruning):
    pruned = fit(name, pruning=pruning)
    assert 1 < pruned.size < pruned.unpruned.size == fit(name, pruning="none").size


@pytest.mark.parametrize("name", ESTIMATORS)
def test_no_pairs_or_one_class_give_a_constant(name):
    assert not fit(name, X[:0], Y[:0]).probability(NEW).any()
    assert fit(name, X[Y], Y[Y]).probability(NEW).min() == 1


@pytest.mark.parametrize("learner", [DecisionTreeRegressor(), LogisticRegression, object()])
def test_what_is_no_classifier_is_refused(learner):
    with pytest.raises(LowcorefError, match="scikit-learn classifier"):
        fit(estimator=learner)


def test_an_infinite_feature_is_named():
    with pytest.raises(LowcorefError, match="SIM is infinite"):
        fit(X=X + np.array([0, 0, 0, np.inf]))
