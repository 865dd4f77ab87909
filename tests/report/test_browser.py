"""The report in Chromium."""

import shutil
from dataclasses import replace

import pytest

import lowcoref
from lowcoref import Document, Event

pytestmark = pytest.mark.filterwarnings("ignore::lowcoref.core.exceptions.LowcorefWarning")

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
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


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.skip("Chromium is not on the PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture
def opened(browser, tmp_path):
    """Write a report and open it. It must raise no error and ask for nothing but itself."""
    page = browser.new_page(viewport={"width": 2000, "height": 1600}, offline=True)
    path, faults = tmp_path / "report.html", []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: request.url == path.as_uri() or faults.append(request.url))

    def open_report(key, responses=None):
        lowcoref.write_report(key, responses, output=path, language="prs")
        page.goto(path.as_uri())
        return page

    yield open_report
    page.close()
    assert faults == []


def test_marked_dari_reads_in_the_order_of_the_bare_text(opened):
    marked, bare = opened(KEY, KEY.with_chains(())).locator("td.text").all()
    order = "آمد او کارمند 25 با ۱۴۰۲ در Afghan Wireless Inc رئیس Smith"
    assert " ".join(bare.evaluate(LEFT_TO_RIGHT)) == order
    assert " ".join(marked.evaluate(LEFT_TO_RIGHT)) == order


def test_pointing_lights_a_chain_on_both_sides_and_errors_can_be_filtered(opened):
    first, *_ = KEY.chains
    page = opened(KEY, KEY.with_chains([first[:2], first[2:]]))
    page.locator(".mention").first.hover()
    lit = ["Smith", "رئیس Afghan Wireless Inc", "او"]
    assert page.locator(".lit").all_text_contents() == lit + lit[:2]
    page.locator("nav").hover()
    assert page.locator(".lit").count() == 0

    rows = page.locator("#error-list tbody tr")
    assert rows.count() == 5
    page.get_by_label("error", exact=True).select_option("split chain")
    assert rows.locator("td:nth-child(5)").all_text_contents() == ["او"]
    rows.locator("a").click()
    assert page.locator("tr:target").count() == 1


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
    assert page.locator(".mention.last").count() >= sample.stats()["mentions"]
    page.get_by_label("Go to a document").select_option(label=sample[-1].name)
    page.wait_for_function("document.querySelector(':target').getBoundingClientRect().top < 1600")
