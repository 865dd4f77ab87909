"""Pipelines and searches as the classifier of pairs, and their way through a model file."""

import numpy as np
import pytest
from lightgbm import LGBMClassifier
from sklearn import ensemble
from sklearn.calibration import CalibratedClassifierCV
from sklearn.compose import ColumnTransformer, make_column_selector, make_column_transformer
from sklearn.decomposition import PCA
from sklearn.feature_selection import SelectKBest
from sklearn.linear_model import LogisticRegression, SGDClassifier
from sklearn.model_selection import GridSearchCV, GroupKFold
from sklearn.naive_bayes import GaussianNB
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import FunctionTransformer, OneHotEncoder, StandardScaler
from sklearn.svm import SVC

from lowcoref import C45Classifier, LowcorefError, LowcorefWarning
from lowcoref.entities.linkers.linker import LinkerSettings
from lowcoref.ml.estimators.fitting import fit_classifier, restore_classifier
from lowcoref.storage.archive import load_model, save_model
from tests.ml.estimators.test_fitting import COLUMNS, NAMES, NEW, NEW_Y, X, Y

pytestmark = pytest.mark.filterwarnings(
    "error::lowcoref.LowcorefWarning", "ignore::sklearn.exceptions.ConvergenceWarning"
)

GROUPS = np.arange(len(Y)) // 100


def fit(estimator):
    settings = LinkerSettings((), estimator=estimator)
    return fit_classifier("", COLUMNS, X, Y, settings, NAMES, GROUPS)


def reloaded(classifier, path):
    save_model(path, "test", classifier.to_state())
    return restore_classifier(load_model(path)[1])


@pytest.mark.parametrize(
    "estimator",
    [
        Pipeline([("tree", C45Classifier())]),
        Pipeline([("nothing", "passthrough"), ("tree", C45Classifier())]),
        make_pipeline(StandardScaler(), C45Classifier()),
        GridSearchCV(C45Classifier(), {"min_leaf": [2]}, cv=2),
        make_pipeline(
            make_column_transformer(("passthrough", list(NAMES))), C45Classifier()
        ).set_output(transform="pandas"),
    ],
)
def test_a_wrapped_c45_is_the_bare_tree(estimator, tmp_path):
    expected = fit(C45Classifier())[0].probability(NEW)
    classifier = reloaded(fit(estimator)[0], tmp_path / "m")
    assert classifier.probability(NEW) == pytest.approx(expected, abs=2e-3)


@pytest.mark.parametrize(
    "estimator",
    [make_pipeline(PCA(3), C45Classifier()), ensemble.BaggingClassifier(C45Classifier(), 2)],
)
def test_a_c45_that_cannot_see_the_features_whole_is_pointed_out(estimator):
    with pytest.warns(LowcorefWarning, match="takes the nominal features for numbers"):
        fit(estimator)


def test_named_features_come_whole_and_the_others_as_indicators():
    picker = ColumnTransformer(
        [("own", "passthrough", ["kind", "DIST"])],
        remainder="passthrough",
        verbose_feature_names_out=False,
    )
    names = fit(make_pipeline(picker, LogisticRegression()))[1][0].get_feature_names_out()
    assert " ".join(names) == (
        "kind DIST DIST=unknown same=0 same=1 same=unknown similarity similarity=unknown"
    )


def test_a_name_that_is_no_feature_lists_the_features():
    with pytest.raises(LowcorefError, match=r"'knid'.*distance, same, kind"):
        fit(make_pipeline(make_column_transformer(("passthrough", ["knid"])), GaussianNB()))


class Spy(GroupKFold):
    seen = None

    def split(self, X, y, groups):
        Spy.seen = groups
        return super().split(X, y, groups)


@pytest.mark.parametrize("wrap", [lambda s: s, lambda s: make_pipeline(StandardScaler(), s)])
def test_a_search_gets_the_groups(wrap):
    Spy.seen = None
    _, fitted = fit(wrap(GridSearchCV(LogisticRegression(), {"C": [1e-6, 1]}, cv=Spy(2))))
    search = fitted[-1] if isinstance(fitted, Pipeline) else fitted
    assert search.best_params_ == {"C": 1} and isinstance(search.cv, Spy)
    assert (Spy.seen == GROUPS).all()


def test_too_few_groups_are_explained():
    with pytest.raises(LowcorefError, match="cannot split the 5 documents"):
        fit(GridSearchCV(GaussianNB(), {}, cv=GroupKFold(6)))


@pytest.mark.parametrize(
    "estimator",
    [
        GaussianNB(),
        make_pipeline(StandardScaler(), SelectKBest(k=6), SGDClassifier()),
        make_pipeline(FunctionTransformer(np.log1p), SVC()),
        make_pipeline(
            make_column_transformer(
                (OneHotEncoder(), make_column_selector(dtype_include="category")),
                remainder=StandardScaler(),
            ),
            LogisticRegression(),
        ),
        make_pipeline(
            make_column_transformer((OneHotEncoder(), ["kind", "same"]), sparse_threshold=1), SVC()
        ),
        MLPClassifier([8], learning_rate_init=0.1, max_iter=20),
        ensemble.HistGradientBoostingClassifier(max_iter=10),
        ensemble.GradientBoostingClassifier(n_estimators=10),
        LGBMClassifier(n_estimators=10, n_jobs=1, verbose=-1),
        make_pipeline(
            make_column_transformer(("passthrough", list(NAMES))),
            LGBMClassifier(n_estimators=10, n_jobs=1, verbose=-1),
        ).set_output(transform="pandas"),
        ensemble.VotingClassifier(
            [("a", ensemble.AdaBoostClassifier(n_estimators=3)), ("b", GaussianNB())], voting="soft"
        ),
        ensemble.StackingClassifier([("a", GaussianNB())], cv=2),
        CalibratedClassifierCV(GaussianNB(), cv=GroupKFold(2)),
    ],
    ids=lambda estimator: type(estimator).__name__,
)
def test_a_saved_estimator_gives_the_same_answers(estimator, tmp_path):
    classifier = fit(estimator)[0]
    assert ((classifier.probability(NEW) > 0.5) == NEW_Y).mean() > 0.8
    copy = reloaded(classifier, tmp_path / "m")
    assert (copy.probability(NEW) == classifier.probability(NEW)).all()


def test_lightgbm_s_raw_scores_under_a_custom_objective_are_log_odds():
    def log_loss(y, scores):
        p = 1 / (1 + np.exp(-scores))
        return p - y, p * (1 - p)

    settings = {"n_estimators": 10, "n_jobs": 1, "verbose": -1, "boost_from_average": False}
    own, usual = (fit(LGBMClassifier(objective=each, **settings))[0] for each in (log_loss, None))
    assert own.probability(NEW) == pytest.approx(usual.probability(NEW), abs=1e-4)
    with pytest.raises(LowcorefError, match="log_loss works in memory"):
        own.to_state()


def test_code_works_in_memory_and_is_never_saved():
    classifier = fit(make_pipeline(FunctionTransformer(lambda X: X * 2), GaussianNB()))[0]
    assert ((classifier.probability(NEW) > 0.5) == NEW_Y).mean() > 0.8
    with pytest.raises(LowcorefError, match="<lambda> works in memory"):
        classifier.to_state()


@pytest.mark.parametrize(
    "part",
    [
        {"named": "pathlib.Path"},
        {"named": "numpy.load"},
        {"object": "collections.Counter", "state": {"dict": []}},
        {"made": "builtins.print", "arguments": ["ran"], "state": None},
        {"made": "sklearn.pipeline.Pipeline", "arguments": [[]], "state": None},
    ],
)
def test_a_file_that_names_anything_unlisted_is_refused(part, capsys):
    state = fit(GaussianNB())[0].to_state()
    with pytest.raises(LowcorefError, match=r"may not hold|unknown kind"):
        restore_classifier(state | {"estimator": part})
    assert not capsys.readouterr().out


def test_damaged_lightgbm_trees_are_refused():
    state = fit(GaussianNB())[0].to_state()
    with pytest.raises(LowcorefError, match="LightGBM cannot read its trees"):
        restore_classifier(state | {"estimator": {"booster": "tree"}})


def test_a_pipelines_folder_of_pickles_is_forgotten(tmp_path):
    state = fit(make_pipeline(StandardScaler(), GaussianNB()))[0].to_state()
    state["estimator"]["state"]["dict"].append(["memory", str(tmp_path)])
    assert restore_classifier(state).estimator.memory is None


def test_an_estimator_whose_answers_have_changed_is_refused():
    state = fit(GaussianNB())[0].to_state()
    with pytest.raises(LowcorefError, match=r"scikit-learn 0\.1, cannot be rebuilt.*have changed"):
        restore_classifier(state | {"answers": state["answers"] / 2, "version": "0.1"})
