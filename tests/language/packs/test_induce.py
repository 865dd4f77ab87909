from dataclasses import replace

import pytest

import lowcoref
from lowcoref.core.document import Document
from lowcoref.language.packs.folder import load_pack, write_pack
from lowcoref.language.packs.induce import induce_pack


def story(number, head_first):
    """An invented language: "ta" is the article, -ko a case ending, and ho/hon, si/sin pronouns."""
    mark = "bcdfghjklmnp"[number]
    man, woman, old = f"{mark}aral", f"{mark}emil", f"{mark}ostu"
    sentences = [
        ["ta", *([man, old] if head_first else [old, man]), f"{mark}ug"],
        ["ta", woman, f"{mark}ig", "pe", "ta", man + "ko"],
        ["ho", f"{mark}og", "pe", "sin"],
        ["si", f"{mark}eg", "pe", "hon"],
        ["pe", "ta", man, f"{mark}ag", "pe", woman],
    ]
    chains = [
        [(0, 2), (8, 9), (10, 10), (17, 17), (19, 20)],
        [(4, 5), (13, 13), (14, 14), (23, 23)],
    ]
    return Document.from_sentences(sentences, chains)


@pytest.mark.parametrize("head_first", [True, False])
def test_the_grammar_of_an_invented_language_is_found(head_first, tmp_path):
    pack = induce_pack([story(number, head_first) for number in range(12)], "xx")
    assert set(pack.pronouns) == {"ho", "hon", "si", "sin"}
    assert pack.pronouns_agree("ho", "hon") is True
    assert pack.pronouns_agree("ho", "sin") is False
    assert [*pack.determiners, *pack.demonstratives] == ["ta"]
    assert pack.prepositions == {"pe"}
    assert pack.stem("unseenko") == "unseen"
    assert pack.head_first is head_first
    write_pack(pack, tmp_path)
    assert load_pack(tmp_path) == pack


def test_prefixes_are_found_as_suffixes_are():
    stories = [story(number, True) for number in range(12)]
    mirrored = [replace(d, words=tuple(word[::-1] for word in d.words)) for d in stories]
    assert induce_pack(mirrored).prefixes == ("ok",)


def test_what_one_document_shows_is_not_kept():
    extra = Document.from_sentences([["zed", "zu", "zu", "zu"]], [[(i, i) for i in range(4)]])
    assert "zu" not in induce_pack([extra, *(story(n, True) for n in range(12))]).pronouns


@pytest.mark.parametrize("sentences", [[], [["."]], [["no", "chains"]]])
def test_a_corpus_without_chains_gives_an_empty_pack(sentences):
    assert sum(induce_pack([Document.from_sentences(sentences)]).sizes().values()) == 0


@pytest.mark.filterwarnings("ignore::lowcoref.core.exceptions.LowcorefWarning")
def test_bengali_case_endings_and_pronouns(data):
    pack = induce_pack(lowcoref.read(data / "entity" / "bn_bencoref" / "train"))
    assert {"সে", "তিনি", "আমি"} <= pack.pronouns.keys()
    assert pack.stem("শিক্ষকের") == pack.stem("শিক্ষককে")
    assert not pack.head_first
