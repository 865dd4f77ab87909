import json
from dataclasses import replace

import pytest

import lowcoref
from lowcoref import Document, Event, LowcorefError, Mention
from lowcoref.core.document import Link
from lowcoref.core.event import Role, Semantics

RECORD = {
    "doc_key": "d",
    "sentences": [["Ali", "ran"], ["He", "fell"]],
    "clusters": [[[0, 0], [2, 2]]],
}
DOCUMENT = Document.from_sentences(RECORD["sentences"], [[(0, 0), (2, 2)]], name="d")


@pytest.fixture
def read(tmp_path):
    def call(text, name="in.jsonl"):
        (tmp_path / name).write_text(text if isinstance(text, str) else json.dumps(text))
        return lowcoref.read(tmp_path / name)

    return call


def written(document, tmp_path):
    lowcoref.write(document, tmp_path / "out.jsonl")
    return json.loads((tmp_path / "out.jsonl").read_text(encoding="utf-8"))


def test_a_plain_document_has_the_three_conventional_keys(tmp_path):
    assert written(DOCUMENT, tmp_path) == RECORD


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(RECORD, indent=2),
        json.dumps([RECORD]),
        f"```json\n{json.dumps(RECORD)}\n```\n",
        "\n# exported\n \n" + json.dumps(RECORD) + "\r\n\r\n",
        json.dumps(RECORD | {"events": None}),
    ],
)
def test_an_ordinary_file_reads_as_the_clean_one(read, text):
    assert list(read(text, name="in.json")) == [DOCUMENT]


def test_only_sentences_are_required_and_documents_are_then_named_by_place(read):
    corpus = read('{"sentences": [["a"]]}\n{"sentences": []}')
    assert [(d.name, d.words, d.chains) for d in corpus] == [("in", ("a",), ()), ("in-2", (), ())]


def test_text_links_and_events_come_back(tmp_path):
    document = replace(
        DOCUMENT,
        text="Ali ran\u2028He fell",
        offsets=((0, 3), (4, 7), (8, 10), (11, 15)),
        links=(Link(Mention(2, 2), Mention(0, 0), 0.75),),
        events=(Event("e1", (1,), "Move"), Event("e2", (3,))),
        subevent=(("e1", "e2"),),
        semantics=Semantics(roles=(Role(1, "A0", 0, 0),), times=()),
    )
    record = written(document, tmp_path)
    assert record["links"] == [{"mention": [2, 2], "antecedent": [0, 0], "score": 0.75}]
    assert (record["event_clusters"], record["after"]) == ([], [])
    [back] = lowcoref.read(tmp_path / "out.jsonl")
    assert (back, back.links) == (document, document.links)


def test_other_keys_are_kept_unless_they_tell_of_chains(read, tmp_path):
    with pytest.warns(lowcoref.LowcorefWarning, match='"predicted_clusters" is ignored'):
        [document] = read(RECORD | {"genre": "nw", "predicted_clusters": [[[0, 0]]]})
    assert written(document, tmp_path) == RECORD | {"genre": "nw"}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"sentences": ["Ali ran"]}, '"sentences" holds "Ali ran" where a list belongs'),
        ({"clusters": [[[0, 4]]]}, "is not within the 4 tokens"),
        ({"clusters": [[[0, 0, 1]]]}, "a list of 2 values"),
        ({"clusters": [[[True, 1]]]}, "a whole number"),
        ({"offsets": [[0, 1]]}, "1 pairs for 4 tokens"),
        ({"layers": {"tags": ["X"]}}, "1 values for 4 tokens"),
        ({"events": [{"id": "e"}]}, 'lacks "tokens"'),
        ({"events": [{"id": "e", "tokens": [9]}]}, "between 0 and 3"),
        ({"after": [["e1", "e2"]]}, "names the event 'e1'"),
        ({"doc_key": "\ud800"}, "half a character"),
    ],
)
def test_a_wrong_record_names_its_line(read, change, message):
    with pytest.raises(LowcorefError, match=f"line 2: .*{message}"):
        read(json.dumps(RECORD) + "\n" + json.dumps(RECORD | change))


@pytest.mark.parametrize(
    "line", ['{"sentences": [["a"]', '{"sentences": ' + "[" * 100_000], ids=[1, 2]
)
def test_invalid_json_names_its_line(read, line):
    with pytest.raises(LowcorefError, match="line 2: is not valid JSON"):
        read(f"{json.dumps(RECORD)}\n{line}\n{json.dumps(RECORD)}")
