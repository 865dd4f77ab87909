from dataclasses import replace

import numpy as np
import pytest
from persian.labels import of_tree
from persian.phrases import noun_phrases
from persian.training import train_grammar
from persian.treebank import read_trees

from lowcoref.core.document import Document, Layers
from lowcoref.language.grammar import Grammar, Parse, load_grammar
from lowcoref.language.grammar.model import MODEL_FILE
from lowcoref.language.tokeniser.tokenise import tokenise
from lowcoref.language.view import make_view
from lowcoref.storage.files import bundled

# "The minister gave his book on investment and trade to the teachers", with a clitic pronoun.
TREE = """\
1 وزیر NOUN 11 nsubj
2-3 کتابش _ _ _
2 کتاب NOUN 11 obj
3 ش PRON 2 nmod
4 درباره ADP 5 case
5 سرمایه‌گذاری NOUN 2 nmod
6 و CCONJ 7 cc
7 تجارت NOUN 5 conj
8 را ADP 2 case
9 به ADP 10 case
10 معلمان NOUN 11 obl
11 داد VERB 0 root
"""


@pytest.fixture
def treebank(tmp_path):
    rows = [line.split() for line in TREE.splitlines()]
    lines = ["\t".join([n, w, "_", tag, "_", "_", *arc, "_", "_"]) for n, w, tag, *arc in rows]
    path = tmp_path / "trees.conllu"
    path.write_text(("\n".join(lines) + "\n\n") * 60, "utf-8")
    return path


def parsed(text):
    view = make_view(tokenise(text, "d", "prs"), persian=True)
    return load_grammar("prs").parse(view.keys, view.document.sentence_starts)


def cue(parse, name, start, end):
    row = parse.span_features(np.array([start]), np.array([end]))[0]
    return row[Parse.SPAN_FEATURES.index(name)]


def test_a_tree_is_read_as_it_is_written(treebank):
    tree = next(read_trees(treebank))
    assert tree.keys[:4] == ("وزیر", "کتابش", "درباره", "سرمایهگذاری")
    assert (tree.heads[:4], tree.tags[6]) == ((9, 9, 3, 1), "RA")
    spaced = next(read_trees(treebank, spaced=True))
    assert spaced.keys[1:6] == ("کتاب", "ش", "درباره", "سرمایه", "گذاری")
    assert (spaced.tags[2], spaced.heads[2]) == ("PRON", 1)


def test_phrases_leave_out_the_preposition_and_the_object_marker(treebank):
    tree = next(read_trees(treebank))
    shared = {(0, 0), (3, 3), (3, 5), (5, 5), (8, 8)}
    assert set(noun_phrases(tree, full=False)) == shared | {(1, 1)}
    assert set(noun_phrases(tree, full=True)) == shared | {(1, 5)}


def test_training_learns_the_tags_and_phrases_of_its_trees(treebank):
    named = Document("", ("احمد", "آمد"), (0,), layers=Layers(names=("B-PER", "O")))
    grammar = Grammar.from_state(train_grammar([treebank], [named] * 60, [], "test").to_state())
    tree = next(read_trees(treebank))
    parse = grammar.parse(tree.keys, [0])
    assert tuple(tag.replace("PROPN", "NOUN") for tag in parse.tags) == tree.tags
    starts, lengths = np.nonzero(parse.phrases[:, :, 0] > 0.5)
    assert list(zip(starts, starts + lengths, strict=True)) == noun_phrases(tree, full=False)


def test_training_learns_words_that_only_the_silver_labels_have(treebank):
    tree = next(read_trees(treebank))
    keys, tags = ("وزیر", "زمانیکه", *tree.keys[2:]), ("NOUN", "SCONJ", *tree.tags[2:])
    silver = of_tree(replace(tree, keys=keys, tags=tags))._replace(names=np.zeros((len(keys), 3)))
    named = Document("", ("احمد", "آمد"), (0,), layers=Layers(names=("B-PER", "O")))
    for sentences, tag in (([], False), ([silver] * 60, True)):
        grammar = train_grammar([treebank], [named] * 60, sentences, "test")
        assert (grammar.parse(keys, [0]).tags[1] == "SCONJ") is tag


@pytest.mark.parametrize(
    ("text", "word", "tag"),
    [
        ("والی درحالیکه خسته بود به دفتر برگشت.", 1, "SCONJ"),
        ("وکیل گفت که برادر اش فردا میاید.", 4, "PRON"),
        ("آقای ویندهام گفت که استعفا نمیدهد.", 1, "PROPN"),
    ],
)
def test_the_bundled_grammar_knows_what_the_iranian_treebanks_lack(text, word, tag):
    assert parsed(text).tags[word] == tag


def test_only_dari_and_persian_have_a_grammar():
    assert load_grammar("prs") is load_grammar("fa")
    assert load_grammar("en") is None
    assert "CC BY-SA" in load_grammar("prs").credit
    assert (bundled("models") / MODEL_FILE).stat().st_size < 4_000_000


def test_afghan_words_are_tagged():
    tags = parsed("محصلان این پوهنتون کتاب های جدید را در کابل دریافت نمودند.").tags
    assert " ".join(tags) == "NOUN DET NOUN NOUN ADJ RA ADP PROPN NOUN VERB PUNCT"


def test_an_ezafe_chain_and_its_possessor_are_phrases_and_its_bare_head_is_not():
    parse = parsed("او با رییس جدید این شرکت در کابل دیدار کرد.")
    assert cue(parse, "core_phrase", 2, 5) > 0.5
    assert cue(parse, "core_phrase", 4, 5) > 0.5
    assert cue(parse, "core_phrase", 2, 2) < 0.1
    assert cue(parse, "core_phrase", 1, 5) < 0.1
    assert cue(parse, "chain", 2, 5) > cue(parse, "chain", 2, 3)


def test_cues_for_titles_apposition_and_relative_clauses():
    parse = parsed("آقای احمدی، وزیر معارف، کتابی را که نوشته بود آورد.")
    assert cue(parse, "title", 0, 1) > 0.5 > cue(parse, "title", 3, 4)
    assert cue(parse, "comma_then_phrase", 0, 1) > 0.5
    assert cue(parse, "phrase_then_comma", 3, 4) > 0.5
    assert [cue(parse, "relative_clause", i, i) for i in (4, 6)] == [0, 1]
    assert cue(parse, "verbs", 6, 10) > 1.5


def test_a_subject_agrees_with_its_verb():
    assert cue(parsed("کتاب ها رسیده بودند."), "agrees_with_verb", 0, 0) > 0.5
    assert cue(parsed("کتاب رسیده بودند."), "agrees_with_verb", 0, 0) < 0.5


def test_a_sentence_is_parsed_alike_wherever_it_stands():
    sentence = "والی هرات با مردم دیدار کرد.\n"
    alone, repeated = parsed(sentence), parsed(sentence * 700)
    expected = np.tile(alone.token_features, (700, 1))
    np.testing.assert_allclose(repeated.token_features, expected, atol=1e-5)


@pytest.mark.parametrize("text", ["", "کابل", "کابل هرات " * 1500], ids=len)
def test_any_span_of_any_text_has_finite_features(text):
    parse = parsed(text)
    size = len(text.split())
    assert parse.token_features.shape == (size, len(Parse.TOKEN_FEATURES))
    features = parse.span_features(np.arange(size), np.full(size, size - 1))
    assert features.shape == (size, len(Parse.SPAN_FEATURES))
    assert np.isfinite(features).all()
