import pickle

import joblib
import numpy as np
import pytest

import lowcoref
from lowcoref.core.exceptions import LowcorefError, UsageError
from lowcoref.features import registry
from lowcoref.features.registry import compute, expand, feature, lookup
from tests.marked import marked

TEXT = "[این شهر] سرد است . [این مرد] آمد . [او] نشست ."


@pytest.fixture(autouse=True)
def _own_registry(monkeypatch):
    monkeypatch.setattr(registry, "_USERS", {})


@pytest.fixture
def column():
    table = marked(TEXT).table
    return lambda name: compute([name], table, np.array([0, 1]), np.array([1, 2]))[:, 0].tolist()


def test_the_ten_have_the_papers_names_and_groups():
    shorts = [member.short for member in lookup(expand("ten"))]
    assert " ".join(shorts) == "DIST IPRO STR DEM NUM SEMCL GEN PROPER APP ALIAS"
    assert sorted(expand("lexical, syntactic+semantic")) == sorted(expand("ten"))
    assert expand(["DIST", "semantic", "alias"]) == ("distance", "semantic_compatibility", "alias")


def test_an_unknown_name_lists_the_valid_ones():
    with pytest.raises(UsageError, match=r"'distanse'.*sets ten.*lexical.*distance"):
        expand("ten,distanse")


def test_a_feature_is_one_function_and_running_it_again_replaces_it(column):
    @feature
    def same_word(antecedent, anaphor):
        return antecedent.first == anaphor.first

    assert column("same_word") == [1, 0]

    @feature
    def same_word(antecedent, anaphor):  # noqa: F811
        return antecedent.last == anaphor.last

    assert column("same_word") == [0, 0]
    assert expand(["ten", same_word])[-1] == "same_word"


def test_plain_python_with_labels_and_unknowns(column):
    @feature(per_pair=True, labels=["place", "person"])
    def earlier_class(antecedent, anaphor):
        return None if anaphor.kind == "pronoun" else antecedent.semantic_class

    np.testing.assert_array_equal(column("earlier_class"), [0, np.nan])


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (lambda a, b: a.text.startswith("x"), "per_pair=True"),
        (lambda a, b: a.chain == b.chain, "has no 'chain'; it has text"),
        (lambda a, b: 1, r"shape \(\) for 2 pairs"),
        (lambda a, b: a.kind, "list such values as labels"),
        (lambda a, b: np.full(2, np.inf), "infinite"),
    ],
)
def test_a_faulty_feature_is_named(column, body, message):
    @feature
    def faulty(antecedent, anaphor):
        return body(antecedent, anaphor)

    with pytest.raises(LowcorefError, match=f"'faulty' failed.*{message}"):
        column("faulty")


@pytest.mark.parametrize("name", ["distance", "dist", "ten", "lexical", "label", "<lambda>"])
def test_a_name_that_would_be_ambiguous_is_refused(name):
    def function(antecedent, anaphor):
        return anaphor.length

    function.__name__ = name
    with pytest.raises(UsageError):
        feature(function)


@pytest.mark.parametrize("labels", [["two words"], ["a", "a"], ["unknown"], "ab", [1, 2]])
def test_labels_must_be_fit_for_rules(labels):
    with pytest.raises(UsageError, match="distinct words"):
        feature(labels=labels)


def test_the_names_carry_the_feature_to_a_worker(column):
    @feature
    def longer(antecedent, anaphor):
        return anaphor.length - antecedent.length

    sent = pickle.dumps(joblib.wrap_non_picklable_objects(expand("longer"), keep_wrapper=False))
    registry._USERS.clear()
    assert pickle.loads(sent) == ("longer",)
    assert column("longer") == [0, -1]


def test_a_model_names_the_feature_that_is_not_registered(sample, tmp_path):
    @feature
    def same_first(antecedent, anaphor):
        return antecedent.first == anaphor.first

    resolver = lowcoref.Resolver("prs", "c45", ["distance", "same_first"], threshold=0.5)
    resolver.fit(sample[:3], gold_mentions=True).save(tmp_path / "own.lcm")
    registry._USERS.clear()
    with pytest.raises(LowcorefError, match="'same_first', which is not registered"):
        lowcoref.load(tmp_path / "own.lcm")
