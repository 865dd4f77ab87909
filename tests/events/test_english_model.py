import json
import sys

import pytest

import lowcoref

NEWS = (
    "An earthquake struck the town on Monday and killed twelve people. The quake destroyed a"
    " school. Police arrested the builder on Friday."
)


def test_one_call_finds_and_orders_the_events_with_no_lemmatiser(monkeypatch):
    monkeypatch.setitem(sys.modules, "simplemma", None)
    document = lowcoref.events.resolve(NEWS)
    word = {event.id: document.words[event.tokens[0]] for event in document.events}
    assert {"earthquake", "killed", "destroyed", "arrested"} <= set(word.values())
    assert not {"town", "people", "Police"} & set(word.values())
    assert [[word[e] for e in c] for c in document.event_clusters] == [["earthquake", "quake"]]
    assert ("quake", "destroyed") in {(word[a], word[b]) for a, b in document.after}
    assert [(link.first, link.second) for link in document.event_links] == list(document.after)


def test_the_command_needs_no_model_and_the_result_can_be_scored(cli, tmp_path):
    news, out = tmp_path / "news.txt", tmp_path / "out.jsonl"
    news.write_text(NEWS)
    shown = cli("events", "resolve", news, "--to", "text")
    assert (shown.status, shown.err) == (0, "") and "Story 1" in shown.out
    assert "linked by" in shown.out and "ordered by" in shown.out
    assert cli("events", "resolve", news, "--output", out).status == 0
    assert json.loads(cli("events", "score", out, out, "--json").out)["triggers"]["f1"] == 100


def test_a_text_with_no_events_gives_an_empty_timeline(cli, tmp_path):
    (tmp_path / "still.txt").write_text("The red door of the house.")
    shown = cli("events", "resolve", tmp_path / "still.txt", "--to", "text")
    assert (shown.status, shown.err) == (0, "") and shown.out.endswith("Timeline\n\nNo events.\n")
    assert json.loads(cli("events", "resolve", tmp_path / "still.txt").out)["events"] == []


def test_another_language_is_pointed_out(stories):
    with pytest.warns(lowcoref.LowcorefWarning, match=r"another language .* \(en\)"):
        lowcoref.events.resolve(" ".join(stories[0].words))


def test_events_found_in_a_format_that_cannot_hold_them_are_written_as_json(cli, tmp_path):
    lowcoref.write(lowcoref.Document.from_sentences([NEWS.split()]), tmp_path / "news.conll")
    assert json.loads(cli("events", "resolve", tmp_path / "news.conll").out)["events"]
