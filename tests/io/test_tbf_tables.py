from dataclasses import replace

import pytest

import lowcoref
from lowcoref import Document, Event, LowcorefError, LowcorefWarning


def story(name="d", span=None):
    document = Document.from_sentences([["Run", "now"], ["10 000", "fled"]], name=name)
    return replace(document, events=(Event("E1", (0,), span=span),))


def table(path):
    """As KBP's validator reads it: the first line is a header."""
    return [line.split("\t")[:2] for line in path.read_text("utf-8").splitlines()[1:]]


@pytest.mark.parametrize(("span", "first"), [(None, 0), ("t1", 1)])
def test_token_ids_come_with_their_tables_and_read_back_whole(tmp_path, span, first):
    lowcoref.write(story(span=span), tmp_path / "out.tbf")
    words = story().words
    assert table(tmp_path / "out.tkn" / "d.tab") == [
        [f"t{n}", w] for n, w in enumerate(words, first)
    ]
    (back,) = lowcoref.read(tmp_path)
    assert (back.sentences, back.events[0].tokens) == (story().sentences, (0,))


def test_old_tables_go_with_their_file_unless_edited(tmp_path):
    lowcoref.write(story(), tmp_path / "out.tbf")
    before = (tmp_path / "out.tbf").read_bytes()
    (tmp_path / "out.tkn" / "d.tab").write_text("mine")
    with pytest.raises(LowcorefError, match=r"d\.tab: was edited"):
        lowcoref.write(story("e"), tmp_path / "out.tbf")
    assert (tmp_path / "out.tbf").read_bytes() == before
    lowcoref.write(story(span="0,3"), tmp_path / "out.tbf", force=True)
    assert not list(tmp_path.rglob("*.tab"))


def test_documents_of_one_name_share_no_table(tmp_path):
    with pytest.warns(LowcorefWarning) as caught:
        lowcoref.write([story(), story(), story("e")], tmp_path / "out.tbf")
    assert any("token tables of 2 document(s)" in str(each.message) for each in caught)
    assert [path.name for path in tmp_path.rglob("*.tab")] == ["e.tab"]
