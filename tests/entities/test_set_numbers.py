import json

import numpy as np
import pytest
from sklearn.metrics import precision_recall_fscore_support

import lowcoref
from lowcoref import Document, LowcorefError
from lowcoref.entities import set_numbers


def document(*sets):
    words = [word for mentions in sets for word in mentions]
    places = iter(range(len(words)))
    chains = [[(place := next(places), place) for _ in mentions] for mentions in sets]
    return Document.from_sentences([words], chains)


def test_repeated_names_are_all_found_and_singletons_left_out():
    names = document(["احمد"] * 20, ["هرات"], ["کابل", "كابل"] * 10)
    report = lowcoref.set_number_report(names)
    assert list(report["set"]) == ["0", "2", "avg/total"]
    assert report.iloc[-1][["precision", "recall", "f1", "support"]].tolist() == [1, 1, 1, 8]


def test_the_label_does_not_leak():
    pronouns = document(*[["او"] * 50] * 4)
    assert lowcoref.set_number_report(pronouns)["recall"].iloc[-1] < 0.3


def test_the_figures_are_scikit_learns(monkeypatch):
    truth, predicted = np.array([0, 0, 0, 1, 1, 2]), np.array([0, 0, 1, 1, 3, 0])
    monkeypatch.setattr(set_numbers, "_classify", lambda *_: (truth, predicted))
    report = lowcoref.set_number_report(document(*[["a", "b"]] * 4))
    figures = report[["precision", "recall", "f1"]].to_numpy()
    for rows, average in ((figures[:-1].T, None), (figures[-1], "weighted")):
        expected = precision_recall_fscore_support(
            truth, predicted, average=average, zero_division=0
        )
        np.testing.assert_allclose(rows, expected[:3])


def test_a_corpus_and_its_table_give_the_same_report(cli, sample, tmp_path):
    table = tmp_path / "table4.csv"
    lowcoref.write(sample[:3], table)
    printed = json.loads(cli("sets", table, "--types", "--json").out)
    assert printed == lowcoref.set_number_report(sample[:3], types=True).to_dict("records")


def test_a_table_as_a_spreadsheet_saves_it(cli, tmp_path):
    rows = ["احمد;ne;Coref;Set_0"] * 10 + [";;;"] + ["آنان;pro;Coref;Set_1"] * 10
    text = "\r\n".join(["Table 4;;;", "ANAPHOR & ANTECEDENT;NE;Coreference;Sets#", *rows])
    (tmp_path / "t.csv").write_bytes(text.encode("utf-8-sig"))
    outcome = cli("sets", tmp_path / "t.csv")
    assert outcome.out.splitlines()[-1].split() == ["avg/total", "1.00", "1.00", "1.00", "4"]
    assert "do not carry over" in outcome.err


def test_bad_input():
    with pytest.raises(LowcorefError, match="no set of two"):
        lowcoref.set_number_report(document(["a"], ["b"]))
    with pytest.raises(LowcorefError, match="between 0 and 1"):
        lowcoref.set_number_report(document(["a", "b"]), train_fraction=80)
