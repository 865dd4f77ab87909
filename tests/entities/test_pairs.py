import csv
import json

import pytest

from lowcoref.entities.pairs import FAR, STRATEGIES, WINDOW, candidates
from tests.marked import marked

TEXT = "[احمد]1 به [مکتب]2 رفت . [او]1 با [معلم]3 نشست . [احمد]1 خندید ."


def listed(pairs):
    return list(zip(*(side.tolist() for side in pairs), strict=True))


@pytest.mark.parametrize(
    ("strategy", "expected"),
    [
        ("soon", [(0, 2), (1, 2), (2, 4), (3, 4)]),
        ("ng-cardie", [(0, 2), (1, 2), (0, 4), (1, 4), (3, 4)]),
        ("window", [(i, j) for j in range(5) for i in range(j)]),
    ],
)
def test_strategies(strategy, expected):
    example = marked(TEXT)
    assert listed(STRATEGIES[strategy](example.table, example.entity)) == expected


def test_a_far_mention_is_a_candidate_only_if_it_shares_a_key():
    filler = "[باران] بارید . " * WINDOW
    table = marked(f"[احمد کریمی] به [مکتب] رفت . {filler} [آقای کریمی] آمد .").table
    antecedent, anaphor = candidates(table)
    last = len(table) - 1
    assert antecedent[anaphor == last].tolist() == [0, *range(last - WINDOW, last)]


def test_candidates_grow_linearly_even_if_all_mentions_match():
    table = marked("[باران] بارید . " * 400).table
    assert len(candidates(table)[0]) <= 400 * (WINDOW + FAR)


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_no_mentions_no_pairs(strategy):
    example = marked("باران بارید .")
    assert listed(STRATEGIES[strategy](example.table, example.entity)) == []


@pytest.fixture
def corpus(tmp_path):
    path = tmp_path / "corpus.jsonl"
    document = {"doc_key": "d", "sentences": [["=Acme", "fell", "."], ["It", "rose", "."]]}
    path.write_text(json.dumps(document | {"clusters": [[[0, 0], [3, 3]]]}))
    return path


def test_the_command_prints_pairs(cli, corpus):
    (pair,) = json.loads(cli("pairs", corpus, "--language", "en", "--json").out)
    assert (pair["antecedent"], pair["anaphor"], pair["label"]) == ("=Acme", "It", 1)
    assert (pair["distance"], pair["gender_agreement"]) == (1, "unknown")


def test_the_command_writes_a_csv_whose_cells_stay_text(cli, corpus, tmp_path):
    assert cli("pairs", corpus, "--language", "en", "--output", tmp_path / "pairs.csv").status == 0
    (pair,) = csv.DictReader((tmp_path / "pairs.csv").read_text("utf-8-sig").splitlines())
    assert (pair["document"], pair["antecedent"]) == ("d", "'=Acme")


def test_the_command_does_not_write_over_its_input(cli, corpus):
    before = corpus.read_bytes()
    assert cli("pairs", corpus, "--language", "en", "--output", corpus).status != 0
    assert corpus.read_bytes() == before
