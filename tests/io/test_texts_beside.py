import json

import pytest

import lowcoref
from lowcoref import LowcorefWarning

TEXT = "احمد به کابل رفت. او در کابل کار می‌کند.\n"


@pytest.fixture
def news(tmp_path):
    (tmp_path / "a.txt").write_text(TEXT, "utf-8")
    return tmp_path


@pytest.mark.parametrize(
    ("output", "to", "rerun"),
    [("out.jsonl", "jsonl", 0), ("out", "brat", 0), ("out.conllu", "corefud", 1)],
)
def test_resolve_reads_the_texts_and_not_its_earlier_output(news, cli, output, to, rerun):
    command = ("resolve", news, "--jobs", "1", "--to", to, "--output", news / output)
    assert cli(*command).status == 0
    (news / "b.txt").write_text(TEXT, "utf-8")
    lines = cli("resolve", news, "--jobs", "1", "--to", "jsonl").out.splitlines()
    assert [json.loads(line)["doc_key"] for line in lines] == ["a", "b"]
    # Nothing shows that a CoNLL-U file is not a person's annotation, so it is not replaced.
    assert cli(*command).status == rerun
    assert len(lowcoref.read(news / output)) == 2 - rerun


def test_texts_that_the_annotated_documents_lack_are_named(news):
    lowcoref.write(lowcoref.read(news), news / "gold.conll")
    assert len(lowcoref.read(news)) == 1
    (news / "b.txt").write_text(TEXT, "utf-8")
    with pytest.warns(LowcorefWarning, match=r"1 of these, such as b\.txt, are not among them"):
        assert len(lowcoref.read(news)) == 1


def test_an_html_extension_gives_the_report(news, cli):
    assert cli("resolve", news / "a.txt", "--output", news / "a.html").status == 0
    page = (news / "a.html").read_text("utf-8")
    assert page.lower().startswith("<!doctype html") and "احمد" in page


def test_corrected_output_among_the_texts_is_not_replaced(news, cli):
    command = ("resolve", news, "--jobs", "1", "--output", news / "out.jsonl")
    cli(*command)
    record = json.loads((news / "out.jsonl").read_text("utf-8"))
    record["clusters"][0].append([3, 3])
    (news / "out.jsonl").write_text(json.dumps(record))
    assert "is an input" in cli(*command).err
