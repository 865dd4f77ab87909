from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from lowcoref import Document, Mention
from lowcoref.core.document import EmptyNode, mention_over
from lowcoref.language.script import direction
from lowcoref.report.marks import Mark, side_by_side
from lowcoref.report.markup import marked_lines


def parsed(document, marks):
    lines = marked_lines(document, marks, document.sentence_starts)
    return [etree.fromstring(f"<p>{line}</p>") for line in lines]


@given(st.lists(st.sets(st.integers(0, 7), min_size=1), max_size=5))
def test_any_mentions_nested_crossing_or_broken_cover_exactly_their_words(token_sets):
    document = Document.from_sentences([["a", "<b>", "c", "&d"], ["e", "f", "g", "h"]])
    marks = [Mark(mention_over(tokens), n) for n, tokens in enumerate(token_sets)]
    lines = parsed(document, marks)
    assert ["".join(line.itertext()) for line in lines] == ["a <b> c &d", "e f g h"]
    for mark in marks:
        spans = [s for line in lines for s in line.xpath(f"//*[@data-chain='{mark.number}']")]
        covered = " ".join("".join(span.itertext()) for span in spans).split()
        assert covered == [document.words[token] for token in mark.mention.tokens]
        assert sum("last" in span.get("class") for span in spans) == len(mark.mention.parts)


def test_a_zero_between_sentences_stays_in_its_own():
    document = Document.from_sentences([["a"], ["b"]])
    zeros = [Mention(1, 0, (), (node,)) for node in (EmptyNode(0, 1, 1), EmptyNode(1, 0, 1))]
    lines = parsed(document, [Mark(zero, 1) for zero in zeros])
    assert ["".join(line.itertext()) for line in lines] == ["a ∅", "∅ b"]


def test_letters_stay_joined_across_a_mentions_edge_only_if_they_were():
    def shown(stem):
        offsets = ((0, len(stem)), (len(stem), len(stem) + 1))
        document = replace(Document.from_sentences([[stem, "ش"]]), text=stem + "ش", offsets=offsets)
        return "".join(parsed(document, [Mark(Mention(1, 1), 1)])[0].itertext())

    assert shown("کتاب") == "کتاب\u200d\u200dش"
    assert shown("پدر") == "پدرش"


def test_a_latin_name_at_the_start_does_not_turn_dari_around():
    assert direction(Document.from_sentences([["BBC", "گزارش", "داد"]])) == "rtl"
    assert direction(Document.from_sentences([["کابل", "is", "a", "city"]])) == "ltr"


def test_a_response_chain_has_the_number_of_the_key_chain_that_it_fits():
    key = Document.from_sentences([list("abcdef")], [[(1, 1), (2, 2)], [(3, 3), (4, 4)]])
    response = Document.from_sentences([list("abcdef")], [[(0, 0), (5, 5)], [(3, 3), (4, 4)]])
    in_key, in_response = side_by_side([key, response])
    marks = [(m.mention.start, m.number, m.unmatched) for m in in_response]
    assert marks == [(0, 3, True), (5, 3, True), (3, 2, False), (4, 2, False)]
    assert [m.unmatched for m in in_key] == [True, True, False, False]


def test_two_responses_share_a_new_number_only_for_the_same_chain():
    chains = [[(0, 0), (1, 1)], [(2, 2), (3, 3)], [(4, 4), (5, 5)]]
    sides = [Document.from_sentences([list("abcdef")], [chains[i]]) for i in (0, 1, 2, 1)]
    assert [marks[0].number for marks in side_by_side(sides)] == [1, 2, 3, 2]
