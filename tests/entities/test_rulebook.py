import json

import pytest

import lowcoref
from lowcoref import LowcorefError


@pytest.fixture(scope="module")
def train(sample):
    return sample[:8]


@pytest.fixture(scope="module")
def test(sample):
    return sample[8:10]


def fit(train, learner="c45", gold_mentions=True, **options):
    resolver = lowcoref.Resolver("prs", learner, threshold=0.3, decoder="best-first", **options)
    return resolver.fit(train, gold_mentions=gold_mentions)


@pytest.fixture(scope="module")
def resolver(train):
    return fit(train, gold_mentions=False)


@pytest.fixture(scope="module")
def files(resolver, test, tmp_path_factory):
    folder = tmp_path_factory.mktemp("rules")
    resolver.save(folder / "tree.lcm")
    lowcoref.write(test, folder / "test.jsonl")
    return folder / "tree.lcm", folder / "test.jsonl"


def links(resolver, corpus, gold_mentions=True):
    return [document.links for document in resolver.predict(corpus, gold_mentions)]


def test_the_rules_share_out_every_pair(resolver, train, test):
    table, pairs = resolver.rules(test), resolver.pairs(test)
    assert table["support"].sum() == pytest.approx(len(resolver.pairs(train)))
    assert table["corpus_support"].sum() == pytest.approx(len(pairs))
    right = table["corpus_support"] * table["corpus_precision"].fillna(0) / 100
    coreferent = right.where(table["class"] == 1, table["corpus_support"] - right)
    assert coreferent.sum() == pytest.approx(pairs["label"].sum())


def test_a_rules_pairs_agree_with_its_precision(resolver, test):
    rule, pairs = resolver.rules(test).iloc[0], resolver.rule_pairs(test, 1)
    assert pairs["share"].sum() == pytest.approx(rule["corpus_support"])
    right = pairs["share"][pairs["right"]].sum() / pairs["share"].sum()
    assert 100 * right == pytest.approx(rule["corpus_precision"])
    first = pairs.iloc[0]
    assert f"[{first['antecedent']}]" in first["context"]
    assert f"[{first['anaphor']}]" in first["context"]


def test_an_unedited_export_is_saved_and_gives_the_same_links(resolver, test, tmp_path):
    resolver.export_rules(tmp_path / "my.rules")
    resolver.with_rules(tmp_path / "my.rules").save(tmp_path / "rules.lcm")
    loaded = lowcoref.load(tmp_path / "rules.lcm")
    for gold_mentions in (True, False):
        assert links(loaded, test, gold_mentions) == links(resolver, test, gold_mentions)
    assert all(links(loaded, test))


@pytest.mark.parametrize(("learner", "specialise"), [("c45", "group"), ("sklearn-tree", "type")])
def test_specialised_models_have_rules_of_their_own(learner, specialise, train, test):
    resolver = fit(train, learner, specialise=specialise)
    models = list(resolver.rules(test)["model"].unique())
    assert len(models) == 3
    assert links(resolver.with_rules(resolver.export_rules()), test) == links(resolver, test)
    assert set(resolver.rule_pairs(test, 1, model=models[0])["model"]) == {models[0]}
    with pytest.raises(LowcorefError, match="name a model"):
        resolver.rule_pairs(test, 1)


def test_an_edit_runs_and_leaves_the_original_alone(resolver, test):
    before = links(resolver, test)
    edited = resolver.with_rules("always -> class 1\n" + resolver.export_rules())
    assert [len(document.chains) for document in edited.predict(test, True)] == [1, 1]
    assert links(resolver, test) == before
    with pytest.raises(LowcorefError, match="list, not a tree"):
        edited.plot_tree()


def test_the_drawing_shows_both_trees_to_a_depth(resolver):
    before, after = (
        [t.get_text() for t in axes.texts] for axes in resolver.plot_tree(depth=1).axes
    )
    assert after[-1] == f"After pruning: {resolver.info()['tree_size']} nodes"
    assert before[0] == after[0] and before[0].startswith("all pairs")
    assert any(text.endswith("leaves") for text in before)
    assert len(resolver.plot_tree(depth=2).axes[0].texts) > len(before)


@pytest.mark.parametrize("learner", ["logistic", "string-match"])
def test_a_model_without_rules_says_so(learner, train):
    with pytest.raises(LowcorefError, match=r"has no rules.*c45"):
        lowcoref.Resolver("prs", learner).fit(train[:2], gold_mentions=True).rules()


def test_the_command_prints_measures_and_draws(cli, resolver, files, tmp_path):
    model, corpus = files
    printed = cli("rules", model).out
    assert printed.startswith("Rule 1 (support ") and "\n    -> class 1 [" in printed
    assert printed.count("-> class") == len(resolver.rules())
    assert (
        "corpus_precision" in json.loads(cli("rules", model, "--corpus", corpus, "--json").out)[0]
    )
    assert "context" in cli("rules", model, "--corpus", corpus, "--rule", 1).out
    assert cli("rules", model, "--plot", tmp_path / "tree.svg", "--depth", 1).status == 0
    assert "Before pruning" in (tmp_path / "tree.svg").read_text()


def test_the_command_shows_what_an_edit_changes(cli, files, tmp_path):
    (model, corpus), text = files, tmp_path / "my.rules"
    cli("rules", model, "--export", text)
    compare = ("rules", model, "--load", text, "--corpus", corpus, "--gold-mentions")
    assert "0 links changed" in cli(*compare).out
    text.write_text("always -> class 0\n", encoding="utf-16")
    changes = json.loads(cli(*compare, "--json", "--output", tmp_path / "new.lcm").out)
    assert changes["before"]["conll"] > changes["after"]["conll"] == 0
    assert {link["change"] for link in changes["links"]} == {"removed"}
    assert "always" in cli("rules", tmp_path / "new.lcm").out


def test_the_command_refuses_mistakes(cli, files, tmp_path):
    model, corpus = files
    (tmp_path / "bad.rules").write_text("\nDIST ~ 1 -> class 1\n")
    for options, status, message in [
        (["--load", tmp_path / "bad.rules"], 1, "bad.rules, line 2"),
        (["--export", model], 1, "never overwritten"),
        (["--rule", 1], 2, "add --corpus"),
        (["--rule", 9999, "--corpus", corpus], 2, "no rule 9999"),
        (["--plot", tmp_path / "tree.doc"], 2, ".png, .svg, .pdf"),
        (["--part", "pronoun"], 2, "choose from all"),
    ]:
        outcome = cli("rules", model, *options)
        assert (outcome.status, message in outcome.err) == (status, True), outcome.err
