import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lowcoref import Document, Event, read, write
from lowcoref.core.document import mention_over
from lowcoref.core.union_find import connected
from lowcoref.language.tokeniser.tokenise import tokenise
from lowcoref.storage.files import bundled

pytestmark = pytest.mark.filterwarnings("ignore:.*only the triggers")

WORDS = st.text("aZ1#@,;:.سی\u200c😀", min_size=1, max_size=4) | st.just("10 000")
RAW = st.text("ab1.,# \t\r\n\u2028😀", max_size=30).map(lambda t: tokenise(f"{t}x", "d 1", "en"))
TOKENISED = st.lists(st.lists(WORDS, min_size=1, max_size=5), min_size=1, max_size=3).map(
    lambda sentences: Document.from_sentences(sentences, name="سند.1")
)


@st.composite
def documents(draw, texts=RAW | TOKENISED):
    document = draw(texts)
    span = st.sets(st.integers(0, len(document.words) - 1), min_size=1, max_size=3)
    spans = sorted(tuple(sorted(each)) for each in draw(st.lists(span, min_size=1, max_size=5)))
    label = st.sampled_from([None, "Life.Die", "حمله"])
    events = [Event(f"E{i}", each, draw(label), draw(label)) for i, each in enumerate(spans)]
    ids = [event.id for event in events]
    links = st.lists(st.tuples(*[st.sampled_from(ids)] * 2), max_size=4).map(tuple)
    return replace(
        document,
        events=tuple(events),
        event_clusters=tuple(c for c in connected(ids, draw(links)) if len(c) > 1),
        after=draw(links),
        subevent=draw(links),
    )


def through(format, document, beside=None):
    with tempfile.TemporaryDirectory() as folder:
        write(document, Path(folder, "out"), format)
        if beside is not None:
            Path(folder, f"{document.name}.txt").write_bytes(beside.encode())
        return read(Path(folder, "out"), language="en")[0]


@given(documents())
def test_brat_keeps_tokens_sentences_events_and_chains(document):
    mentions = list(dict.fromkeys(mention_over(event.tokens) for event in document.events))
    document = document.with_chains([mentions[::2], mentions[1::2]])
    copy = through("brat", document)
    assert (copy if document.text else replace(copy, text=None, offsets=None)) == document


@given(documents(TOKENISED))
def test_tbf_keeps_the_events_at_their_tokens(document):
    copy = through("tbf", document)
    assert replace(copy, words=document.words, sentence_starts=document.sentence_starts) == document


@given(documents(RAW))
def test_tbf_beside_its_text_keeps_everything(document):
    assert through("tbf", document, beside=document.text) == document


@pytest.mark.parametrize("format", ["tbf", "brat"])
def test_ids_that_a_format_cannot_hold_are_renumbered(format):
    events = (Event("a,b", (0,)), Event("c d", (1,)))
    document = replace(
        Document.from_sentences([["x", "y"]]), events=events, after=(("c d", "a,b"),)
    )
    assert through(format, document).after == (("E2", "E1"),)


def test_the_bundled_sample_is_as_its_readme_says():
    counts = read(bundled("corpora") / "event_sample").stats()
    names = ("documents", "events", "event_chains", "after", "subevent")
    assert [counts[name] for name in names] == [20, 173, 45, 56, 30]
