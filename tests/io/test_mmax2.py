import shutil
import unicodedata

import pytest
from lxml import etree

import lowcoref
from lowcoref import Document, LowcorefError, LowcorefWarning, Mention
from lowcoref.io.xml import parse_xml

WORDS = ["Sara", "and", "Omid", "left", ".", "They", "hid", ".", "She", "won"]
SETS = {"coref": ['span="w1" coref_class="set_4" kind="ne"', 'span="w9" coref_class="set_4"']}


def project(folder, levels=SETS, name="doc"):
    """A project without schemes or DTDs. A level's markables are numbered from 1."""
    for part in ("Basedata", "Markables"):
        (folder / part).mkdir(parents=True, exist_ok=True)
    words = "".join(f'<word id="w{i}" pos="x">{word}</word>\n' for i, word in enumerate(WORDS, 1))
    text = f'<!DOCTYPE words SYSTEM "words.dtd">\n<words>\n{words}</words>'
    (folder / "Basedata" / f"{name}_words.xml").write_text(text)
    for level, markables in levels.items():
        lines = "".join(f'<markable id="markable_{i}" {m}/>\n' for i, m in enumerate(markables, 1))
        text = f'<markables xmlns="www.eml.org/NameSpaces/{level}">\n{lines}</markables>'
        (folder / "Markables" / f"{name}_{level}_level.xml").write_text(text)
    listed = "".join(f'<level name="{level}">$_{level}_level.xml</level>' for level in levels)
    (folder / "common_paths.xml").write_text(
        "<common_paths><basedata_path>Basedata/</basedata_path>"
        f"<markable_path>Markables/</markable_path><annotations>{listed}</annotations></common_paths>"
    )
    mmax = f"<mmax_project><words>{name}_words.xml</words></mmax_project>"
    (folder / f"{name}.mmax").write_text(mmax, encoding="utf-8")
    return folder


def edit(path, old, new):
    assert old in path.read_text(encoding="utf-8")
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def chains(path, **options):
    [document] = lowcoref.read(path, **options)
    return [[document.text_of(mention) for mention in chain] for chain in document.chains]


def test_sets_make_chains_and_punctuation_makes_sentences(tmp_path):
    levels = {"coref": [*SETS["coref"], 'span="w3" coref_class="empty"', 'span="w6..w7,w9"']}
    [document] = lowcoref.read(project(tmp_path, levels) / "doc.mmax")
    assert chains(tmp_path) == [["Sara", "She"], ["Omid"], ["They hid … She"]]
    assert document.sentence_starts == (0, 5, 8)
    assert document.mentions[0].attributes == {"kind": "ne"}


def test_words_outside_any_sentence_markable_are_a_sentence_too(tmp_path):
    project(tmp_path, SETS | {"sentences": ['span="w3..w7"', 'span="w3..w4"']})
    assert lowcoref.read(tmp_path)[0].sentence_starts == (0, 2, 7)


def test_pointers_make_chains_across_levels_but_not_with_a_split_antecedent(tmp_path):
    levels = {
        "np": [
            'span="w3" antecedent="empty"',
            'span="w6" antecedent="markable_1;extra:markable_1"',
            'span="w9" antecedent="extra:markable_1" bridging_antecedent="markable_1"',
        ],
        "extra": ['span="w1"', 'span="w4"'],
    }
    assert chains(project(tmp_path, levels)) == [["Sara", "She"], ["Omid"], ["They"]]


def test_anaphors_of_one_group_corefer_even_if_it_has_no_span(tmp_path):
    anaphors = [f'span="{word}" antecedent="groups:markable_1"' for word in ("w6", "w9")]
    assert chains(project(tmp_path, {"np": anaphors, "groups": ['span=""']})) == [["They", "She"]]


def test_two_likely_attributes_are_for_the_user_to_choose_between(tmp_path):
    markables = ['span="w1" a="set_1" b="set_1"', 'span="w9" a="set_1" b="set_2"']
    project(tmp_path, {"np": markables})
    with pytest.raises(LowcorefError, match=r"a in the level np, b in .*--chain-attribute"):
        lowcoref.read(tmp_path)
    assert chains(tmp_path, chain_attribute="B") == [["Sara"], ["She"]]
    with pytest.raises(LowcorefError, match="choose --level from np"):
        lowcoref.read(tmp_path, level="coref")


def test_an_unlisted_version_of_a_level_can_be_named_for_the_output_too(tmp_path):
    markables = project(tmp_path / "in") / "Markables"
    shutil.copy(markables / "doc_coref_level.xml", markables / "doc_coref_level_second.xml")
    edit(markables / "doc_coref_level_second.xml", "w9", "w6")
    lowcoref.write(lowcoref.read(tmp_path / "in", level="second"), tmp_path / "out")
    assert (
        chains(tmp_path / "out", level="second") == chains(tmp_path / "out") == [["Sara", "They"]]
    )


@pytest.mark.parametrize(
    "path", ["Basedata\\", "C:\\Users\\a\\p\\BASEDATA\\", "/gone/p/basedata", ""]
)
def test_a_project_moved_from_another_system(tmp_path, path):
    edit(project(tmp_path) / "common_paths.xml", "Basedata/", path)
    edit(tmp_path / "doc.mmax", "doc_words", "DOC_Words")
    assert chains(tmp_path) == [["Sara", "She"]]


def test_a_copy_does_not_read_the_original_through_an_absolute_path(tmp_path):
    edit(project(tmp_path / "a") / "common_paths.xml", "Markables/", f"{tmp_path}/a/Markables/")
    shutil.copytree(tmp_path / "a", tmp_path / "b")
    edit(tmp_path / "b" / "Markables" / "doc_coref_level.xml", "w9", "w6")
    assert chains(tmp_path / "b") == [["Sara", "They"]]


def test_file_names_that_macos_decomposed(tmp_path):
    project(tmp_path, name="آباد")
    for path in list(tmp_path.glob("*/*.xml")):
        path.rename(path.with_name(unicodedata.normalize("NFD", path.name)))
    assert chains(tmp_path) == [["Sara", "She"]]


def test_global_common_paths_and_paths_that_go_up(tmp_path):
    folder = project(tmp_path / "C" / "one")
    (tmp_path / "common_files").mkdir()
    shared = (folder / "common_paths.xml").rename(tmp_path / "common_files/global_common_paths.xml")
    (folder / "Markables").rename(tmp_path / "labels")
    edit(shared, "Markables/", "../../labels/")
    assert chains(folder) == [["Sara", "She"]]


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("Markables/doc_coref_level.xml", "w9", "w99", "level.xml, line 3: .* names 'w99'"),
        ("Basedata/doc_words.xml", ">and<", ">&<", "words.xml, line 4: .* bare &"),
        ("Basedata/doc_words.xml", '"w2"', '"w1"', "line 4: two words have the id 'w1'"),
        ("Basedata/doc_words.xml", "<words>\n", "<words>\n<<<<<<< HEAD\n", "line 3: .* conflict"),
        ("Basedata/doc_words.xml", "and", "<a>" * 300 + "</a>" * 300, "limit of 256 levels"),
        ("doc.mmax", "doc_words", "other", "'other.xml', are not found"),
        ("common_paths.xml", "$_coref", "$_lost", "'doc_lost_level.xml', are not found"),
    ],
    ids=range(7),
)
def test_a_broken_project_names_the_file_and_the_cause(tmp_path, file, old, new, message):
    edit(project(tmp_path) / file, old, new)
    with pytest.raises(LowcorefError, match=message):
        lowcoref.read(tmp_path)


def test_an_external_entity_is_never_loaded(tmp_path):
    (tmp_path / "private").write_text("secret")
    words = project(tmp_path / "p") / "Basedata" / "doc_words.xml"
    edit(words, 'SYSTEM "words.dtd"', f'[<!ENTITY x SYSTEM "{(tmp_path / "private").as_uri()}">]')
    edit(words, "Sara", "&x;")
    with pytest.raises(LowcorefError, match="never loaded"):
        lowcoref.read(tmp_path / "p")


def test_entities_that_multiply_are_refused(tmp_path):
    words = project(tmp_path) / "Basedata" / "doc_words.xml"
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    edit(words, 'SYSTEM "words.dtd"', f'[<!ENTITY e0 "x">{entities}]')
    edit(words, "Sara", "&e9;")
    with pytest.raises(LowcorefError, match=r"words\.xml"):
        lowcoref.read(tmp_path)


def test_other_levels_and_attributes_survive(tmp_path):
    levels = SETS | {"chunks": ['span="w1..w3" about="coref:markable_2" note="a &amp; b"']}
    lowcoref.write(lowcoref.read(project(tmp_path / "in", levels)), tmp_path / "out")
    assert lowcoref.read(tmp_path / "out")[0].mentions[0].attributes == {"kind": "ne"}
    [chunk] = etree.parse(tmp_path / "out/Markables/doc_chunks_level.xml").getroot()
    assert (chunk.get("about"), chunk.get("note")) == ("coref:markable_2", "a & b")
    assert etree.parse(tmp_path / "out/Basedata/doc_words.xml").getroot()[0].get("pos") == "x"


@pytest.mark.parametrize("regroup", [lambda mentions: [[m] for m in mentions], lambda _: []])
def test_new_chains_leave_no_trace_of_the_old(tmp_path, regroup):
    levels = {
        "coref": [
            'span="w1" coref_class="set_1"',
            'span="w9" coref_class="set_1" antecedent="markable_1"',
        ],
        "anaphora": ['span="w3"', 'span="w6" ante="markable_1"'],
    }
    [document] = lowcoref.read(project(tmp_path / "in", levels))
    changed = document.with_chains(regroup(document.mentions))
    lowcoref.write(changed, tmp_path / "out")
    assert lowcoref.read(tmp_path / "out")[0].chains == changed.chains
    assert (
        'antecedent="markable' not in (tmp_path / "out/Markables/doc_coref_level.xml").read_text()
    )


def test_a_project_of_pointers_gets_its_new_chains_as_pointers(tmp_path):
    levels = {"np": ['span="w1"', 'span="w9" antecedent="markable_1"']}
    [document] = lowcoref.read(project(tmp_path / "in", levels))
    lowcoref.write(document.with_chains([[Mention(0, 2), Mention(5, 5)]]), tmp_path / "out")
    assert chains(tmp_path / "out", chain_attribute="antecedent") == [["Sara and Omid", "They"]]


def test_the_output_has_all_that_the_tool_loads(tmp_path):
    mention = Mention(0, 0, attributes={"id": "7", "a b": "<c>"})
    lowcoref.write(
        Document.from_sentences([["a", "<b>"]]).with_chains([[mention]]), tmp_path, "mmax2"
    )
    paths = etree.parse(tmp_path / "common_paths.xml")
    etree.XSLT(
        etree.parse(tmp_path / paths.findtext("style_path") / paths.findtext("*/stylesheet"))
    )
    validating = etree.XMLParser(dtd_validation=True)
    words = etree.parse(tmp_path / "document.mmax").findtext("words")
    assert (
        etree.parse(tmp_path / "Basedata" / words, validating).xpath("id('word_2')")[0].text
        == "<b>"
    )
    for level in paths.iter("level"):
        file = tmp_path / "Markables" / level.text.replace("$", "document")
        [markable] = etree.parse(file, validating).getroot()
        scheme = etree.parse(tmp_path / "Schemes" / level.get("schemefile"))
        assert markable.get("mmax_level") == level.get("name")
        declared = set(scheme.xpath("//attribute[value]/@name"))
        offered = {"mentionType", "CorefType"}
        assert set(markable.keys()) - {"id", "span", "mmax_level"} == declared - offered


def test_projects_with_different_levels_share_one_folder(tmp_path):
    project(tmp_path / "in" / "a")
    project(tmp_path / "in" / "b", {"np": ['span="w3"', 'span="w6" antecedent="markable_1"']})
    corpus = lowcoref.read(tmp_path / "in")
    lowcoref.write(corpus, tmp_path / "out")
    assert lowcoref.read(tmp_path / "out") == corpus


def test_a_level_without_any_sign_of_coreference_is_reported(tmp_path):
    with pytest.warns(LowcorefWarning, match="found no coreference in the level.s. np"):
        assert chains(project(tmp_path, {"np": ['span="w1" group="1"']})) == []


@pytest.mark.parametrize(("word", "embeddings"), [("کابل", 2), ("Kabul", 0)])
def test_right_to_left_text_is_embedded_on_every_line(tmp_path, word, embeddings):
    lowcoref.write(Document.from_sentences([[word]]), tmp_path, "mmax2")
    styles = tmp_path / "Styles"
    shown = "".join(parse_xml(styles / "default_style.xsl").itertext())
    assert shown.count("\u202b") == embeddings
    calls = parse_xml(styles / "generic_nongui_style.xsl").xpath("//@select")
    assert calls[0] == "mmax:registerDiscourseElement(@id)" and "Handle" not in "".join(calls)


@pytest.mark.parametrize(("given", "first"), [({}, ["none"]), ({"mentiontype": "np"}, [])])
def test_the_scheme_offers_the_papers_attributes_and_presumes_no_value(tmp_path, given, first):
    chain = [lowcoref.Mention(0, 0, attributes=given), lowcoref.Mention(1, 1, attributes=given)]
    lowcoref.write(Document.from_sentences([["a", "b"]]).with_chains([chain]), tmp_path, "mmax2")
    scheme = parse_xml(tmp_path / "Schemes" / "coref_scheme.xml")
    assert {each.get("name"): each.xpath("value/@name") for each in scheme} == {
        "coref_class": ["coref_class"],
        "mentionType": [*first, "NE", "NP", "PRO"],
        "CorefType": ["none", "IDENT", "ATR", "COP"],
    }
