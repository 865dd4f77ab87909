import io
import tarfile

import pytest

from lowcoref import Document, LowcorefError, LowcorefWarning
from lowcoref.core.event import Role, TemporalLink
from lowcoref.io.frames import read_frame_lexicon
from lowcoref.io.layers import attach_layers

WORDS = ["Ana", "did", "n't", "flee", "today", "after", "raids"]
LEMMAS = ("Ana", "do", "not", "flee", "today", "after", "raid")


def span(*ids):
    return "<span>" + "".join(f'<target id="{name}"/>' for name in ids) + "</span>"


FORMS = "".join(f'<wf id="w{i}" sent="1">{word}</wf>' for i, word in enumerate(WORDS))
TERMS = "".join(
    f'<term id="t{i}" lemma="{lemma}" pos="X">{span(f"w{i}")}</term>'
    for i, lemma in enumerate(LEMMAS)
)
NAF = f"""<NAF><text>{FORMS}</text><terms>{TERMS}
</terms><deps><dep from="t1" to="t0" rfunc="SBJ"/><dep from="t1" to="t2" rfunc="ADV"/>
<dep from="t1" to="t3" rfunc="VC"/><dep from="t2" to="t4" rfunc="TMP"/></deps>
<entities><entity type="PER"><references>{span("t0")}</references></entity></entities>
<timeExpressions><timex3 id="tmx0"/><timex3 id="tmx1">{span("w4")}</timex3></timeExpressions>
<srl><predicate id="pr1">{span("t3")}<externalReferences>
<externalRef resource="FrameNet-" reference="Motion"/>
<externalRef resource="FrameNet+" reference="Fleeing"/></externalReferences>
<role semRole="TMP">{span("t5", "t6")}</role></predicate>
<predicate id="pr2">{span("t6")}</predicate></srl>
<temporalRelations><tlink from="pr1" to="pr2" relType="AFTER"/>
<tlink from="pr1" to="tmx0" relType="BEFORE"/></temporalRelations>
<factualities><factuality>{span("t3")}<factVal resource="factbank" value="CT-"/></factuality>
</factualities></NAF>"""
CONLLU = "".join(
    f"{i}\t{word}\t{lemma}\tX\t_\t_\t{0 if i == 4 else 4}\tdep\t_\t_\n"
    for i, (word, lemma) in enumerate(zip(WORDS, LEMMAS, strict=True), 1)
)


def text(words=WORDS, name="d1"):
    return Document.from_sentences([words], name=name)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "3").mkdir()
    (tmp_path / "3" / "d1.xml.naf.fix.xml").write_text(NAF)
    (tmp_path / "d10.naf").write_text("<broken, and never opened")
    (tmp_path / "d1.txt").write_text("The text itself is no layer.")
    return tmp_path


def test_naf_fills_every_layer(folder):
    (document,) = attach_layers(text(), folder)
    layers, semantics = document.layers, document.semantics
    assert (layers.lemmas, layers.tags) == (LEMMAS, ("X",) * 7)
    assert (layers.heads, layers.relations[0]) == ((1, -1, 1, 1, 2, -1, -1), "SBJ")
    assert layers.names[:2] == ("B-PER", "O")
    assert (semantics.frames[3], semantics.factuality[3]) == ("Fleeing", "CT-")
    assert (semantics.roles, semantics.times) == ((Role(3, "TMP", 5, 6),), ((4, 4),))
    assert semantics.temporal_links == (TemporalLink(3, 6, "AFTER"),)


def test_another_tokenisation_is_aligned_by_characters(folder):
    words = ["An", "a", "didn’t", "flee", "today", "after", "raid", "s"]
    (document,) = attach_layers(text(words), folder)
    assert document.layers.lemmas == ("Ana", "Ana", "do", "flee", "today", "after", "raid", "raid")
    assert document.layers.heads == (2, 2, -1, 2, 2, -1, -1, -1)
    assert document.layers.names[:3] == ("B-PER", "I-PER", "O")
    assert document.semantics.roles == (Role(3, "TMP", 5, 7),)


def test_a_few_other_words_get_no_layers_and_are_named(folder):
    words = ["Ana", "didn't", "fly", "today", "after", "raids"]
    with pytest.warns(LowcorefWarning, match=r"'d1': the layer's token w3 \('flee'\)"):
        (document,) = attach_layers(text(words), folder)
    assert document.layers.lemmas == ("Ana", "do", "", "today", "after", "raid")
    assert document.semantics.roles == ()


def test_a_layer_of_another_text_names_the_document_and_the_token(folder):
    with pytest.raises(LowcorefError, match="aligned with document 'd1': the layer's token w1"):
        attach_layers(text(["Ana", "sang", "all", "night"]), folder)


def test_a_missing_or_empty_layer_does_not_stop_the_rest(folder):
    (folder / "d2.xml").write_text("")
    with pytest.warns(LowcorefWarning, match="2 of 3 documents are missing or empty: d2, d3"):
        corpus = attach_layers([text(name="d2"), text(), text(name="d3")], folder)
    assert [document.layers.lemmas for document in corpus] == [None, LEMMAS, None]


@pytest.mark.parametrize(
    ("name", "message"), [("d9", "no NAF or CoNLL-U for any document"), ("d10", "not well-formed")]
)
def test_no_match_at_all_or_a_broken_layer_is_an_error(folder, name, message):
    with pytest.raises(LowcorefError, match=message):
        attach_layers(text(name=name), folder)


def test_conllu_is_found_by_its_whole_name_or_its_newdoc(tmp_path):
    (tmp_path / "news.1.conllu").write_text(CONLLU)
    (tmp_path / "news.2.conllu").write_text(CONLLU.replace("\tX\t", "\tY\t"))
    corpus = attach_layers([text(name="news.2"), text(name="news.1")], tmp_path)
    assert [document.layers.tags[0] for document in corpus] == ["Y", "X"]
    (tmp_path / "all.conllu").write_text(f"# newdoc id = d0\n{CONLLU}\n# newdoc id = d1\n{CONLLU}")
    assert attach_layers(text(), tmp_path / "all.conllu")[0].layers.heads == (3, 3, 3, -1, 3, 3, 3)


def test_an_archive_is_read_without_being_unpacked(tmp_path):
    path = tmp_path / "in" / "layers.tar.xz"
    path.parent.mkdir()
    with tarfile.open(path, "w:xz") as archive:
        entry = tarfile.TarInfo("../d1.naf")
        entry.size = len(NAF)
        archive.addfile(entry, io.BytesIO(NAF.encode()))
    assert attach_layers(text(), path)[0].layers.lemmas == LEMMAS
    assert set(tmp_path.rglob("*")) == {path.parent, path}
    path.write_bytes(path.read_bytes()[:100])
    with pytest.raises(LowcorefError, match="cannot be read as a tar archive"):
        attach_layers(text(), path)


@pytest.mark.parametrize(
    "content",
    [
        "flee\tFleeing\nset off\tCause\nflee\tEscaping\n",
        "# mine\nflee.v Fleeing\nSet_off.v Cause\n \nflee.v Escaping",
        "\ufeffMy frames;\r\n;\r\nLEMMA;Frame\r\nflee;Fleeing\r\nset off;Cause\r\nflee;Escaping",
        'frame,note,word\nFleeing,a;b,flee\nCause,,"set off"\nEscaping,,flee',
        '<luIndex xmlns="urn:x"><legend/><lu name="flee.v" frameName="Escaping" numAnnotInstances='
        '"9"/><lu name="flee.v" frameName="Fleeing" numAnnotInstances="10"/>'
        '<lu name="set (it) off.v" frameName="Cause"/></luIndex>',
    ],
)
def test_a_frame_lexicon_in_any_of_its_forms(tmp_path, content):
    (tmp_path / "frames").write_bytes(content.encode())
    expected = {"flee": ("Fleeing", "Escaping"), "set off": ("Cause",)}
    assert read_frame_lexicon(tmp_path / "frames") == expected


@pytest.mark.parametrize(
    ("content", "message"),
    [("a\tB\nflee\n", "line 2: expected the columns"), ("<a/>", "has no frames")],
)
def test_a_bad_frame_lexicon_is_an_error(tmp_path, content, message):
    (tmp_path / "frames").write_text(content)
    with pytest.raises(LowcorefError, match=message):
        read_frame_lexicon(tmp_path / "frames")
