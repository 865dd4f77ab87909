"""The report in Chromium."""

from dataclasses import replace

import pytest

import lowcoref
from lowcoref import Document, Event
from lowcoref.language.folding import fold
from tests.raw import cut

pytestmark = pytest.mark.filterwarnings("ignore::lowcoref.core.exceptions.LowcorefWarning")

# The words of an element, from the left of the screen to the right.
LEFT_TO_RIGHT = """cell => {
  const walker = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT), words = [];
  while (walker.nextNode()) for (const word of walker.currentNode.data.matchAll(/\\S+/g)) {
    const range = new Range();
    range.setStart(walker.currentNode, word.index);
    range.setEnd(walker.currentNode, word.index + word[0].length);
    words.push([range.getBoundingClientRect().left, word[0]]);
  }
  return words.sort((a, b) => a[0] - b[0]).map(word => word[1]);
}"""
SENTENCE = "Smith رئیس Afghan Wireless Inc در ۱۴۰۲ با 25 کارمند او آمد"
KEY = Document.from_sentences(
    [SENTENCE.split()], [[(0, 0), (1, 4), (10, 10)], [(2, 3)], [(3, 3)], [(6, 6)], [(8, 10)]]
)
UNCOVERED = """element => {
  const { left, top, width, height } = element.getClientRects()[0];
  return element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}"""


def in_view(locator):
    """Wait until the element is on the screen, with nothing over it."""
    locator.page.wait_for_function(UNCOVERED, arg=locator.element_handle(), timeout=10_000)


@pytest.fixture(scope="module")
def sides(sample):
    """Six documents, and a response that has lost the last mention of each chain."""
    key = sample[:6]
    return key, [d.with_chains(chain[:-1] for chain in d.chains) for d in key]


def test_marked_dari_reads_in_the_order_of_the_bare_text(opened):
    marked, bare = opened(KEY, KEY.with_chains(())).locator(".text").all()
    order = "آمد او کارمند 25 با ۱۴۰۲ در Afghan Wireless Inc رئیس Smith"
    assert " ".join(bare.evaluate(LEFT_TO_RIGHT)) == order
    assert " ".join(marked.evaluate(LEFT_TO_RIGHT)) == order


def test_pointing_lights_a_chain_on_both_sides_and_errors_can_be_filtered(opened):
    first, *_ = KEY.chains
    page = opened(KEY, KEY.with_chains([first[:2], first[2:]]))
    page.locator(".text .mention").first.hover()
    lit = ["Smith", "رئیس Afghan Wireless Inc", "او"]
    assert page.locator(".lit").all_text_contents() == lit + lit[:2]
    page.locator("nav").hover()
    assert page.locator(".lit").count() == 0

    rows = page.locator("#error-list tbody tr")
    assert rows.count() == 5
    page.get_by_label("error", exact=True).select_option("split chain")
    assert rows.locator("td:nth-child(5)").all_text_contents() == ["او"]
    rows.locator("a").click()
    page.wait_for_selector("#bar")
    assert page.locator(".current").all_text_contents() == lit[1:] * 2


def test_users_text_stays_text_everywhere(opened):
    text = "</script><img src=x><!--\"'{{7*7}}"
    key = Document.from_sentences([[text, "b"]], [[(0, 0), (1, 1)]], name=text)
    events = (Event(text, (0,), text), Event("b", (1,), text))
    key = replace(key, events=events, after=((text, "b"),))
    page = opened(key, {text: replace(key.with_chains([key.mentions[1:]]), after=())})
    assert page.locator("img").count() == 0
    assert page.locator("#error-list tbody td:nth-child(5)").all_text_contents() == [text] * 2
    assert page.locator(".graph svg").count() == 1


def test_a_key_alone_is_a_corpus_browser(opened, sample):
    page = opened(sample)
    assert page.locator("#errors").count() == 0
    assert page.locator("tbody th").all_text_contents() == ["corpus: dari_sample"]
    assert page.locator(".mention.last").count() >= sample.stats()["mentions"]
    page.get_by_label("Go to a document").select_option(label=sample[-1].name)
    in_view(page.locator(".document .row").last.locator("..").locator(".row").first)


def test_a_cold_page_names_the_key_and_warns_of_singletons_on_one_side(opened, sides):
    page = opened(*sides)
    assert page.title().endswith("dari_sample") and "dari_sample" in page.inner_text("h1")
    assert "singleton(s) and the key has none" in page.inner_text(".warning")
    assert all(word in page.inner_text("#legend") for word in ("singleton", "dashed", "zero"))
    assert opened(sides[0], sides[0]).locator(".warning").count() == 0


def test_filters_survive_back_and_reload_and_an_error_has_an_address(opened, sides):
    page, name = opened(*sides), sides[0][4].name
    links = page.locator("#error-list a")
    page.get_by_label("document", exact=True).select_option(name)
    page.get_by_label("type", exact=True).select_option("name")
    shown = links.all_text_contents()
    assert shown and all(text.startswith(name) for text in shown)
    words = page.locator("#error-list td.words").first.text_content()
    links.first.click()
    in_view(page.locator(".current:focus"))
    address = page.url
    for go in (page.go_back, page.reload):
        go()
        assert page.get_by_label("document", exact=True).input_value() == name
        assert links.all_text_contents() == shown
        in_view(links.first)
    page.goto(address.split("?")[0] + "#" + address.split("#")[1])
    in_view(page.locator(".current:focus"))
    assert page.text_content(":focus") == words and "missed mention" in page.inner_text("#bar")
    page.locator("#d4 h3 a").click()
    page.wait_for_url("**/*?document=*")
    assert links.count() == len(sides[0][4].chains)


@pytest.mark.parametrize("width", [1000, 320])
def test_a_chain_is_stepped_through_by_keyboard_under_its_documents_name(opened, width):
    sentences = [["Ana", "met", "Bo"], *[["and", "so", "on"]] * 60, ["she", "left"]]
    key = Document.from_sentences(sentences, [[(0, 0), (183, 183)], [(2, 2)]], "long")
    page = opened(key, key.with_chains(key.chains[1:]), width)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.locator("#d0 h3 a").focus()
    for keys, focused in [("Tab", "Ana"), ("ArrowRight", "Bo"), ("ArrowLeft Enter n", "she")]:
        for pressed in keys.split():
            page.keyboard.press(pressed)
        assert page.text_content(":focus") == focused
    assert "mention 2 of 2" in page.inner_text("#bar")
    page.reload()
    in_view(page.locator(".current"))
    in_view(page.locator("#d0 h3"))
    if width > 320:
        in_view(page.locator(".headings b").last)
    else:
        assert page.locator(".text").last.bounding_box()["width"] > 250
    page.get_by_role("button", name="Next").click()
    assert page.text_content(".current") == "Ana"
    in_view(page.locator(".current"))


def test_search_folds_as_the_models_do(opened):
    key = Document.from_sentences([["کشتی‌های", "۱۴۰۲", "کابل"]], [[(0, 1)], [(2, 2)]])
    page = opened(key, key.with_chains(()))
    for typed in ("كشتيهاي", "کشتی های 1402"):
        page.get_by_label("Search the errors").fill(typed)
        assert page.locator("#error-list td:nth-child(5)").all_text_contents() == ["کشتی‌های ۱۴۰۲"]
    words = ["خانه‌ی", "خانهٔ", "څارنوال", "ﻛﺎﺑﻞ", "مُحمّـد", "آأإ", "\u200fاعضاء", "Straße", "ΟΔΟΣ"]
    assert page.evaluate("words => words.map(fold)", words) == list(map(fold, words))


def test_a_box_has_its_triggers_number_and_each_leads_to_the_other(opened):
    words = [f"trigger{n}" for n in range(12)]
    events = tuple(Event(f"e{12 - n}", (n,)) for n in range(12))
    after = tuple(("e12", event.id) for event in events[1:])
    key = replace(Document.from_sentences([[w] for w in words]), events=events, after=after)
    page = opened(key, replace(key, events=events[:1] + events[2:], after=after[1:]), 600)
    boxes = page.locator(".node title").all_text_contents()
    triggers = page.locator(".text .mention").evaluate_all(
        "all => all.map(m => `${m.dataset.chain}: ${m.textContent}`)"
    )
    assert len(boxes) == 23 and sorted(boxes) == sorted(triggers)
    box = page.locator(".node").last
    assert box.bounding_box()["height"] >= 42
    box.click()
    in_view(page.locator("#d0c1t10:focus"))
    page.get_by_role("link", name="Show in the graph").click()
    in_view(page.locator(".node.lit:focus"))


def test_the_letters_of_a_stem_and_its_suffix_touch(opened):
    page = opened(cut("کتاب+ش", [(0, 0)], [(1, 1)]))
    stem, suffix = page.locator(".text .mention").evaluate_all(
        """all => all.map(mention => {
          const range = new Range();
          range.selectNodeContents(mention);
          return range.getBoundingClientRect().toJSON();
        })"""
    )
    assert stem["left"] == pytest.approx(suffix["right"], abs=0.1)


def test_a_disagreement_leads_to_its_mention_among_the_annotators_of_its_document(opened, tmp_path):
    other = replace(KEY, name="other")
    changed = other.with_chains(other.chains[:-1])
    found = lowcoref.agree({"Ali": [KEY], "<i>Bo": [KEY, other], "Cy": [KEY, changed]})
    found.write_report(tmp_path / "report.html")
    page = opened()
    assert page.locator("#d1 .headings b").all_text_contents() == ["<i>Bo", "Cy"]
    assert page.locator(".text .unmatched").all_text_contents() == ["25 کارمند او"]
    assert "[25 کارمند او]" in page.text_content("#error-list")
    page.locator("#error-list a").click()
    in_view(page.locator("#d1 .unmatched:focus"))
    cells = opened(width=320).locator("#error-list td.choice")
    labels = cells.evaluate_all("all => all.map(td => getComputedStyle(td, '::before').content)")
    assert labels == ["none", '"by"', '"against"']


def test_an_error_leads_to_its_mention_when_each_side_has_its_own_tokens(opened):
    key = cut("Ani+, yes+, lost buku+nya", [(0, 0), (6, 6)])
    whole = cut("Ani, yes, lost bukunya", [(0, 0), (3, 3)])
    page = opened(key, {"same": key, "whole": whole})
    assert page.locator(".text").all_text_contents() == ["Ani, yes, lost bukunya"] * 3
    page.locator("#error-list tr", has_text="nya (bukunya)").locator("a").first.click()
    in_view(page.locator(".current:focus"))
    assert page.text_content(":focus") == "nya"
