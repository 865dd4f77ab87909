import json

import pytest

import lowcoref
from lowcoref import Document

STORY = """Maria Novak met Ali in Herat. Novak had come by bus.
Ali said that she was late. She laughed, and Ali thanked Jean-Luc. Jean-Luc left."""


def chains(document):
    return [[document.text_of(mention) for mention in chain] for chain in document.chains]


@pytest.fixture
def story(tmp_path):
    (tmp_path / "story.txt").write_text(STORY)
    return tmp_path / "story.txt"


def test_repeated_names_are_chained_and_a_lone_name_is_left(story):
    assert chains(lowcoref.suggest(lowcoref.read(story))[0]) == [
        ["Maria Novak", "Novak"],
        ["Ali", "Ali", "Ali"],
        ["Jean-Luc", "Jean-Luc"],
    ]


def test_a_pack_adds_its_pronouns(story):
    assert ["she", "She"] in chains(lowcoref.suggest(lowcoref.read(story), "en")[0])


def test_a_pack_can_cut_a_pronoun_off_its_word(tmp_path):
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack/pack.toml").write_text('format = 2\ncode = "id"\nsplit_suffixes = ["nya"]')
    (tmp_path / "pack/pronouns.csv").write_text("word\nnya\n")
    (tmp_path / "a.txt").write_text("Sara membaca bukunya.")
    (document,) = lowcoref.suggest(lowcoref.read(tmp_path / "a.txt"), tmp_path / "pack")
    assert chains(document) == [["nya"]]


def test_a_repeated_phrase_is_found_in_a_script_without_case():
    text = "ראש העיר , אמר כך . אחר כך : ראש העיר הלך . שאלנו שוב , ראש העיר !"
    assert chains(lowcoref.suggest(Document.from_sentences([text.split()]))[0]) == [
        ["ראש העיר"] * 3
    ]


@pytest.mark.parametrize("language", [None, "prs"])
def test_most_suggestions_are_right_and_the_annotation_is_not_read(sample, language):
    suggested = lowcoref.suggest(sample, language)
    assert suggested == lowcoref.suggest([d.with_chains(()) for d in sample], language)
    right = [m in d.mentions for d, s in zip(sample, suggested, strict=True) for m in s.mentions]
    assert sum(right) > max(10, len(right) / 2)


def test_empty_documents_pass():
    empty = Document.from_sentences([])
    assert lowcoref.suggest([empty, Document.from_sentences([["."]])]).stats()["mentions"] == 0


def test_the_command(cli, story):
    clusters = json.loads(cli("resolve", story, "--untrained", "--language", "en").out)["clusters"]
    assert [[0, 1], [7, 7]] in clusters
    assert cli("resolve", story, "--untrained", "--gold-mentions").status == 2
    assert "--untrained" in cli("resolve", story, "--language", "en").err
