"""Any document comes back from any format, or a warning says what did not."""

import tempfile
import warnings
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import lowcoref
from lowcoref import Document
from lowcoref.core.document import mention_over

FORMATS = ["jsonl", "conll", "corefud", "mmax2"]
AWKWARD = [
    "_",
    "-",
    "#",
    "#end document",
    "(1)",
    "a b",
    "1",
    "می‌رود",
    "<&>",
    "\u00a0",
    "../x",
    "A",
    "a",
]
TEXT = st.sampled_from(AWKWARD) | st.text(st.characters(exclude_categories=["Cs"]), max_size=4)


@st.composite
def chains_over(draw, size):
    if not size:
        return []
    tokens = st.integers(0, size - 1)
    spans = st.tuples(tokens, tokens).map(lambda ends: range(min(ends), max(ends) + 1))
    mentions = (spans | spans | st.sets(tokens, min_size=1)).map(mention_over)
    marked = draw(st.dictionaries(mentions, st.integers(0, 2), max_size=6))
    return [[mention for mention in marked if marked[mention] == chain] for chain in range(3)]


@st.composite
def documents(draw):
    sentences = draw(st.lists(st.lists(TEXT, min_size=1, max_size=5), max_size=3))
    document = Document.from_sentences(sentences, name=draw(TEXT))
    return document.with_chains(draw(chains_over(len(document.words))))


def round_trip(corpus, format):
    """What is read back, and what writing warned of. Reading must warn of nothing."""
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(record=True) as told:
        warnings.simplefilter("always")
        lowcoref.write(corpus, Path(folder) / "out", format)
        warnings.simplefilter("error")
        return list(lowcoref.read(Path(folder) / "out")), " ".join(str(w.message) for w in told)


@pytest.mark.parametrize("format", FORMATS)
@settings(max_examples=30)
@given(corpus=st.lists(documents(), min_size=1, max_size=3))
@example(corpus=[Document.from_sentences([["a"]], name="\u00a0")])
def test_nothing_is_lost_in_silence(format, corpus):
    back, told = round_trip(corpus, format)
    assert not told or format != "jsonl"
    for old, new in zip(corpus, back, strict=True):
        assert len(new.words) == len(old.words)
        assert (new.name, new.words) == (old.name, old.words) or "mended" in told
        assert new.sentence_starts == old.sentence_starts or "joined" in told
        assert new.chains == old.chains or "left out" in told or "gaps filled" in told
        assert set(new.mentions) <= set(old.mentions) or "gaps filled" in told


@pytest.mark.parametrize("format", FORMATS)
@settings(max_examples=10)
@given(first=chains_over(5), second=chains_over(5))
def test_new_chains_replace_those_that_were_read(format, first, second):
    plain = Document.from_sentences([list("abcde")])
    [read], _ = round_trip([plain.with_chains(first)], format)
    replaced, _ = round_trip([read.with_chains(second)], format)
    assert replaced == round_trip([plain.with_chains(second)], format)[0]
