import json

import pytest

RECORD = {"doc_key": "d", "sentences": [["a", "b", "c"]], "clusters": [[[0, 0], [2, 2]], [[1, 1]]]}


@pytest.fixture
def corpus(tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "d.jsonl").write_text(json.dumps(RECORD))
    return tmp_path / "in"


def test_stats_counts_chains_and_singletons_apart(cli, corpus):
    counts = json.loads(cli("stats", corpus, corpus, "--json").out)
    expected = {"documents": 2, "tokens": 6, "mentions": 6, "chains": 2, "singletons": 2}
    assert expected.items() <= counts.items()
    assert ["mentions", "3"] in [line.split() for line in cli("stats", corpus).out.splitlines()]


@pytest.mark.parametrize("format", ["mmax2", "conll", "corefud"])
def test_there_and_back(cli, corpus, tmp_path, format):
    assert cli("convert", corpus, "--to", format, "--output", f"{tmp_path}/out/").status == 0
    back = cli("convert", tmp_path / "out", "--to", "jsonl", "--output", "-")
    assert (json.loads(back.out), back.err) == (RECORD, "")


def test_bad_input_is_status_1_and_bad_usage_2(cli, corpus, tmp_path):
    assert cli("convert", corpus, "--to", "xml", "--output", tmp_path / "out").status == 2
    assert cli("stats", corpus, "--encoding", "klingon").status == 2
    (corpus / "e.jsonl").write_text("{")
    outcome = cli("convert", corpus, "--output", tmp_path / "out.conll")
    assert (outcome.status, outcome.err.count("\n")) == (1, 1)
    assert not (tmp_path / "out.conll").exists()


def test_a_skipped_file_is_still_an_input(cli, corpus):
    (corpus / "e.jsonl").write_text("{")
    assert cli("convert", corpus, "--skip-invalid", "--output", corpus / "e.jsonl").status == 1
    assert (corpus / "e.jsonl").read_text() == "{"


def test_a_pack_in_the_place_of_a_code_is_not_passed_over_in_silence(cli, corpus, tmp_path):
    (tmp_path / "pack.toml").write_text('format = 2\ncode = "de"\n')
    assert "not read the pack" in cli("convert", corpus, "--output=-", "--language", tmp_path).err
    assert not cli("convert", corpus, "--output=-", "--language", "de").err
