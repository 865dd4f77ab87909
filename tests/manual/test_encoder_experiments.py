"""Experiments with and without an encoder."""

import json
import shutil

import pytest

import lowcoref

pytestmark = pytest.mark.filterwarnings("ignore::lowcoref.LowcorefWarning")

QUICK = {"folds": 2, "resamples": 100, "singletons": False}


@pytest.fixture
def encoded(tiny_encoder, tmp_path, monkeypatch):
    """The sentences of each document that reaches the network, starting from an empty cache."""
    from lowcoref.language.encoder.network import Network

    calls, real = [], Network.encode
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(Network, "encode", lambda *given: calls.append(given[1]) or real(*given))
    return calls


def test_one_command_compares_with_and_without(cli, sample, tiny_encoder, encoded, tmp_path):
    home, corpus = tmp_path / "home", sample[:12]
    shutil.copytree(tiny_encoder, home / "encoder")
    lowcoref.write(corpus, home / "corpus.jsonl")
    options = ["--learners", "logistic", "--folds", 2, "--no-trivial", "--gold-mentions"]
    options += ["--no-singletons"]
    outputs = ["--encoder", home / "encoder", "--output", home / "record.json"]
    assert cli("compare", home / "corpus.jsonl", *options, *outputs).status == 0
    documents = [json.dumps(sentences) for sentences in encoded if len(sentences) > 1]
    assert len(documents) == len(set(documents)) == 12

    moved = home.rename(tmp_path / "moved")
    record = json.loads((moved / "record.json").read_text("utf-8"))
    again = lowcoref.rerun(moved / "record.json")
    assert list(again.table["conll"]) == pytest.approx([row["conll"] for row in record["results"]])
    assert again.record["versions"] == record["versions"] and "encoder 1" in record["versions"]
    train, test = again.folds[0]
    by_hand = [
        lowcoref.Resolver(learner="logistic", encoder=encoder).fit(train, gold_mentions=True)
        for encoder in (None, tiny_encoder)
    ]
    expected = [resolver.score(test) for resolver in by_hand]
    assert list(again.runs.query("fold == 1")["conll"]) == pytest.approx(expected)
    assert expected[0] != expected[1]


def test_an_ablation_leaves_out_the_group_and_the_whole_encoder(sample, tiny_encoder):
    result = lowcoref.ablate(
        sample[:6], "logistic", "lexical", by="group", encoder=tiny_encoder, **QUICK
    )
    assert list(result.table.index[2:]) == ["without encoder (group)", "without the encoder"]
    assert set(result.table["status"]) == {"ok"}
    plain = lowcoref.compare(sample[:6], "logistic", "lexical", trivial=False, **QUICK)
    assert result.scores["without the encoder"] == plain.scores["logistic"]


def test_a_curve_is_drawn_for_each(sample, tiny_encoder):
    options = QUICK | {"fractions": [0.6], "gold_mentions": True, "jobs": 2}
    result = lowcoref.learning_curve(sample[:10], "logistic", encoder=tiny_encoder, **options)
    assert list(result.table["encoder"]) == ["none"] * 2 + [str(tiny_encoder)] * 2
    assert set(result.table["status"]) == {"ok"}


def test_events_are_compared_with_and_without(tiny_encoder):
    corpus, options = lowcoref.sample("events")[:6], {"task": "sequencing", "folds": 2}
    result = lowcoref.compare(corpus, "paper", encoder=tiny_encoder, trivial=False, **options)
    resolver = lowcoref.events.EventResolver("sequencing", "paper", encoder=tiny_encoder)
    train, test = result.folds[0]
    expected = resolver.fit(train, gold_mentions=True).score(test)
    assert list(result.table["status"]) == ["ok", "ok"]
    assert result.runs["after"].iloc[2] == pytest.approx(expected)
