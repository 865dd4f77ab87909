import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lowcoref import LowcorefError, LowcorefWarning
from lowcoref.entities.linkers.linker import LinkerSettings
from lowcoref.ml.columns import Column
from lowcoref.ml.estimators.fitting import fit_classifier, restore_classifier
from lowcoref.ml.rules.editing import edited
from lowcoref.ml.rules.export import export

NAN = np.nan
KINDS = ("name", "unknown", 'a, "b" -> #c', "ضمیر", "Name")
COLUMNS = (Column("DIST"), Column("APP", ("0", "1")), Column("KIND", KINDS), Column("RULE"))


def fit(X, y, name="c45", pruning="none"):
    return fit_classifier(name, COLUMNS, np.array(X), y, LinkerSettings((), pruning=pruning))[0]


def load(text, classifier):
    return edited({"all": classifier}, text, "my.rules", {"appositive": "APP"})["all"]


@pytest.fixture(scope="module")
def tree():
    X = [[0, 1, 0, 0]] * 23 + [[0, 0, 0, 0]] * 17 + [[3, 1, 0, 0]] * 60
    return fit(X, [0] + [1] * 22 + [0] * 77)


def test_rules_print_as_in_the_paper(tree):
    assert [(rule.show(tree.columns), rule.support) for rule in tree.rules()] == [
        ("DIST = 0, APP = 1 -> class 1 [95.7%]", 23),
        ("DIST > 0 -> class 0 [100.0%]", 60),
        ("DIST = 0, APP = 0 -> class 0 [100.0%]", 17),
    ]


def test_an_unknown_value_takes_every_branch_in_part(tree):
    pair = np.array([[0, NAN, 0, 0]])
    assert tree.probability(pair) == pytest.approx(23 / 40 * 0.957)
    assert "rule 1: DIST = 0, APP = 1 -> class 1 [95.7%] (for 57%" in tree.reasons(pair)[0]


@settings(max_examples=25)
@given(
    st.integers(0, 1000),
    st.sampled_from(["c45", "sklearn-tree"]),
    st.sampled_from(["none", "pessimistic", "error-based"]),
)
def test_an_unedited_export_gives_exactly_the_trees_answers(seed, name, pruning):
    random = np.random.default_rng(seed)

    def pairs(count, unknown):
        X = np.column_stack([*(random.integers(0, n, count) for n in (7, 2, 5, 9))]) / [1, 1, 1, 7]
        return np.where(random.random(X.shape) < unknown, NAN, X - [0, 0, 0, 0.5])

    X = pairs(60, random.choice([0, 0.2], 4))
    tree = fit(X, (X[:, 0] % 3 == 1) ^ (X[:, 2] > 2) ^ (random.random(60) < 0.1), name, pruning)
    rules = restore_classifier(load(export({"all": tree}, 0.5), tree).to_state())
    new = np.vstack([pairs(200, 0.3), pairs(50, 0) * [1.3, 1, 1, 2] - [1, 0, 0, 0]])
    assert (rules.probability(new) == tree.probability(new)).all()
    assert rules.reasons(new) == tree.reasons(new)


def test_change_add_and_delete(tree):
    text = export({"all": tree}, 0.5)
    pairs = np.array([[0, 1, 0, 0], [2, 1, 3, 0], [2, 1, 0, 0]])
    assert load(text.replace("95.7%", "80%"), tree).probability(pairs).tolist() == [0.8, 0, 0]
    added = load("KIND = ضمیر -> class 1\n" + text, tree)
    assert added.probability(pairs).tolist() == [0.957, 1, 0]
    assert [rule.number for rule in added.rules()] == [4, 1, 2, 3]
    deleted = load(text[text.index("Rule 2") :], tree)
    assert deleted.probability(pairs).tolist() == [0, 0, 0]
    assert deleted.reasons(pairs)[0] == "no rule covers the pair"


def test_a_rule_below_rules_that_cover_everything_is_warned_of(tree):
    text = export({"all": tree}, 0.5)
    line = text.count("\n") + 1
    with pytest.warns(LowcorefWarning, match=f"line {line}: this rule never fires"):
        load(text + "APP = 1 -> class 1", tree)


@pytest.mark.filterwarnings("error")
def test_a_rule_that_fills_a_gap_is_not(tree):
    text = export({"all": tree}, 0.5)
    rules = load(text[text.index("Rule 2") :] + "APP = 1 -> class 1", tree)
    assert rules.probability(np.array([[0, 1, 0, 0], [1, 1, 0, 0]])).tolist() == [1, 0]


@pytest.mark.parametrize(
    "text",
    [
        "DIST <= 2, APP = 1 -> class 1 [95.7%]",
        "Rule :\t\r\nDIST <= 2\t\r\n\r\nAPP = 1  # why\r\n->class 1 [95.7%]\t",
        "dist≤2 AND appositive == yes → Class 1 [95,7 %]",
        "\u200fDIST <= ۲، APP = ۱ –> class ۱ [۹۵٫۷٪]",
        "DIST <= 2.0 & APP = 1 -> class 0 [4.3%]",
    ],
)
def test_a_rule_as_people_type_it(text, tree):
    (rule,) = load(text, tree).rules()
    assert rule.show(tree.columns) == "DIST <= 2, APP = 1 -> class 1 [95.7%]"


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("DIST = 1 | 2", [0, 1, 1, 0]),
        ("DIST != 1", [1, 0, 1, 0]),
        ("DIST >= 2 or unknown", [0, 0, 1, 1]),
        ("0 < DIST <= 1 (unknown 25%)", [0, 1, 0, 0.25]),
        ("DIST = unknown", [0, 0, 0, 1]),
        ("DIST != unknown", [1, 1, 1, 0]),
        ("always", [1, 1, 1, 1]),
    ],
)
def test_what_each_condition_means(condition, expected, tree):
    pairs = np.array([[distance, 0, 0, 0] for distance in (0, 1, 2, NAN)])
    assert load(f"{condition} -> class 1", tree).probability(pairs).tolist() == expected


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ("DITS = 0 -> class 1", "unknown feature 'DITS'; this model has DIST, APP"),
        ("APP = 2 -> class 1", "APP has no value '2'; choose from 0, 1, unknown"),
        ("APP > 0 -> class 1", "APP is nominal"),
        ("DIST = near -> class 1", "expected a number for DIST, but found 'near'"),
        ("DIST = 1e99 -> class 1", "expected a number"),
        ("DIST = 0 or APP = 1 -> class 1", "write two rules"),
        ("DIST = 0 -> class 2", "not 2"),
        ("DIST = 0 -> class 1 [120%]", "between 0% and 100%"),
        ("DIST = 0 -> class 1 [0.9]", "expected '%'"),
        ("DIST = 0\nRule 7:", "no conclusion"),
        ("DIST = 0", "no conclusion"),
        ("-> class 1", "no condition"),
        ("print('hello') -> class 1", "unknown feature 'print'"),
        ("Model pronoun:", "no such model"),
        ("lowcoref rules 2", "newer"),
        ("Rule 1 (support 23):", "--export"),
    ],
)
def test_a_mistake_names_its_line(mistake, message, tree):
    with pytest.raises(LowcorefError, match=f"my.rules, line 3: .*{message}"):
        load(f"APP = 1 -> class 1\n\n{mistake}", tree)


def test_a_file_without_rules_is_refused(tree):
    with pytest.raises(LowcorefError, match="holds no rules"):
        load("# nothing\n", tree)


def test_specialised_models_each_need_their_section(tree):
    models = {"name": tree, "pronoun": tree}
    text = export(models, 0.5)
    assert [rules.size for rules in edited(models, text, "f").values()] == [3, 3]
    with pytest.raises(LowcorefError, match="no line 'Model pronoun:'"):
        edited(models, text[: text.index("Model pronoun")], "f")
    with pytest.raises(LowcorefError, match=r"line 1: .*specialised"):
        edited(models, "APP = 1 -> class 1\n" + text, "f")


def test_the_papers_1_stands_for_every_kind_of_yes():
    columns = [Column("APP", ("no", "comma", "copula"))]
    tree = fit_classifier("c45", columns, np.zeros((0, 1)), [], LinkerSettings(()))[0]
    (rule,) = load("APP = 1 -> class 1", tree).rules()
    assert rule.show(columns).startswith("APP = comma | copula ->")
