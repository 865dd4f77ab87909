from dataclasses import replace

from lxml import html

from lowcoref import Corpus, Document, Event
from tests.raw import SUFFIX_AND_ZERO

HOSTILE = "<img src=x>"


def test_a_document_shows_its_chains_and_its_text_stays_text():
    document = Document.from_sentences([[HOSTILE, "it"]], [[(0, 0), (1, 1)]], name=HOSTILE)
    for shown in (document, Corpus([document])):
        page = html.fromstring(shown._repr_html_())
        assert not page.xpath("//img") and page.text_content().count(HOSTILE) == 2
    marked = html.fromstring(document._repr_html_()).xpath("//*[@data-chain='1']")
    assert [span.text for span in marked] == [HOSTILE, "it"]


def test_events_are_drawn():
    events = (Event("a", (0,)), Event("b", (1,)))
    document = replace(Document.from_sentences([["shot", "died"]]), events=events)
    assert "<svg" in replace(document, after=(("a", "b"),))._repr_html_()


def test_a_long_document_is_cut_short_and_says_so():
    shown = Document.from_sentences([["word"] * 100] * 50)._repr_html_()
    assert shown.count("word") == 3100 and "19 more sentences" in shown


def test_nothing_to_show():
    assert "0 tokens" in Document("empty", (), ())._repr_html_()
    assert "0 documents" in Corpus()._repr_html_()


def test_a_suffix_stays_joined_and_a_zero_names_its_verb():
    (line,) = html.fromstring(SUFFIX_AND_ZERO._repr_html_()).find_class("text")
    assert line.text_content() == "احمد کتاب\u200d\u200dش را دید و ∅ رفت."
    assert line[-1].get("title").endswith("رفت")
