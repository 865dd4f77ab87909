import pytest

import lowcoref
from lowcoref import Document, LowcorefError, LowcorefWarning, Mention
from lowcoref.core.document import EmptyNode

CLEAN = """\
# newdoc id = cuento
# global.Entity = eid-etype-head-other
# sent_id = 1
# text = Ana fue al mercado grande y compró
1 Ana Ana PROPN _ Gender=Fem 2 nsubj _ Entity=(e1-person-1-note:x)
2 fue ir VERB _ _ 0 root _ _
3-4 al _ _ _ _ _ _ _ _
3 a a ADP _ _ 5 case _ _
4 el el DET _ _ 5 det _ Entity=(e2[1/2]-place-2
5 mercado mercado NOUN _ _ 2 obl _ Bridge=e1<e2|Entity=e2[1/2])|SpaceAfter=No
6 y y CCONJ _ _ 7 cc _ _
6.1 _ _ PRON _ _ _ _ 7:nsubj Entity=(e1-person-1)
7 compró comprar VERB _ _ 2 conj _ Entity=(e2[2/2]-place-2)

"""
CLEAN = "".join(
    line if line[0] == "#" else line.replace(" ", "\t") for line in CLEAN.splitlines(True)
)
ZERO = EmptyNode(0, 6, 1)


@pytest.fixture
def read(tmp_path):
    def call(text, name="in.conllu"):
        (tmp_path / name).write_bytes(text.encode())
        return lowcoref.read(tmp_path / name)

    return call


@pytest.fixture
def written(tmp_path):
    def call(documents):
        lowcoref.write(documents, tmp_path / "out.conllu")
        return (tmp_path / "out.conllu").read_text(encoding="utf-8")

    return call


def udapi_chains(text):
    document = pytest.importorskip("udapi").Document()
    document.from_conllu_string(text)
    return [[[w.form for w in m.words] for m in e.mentions] for e in document.coref_entities]


def test_words_zeros_gaps_and_heads(read):
    [document] = read(CLEAN)
    assert document.words == ("Ana", "fue", "a", "el", "mercado", "y", "compró")
    assert document.layers.heads == (1, -1, 4, 4, 1, 6, 1)
    assert document.chains == (
        (Mention(0, 0), Mention(6, 5, empty_nodes=(ZERO,))),
        (Mention(3, 6, gaps=((5, 5),)),),
    )
    assert [mention.head for mention in document.mentions] == [0, 4, ZERO]
    assert document.mentions[2].empty_nodes[0].dependencies == (("7", "nsubj"),)
    assert document.mentions[0].attributes == {"etype": "person", "other": "note:x"}


ORDINARY = {
    "byte-order mark and crlf": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "spaces for tabs": CLEAN.replace("\t", "    "),
    "spaces at line ends": CLEAN.replace("\n", " \n"),
    "no final newline": CLEAN.rstrip(),
    "closing without its part": CLEAN.replace("e2[1/2])", "e2)"),
    "no global.Entity": CLEAN.replace("# global.Entity", "# note"),
}


@pytest.mark.parametrize("text", ORDINARY.values(), ids=ORDINARY)
def test_an_ordinary_file_reads_as_the_clean_one(read, text):
    assert read(text) == read(CLEAN)


def test_global_entity_names_the_fields_for_later_documents_too(read):
    row = "1\tIt\t_\t_\t_\t_\t0\t_\t_\tEntity=(thing-7)\n\n"
    corpus = read(f"# global.Entity = entity-GRP\n# newdoc id = a\n{row}# newdoc id = b\n{row}")
    assert [(d.name, d.mentions[0].attributes) for d in corpus] == [
        (name, {"entity": "thing"}) for name in "ab"
    ]


def test_a_file_comes_back_line_for_line(read, written):
    assert written(read(CLEAN)) == CLEAN


def test_new_chains_leave_no_old_mark_and_keep_the_rest(read, written):
    text = written(read(CLEAN)[0].with_chains([[Mention(0, 0), Mention(2, 4)]]))
    assert udapi_chains(text) == [[["Ana"], ["a", "el", "mercado"]]]
    assert "Entity=(e1--3\n" in text, "the tree gives the head"
    assert "Bridge" not in text and "person" not in text
    assert "\tEntity=e1)|SpaceAfter=No\n" in text
    assert [line.split("\t")[:9] for line in text.split("\n")] == [
        line.split("\t")[:9] for line in CLEAN.split("\n")
    ]


def test_zeros_and_heads_survive_the_way_through_jsonl(read, written, tmp_path):
    lowcoref.write(read(CLEAN), tmp_path / "between.jsonl")
    [back] = read(written(lowcoref.read(tmp_path / "between.jsonl")), name="back.conllu")
    assert back == read(CLEAN)[0]
    assert [mention.head for mention in back.mentions] == [0, 4, ZERO]


def test_two_files_that_use_the_same_ids_keep_their_entities_apart(read, written):
    text = written(read(CLEAN, "a.conllu") + read(CLEAN.replace("id = 1", "id = 2"), "b.conllu"))
    assert len(udapi_chains(text)) == 4
    assert "Bridge=e3<e4" in text


def test_udapi_reads_nested_crossing_and_touching_mentions_of_one_entity(written):
    spans = [(0, 3), (0, 1), (2, 4), (4, 5)]
    document = Document.from_sentences([list("abcdef")], [spans])
    [chain] = udapi_chains(written(document))
    assert sorted(map("".join, chain)) == ["ab", "abcd", "cde", "ef"]


def test_sentences_are_joined_under_a_mention_that_crosses_them(written):
    document = Document.from_sentences([["a", "b"], ["c"], ["d"]], [[(1, 2)]])
    with pytest.warns(LowcorefWarning, match="1 sentence"):
        assert udapi_chains(written(document)) == [[["b", "c"]]]


def test_a_document_without_words_keeps_its_place(read, written):
    documents = [
        Document.from_sentences([], name="a"),
        Document.from_sentences([["x"]], [[(0, 0)]]),
    ]
    text = written(documents)
    assert list(read(text)) == documents
    assert udapi_chains(text) == [[["x"]]]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Entity=e2[1/2])|", "", "line 9: .* never closed"),
        ("Entity=(e2[2/2]-place-2)", "_", "line 9: a mention of e2 has 1 of its 2 parts"),
        ("(e1-person-1)", "e9)", "line 12: e9. closes a mention that was never opened"),
        ("(e1-person-1)", "e1", "line 12: Entity=e1 is not made of brackets"),
        ("6\ty\ty", "9\ty\ty", "line 11: the id is '9' where 6 belongs"),
        ("\t7\tcc", "\t70\tcc", "line 11: the head '70'"),
        ("\tcc\t_\t_", "\tcc", "line 11: has 8 column"),
    ],
)
def test_a_broken_file_names_the_line_and_the_cause(read, old, new, message):
    with pytest.raises(LowcorefError, match=message):
        read(CLEAN.replace(old, new))
