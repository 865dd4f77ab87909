"""The commands, with `score` held to the answers that the TAC-KBP scorer was recorded to give."""

import json
from pathlib import Path

import pytest

from lowcoref.storage.files import bundled

SAMPLE = bundled("corpora") / "event_sample"

# That scorer prints a score for most of these. Each is given with the cause that we name.
REFUSED = {
    "sample_system_B.tbf": "lacks 1",
    "sample_system_D.tbf": "is empty",
    "a_lot_wrong_relations.response.tbf": "unknown relation '@Coref'",
    "duplicated_mention_id.response.tbf": "two events have the id 'E2'",
    "invented_mention.response.tbf": "unknown event 'E4'",
    "loripsum.tbf": "outside a document",
    "miss_system_id.response.tbf": "7 fields",
    "no_docid.response.tbf": "followed by a name",
    "no_header.response.tbf": "outside a document",
    "transitive_not_resolved.tbf": "two @Coreference lines",
    "missing_system_doc": "lacks 1",
    "overlapping_clusters": "two @Coreference lines",
}
# Precision and recall of After links, where docs/event-formats.md says why ours differ.
DEPARTURES = {
    "implicit_link_only": (100, 0),
    "implicit_plus_direct": (100, 100 / 3),
    "system_2_cycle": (100, 50),
    "system_2_cycle_with_tail": (100, 100),
    "system_3_cycle": (100, 100),
    "gold_3_cycle_plus_free_link": (100, 100 / 3),
    "partial_span": (50, 50),
    "timegraph_bug_do_not_copy": (0, 0),
}
TRIGGER_SCORES = {
    "plain": "triggers",
    "mention_type": "trigger_type",
    "realis_status": "trigger_realis",
    "mention_type+realis_status": "trigger_type_realis",
}


def recorded_cases(folder, scratch):
    recorded = json.loads((folder / "expected.json").read_text())
    for case in recorded["own_cases"]:
        yield Path(case["system"]).name, folder / case["gold"], folder / case["system"], case
    for case in recorded["probes"]:
        (scratch / "key.tbf").write_text(case["gold_tbf"])
        (scratch / "response.tbf").write_text(case["system_tbf"])
        yield case["name"], scratch / "key.tbf", scratch / "response.tbf", case


def test_every_recorded_case_of_the_kbp_scorer(cli, data, tmp_path):
    seen = set()
    for name, key, response, case in recorded_cases(data / "scorers" / "kbp", tmp_path):
        seen.add(name)
        outcome = cli("events", "score", key, response, "--json", "--profile", "kbp")
        if name in REFUSED:
            assert (outcome.status, outcome.out) == (1, ""), name
            assert REFUSED[name] in outcome.err, name
            continue
        scores = json.loads(outcome.out)
        if figures := case.get("coref_f1"):
            for metric in ("muc", "bcub", "ceafe", "blanc"):
                assert -1e-9 <= scores[metric]["f1"] - figures[metric] < 0.01 + 1e-9, (name, metric)
            assert scores["mean"] == pytest.approx(figures["avg"], abs=0.015), name
        for theirs, figures in (case.get("mention_micro_PRF_macro_PRF") or {}).items():
            ours = scores[TRIGGER_SCORES[theirs]]
            found = [ours["precision"], ours["recall"]]
            # One side calls a token t1 and the other 1, which to us are the same.
            respelt = (name, theirs) == ("NewTest.key-resopnse.tbf", "plain")
            expected = [100, 100] if respelt else [n or 0 for n in figures[:2]]
            assert found == pytest.approx(expected, abs=0.006), (name, theirs)
            seen.add(theirs)
        for relation in ["After"] if name in DEPARTURES else ["After", "Subevent"]:
            ours = scores[relation.lower()]
            expected = DEPARTURES.get(name) or [case["sequencing"][relation][k] for k in "PR"]
            assert [ours["precision"], ours["recall"]] == pytest.approx(expected, abs=1e-3), name
    assert seen > REFUSED.keys() | DEPARTURES.keys() | TRIGGER_SCORES.keys()


@pytest.mark.parametrize("format", ["jsonl", "tbf", "brat"])
def test_the_sample_scores_100_against_itself_in_any_format(cli, tmp_path, format):
    assert cli("convert", SAMPLE, "--to", format, "--output", tmp_path / "copy").status == 0
    scores = json.loads(cli("events", "score", SAMPLE, tmp_path / "copy", "--json").out)
    assert (scores["mean"], scores["after"]["f1"], scores["subevent"]["f1"]) == (100, 100, 100)


def test_the_table_ends_with_the_signature(cli):
    outcome = cli("events", "score", SAMPLE, SAMPLE)
    *rows, signature = outcome.out.splitlines()
    assert rows[5].split() == ["Mean", "-", "-", "100.00"]
    assert "profile:paper" in signature
    assert "warning" not in outcome.err


def test_unknown_names_list_the_known(cli, tmp_path):
    profile = cli("events", "score", SAMPLE, SAMPLE, "--profile", "tempeval")
    assert profile.status == 2 and "paper, kbp" in profile.err
    corpus = cli("events", "prepare", "ace", tmp_path, "--output", tmp_path / "out")
    assert corpus.status == 2 and "ecbplus, storyline, hieve" in corpus.err


def test_prepare_writes_both_parts(cli, data, tmp_path):
    outcome = cli("events", "prepare", "hieve", data / "events" / "hieve", "--output", tmp_path)
    assert outcome.status == 0
    sizes = [(tmp_path / f"{part}.jsonl").read_bytes().count(b"\n") for part in ("train", "dev")]
    assert sizes == [80, 20]


def test_draw_takes_the_named_document(cli, tmp_path):
    picture = tmp_path / "graph.svg"
    assert cli("events", "draw", SAMPLE, "--document", "storm", "--output", picture).status == 0
    assert "طوفان" in picture.read_text(encoding="utf-8")
    missing = cli("events", "draw", SAMPLE, "--document", "x", "--output", picture)
    assert missing.status == 1 and "'flood'" in missing.err
