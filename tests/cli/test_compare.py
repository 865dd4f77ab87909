import json
import shutil

import pytest

import lowcoref
from lowcoref.experiments.runs import Runner

QUICK = ("--folds", 2, "--gold-mentions", "--no-singletons", "--resamples", 100)


@pytest.fixture
def corpus(sample, tmp_path, monkeypatch):
    monkeypatch.setattr("pooch.os_cache", lambda _: tmp_path / "cache")
    lowcoref.write(sample[:8], path := tmp_path / "study" / "corpus.jsonl")
    return path


def test_compare_prints_and_writes_the_table(cli, corpus):
    outputs = [corpus.with_name(f"table.{kind}") for kind in ("csv", "md", "tex", "svg")]
    flags = [part for output in outputs for part in ("--output", output)]
    learners = ("--learners", "sieve,one-chain", "--learners", "head-match")
    outcome = cli("compare", corpus, *learners, *QUICK, *flags)
    assert outcome.status == 0
    assert [line.split()[0] for line in outcome.out.splitlines()[:4]] == [
        *("System", "sieve", "one-chain", "head-match")
    ]
    assert "8 documents in 2 folds" in outcome.out
    assert all("head-match" in output.read_text("utf-8") for output in outputs)


def test_a_record_runs_again_after_moving_with_its_data_or_apart_from_it(cli, corpus, tmp_path):
    record = corpus.with_name("record.json")
    first = cli(
        "curve", corpus, "--learners", "sieve", "--fractions", 0.8, *QUICK, "--output", record
    )
    assert first.status == 0
    moved = shutil.move(corpus.parent, tmp_path / "moved")
    assert "the scores are those of the record" in cli("rerun", moved / "record.json").err

    elsewhere = shutil.move(moved / "corpus.jsonl", tmp_path / "elsewhere.jsonl")
    assert "if the data has moved" in cli("rerun", moved / "record.json").err
    again = cli("rerun", moved / "record.json", elsewhere, "--json")
    assert [row["system"] for row in json.loads(again.out)["results"]] == [
        "sieve 80%",
        "sieve 100%",
    ]


def test_the_same_command_resumes_and_then_leaves_nothing(cli, corpus, tmp_path, monkeypatch):
    real = Runner.run

    def interrupted(runner, system):
        if system.name != "all features":
            raise KeyboardInterrupt
        return real(runner, system)

    command = ("ablate", corpus, "--features", "distance,string_match", "--by", "feature", *QUICK)
    monkeypatch.setattr(Runner, "run", interrupted)
    assert cli(*command).status == 130
    monkeypatch.setattr(Runner, "run", real)
    outcome = cli(*command)
    assert "resuming: 1 of 6 runs are finished" in outcome.err
    assert "without string_match" in outcome.out
    assert not list(tmp_path.rglob("*.run"))


def test_mistakes_show_before_any_work(cli, corpus):
    for flags, status, message in [
        (("--learners", "c54"), 2, "choose from boosted, c45"),
        (("--learners", "c45", "--folds", 9), 1, "9 folds need 9 documents"),
        (("--learners", "c45", "--output", "table.xls"), 2, "choose from .json, .csv"),
    ]:
        outcome = cli("compare", corpus, *flags)
        assert (outcome.status, outcome.out) == (status, "")
        assert message in outcome.err and "fold 1" not in outcome.err
    assert "is not a record" in cli("rerun", corpus).err


def test_the_layout_of_the_tables(cli, sample, tmp_path):
    import lowcoref

    lowcoref.write(sample[:4], tmp_path / "corpus.jsonl")
    command = ["compare", tmp_path / "corpus.jsonl", "--learners", "one-chain", "--no-trivial"]
    command += ["--folds", 2, "--gold-mentions", "--caption", "A & B"]
    assert "add --output FILE.tex" in cli(*command).err
    command += ["--output", tmp_path / "t.tex", "--digits", 3, "--no-intervals", "--columns"]
    refused = cli(*command, "muk")
    assert "unknown column 'muk'" in refused.err and "fold 1" not in refused.err
    assert cli(*command, "muc_recall").out.split()[:5] == [
        "System",
        "MUC",
        "R",
        "one-chain",
        "100.000",
    ]
    text = (tmp_path / "t.tex").read_text()
    assert r"{one-chain} & 100.000 \\" in text and r"\caption{A \& B}" in text
