"""The resolvers under scikit-learn's tools."""

from pathlib import Path

import pytest
from sklearn.base import clone
from sklearn.compose import make_column_transformer
from sklearn.ensemble import StackingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, GroupKFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder

import lowcoref
from lowcoref import C45Classifier, LowcorefError, Resolver
from lowcoref.events import EventResolver

pytestmark = pytest.mark.filterwarnings("ignore::lowcoref.LowcorefWarning")

RELEASED = Path(__file__).parents[1] / "fixtures" / "models_v1"


@pytest.fixture(scope="module")
def corpus():
    return lowcoref.sample("dari")[:6]


def chains(resolver, corpus):
    return [document.chains for document in resolver.predict(corpus, gold_mentions=True)]


@pytest.mark.parametrize(
    "resolver",
    [
        Resolver("prs", "c45", ["ten", "position"], pruning="none", seed=None),
        EventResolver("sequencing", "paper", "prs", words_only=True, seed=None),
    ],
)
def test_a_clone_has_the_same_parameters(resolver):
    copy = clone(resolver)
    assert copy is not resolver and copy.get_params() == resolver.get_params()
    assert copy.set_params(seed=3, language="fa") is copy
    assert copy.get_params() == resolver.get_params() | {"seed": 3, "language": "fa"}
    with pytest.raises(LowcorefError, match=r"unknown parameter 'sede'.*seed"):
        copy.set_params(sede=1)


def test_a_bad_value_is_refused_before_any_work_and_changes_nothing():
    resolver = Resolver(learner="c45")
    with pytest.raises(LowcorefError, match=r"unknown pruning 'hard'.*pessimistic"):
        resolver.set_params(pruning="hard")
    with pytest.raises(LowcorefError, match="unknown pruning"):
        Resolver(pruning="hard")
    with pytest.raises(LowcorefError, match="'gini'"):
        Resolver(learner="c45", criterion="gini")
    assert resolver.get_params()["pruning"] is None


def test_a_classifier_that_can_predict_only_once_fitted_is_a_learner():
    assert "StackingClassifier" in repr(Resolver(learner=StackingClassifier([])))


def test_a_drawn_seed_repeats_the_training(corpus):
    drawn = Resolver(learner="forest", threshold=0.5, decoder="best-first", seed=None)
    seed = drawn.fit(corpus[:3], gold_mentions=True).info()["seed"]
    assert drawn.estimator_.random_state == seed != clone(drawn)._seed


def test_a_search_over_a_resolver_scores_the_folds_of_compare(corpus):
    grid, folds = {"learner__max_depth": [0, 3]}, corpus.fold_indices(2)
    search = GridSearchCV(Resolver(learner=C45Classifier()), grid, cv=folds, error_score="raise")
    search.fit(corpus, gold_mentions=True)
    assert search.best_params_ == {"learner__max_depth": 3}
    learner = C45Classifier(max_depth=3)
    options = {"gold_mentions": True, "singletons": False, "trivial": False}
    result = lowcoref.compare(corpus, learner, folds=2, **options)
    assert search.best_score_ == pytest.approx(result.runs["conll"].mean())
    assert len(search.predict(corpus[:1])) == 1 and "Resolver" in search._repr_html_()


def test_events_are_cross_validated_on_their_tasks_score():
    corpus = lowcoref.sample("events")[:4]
    resolver = EventResolver("sequencing", "adjacent")
    folds, params = corpus.fold_indices(2), {"gold_mentions": True}
    found = cross_val_score(resolver, corpus, cv=folds, params=params, error_score="raise")
    result = lowcoref.compare(corpus, "adjacent", task="sequencing", folds=2, trivial=False)
    assert list(found) == pytest.approx(list(result.runs["after"])) and found.all()


def test_a_search_as_the_learner_splits_by_document_and_keeps_its_rules(corpus):
    search = GridSearchCV(C45Classifier(), {"max_depth": [0, 3]}, cv=GroupKFold(2))
    resolver = Resolver(learner=search).fit(corpus, gold_mentions=True)
    assert resolver.estimator_.best_params_ == {"max_depth": 3}
    assert len(resolver.rules()) > 1


def test_a_loaded_pipeline_resolves_and_trains_again_as_it_was(corpus, tmp_path):
    picker = make_column_transformer(
        (OneHotEncoder(handle_unknown="ignore"), ["string_match", "is_pronoun"]),
        ("passthrough", ["distance"]),
    )
    learner = make_pipeline(picker, LogisticRegression(C=3))
    resolver = Resolver(None, learner, threshold=0.3, decoder="merge")
    resolver.fit(corpus, gold_mentions=True).save(tmp_path / "model.lcm")
    loaded = lowcoref.load(tmp_path / "model.lcm")
    assert loaded.info() == resolver.info() and not hasattr(loaded, "estimator_")
    assert chains(loaded, corpus) == chains(resolver, corpus)
    copy = clone(loaded)
    assert copy.get_params()["learner__logisticregression__C"] == 3
    assert chains(copy.fit(corpus, gold_mentions=True), corpus) == chains(resolver, corpus)


def test_a_classifier_whose_settings_were_not_saved_is_never_swapped_for_another(corpus):
    resolver = Resolver(None, LogisticRegression(), threshold=0.3, decoder="merge")
    state = resolver.fit(corpus, gold_mentions=True)._to_state()
    del state["estimator"]  # As in version 1.
    with pytest.raises(LowcorefError, match="does not hold the settings of its LogisticRegression"):
        Resolver._from_state(state).fit(corpus, gold_mentions=True)


@pytest.mark.parametrize(
    ("name", "learner"), [("entities-c45", "c45"), ("events-sequencing-paper", "paper")]
)
def test_a_released_model_clones_to_an_untrained_one(name, learner):
    copy = clone(lowcoref.load(RELEASED / f"{name}.lcm"))
    assert copy.get_params()["learner"] == learner and "not trained" in repr(copy)
