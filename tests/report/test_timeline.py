from dataclasses import replace

from lxml import html

import lowcoref
from lowcoref import Event
from lowcoref.core.event import EventLink
from lowcoref.language.tokeniser.tokenise import tokenise
from lowcoref.report.marks import key_marks
from lowcoref.report.timeline import timeline

TEXT = "Ten died and many fled after a <b>quake. The tremor brought aid. She said so."
_WORDS = tokenise(TEXT, "news", "en")
STORY = replace(
    _WORDS,
    events=tuple(
        Event(word, (_WORDS.words.index(word),))
        for word in ("aid", "said", "died", "fled", "quake", "tremor")
    ),
    event_clusters=(("quake", "tremor"),),
    after=(("quake", "died"), ("quake", "fled"), ("tremor", "aid"), ("died", "aid")),
    event_links=(EventLink("after", "quake", "died", 0.75, 'linked by <i>"after"'),),
)


def test_an_event_comes_after_all_that_it_follows():
    found = timeline(STORY, key_marks(STORY))
    (story,) = found.stories
    steps = [(item.step, item.trigger.text) for item in story]
    assert steps == [("1", "quake"), ("2a", "died"), ("2b", "fled"), ("3", "aid")]
    assert [other.text for other in story[0].others] == ["tremor"]
    assert [tie.other.text for tie in story[3].ties] == ["died", "tremor"]
    assert [item.trigger.text for item in found.unordered] == ["said"]


def test_a_cycle_in_a_file_still_gives_a_timeline():
    ring = replace(STORY, after=(("died", "fled"), ("fled", "died")))
    assert [item.step for item in timeline(ring, key_marks(ring)).stories[0]] == ["1", "2"]


def test_the_text_has_each_events_sentence_mentions_and_reason():
    shown = lowcoref.to_text(STORY)
    assert "2a.  e1 died\n     Ten [died] and many fled after a <b>quake.\n" in shown
    assert 'after e3 quake: linked by <i>"after" (score 0.75)' in shown
    assert "also: tremor" in shown and "after e3 quake: given in the file" in shown
    assert "explanatory: they are not dates" in " ".join(shown.split())
    assert "She [said] so." in shown.partition("Not ordered")[2]


def test_the_page_has_the_timeline_with_its_reasons_after_a_round_trip(tmp_path):
    lowcoref.write(STORY, tmp_path / "story.jsonl")
    lowcoref.write_report(lowcoref.read(tmp_path / "story.jsonl"), output=tmp_path / "page.html")
    page = html.fromstring((tmp_path / "page.html").read_text("utf-8"))
    (shown,) = page.find_class("timeline")
    assert [mark.text for mark in shown.iter("mark")] == ["quake", "died", "fled", "aid", "said"]
    assert 'linked by <i>"after"' in shown.text_content() and "a <b>quake" in shown.text_content()
    targets = {page.get_element_by_id(link.get("href")[1:]).text for link in shown.iter("a")}
    assert targets == {event.id for event in STORY.events}


def test_a_link_to_a_later_mention_names_that_mention(tmp_path):
    story = replace(STORY, after=(("died", "tremor"), ("fled", "quake")))
    lowcoref.write_report(story, output=tmp_path / "page.html")
    page = html.fromstring((tmp_path / "page.html").read_text("utf-8"))
    expected = ['"tremor" is after e1 died: given in the file', "after e2 fled: given in the file"]
    for shown in (lowcoref.to_text(story), page.find_class("timeline")[0].text_content()):
        assert [line.strip() for line in shown.split("\n") if "given" in line] == expected
