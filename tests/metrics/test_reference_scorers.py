"""Agreement with the recorded answers of the two reference scorers, count for count."""

import json
from functools import cache

import pytest

import lowcoref

pytestmark = pytest.mark.filterwarnings("ignore::lowcoref.core.exceptions.LowcorefWarning")

FIELDS = ("recall_num", "recall_den", "precision_num", "precision_den")
read = cache(lowcoref.read)


def scored(folder, row, **settings):
    return lowcoref.score(read(folder / row["key"]), read(folder / row["response"]), **settings)


def differences(scores, row):
    """The names of the recorded figures that we do not reproduce."""
    recorded = row | row["blanc"]
    wrong = [
        name
        for name, counts in scores.totals.items()
        if name in recorded
        and list(counts) != pytest.approx([recorded[name][field] for field in FIELDS])
    ]
    figures = [("conll", scores.conll, row["conll"])] if "conll" in row else []
    figures += [(name, s.f1, row[name]["f1"]) for name, s in scores.metrics.items() if name in row]
    figures += [(m, getattr(scores.blanc, m), row["blanc"][m]) for m in ("precision", "recall")]
    return wrong + [name for name, ours, theirs in figures if ours != pytest.approx(100 * theirs)]


def recorded(path):
    return json.loads(path.read_text(encoding="utf-8"))


def test_every_conll_case(data):
    folder = data / "scorers" / "conll"
    cases = recorded(folder / "expected.json")
    wrong = {name: differences(scored(folder, row), row) for name, row in cases.items()}
    assert len(wrong) == 36
    assert {name: metrics for name, metrics in wrong.items() if metrics} == {}


# Each of these is explained in docs/scoring.md.
REFUSED = {"doc-missing-in-response", "doc-extra-in-response", "unclosed", "unopened"}
PERFECT = {
    "bom",
    "comment-line-shifts-tokens",
    "doc-name-trailing-space",
    "dup-key-self",
    "dup-response-11",
    "non-numeric-ids",
}
ONE_CHAIN_KEEPS_THE_SPAN = {"dup-key-two-entities": 50, "dup-response-not-in-key": 80}


def test_the_conll_edge_cases_agree_or_depart_as_documented(data):
    folder = data / "scorers" / "conll"
    for name, row in recorded(folder / "expected-edge.json").items():
        if name in REFUSED:
            with pytest.raises(lowcoref.LowcorefError):
                scored(folder, row)
        elif name in PERFECT:
            assert scored(folder, row).conll == pytest.approx(100), name
        elif name in ONE_CHAIN_KEEPS_THE_SPAN:
            assert scored(folder, row).muc.f1 == pytest.approx(ONE_CHAIN_KEEPS_THE_SPAN[name])
        else:
            assert differences(scored(folder, row), row) == [], name


def test_every_corefud_row(data):
    folder = data / "scorers" / "corefud"
    rows = recorded(folder / "expected.json")
    wrong = {}
    for row in rows:
        settings = {"match": row["match"], "zero_match": row["zero_match"]}
        settings["singletons"] = row["keep_singletons"]
        scores = scored(folder, row, profile="corefud", **settings)
        if "error" in row:
            # That scorer crashes on zeros with no parents. They can only pair by position.
            linear = settings | {"zero_match": "linear"}
            assert scores.totals == scored(folder, row, profile="corefud", **linear).totals
        elif metrics := differences(scores, row):
            wrong[row["case"], *settings.values()] = metrics
    assert len(rows) == 732
    assert wrong == {}


def test_dcoref_on_wikicoref(data):
    folder = data / "mmax2" / "wikicoref" / "Evaluation"
    scores = scored(folder, {"key": "key-OntoNotesScheme", "response": "dcoref-OntoNotesScheme"})
    # The reference scorer cuts its figures after two decimals, where we round.
    cut = [int(100 * scores.metrics[m].f1) for m in ("muc", "bcub", "ceafm", "ceafe", "blanc")]
    assert cut == [6099, 4790, 5433, 4644, 5164]
