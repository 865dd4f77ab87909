from dataclasses import replace

import pytest

from lowcoref import Document, Event, LowcorefWarning
from lowcoref.events import score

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
    with pytest.warns(LowcorefWarning, match="11 of the response's 13 .* --sentences marked"):
        assert score(key, response).triggers.precision == pytest.approx(200 / 13)
    marked = score(key, response, sentences="marked")
    assert (marked.triggers.f1, marked.after.f1) == (100, 100)
    assert "sentences:marked" in marked.signature
