import json
from dataclasses import replace

import pytest
from lxml import html

import lowcoref
from lowcoref import Document, Event, LowcorefWarning
from lowcoref.events import score
from lowcoref.language.tokeniser.tokenise import tokenise

pytestmark = pytest.mark.filterwarnings("ignore:.*have no match")


def document(text, *events, **links):
    sentences = [sentence.split() for sentence in text.split(" | ")]
    return replace(Document.from_sentences(sentences), events=events, **links)


def test_part_of_a_span_earns_part_of_a_point():
    text = "he checked into rehab and left"
    key = document(text, Event("a", (1, 2), "Move"), Event("b", (5,), "Move"), after=(("a", "b"),))
    found = (Event("x", (1,), "Move"), Event("y", (3,), "Move"), Event("z", (5,), "Die"))
    response = document(text, *found, after=(("x", "z"),))
    scores = score(key, response)
    assert scores.triggers.recall == pytest.approx(100 * (2 / 3 + 1) / 2)
    assert scores.trigger_type.precision == pytest.approx(100 * (2 / 3) / 3)
    assert scores.trigger_overlap.f1 == pytest.approx(80)
    assert [label for label, *_ in scores.rows()][-1] == "Triggers and type"
    loosely = score(key, response, match="overlap")
    assert (scores.after.f1, loosely.after.f1) == (0, 100)
    assert "match:overlap" in loosely.signature


def test_one_long_trigger_answers_only_one_of_the_keys():
    key = document("shot dead", Event("a", (0,)), Event("b", (1,)))
    assert score(key, document("shot dead", Event("x", (0, 1)))).trigger_overlap.recall == 50


def test_other_tokens_are_aligned_by_characters():
    key = document("a hit - and - run ended", Event("a", (1, 2, 3, 4, 5)), Event("b", (6,)))
    response = document("a hit-and-run | ended", Event("x", (1,)), Event("y", (2,)))
    scores = score(replace(key, after=(("a", "b"),)), replace(response, after=(("x", "y"),)))
    assert (scores.triggers.f1, scores.after.f1) == (100, 100)
    inside = document("a hit - and - run ended", Event("a", (5,)))
    assert 0 < score(inside, response).triggers.recall < 50


def test_sentences_that_the_key_leaves_unmarked_can_be_left_out():
    text = "fire spread | " + "fire " * 11
    key = document(text, Event("a", (0,)), Event("b", (1,)), after=(("a", "b"),))
    found = [Event(f"m{k}", (k,)) for k in range(13)]
    response = document(text, *found, event_clusters=(("m0", "m2"),), after=(("m2", "m1"),))
    with pytest.warns(LowcorefWarning, match="11 of the response's 13 .*--sentences marked"):
        assert score(key, response).triggers.precision == pytest.approx(200 / 13)
    marked = score(key, response, sentences="marked")
    assert (marked.triggers.f1, marked.after.f1) == (100, 100)
    assert "sentences:marked" in marked.signature


KEY = document("It did n't rain . | Crops failed .", Event("a", (3,)), Event("b", (6,)))
FOUND = replace(
    tokenise("It didn't rain. Crops failed.", KEY.name, "en"),
    events=(Event("x", (2,)), Event("y", (4, 5))),
)
# "rain" is right, and "failed" is 6 of the 12 characters of "Crops failed".
DICE = 100 * (1 + 2 * 6 / (6 + 12)) / 2


@pytest.mark.parametrize("response", ["found.jsonl", "found.tbf"])
@pytest.mark.parametrize("sentences", ["all", "marked"])
def test_a_key_in_token_ids_is_aligned_through_its_table(cli, tmp_path, response, sentences):
    lowcoref.write(KEY, tmp_path / "key.tbf")
    lowcoref.write(FOUND, tmp_path / response)
    (tmp_path / f"{KEY.name}.txt").write_text(FOUND.text)
    paths = (tmp_path / "key.tbf", tmp_path / response)
    outcome = cli("events", "score", *paths, "--json", "--sentences", sentences)
    assert json.loads(outcome.out)["triggers"]["f1"] == pytest.approx(DICE)


@pytest.mark.filterwarnings("ignore:.*only the triggers")
def test_token_ids_that_name_other_words_are_pointed_out(tmp_path):
    lowcoref.write(KEY, tmp_path / "key.tbf")
    key = lowcoref.read((tmp_path / "key.tbf").rename(tmp_path / "without-tables.tbf"))
    assert score(key, KEY).triggers.f1 == 100
    with pytest.warns(LowcorefWarning, match=r"token 3 \(from 0\) is 'rain' in the TBF .* '\.'"):
        score(key, FOUND)


def test_errors_and_the_report_align_triggers_as_the_scores_do(tmp_path):
    (row,) = lowcoref.errors(KEY, FOUND).itertuples()
    assert (row.error, row.start, row.other_start, row.other_end) == ("wrong boundary", 6, 5, 6)
    lowcoref.write_report(KEY, FOUND, output=tmp_path / "page.html")
    page = html.fromstring((tmp_path / "page.html").read_text("utf-8"))
    dashed = [mention.text for mention in page.get_element_by_id("d0").find_class("unmatched")]
    assert dashed == ["failed", "Crops failed"]
    assert page.xpath("//tr[th='Triggers']/td/text()") == [f"{DICE:.2f}"] * 3


def test_a_model_that_found_nothing_scores_zero():
    scores = score(KEY, replace(FOUND, events=(), event_links=()))
    assert (scores.triggers.recall, scores.mean) == (0, 0)
