import json

import pytest
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, GroupKFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from lowcoref import LowcorefWarning
from lowcoref.experiments.classifiers import NotRecordedError, from_json, to_json
from lowcoref.experiments.design import Design
from lowcoref.experiments.systems import cross
from lowcoref.features.registry import expand


def names(learners, features=None, task="entities", **options):
    return [system.name for system in cross(Design(task), learners, features, **options)]


def test_a_learner_is_crossed_only_with_the_options_that_it_reads():
    assert names("c45,logistic,boosted,sieve", pairs="soon,window", pruning="none,pessimistic") == [
        "c45 pairs=soon pruning=none",
        "c45 pairs=soon pruning=pessimistic",
        "c45 pairs=window pruning=none",
        "c45 pairs=window pruning=pessimistic",
        "logistic pairs=soon",
        "logistic pairs=window",
        "boosted",
        "sieve",
    ]


def test_a_value_goes_only_to_the_learners_that_can_take_it():
    assert names("c45,boosted", decoder=["merge", "cluster-sum"]) == [
        "c45 decoder=merge",
        "boosted decoder=merge",
        "boosted decoder=cluster-sum",
    ]
    with pytest.warns(LowcorefWarning, match="none of these learners takes pruning none"):
        assert names("boosted", pruning="none") == ["boosted"]


def test_what_is_named_twice_is_run_once():
    assert names("c45, c45,", ["ten", "ten+distance", ["lexical", "alias"]]) == [
        "c45 features=ten",
        "c45 features=lexical+alias",
    ]


def test_event_features_are_crossed_too():
    assert names("paper,adjacent", "paper,-script", "sequencing") == [
        "paper features=paper",
        "paper features=-script",
        "adjacent",
    ]


def test_classifiers_are_named_by_their_class():
    given = [LogisticRegression(), LogisticRegression(C=9), RandomForestClassifier()]
    assert names(given) == ["LogisticRegression", "LogisticRegression 2", "RandomForestClassifier"]
    assert names(RandomForestClassifier()) == ["RandomForestClassifier"]


def test_a_features_name_stands_for_that_feature_alone():
    """Systems hold expanded names, which the resolver expands again."""
    assert all(expand(name) == (name,) for name in expand("extended"))


def test_a_record_makes_scikit_learns_classifiers_again_and_nothing_else():
    pipeline = make_pipeline(StandardScaler(), LogisticRegression(class_weight={0: 1, 1: 4.5}))
    search = GridSearchCV(make_pipeline(OneHotEncoder(), pipeline), {}, cv=GroupKFold(3))
    assert repr(from_json(json.loads(json.dumps(to_json(search))))) == repr(search)
    with pytest.raises(NotRecordedError):
        from_json({"listed": {"named": "pathlib.Path"}})
    for value in ({"class": "Path", "parameters": {}}, to_json(pipeline.set_params(memory="x"))):
        with pytest.raises(NotRecordedError):
            from_json(value)


def test_an_encoder_is_tried_beside_none_where_it_can_matter():
    plain, encoded, _, sieve = cross(Design(), "c45,sieve", None, "org/name")
    assert (plain.name, encoded.name) == ("c45 encoder=none", "c45 encoder=org/name")
    assert (plain.options, sieve.options) == ({}, {"encoder": "org/name"})
    assert encoded.features == (*plain.features, *expand("encoder"))
    sets = ["ten", "ten+encoder_pair"]
    assert [s.name for s in cross(Design(gold_mentions=True), "c45,sieve", sets, "e")] == [
        "c45 features=ten encoder=none",
        "c45 features=ten encoder=e",
        "c45 features=ten+encoder_pair encoder=e",
        "sieve",
    ]


def test_an_encoders_group_joins_the_features_of_events():
    plain, encoded, _ = cross(Design("sequencing"), "paper,adjacent", None, "e")
    assert set(encoded.features) - set(plain.features) == {"encoder"}
