import itertools
from dataclasses import replace

import numpy as np
import pytest

from lowcoref.core.document import Document, Mention
from lowcoref.language.folding import fold
from lowcoref.language.packs.folder import load_pack
from lowcoref.language.packs.pack import UNKNOWN, LanguagePack
from lowcoref.mentions.names.hmm import viterbi
from lowcoref.mentions.names.tagger import NameTagger, fit_names
from lowcoref.storage.archive import load_model, save_model


@pytest.fixture(scope="module")
def dari():
    return NameTagger(load_pack("prs"))


def tagged(tagger, *sentences):
    document = Document.from_sentences(sentence.split() for sentence in sentences)
    tags = tagger.tag(document, [fold(word) for word in document.words])
    return [f"{word}/{tag}" for word, tag in zip(document.words, tags, strict=True) if tag != "O"]


def test_viterbi_finds_the_best_path_of_each_stretch():
    generator = np.random.default_rng(0)
    transition, emission = generator.normal(size=(5, 3, 3)), generator.normal(size=(5, 3))
    types, previous = np.array([1, 2, 3, 4, 2, 1, 3]), np.array([0, 1, 0, 3, 4, 2, 0])

    def best(start, stop):
        def score(path):
            steps = zip(range(start, stop), (0, *path), path, strict=False)
            inner = sum(transition[previous[i], a, b] + emission[types[i], b] for i, a, b in steps)
            return inner + transition[types[stop - 1], path[-1], 0]

        return max(itertools.product(range(3), repeat=stop - start), key=score)

    found = viterbi(transition, emission[types], types, previous, np.array([0, 2, 6]))
    assert tuple(found) == best(0, 2) + best(2, 6) + best(6, 7)


def test_the_shipped_tagger_finds_people_and_places(dari):
    assert tagged(dari, "دیروز میرویس ستانکزی از هرات به مزار شریف رفت .") == [
        *("میرویس/B-PER", "ستانکزی/I-PER", "هرات/B-LOC", "مزار/B-LOC", "شریف/I-LOC")
    ]


def test_an_unknown_word_after_a_title_is_a_name_throughout(dari):
    assert tagged(dari, "آقای فرنتسکی آمد .", "نامه به فرنتسکی رسید .") == ["فرنتسکی/B-PER"] * 2


def test_spelling_makes_no_difference(dari):
    plain = tagged(dari, "علی کریمی گفت : « کابل ، شهر ما است »")
    arabic = tagged(dari, 'علي كريمي گفت : " كابـل , شهر ما است "')
    assert [fold(word) for word in arabic] == [fold(word) for word in plain] != []


@pytest.mark.parametrize("code", ["prs", "en"])
def test_a_document_may_be_empty(code):
    assert tagged(NameTagger(load_pack(code))) == []


def test_capitals_serve_where_there_is_no_tagger():
    text = ["Yesterday Mr Okoro left the United Nations -LRB- UN -RRB- .", "Okoro likes New York ."]
    assert tagged(NameTagger(load_pack("en")), *text) == [
        *("Okoro/B-PER", "United/B-ORG", "Nations/I-ORG", "UN/B-ORG"),
        *("Okoro/B-PER", "New/B-LOC", "York/I-LOC"),
    ]


def test_a_capital_is_not_enough_where_all_nouns_have_one():
    pack = LanguagePack("de", capitalised_nouns=True, determiners={"die": UNKNOWN})
    text = "dann sah Anna Weber die Stadt und die Ministerin Roth hatte Angst vor Weber"
    assert tagged(NameTagger(pack), text) == [
        *("Anna/B-MISC", "Weber/I-MISC", "Roth/B-MISC", "Weber/B-MISC")
    ]


def test_cues_and_lists_serve_in_a_script_without_case():
    pack = LanguagePack("he", name_cues={"מר": UNKNOWN}, places=frozenset({"חיפה"}))
    assert tagged(NameTagger(pack), "מר לוי ביקר את חיפה", "לוי חזר") == [
        *("לוי/B-MISC", "חיפה/B-LOC", "לוי/B-MISC")
    ]


def report(number, kind="NE"):
    names = [f"{a}{b}ov" for a in "bcdfgh" for b in "aeiou"][number::10] * 4
    document = Document.from_sentences(["we", "met", name, "there"] for name in names)
    spans = range(2, len(document.words), 4)
    return document.with_chains([Mention(i, i, attributes={"mentionType": kind})] for i in spans)


def test_ne_mentions_teach_the_tagger_and_the_model_file_keeps_it(tmp_path):
    pack = LanguagePack("xx")
    tagger, _ = fit_names([report(number) for number in range(10)], pack)
    save_model(tmp_path / "names", "test", tagger.to_state())
    loaded = NameTagger.from_state(load_model(tmp_path / "names")[1], pack)
    assert tagged(loaded, "we met zukov there") == ["zukov/B-MISC"]
    assert tagged(NameTagger(pack), "we met zukov there") == []


def test_a_documents_own_types_never_reach_its_tags():
    corpus = [report(number) for number in range(10)]
    relabelled = [report(0, "NP"), *corpus[1:]]
    bare = [replace(corpus[0], chains=()), *corpus[1:]]
    tags = [
        fit_names(documents, LanguagePack("xx"))[1][0] for documents in (corpus, relabelled, bare)
    ]
    assert tags[0] == tags[1] == tags[2]
    assert "B-MISC" in tags[0]
