from dataclasses import replace

import numpy as np
import pytest

from lowcoref.core.document import Document, Layers, Mention, mention_over
from lowcoref.entities.pairs import candidates
from lowcoref.features.registry import compute, expand
from lowcoref.language.annotated import AnnotatedText
from lowcoref.language.packs.pack import Entry, Gender, LanguagePack, Number, SemanticClass
from lowcoref.mentions.simple import simple_mentions
from lowcoref.mentions.table import Kind, describe
from tests.marked import feature_value, marked


def bare(words, pack=None, **layers):
    """A text in a language of which little or nothing is known."""
    document = replace(Document.from_sentences([words.split()]), layers=Layers(**layers))
    keys = tuple(word.lower() for word in document.words)
    return AnnotatedText(document, pack or LanguagePack("xx"), keys, ("O",) * len(keys))


@pytest.mark.parametrize(
    ("language", "phrase", "head", "kind", "semantic_class"),
    [
        ("prs", "این شهر بزرگ", "شهر", Kind.NOMINAL, SemanticClass.PLACE),
        ("prs", "مردم کابل", "مردم", Kind.NOMINAL, SemanticClass.PERSON),
        ("prs", "داکتر احمد کریمی", "کریمی", Kind.NAME, SemanticClass.PERSON),
        ("prs", "۲۰ معلم", "معلم", Kind.NOMINAL, SemanticClass.PERSON),
        ("prs", "وی", "وی", Kind.PRONOUN, SemanticClass.PERSON),
        ("en", "the old city of Herat", "city", Kind.NOMINAL, SemanticClass.PLACE),
        ("en", "his younger sister , a teacher", "sister", Kind.NOMINAL, SemanticClass.PERSON),
        ("en", "Mary Smith 's", "Smith", Kind.NAME, SemanticClass.PERSON),
    ],
)
def test_heads_from_words_alone(language, phrase, head, kind, semantic_class):
    table = marked(f"« [{phrase}] » .", language).table
    assert table.text.document.words[table.head[0]] == head
    assert (table.kind[0], table.semantic_class[0]) == (kind, semantic_class)


def test_a_surname_keeps_the_gender_that_its_first_mention_showed():
    table = marked("Then [Mary Zorbik] spoke . Later [Zorbik] left .", "en").table
    assert table.gender.tolist() == [Gender.FEMALE, Gender.FEMALE]


@pytest.mark.parametrize(("head_first", "head"), [(True, 0), (False, 2)])
def test_the_pack_gives_the_direction_of_heads(head_first, head):
    text = bare("ক খ গ", LanguagePack("xx", head_first=head_first))
    assert describe(text, [Mention(0, 2)]).head.tolist() == [head]


def test_layers_give_heads_kinds_and_agreement():
    text = bare(
        "las casas rojas de ella",
        tags=("DET", "NOUN", "ADJ", "ADP", "PRON"),
        morphology=("", "Gender=Fem|Number=Plur", "", "", "Number=Sing|Person=3"),
        heads=(1, -1, 1, 4, 1),
    )
    table = describe(text, [Mention(0, 4), Mention(4, 4)])
    assert table.head.tolist() == [1, 4]
    assert table.kind.tolist() == [Kind.NOMINAL, Kind.PRONOUN]
    assert table.number.tolist() == [Number.PLURAL, Number.SINGULAR]


def test_an_induced_pack_says_which_pronouns_agree():
    agreeing = {"a": Entry(agrees=("b",)), "b": Entry(agrees=("a",)), "c": Entry(agrees=("c",))}
    text = bare("a b c d", LanguagePack("xx", pronouns=agreeing))
    table = describe(text, [Mention(word, word) for word in range(4)])
    values = [feature_value("number_agreement", table, 0, row) for row in (1, 2, 3)]
    assert values == ["yes", "no", "unknown"]


def test_a_gap_is_no_part_of_a_mention():
    table = describe(bare("x y z x z"), [mention_over([0, 2]), Mention(3, 4)])
    assert feature_value("string_match", table, 0, 1) == "same"


def test_the_annotation_reaches_no_feature():
    table = marked("[وزیر معارف] آمد . [او] به [کابل] رفت .").table
    told = [replace(m, head=m.end, attributes={"mentiontype": "PRO"}) for m in table.mentions]
    before, after = (
        compute(expand("ten"), t, *candidates(t)) for t in (table, describe(table.text, told))
    )
    np.testing.assert_array_equal(before, after)


@pytest.mark.parametrize("words", ["", ".", ". , ."])
def test_texts_without_content(words):
    text = bare(words)
    table = describe(text, [Mention(word, word) for word in range(len(text.keys))])
    antecedent, anaphor = candidates(table)
    assert compute(expand("ten"), table, antecedent, anaphor).shape == (len(anaphor), 10)
    assert simple_mentions(text) == []


def test_the_simple_detector_finds_names_pronouns_and_listed_nouns():
    text = marked("آقای احمد کریمی به ولایت هرات رفت . او این شهر را دید .").table.text
    found = [text.document.text_of(mention) for mention in simple_mentions(text)]
    assert {"آقای احمد کریمی", "ولایت هرات", "او", "این شهر"} <= set(found)
    assert not {"این", "رفت", "احمد"} & set(found)
