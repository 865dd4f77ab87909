"""Files as other programs write them are read rightly, or the cause is named."""

import io
import json

import pytest

import lowcoref
from lowcoref import LowcorefError, LowcorefWarning

pytestmark = pytest.mark.filterwarnings("error")
NESTED = [[(0, 2), (1, 1)], [(3, 3), (4, 4)]]


def spans(document):
    return [[(mention.start, mention.end) for mention in chain] for chain in document.chains]


def read(tmp_path, name, text):
    (tmp_path / name).write_text(text, "utf-8")
    return lowcoref.read(tmp_path / name)


def conllu(marks, header=""):
    rows = (f"{n}\tw\t_\t_\t_\t_\t_\t_\t_\t{mark}\n" for n, mark in enumerate(marks.split(), 1))
    return f"# newdoc id = d\n{header}{''.join(rows)}\n"


@pytest.mark.parametrize(
    "text",
    [
        conllu("entity=(e1 entity=(e1)|A=B A=B|entity=e1) ENTITY=(e2) Entity=(e2)"),
        conllu(
            "Entity=(person-1 Entity=(person-1) Entity=person-1) Entity=(person-2-Bo)"
            " Bridge=person-1<person-2|Entity=(person-2-Bo)"
        ),
        conllu(
            "Entity=(person-1 Entity=(person-1) Entity=person-1)"
            " Entity=(person-2) Entity=(person-2)",
            "# global.Entity = entity-GRP-identity\n",
        ),
        conllu("Entity=(PER-1 Entity=(PER-1) Entity=PER-1) Entity=(PER-2) Entity=(PER-2)"),
        conllu(
            "entity=(thing-a entity=(thing-a) entity=a) entity=(thing-b) entity=(thing-b)",
            "# global.entity = etype-eid\n",
        ),
        conllu(
            "coref_chains=start-repr-id0 coref_chains=middle-repr-id0,unit-id0"
            " ner=O|coref_chains=end-repr-id0 coref_chains=unit-id1 coref_chains=unit-id1|ner=O"
        ),
    ],
)
def test_chains_in_another_notation_of_conllu(tmp_path, text):
    corpus = read(tmp_path, "in.conllu", text + text.replace("id = d", "id = e"))
    assert list(map(spans, corpus)) == [NESTED] * 2
    lowcoref.write(corpus, tmp_path / "out.conllu")
    assert list(map(spans, lowcoref.read(tmp_path / "out.conllu"))) == [NESTED] * 2


def test_the_middle_of_a_mention_by_stanza_leaves_no_mark(tmp_path):
    marks = "coref_chains=start-id0 coref_chains=middle-id0|A=B A=B|coref_chains=middle-id0"
    corpus = read(tmp_path, "in.conllu", conllu(f"{marks} coref_chains=end-id0"))
    lowcoref.write(corpus, tmp_path / "out.conllu")
    assert (tmp_path / "out.conllu").read_text().count("\tA=B\n") == 2


def test_an_unknown_notation_of_conllu_is_named(tmp_path):
    with pytest.warns(LowcorefWarning, match="line 3: ClusterId= is not read"):
        read(tmp_path, "in.conllu", conllu("_ ClusterId=c1"))


def test_conll_brackets_in_the_place_of_misc_are_named(tmp_path):
    with pytest.warns(LowcorefWarning, match=r"line 3: \(1 is not read.*--format conll"):
        read(tmp_path, "in.conll", conllu("_ (1|(2) 1)"))
    assert spans(lowcoref.read(tmp_path / "in.conll", format="conll")[0]) == [[(1, 2)], [(1, 1)]]


@pytest.mark.parametrize("name", ["short story", "story 2", "a b 3 c", "1 2"])
def test_a_name_with_spaces_between_columns_of_spaces(tmp_path, name):
    words = ["Lena", "lost", "her", "key"]
    rows = (f"{name} 0 {n} {w} NN * {'-' if n % 2 else '(0)'}\n" for n, w in enumerate(words))
    text = f"#begin document ({name}); part 000\n{''.join(rows)}\n#end document\n"
    (document,) = read(tmp_path, "in.conll", text)
    assert (document.name, list(document.words)) == (name, words)
    assert spans(document) == [[(0, 0), (2, 2)]]


PIECES = {
    "sentences": [["[CLS]", "A", "bad", "##ger", "dug", "[SEP]"], ["[CLS]", "It", "hid", "[SEP]"]],
    "clusters": [[[1, 3], [7, 7]]],
    "sentence_map": [0, 0, 0, 0, 0, 0, 1, 1, 1, 1],
    "subtoken_map": [0, 0, 1, 1, 2, 2, 2, 3, 4, 4],
}


def test_word_pieces_become_words(tmp_path):
    (document,) = read(tmp_path, "in.jsonl", json.dumps(PIECES))
    assert document.sentences == (("A", "badger", "dug"), ("It", "hid"))
    assert spans(document) == [[(0, 1), (3, 3)]]


@pytest.mark.parametrize("changed", [{"subtoken_map": None}, {"subtoken_map": [0]}])
def test_word_pieces_that_cannot_be_joined_are_refused(tmp_path, changed):
    with pytest.raises(LowcorefError, match="subwords"):
        read(tmp_path, "in.jsonl", json.dumps(PIECES | changed))


def test_keys_in_any_case_are_read_and_other_keys_for_chains_are_named(tmp_path):
    record = '{"Sentences": [["a", "b"]], "Clusters": [[[0, 0], [1, 1]]]}'
    assert spans(read(tmp_path, "in.jsonl", record)[0]) == [[(0, 0), (1, 1)]]
    with pytest.warns(LowcorefWarning, match='"coref_chains" is ignored'):
        read(tmp_path, "in.jsonl", record.replace("Clusters", "coref_chains"))
    with pytest.warns(LowcorefWarning, match='"chains" is ignored'):
        read(tmp_path, "in.jsonl", record.replace("Clusters", 'clusters": [], "chains'))


@pytest.mark.parametrize(
    ("record", "chains"),
    [
        ({"Sentences": [["Sara", "left"]], "Clusters": [[[0, 0]]]}, [[(0, 0)]]),
        ({"id": 1, "text": "Sara left"}, []),
        ({"text": "Sara left" + " " * 9000, "clusters": [[[0, 4]]]}, [[(0, 0)]]),
    ],
)
def test_records_in_a_pipe_or_a_txt_file_are_not_plain_text(tmp_path, monkeypatch, record, chains):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(json.dumps(record).encode())))
    for (document,) in (lowcoref.read("-"), read(tmp_path, "in.txt", json.dumps(record))):
        assert (document.words, spans(document)) == (("Sara", "left"), chains)
