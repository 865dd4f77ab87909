from dataclasses import replace

import pytest

import lowcoref
from lowcoref.core.characters import mention_at
from lowcoref.core.document import Document, EmptyNode, Mention
from lowcoref.core.spelling import as_raw_text
from lowcoref.language.tokeniser.tokenise import Stated, Tokeniser, tokenise
from lowcoref.language.tokeniser.training import fit_tokeniser

STEMS = ["buku", "rumah", "anak", "mobil", "kucing", "meja", "sepeda", "guru", "kapal", "topi"]
WHOLE = ["tanya", "hanya", "punya", "nyonya", "kenya", "sonya", "dunya", "minya", "ranya", "lunya"]


def on_characters(marked):
    """Each + stands before a suffix that is a mention, of the same entity as the first word."""
    document = tokenise(marked.replace("+", ""), "d")
    cuts = [at - marked.count("+", 0, at) for at, c in enumerate(marked) if c == "+"]
    spans = [(at, next(end for _, end in document.offsets if end > at)) for at in cuts]
    return document.with_chains([[Mention(0, 0), *(mention_at(document, [s]) for s in spans)]])


@pytest.fixture(scope="module")
def corpus():
    return [
        on_characters(
            f"Ani melihat {stem}+nya dan {STEMS[n - 1]}+nya. Itu {STEMS[n - 2]} dan"
            f" {STEMS[n - 3]} dan pena. Dia {WHOLE[n]} {WHOLE[n - 1]} {WHOLE[n - 2]}."
        )
        for n, stem in enumerate(STEMS)
    ]


def learned(corpus, stated=None):
    return fit_tokeniser(corpus, Tokeniser("", stated or Stated()), None)[0]


def shown(tokeniser, text):
    return " | ".join(map(" ".join, tokeniser(text, "d").sentences))


def test_a_suffix_is_split_off_a_known_stem_and_not_off_a_known_word(corpus):
    assert shown(learned(corpus), "Penanya hanya satu") == "Pena nya hanya satu"


def test_no_boundary_exists_only_because_a_mention_ends_there(corpus):
    odd = [on_characters("Ani melihat ja+lan."), on_characters("Ani itu ta+nya.")]
    _, cut = fit_tokeniser([*corpus, *odd], Tokeniser(), None)
    assert cut[0].words[:4] == ("Ani", "melihat", "buku", "nya")
    assert cut[0].chains[0][1] == Mention(3, 3)
    assert [document.words[2] for document in cut[-2:]] == ["jalan", "tanya"]
    assert [document.text_of(document.mentions[1]) for document in cut[-2:]] == ["lan", "nya"]


def test_a_users_tokens_are_never_cut_again(corpus):
    own = replace(corpus[0], cut_from_text=False)
    assert learned(corpus).recut(own) is own


def test_a_zero_keeps_its_verb(corpus):
    zero = Mention(5, 4, empty_nodes=(EmptyNode(1, 2, 1, "_", (("3", "nsubj"),)),))
    document = tokenise("Ani datang. Dari rumahnya pergi.", "d").with_chains([[zero]])
    cut = learned(corpus).recut(document)
    (node,) = cut.mentions[0].empty_nodes
    assert cut.sentences[1] == ("Dari", "rumah", "nya", "pergi", ".")
    assert (cut.mentions[0].start, node.word, node.dependencies) == (6, 3, (("4", "nsubj"),))


def test_tokens_alone_teach_joins_and_abbreviations():
    sentences = [f"Mevr. Smit zag het {stem}-huis en {stem} .".split() for stem in STEMS]
    tokeniser = learned([Document.from_sentences(sentences)])
    text = "Mevr. Bos zag een zee-meeuw. Zij ging."
    assert shown(Tokeniser(), text) == "Mevr . | Bos zag een zee - meeuw . | Zij ging ."
    assert shown(tokeniser, text) == "Mevr. Bos zag een zee-meeuw . | Zij ging ."


def test_multiword_tokens_are_cut_in_the_text_and_read_as_the_corpus_spells_them(tmp_path):
    rows = [("1", "Sale"), ("2-3", "del"), ("2", "de"), ("3", "el"), ("4", "hotel")]
    sentence = "".join("\t".join([*row, *"________"]) + "\n" for row in rows) + "\n"
    (tmp_path / "a.conllu").write_text(f"# newdoc\n{sentence}" * 6, encoding="utf-8")
    corpus = lowcoref.read(tmp_path / "a.conllu")
    tokeniser = learned(corpus)
    cut = tokeniser.recut(as_raw_text(corpus[0]))
    assert cut.words == ("Sale", "d", "el", "hotel")
    assert tokeniser.as_read(cut).words == corpus[0].words


def test_what_a_pack_states_overrules_what_is_learned(corpus):
    stated = Stated(["di"], ["lah"], ["bukunya", "dia", "a/b"], ["-"], ["hlm."])
    text = "Dia dirumahnya bacalah bukunya hlm. Satu, anak-anak (a/b)"
    expected = "Dia di rumah nya baca lah bukunya hlm . Satu , anak-anak ( a/b )"
    assert shown(learned(corpus, stated), text) == expected


@pytest.mark.filterwarnings("ignore::lowcoref.LowcorefWarning")
def test_a_saved_model_cuts_raw_text_as_its_corpus_and_pack_say(corpus, tmp_path):
    (tmp_path / "pack.toml").write_text('format = 2\ncode = "id"\nsplit_suffixes = ["lah"]')
    resolver = lowcoref.Resolver(tmp_path, "string-match").fit(corpus, gold_mentions=True)
    resolver.save(tmp_path / "id.lcm")
    model = lowcoref.load(tmp_path / "id.lcm")
    assert model.resolve("Bacalah bukunya").words == ("Baca", "lah", "buku", "nya")
    assert model.info()["split_affixes"] == ["-nya"]
    response = model.predict(corpus, gold_mentions=True)
    assert lowcoref.score(corpus, response).mentions.recall == 100
