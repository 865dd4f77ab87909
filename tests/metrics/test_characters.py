import pytest

import lowcoref
from lowcoref import Document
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
    scores = lowcoref.score(*on_common_tokens(KEY, response))
    assert (scores.mentions.recall, scores.mentions.precision) == (50, 50)


def test_another_text_is_refused():
    with pytest.raises(lowcoref.LowcorefError, match="not the same text"):
        on_common_tokens(KEY, Document.from_sentences([["احمد", "رفت"]]))
