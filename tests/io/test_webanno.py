# ruff: noqa: E501
import json
import zipfile
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import lowcoref
from lowcoref import Document, LowcorefError, LowcorefWarning
from lowcoref.core.characters import mention_at
from lowcoref.core.document import Layers
from lowcoref.io import annotators
from lowcoref.language.tokeniser.tokenise import tokenise

API = "de.tudarmstadt.ukp.dkpro.core.api."
CHAIN = f"#T_CH={API}coref.type.CoreferenceLink|referenceRelation|referenceType"


def tsv(*headers_and_body):
    """A file from its layers and its body, in which two spaces or more stand for a tab."""
    *headers, body = headers_and_body
    rows = ["\t".join(filter(None, map(str.strip, line.split("  ")))) for line in body.split("\n")]
    return "\n".join(["#FORMAT=WebAnno TSV 3.3", *headers, "", *rows])


CHAINS = tsv(
    f"#T_SP={API}lexmorph.type.pos.POS|PosValue|coarseValue",
    f"#T_SP={API}segmentation.type.Lemma|value",
    CHAIN,
    f"#T_RL={API}syntax.type.dependency.Dependency|DependencyType|flavor|BT_{API}lexmorph.type.pos.POS",
    r"""
#Text=😀 Sara's
#Text=a\\b_ left
1-1    0-2    😀      X   SYM    \*        _              _           dep         basic           1-4
1-2    3-9    Sara's  NN  PROPN  a\|b\[1\]  *->1-1        thing[1]    nmod        basic           1-3
1-2.1  3-7    Sara    _   _      _         ana->2-1       *[2]        _           _               _
1-3    10-14  a\b_    NN  NOUN   \_        *->1-1         thing[1]    obj|nsubj   enhanced|basic  1-1|1-4
1-4    15-19  left    V   VERB   leave     _              _           root        basic           1-4

#Sentence.id=s2
#Text=𐐀her it
2-1    21-26  𐐀her    P   PRON   _         _              _           _           _               _
2-1.1  23-26  her     _   _      _         *->2-2|*->3-1  *[2]|*[3]   _           _               _
2-2    27-29  it      P   PRON   it        *->1-2         *[1]        _           _               _
""",
)
LINKS = """
#Text=Sara Noor saw the door and her car
1-1  0-4    Sara  per[1]          _             _
1-2  5-9    Noor  per[1]          _             _
1-3  10-13  saw   _               _             _
1-4  14-17  the   obj[2]          _             _
1-5  18-22  door  obj[2]          _             _
1-6  23-26  and   _               _             _
1-7  27-30  her   per[3]|obj[4]   {0}|{1}       1-1[1_3]|1-4[2_4]
1-8  31-34  car   obj[4]          _             _
"""
LINKED = [["Sara Noor", "her"], ["the door"], ["her car"]]


def chains(document):
    return [[document.text_of(mention) for mention in chain] for chain in document.chains]


def read(folder, text, **options):
    (folder / "d.tsv").write_text(text, "utf-8", newline="")
    return lowcoref.read(folder / "d.tsv", **options)[0]


def linked(name, *labels):
    relation = f"#T_RL=custom.{name}|label|BT_custom.Span"
    return tsv("#T_SP=custom.Span|kind", relation, LINKS.format(*labels))


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\t\n"])
def test_chains_with_parts_of_tokens_escapes_and_wide_characters(tmp_path, line_end):
    document = read(tmp_path, CHAINS.replace("\n", line_end))
    assert document.text == "😀 Sara's\na\\b_ left\n\n𐐀her it"
    assert document.sentences == (("😀", "Sara's", "a\\b_", "left"), ("𐐀her", "it"))
    assert chains(document) == [["Sara's\na\\b_", "it"], ["Sara", "her"]]
    assert [m.attributes for m in document.mentions[:2]] == [{"type": "thing"}, {"relation": "ana"}]
    assert document.layers == Layers(
        lemmas=("*", "a|b[1]", "_", "leave", "", "it"),
        tags=("SYM", "PROPN", "NOUN", "VERB", "PRON", "PRON"),
        heads=(3, 2, 3, -1, -1, -1),
        relations=("dep", "nmod", "nsubj", "root", "", ""),
    )


@pytest.mark.parametrize(
    ("name", "labels"),
    [("Coref", ("*", "bridge:part")), ("Relation", ("coreference", "owns"))],
)
def test_coreference_as_a_relation_between_spans(tmp_path, name, labels):
    with pytest.warns(LowcorefWarning, match=f"not coreference: 1 {labels[1]}"):
        assert chains(read(tmp_path, linked(name, *labels))) == LINKED


def test_a_layer_of_unknown_meaning_is_read_only_when_named(tmp_path):
    with pytest.warns(LowcorefWarning, match="passed over Saite.*--level"):
        assert not read(tmp_path, linked("Saite", "*", "*")).chains
    found = chains(read(tmp_path, linked("Saite", "*", "*"), level="saite"))
    assert found == [["Sara Noor", "her"], ["the door", "her car"]]
    by_kind = read(tmp_path, linked("Saite", "*", "*"), level="Span", chain_attribute="kind")
    assert chains(by_kind) == found


def labelled(layer):
    return tsv(f"#T_SP=custom.{layer}", "\n#Text=Sara she\n1-1  0-4  Sara  e1\n1-2  5-8  she  e1\n")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("layer", "options"), [("Phrase|coref_id", {}), ("Phrase|group", {"chain_attribute": "group"})]
)
def test_a_feature_for_the_entity_finds_its_layer(tmp_path, layer, options):
    assert chains(read(tmp_path, labelled(layer), **options)) == [["Sara", "she"]]


def test_a_feature_that_may_hold_the_entities_is_pointed_out(tmp_path):
    with pytest.warns(LowcorefWarning, match="if label names its entity, give --chain-attribute"):
        assert chains(read(tmp_path, labelled("Mention|label"))) == [["Sara"], ["she"]]


def test_coreference_in_a_link_feature(tmp_path):
    header = "#T_SP=c.Mention|ROLE_c.Mention:antecedent_c.MentionAntecedentLink|c.Mention"
    body = "\n#Text=Sara she\n1-1  0-4  Sara  _  *\n1-2  5-8  she  *  1-1\n"
    assert chains(read(tmp_path, tsv(header, body))) == [["Sara", "she"]]


def test_names_that_are_the_mentions_are_no_evidence(tmp_path):
    text = linked("Coref", "*", "*").replace("custom.Span", f"{API}ner.type.NamedEntity")
    assert read(tmp_path, text).layers.names is None


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("\tleave\t", "\t", "line 14: has 10 column"),
        ("15-19\tleft", "15-19\tlift", "line 14: the word 'lift' is not"),
        ("23-26", "23-28", "line 19: the offsets 23-28 are not within"),
        ("2-2\t27-29", "2-Feb\t27-29", "line 20: expected an id"),
        ("*->1-2", "*", "line 20: .* lacks its chain"),
    ],
)
def test_a_broken_row_is_named_with_its_line(tmp_path, old, new, message):
    with pytest.raises(LowcorefError, match=message):
        read(tmp_path, CHAINS.replace(old, new))


def test_a_file_that_is_cut_short_is_told(tmp_path):
    whole = version(tmp_path, (0, 0))
    assert read(tmp_path, whole.replace("\n1-3", "\n \n1-3")).sentence_starts == (0,)
    with pytest.warns(LowcorefWarning, match="no token has 'left'; are rows missing"):
        read(tmp_path, whole[: whole.index("1-4")])


@pytest.mark.filterwarnings("ignore")
def test_what_is_written_follows_the_tools_rules(tmp_path):
    document = read(tmp_path, CHAINS)
    names = ("O", "B-PER", "I-PER", "B-PER", "O", "O")
    document = replace(document, layers=replace(document.layers, names=names))
    lowcoref.write(document, tmp_path / "out", "webanno")
    header, body = (tmp_path / "out" / "d.tsv").read_text("utf-8").split("\n\n\n")
    assert header.split("\n")[-2] == CHAIN
    assert body.startswith("#Text=😀 Sara's\n#Text=a\\\\b_ left\n1-1\t0-2\t😀\tSYM\t_\t\\*\t")
    assert "\n2-1.1\t23-26\ther\t_\t_\t_\t*->2-2\t*[2]\t_\t_\t_\t\n" in body
    assert not body.endswith("\n\n")
    assert lowcoref.read(tmp_path / "out")[0] == document


@pytest.mark.filterwarnings("ignore:.*inside a token")
@given(
    st.text("ab.ش‌😀#*_|[\\t \n\r\t\x01\u2028", min_size=1, max_size=25),
    st.lists(st.tuples(st.integers(0, 24), st.integers(1, 9), st.integers(0, 1)), max_size=4),
)
def test_any_text_and_spans_come_back(tmp_path_factory, text, marks):
    document = tokenise(text, "d")
    found = {mention_at(document, [(at, at + size)]): chain for at, size, chain in marks}
    document = document.with_chains([m for m in found if m and found[m] == n] for n in (0, 1))
    folder = tmp_path_factory.mktemp("webanno") / "out"
    lowcoref.write(document, folder, "webanno")
    again = lowcoref.read(folder)[0]
    assert (again.sentences, again.chains) == (document.sentences, document.chains)
    assert again.offsets == document.offsets


def test_only_raw_text_may_be_cut_again_by_a_model(tmp_path):
    raw = tokenise("Sara left. She slept.", "raw")
    given = Document.from_sentences(raw.sentences, name="given")
    lowcoref.write([raw, given], tmp_path / "out", "webanno")
    assert [document.cut_from_text for document in lowcoref.read(tmp_path / "out")] == [True, False]


def version(tmp_path, *spans):
    document = Document.from_sentences([["Sara", "said", "she", "left"]], [spans], "v")
    lowcoref.write(document, tmp_path / "scratch", "webanno")
    return (tmp_path / "scratch" / "v.tsv").read_text("utf-8")


@pytest.fixture(params=["zip", "folder"])
def export(request, tmp_path):
    """Makes a project in which a document's one mention says whose file it is."""
    tokens = {"sara": 0, "omid": 1, "CURATION_USER": 2, "INITIAL_CAS": 3}

    def make(**documents):
        files = {"exportedproject.json": json.dumps({"annotation_documents": []})}
        for name, users in documents.items():
            files[f"source/{name}.tsv"] = version(tmp_path, (3, 3))
            for user in ("INITIAL_CAS", *users):
                kind = "curation" if user == "CURATION_USER" else "annotation"
                files[f"{kind}/{name}.tsv/{user}.tsv"] = version(tmp_path, (tokens[user],) * 2)
        with zipfile.ZipFile(tmp_path / "project.zip", "w") as archive:
            for name, content in files.items():
                archive.writestr(name, content)
            if request.param == "folder":
                archive.extractall(tmp_path / "project")
        return tmp_path / ("project.zip" if request.param == "zip" else "project")

    return make


def whose(path, **options):
    return {document.name: chains(document)[0][0] for document in lowcoref.read(path, **options)}


def test_a_project_gives_the_curated_file_or_the_only_annotators(export):
    path = export(a=["sara", "omid", "CURATION_USER"], b=["omid"], c=[])
    with pytest.warns(LowcorefWarning, match="1 document.* nobody has begun, such as c.tsv"):
        assert whose(path) == {"a": "she", "b": "said"}
    with pytest.warns(LowcorefWarning, match="2 document.* sara has not begun"):
        assert whose(path, annotator="sara") == {"a": "Sara"}
    assert annotators(path) == ["omid", "sara"]


def test_between_annotators_the_user_chooses(export, cli):
    path = export(a=["sara", "omid"])
    outcome = cli("stats", path)
    assert (outcome.status, "omid, sara; name one with --annotator" in outcome.err) == (1, True)
    assert cli("stats", path, "--annotator", "omid").status == 0
    with pytest.raises(LowcorefError, match="no annotator 'Omid'; it has INITIAL_CAS, omid, sara"):
        lowcoref.read(path, annotator="Omid")


def test_an_annotator_needs_a_project_among_the_inputs(export, cli, tmp_path):
    path, plain = export(a=["sara", "omid"]), tmp_path / "sara.jsonl"
    assert "no effect" not in cli("convert", path, "--annotator", "sara", "--output", plain).err
    assert "no effect" not in cli("score", plain, path, "--annotator", "omid").err
    for command in (("stats", plain), ("score", plain, plain), ("resolve", plain, "--untrained")):
        outcome = cli(*command, "--annotator", "sara")
        assert (outcome.status, outcome.err.count("--annotator has no effect")) == (0, 1)


def test_suggestions_that_nobody_opened_are_not_taken_for_annotation(export):
    with pytest.raises(LowcorefError, match="nobody has annotated"):
        lowcoref.read(export(a=[]))


def test_a_folder_of_ones_own_named_annotation_is_no_project(tmp_path):
    folder = tmp_path / "annotation" / "train"
    folder.mkdir(parents=True)
    for name in "ab":
        (folder / f"{name}.tsv").write_text(version(tmp_path, (0, 0)), "utf-8")
    assert (list(whose(folder)), annotators(folder)) == (["a", "b"], [])


def test_zips_that_need_a_word_of_advice(tmp_path):
    path = tmp_path / "project.zip"
    states = [{"name": "a.txt", "user": "sara", "state": "IN_PROGRESS"}]
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("exportedproject.json", json.dumps({"annotation_documents": states}))
        archive.writestr("annotation_ser/a.txt/sara.ser", b"\xac\xed")
    with pytest.raises(LowcorefError, match="WebAnno TSV 3 as its secondary format"):
        lowcoref.read(path)
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("annotation/a.txt/sara.tsv", version(tmp_path, (0, 0)))
    with pytest.warns(LowcorefWarning, match="sara has not marked 'a' as finished"):
        lowcoref.read(path)
    path.write_bytes(path.read_bytes()[:-30])
    with pytest.raises(LowcorefError, match="damaged or cut short"):
        lowcoref.read(path)


@pytest.mark.parametrize(
    ("layer", "lost"), [("Lemma", ""), ("Gloss", "Gloss, ")], ids=["built in", "custom"]
)
@pytest.mark.filterwarnings("ignore")
def test_what_is_not_written_back_is_named(tmp_path, layer, lost):
    document = read(tmp_path, CHAINS.replace("Lemma", layer))
    with pytest.warns(LowcorefWarning, match=f"input: POS.PosValue, {lost}Dependency.enhanced$"):
        lowcoref.write(document, tmp_path / "out")
