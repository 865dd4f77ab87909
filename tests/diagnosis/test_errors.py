import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import lowcoref
from lowcoref import Document, Event
from lowcoref.diagnosis.clusterings import entity_side, same_items
from lowcoref.diagnosis.error_types import find_faults
from lowcoref.diagnosis.oracle_gains import Gains
from lowcoref.metrics.events import score_events
from tests.raw import SUFFIX_AND_ZERO

pytestmark = pytest.mark.filterwarnings("ignore::lowcoref.core.exceptions.LowcorefWarning")

TEXT = ["Then Mary met the old baker .", "She paid him .", "It rained , and he thanked her ."]
MARY, BAKER, SHE, HIM, IT, HE, HER = (1, 1), (3, 5), (7, 7), (9, 9), (11, 11), (15, 15), (17, 17)


def document(*chains):
    return Document.from_sentences([line.split() for line in TEXT], chains, "d")


KEY = document([MARY, SHE, HER], [BAKER, HIM, HE])


@pytest.mark.parametrize(
    ("chains", "expected"),
    [
        ([[MARY, SHE], [BAKER, HIM, HE]], ("missed mention", "pronoun", "her", "She", 1)),
        ([[MARY, SHE, HER], [BAKER, HIM, IT, HE]], ("spurious mention", "pronoun", "It", "him", 1)),
        ([[MARY], [SHE, HER], [BAKER, HIM, HE]], ("split chain", "name", "Mary", "She", 1)),
        (
            [[MARY, SHE, HER, BAKER, HIM, HE]],
            ("merged chains", "nominal", "the old baker", "Mary", 0),
        ),
    ],
)
def test_one_error_is_one_row_whose_gain_restores_100(chains, expected):
    response = document(*chains)
    (row,) = lowcoref.errors(KEY, response).itertuples()
    assert (row.error, row.type, row.text, row.other_text, row.distance) == expected
    assert row.gain == pytest.approx(100 - lowcoref.score(KEY, response).conll)


def test_a_wrong_boundary_is_one_error_and_not_two():
    response = document([MARY, SHE, HER], [(5, 5), HIM, HE])
    (row,) = lowcoref.errors(KEY, response).itertuples()
    assert (row.error, row.text, row.other_text) == ("wrong boundary", "the old baker", "baker")
    assert row.gain == pytest.approx(100 - lowcoref.score(KEY, response).conll)


def test_a_gain_is_that_of_the_whole_corpus():
    response, other = document([MARY, SHE], [BAKER, HIM, HE]), replace(KEY, name="e")
    (gain,) = lowcoref.errors([KEY, other], [other, response]).gain
    assert gain == pytest.approx(100 - lowcoref.score([KEY, other], [response, other]).conll)


def test_singletons_that_do_not_count_are_no_errors():
    response = document([MARY, SHE, HER], [BAKER, HIM, HE], [IT])
    assert list(lowcoref.errors(KEY, response).error) == ["spurious mention"]
    none = lowcoref.errors(KEY, response, singletons=False)
    assert none.empty and none.gain.sum() == 0


def test_mention_types_in_dari():
    words = ["احمد", "به", "این", "مکتب", "رفت", "و", "او", "در", "آن", "ماند"]
    key = Document.from_sentences([words], [[(0, 0), (6, 6)], [(2, 3), (8, 8)]])
    found = lowcoref.errors(key, key.with_chains(()))
    assert list(found.type) == ["name", "nominal", "pronoun", "pronoun"]


def test_a_language_with_no_pack():
    key = Document.from_sentences([["Aino", "tuli", "ja", "hän", "nauroi"]], [[(0, 0), (3, 3)]])
    assert list(lowcoref.errors(key, key.with_chains(())).text) == ["Aino", "hän"]


@st.composite
def documents(draw):
    spans = st.tuples(st.integers(0, 7), st.integers(0, 1)).map(lambda s: (s[0], sum(s)))
    labels = draw(st.dictionaries(spans, st.integers(0, 3), min_size=5))
    return document(*([s for s in labels if labels[s] == chain] for chain in range(4)))


@given(documents(), documents(), st.booleans())
def test_every_gain_equals_scoring_the_mended_response(key, response, singletons):
    check_gains(key, response, singletons)


@pytest.mark.parametrize("singletons", [True, False])
def test_gains_stay_exact_when_one_chain_holds_nearly_everything(singletons):
    spans = [(i, i) for i in range(18)]
    key = document(spans[:4], spans[4:7], *(spans[i : i + 2] for i in range(7, 17, 2)), spans[17:])
    check_gains(key, document(spans[3:16], spans[1:3], [(16, 17)]), singletons)


def check_gains(key, response, singletons):
    gold, system = entity_side(key), entity_side(response)
    matched = same_items(gold.mentions, system.mentions)
    scores = lowcoref.score(key, response, singletons=singletons)
    gains = Gains(gold, system, matched, singletons, scores.totals)
    faults = list(find_faults(gold, system, matched, singletons))
    assert faults or scores.conll in (0, pytest.approx(100))
    for mend in (fault.mend for fault in faults):
        chains = [[system.mentions[r] for r in c if r not in mend.remove] for c in system.chains]
        chains.append([])
        chains[-1 if mend.into is None else mend.into] += [gold.mentions[k] for k in mend.add]
        mended = lowcoref.score(key, response.with_chains(chains), singletons=singletons)
        assert gains.of(mend) == pytest.approx(mended.conll - scores.conll, abs=1e-9)


EVENTS = replace(
    Document.from_sentences([["attack", "blast"], ["died", "buried"]]),
    events=tuple(
        Event(name, (i,), kind) for i, (name, kind) in enumerate(zip("abcd", "AADB", strict=True))
    ),
    event_clusters=(("a", "b"),),
    after=(("a", "c"), ("c", "d")),
)


def test_a_split_event_cluster():
    response = replace(EVENTS, event_clusters=())
    (row,) = lowcoref.errors(EVENTS, response).itertuples()
    assert (row.task, row.error, row.type, row.text) == ("events", "split chain", "A", "blast")
    assert row.gain == pytest.approx(100 - score_events(EVENTS, response).mean)


def test_links_are_judged_by_what_the_graphs_imply():
    response = replace(EVENTS, after=(("b", "d"), ("d", "c")))
    found = lowcoref.errors(EVENTS, response)
    assert found[["task", "error", "text", "other_text"]].to_numpy().tolist() == [
        ["after", "missed link", "died", "buried"],
        ["after", "spurious link", "buried", "died"],
    ]
    mended = replace(response, after=(("b", "d"),))
    gain = score_events(EVENTS, mended).after.f1 - score_events(EVENTS, response).after.f1
    assert found.gain[1] == pytest.approx(gain)


def test_an_event_of_the_wrong_type():
    response = replace(EVENTS, events=(*EVENTS.events[:3], Event("d", (3,), "X")))
    found = lowcoref.errors(EVENTS, response)
    assert list(found[found.task == "events"].error) == ["wrong type"]


def test_a_suffix_and_a_zero_are_named_with_their_words(cli, tmp_path):
    sides = SUFFIX_AND_ZERO, SUFFIX_AND_ZERO.with_chains([SUFFIX_AND_ZERO.mentions[:1]])
    found = lowcoref.errors(*sides, language="prs")
    assert found[["type", "text", "host"]].to_numpy().tolist() == [
        ["attached", "ش", "کتابش"],
        ["zero", "∅", "رفت"],
    ]
    paths = tmp_path / "key.jsonl", tmp_path / "response.jsonl"
    for side, path in zip(sides, paths, strict=True):
        lowcoref.write(side, path)
    printed = cli("errors", *paths, "--language", "prs").out
    assert "∅ (رفت)" in printed and "ش (کتابش)" in printed


def test_events_are_judged_with_the_options_of_their_scorer(cli, tmp_path):
    key = replace(document(), events=(Event("a", (2,)), Event("b", (8,))))
    found = (Event("x", (2, 3)), Event("y", (8,)), Event("z", (12,)), Event("w", (16,)))
    response = replace(key, events=found, event_clusters=(("z", "w"),), after=(("y", "z"),))
    paths = [tmp_path / name for name in ("key.jsonl", "response.jsonl")]
    for side, path in zip((key, response), paths, strict=True):
        lowcoref.write(side, path)
    boundary, outside = ["wrong boundary"], ["spurious mention"] * 2
    for options, expected, f1 in [
        ({}, boundary + outside, 55.56),
        ({"sentences": "marked"}, boundary, 83.33),
        ({"match": "overlap"}, outside, 55.56),
        ({"sentences": "marked", "match": "overlap"}, [], 83.33),
    ]:
        flags = [f"--{name}={value}" for name, value in options.items()]
        assert list(lowcoref.errors(key, response, **options).error) == expected
        assert [
            r["error"] for r in json.loads(cli("errors", *paths, *flags, "--json").out)
        ] == expected
        scores = score_events(key, response, **options)
        assert scores.triggers.f1 == pytest.approx(f1, abs=0.01)
        page = cli("report", *paths, *flags, "--output", "-").out
        assert f">{f1:.2f}<" in page and scores.signature in page
    assert cli("errors", *paths, "--sentences", "some").status == 2
    with pytest.warns(lowcoref.LowcorefWarning, match="they are for events"):
        lowcoref.errors(KEY, KEY, sentences="marked")
