import pytest

from lowcoref import Corpus, Document, LowcorefError, Mention
from lowcoref.core.document import as_corpus, mention_over


def numbered(count):
    return Corpus(Document.from_sentences([["word"]], name=str(n)) for n in range(count))


def test_mentions_are_in_reading_order_with_a_phrase_before_its_parts():
    document = Document.from_sentences([list("abcd")], [[(3, 3), (0, 0)], [(0, 2)]])
    assert [(m.start, m.end) for m in document.mentions] == [(0, 2), (0, 0), (3, 3)]


def test_a_discontinuous_mention_leaves_out_its_gap():
    mention = mention_over([4, 0, 1])
    assert mention == Mention(0, 4, gaps=((2, 3),))
    assert Document.from_sentences([list("abcde")]).text_of(mention) == "a b … e"


def test_a_span_past_the_end_is_refused():
    with pytest.raises(LowcorefError, match="include both ends"):
        Document.from_sentences([["a", "b"]], [[(0, 2)]])


def test_chains_count_only_entities_with_two_mentions():
    document = Document.from_sentences([list("abcd")], [[(0, 0), (1, 1), (2, 2)], [(3, 3)]])
    stats = Corpus([document]).stats()
    assert [stats[name] for name in ("mentions", "chains", "singletons", "links")] == [4, 1, 1, 2]


def test_a_split_is_the_same_on_every_machine():
    train, test = numbered(10).split(0.8, seed=0)
    assert len(train) == 8
    assert [document.name for document in test] == ["0", "6"]


def test_folds_test_every_document_once():
    folds = numbered(7).folds(3)
    assert sorted(d.name for _, test in folds for d in test) == list("0123456")
    assert all(
        len({d.name for d in train + test}) == len(train + test) == 7 for train, test in folds
    )


def test_more_folds_than_documents_is_an_error():
    with pytest.raises(LowcorefError, match="5 folds need 5 documents"):
        numbered(3).folds(5)


def test_a_path_in_place_of_a_corpus_says_what_to_call():
    with pytest.raises(LowcorefError, match=r"lowcoref\.read"):
        as_corpus("corpus.conll")


@pytest.mark.parametrize(
    ("given", "message"),
    [(["a.conll"], "lowcoref.read"), ([["Ali", "ran"]], "not list"), (None, "not NoneType")],
)
def test_anything_else_in_place_of_a_corpus_is_named(given, message):
    with pytest.raises(LowcorefError, match=message):
        as_corpus(given)


@pytest.mark.parametrize("sentences", [["Ali", "ran"], "Ali ran", [[1, 2]]])
def test_a_sentence_is_a_list_of_words_and_never_a_string_of_letters(sentences):
    with pytest.raises(LowcorefError, match="a list of words"):
        Document.from_sentences(sentences)
