import pytest

import lowcoref
from lowcoref.core.document import Document, EmptyNode, Mention
from lowcoref.metrics.characters import on_common_tokens

KEY = Document.from_sentences([["احمد", "آمد", "."], ["کتاب", "ش", "ماند"]], [[(0, 0), (4, 4)]])


def test_mentions_over_the_same_characters_match():
    words = ["اح", "مد", "\u200f", "آمد.", "کتاب\u200c", "ش", "ماند"]
    response = Document.from_sentences([words], [[(0, 1), (5, 5)]])
    key, recut = on_common_tokens(KEY, response)
    assert key.sentences == (("اح", "مد", "آمد", "."), ("کتاب", "ش", "ماند"))
    assert lowcoref.score(key, recut).conll == 100


def test_a_mention_is_never_rounded_to_the_other_sides_tokens():
    response = Document.from_sentences([["احمد", "آمد", ".", "کتابش", "ماند"]], [[(0, 0), (3, 3)]])
    scores = lowcoref.score(KEY, response)
    assert (scores.mentions.recall, scores.mentions.precision) == (50, 50)


def test_another_text_is_refused():
    with pytest.raises(lowcoref.LowcorefError, match=r"goes on 'آمد.کتابشماند' where .* 'رفت'"):
        lowcoref.score(KEY, Document.from_sentences([["احمد", "رفت"]]))


SPANISH = """# newdoc id = d
# global.Entity = eid-etype-head-other
1	Habla	_	_	_	_	0	root	_	_
2-3	del	_	_	_	_	_	_	_	_
2	de	_	_	_	_	4	case	_	_
3	el	_	_	_	_	4	det	_	Entity=(e1--2
4	rey	_	_	_	_	1	obl	_	Entity=e1)|SpaceAfter=No
5	.	_	_	_	_	1	punct	_	_

1	Hoy	_	_	_	_	2	advmod	_	_
1.1	_	_	_	_	_	_	_	2:nsubj	Entity=(e1--1)
2	llega	_	_	_	_	0	root	_	_

"""


@pytest.fixture
def spanish(tmp_path):
    """A key, and its chain on the raw text as one sentence with other tokens."""
    (tmp_path / "key.conllu").write_text(SPANISH, encoding="utf-8")
    text = "Habla del rey. Hoy llega"
    offsets = ((0, 5), (6, 7), (7, 9), (10, 13), (13, 14), (15, 16), (16, 18), (19, 24))
    zero = Mention(7, 6, empty_nodes=(EmptyNode(0, 7, 1, "_", (("8", "nsubj"),)),))
    words = tuple(text[start:end] for start, end in offsets)
    response = Document("d", words, (0,), ((Mention(2, 3), zero),), text=text, offsets=offsets)
    return lowcoref.read(tmp_path / "key.conllu"), response


@pytest.mark.parametrize("profile", ["conll", "corefud"])
def test_contractions_and_zeros_are_matched_in_raw_text(spanish, profile):
    key, response = spanish
    assert lowcoref.score(key, response, profile=profile).conll == 100
    assert lowcoref.score(response, key, profile=profile, match="exact").conll == 100


def test_a_zero_of_another_verb_is_wrong(spanish):
    key, response = spanish
    zero = Mention(0, -1, empty_nodes=(EmptyNode(0, 0, 1, "_", (("1", "nsubj"),)),))
    wrong = response.with_chains([[zero, Mention(2, 3)]])
    assert lowcoref.score(key, wrong, profile="corefud").mentions.recall == 50


def test_errors_and_changes_take_two_tokenisations():
    words = ["احمد", "آمد.", "کتابش", "ماند"]
    whole = Document.from_sentences([words], [[(0, 0), (2, 2)]])
    right = Document.from_sentences([["اح", "مد", "آمد.کتاب", "ش", "ماند"]], [[(0, 1), (3, 3)]])
    assert lowcoref.errors(KEY, right).empty
    assert set(lowcoref.errors(KEY, whole)["text"]) == {"ش"}
    changes = lowcoref.changed_links(whole, right, KEY)
    assert list(zip(changes["text"], changes["change"], changes["effect"], strict=True)) == [
        ("کتابش", "removed", "fixed"),
        ("ش", "added", "fixed"),
    ]


@pytest.mark.filterwarnings("error")
def test_a_joiner_on_one_side_is_no_other_word():
    words = [["احمد", "آمد", "."], ["کتاب\u200c", "ش", "ماند"]]
    assert lowcoref.score(KEY, Document.from_sentences(words, [[(0, 0), (4, 4)]])).conll == 100


def test_another_unicode_form_is_named():
    key = Document.from_sentences([["Jos\xe9's", "dog"]], [[(0, 1)]])
    response = Document.from_sentences([["Jose\u0301", "'s", "dog"]], [[(0, 2)]])
    with pytest.raises(lowcoref.LowcorefError, match="normalise both to NFC"):
        lowcoref.score(key, response)
