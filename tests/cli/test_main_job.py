import json
import re


def test_train_rules_resolve_and_score(cli, sample_path, tmp_path):
    model, out = tmp_path / "dari.lcm", tmp_path / "out"
    options = ["--language", "prs", "--learner", "c45", "--features", "ten", "--gold-mentions"]
    assert cli("train", sample_path, *options, "--output", model).status == 0
    assert "-> class 1 [" in cli("rules", model).out
    resolved = cli("resolve", sample_path, "--model", model, "--gold-mentions", "--output", out)
    assert resolved.status == 0
    scores = json.loads(cli("score", sample_path, out, "--json").out)
    assert scores["mentions"]["f1"] == 100
    assert 50 < scores["conll"] < 100


def test_an_unknown_learner_is_bad_usage(cli, sample_path, tmp_path):
    outcome = cli("train", sample_path, "--learner", "svm", "--output", tmp_path / "m.lcm")
    assert outcome.status == 2
    assert "c45" in outcome.err


def test_the_demo_leads_with_the_bundled_model_and_then_shows_the_papers_tree(cli):
    outcome = cli("demo")
    assert outcome.status == 0
    parts = ("bundled model", "]1", "1: ", "all pairs", "-> class 1", "CoNLL", "model-written")
    places = [outcome.out.index(part) for part in parts]
    assert places == sorted(places)
    # Whichever chains a retrained model finds, one of them has a pronoun.
    assert re.search(r"\[(او|وی|آن|آنها|من)\]\d", outcome.out)
