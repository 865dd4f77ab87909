import json

import pytest

import lowcoref
from lowcoref import LowcorefWarning

TEXT = "احمد به کابل رفت. او در کابل کار می‌کند.\n"


@pytest.fixture
def news(tmp_path):
    (tmp_path / "a.txt").write_text(TEXT, "utf-8")
    return tmp_path


@pytest.mark.parametrize("model", [("--jobs", "1"), ("--untrained",)])
@pytest.mark.parametrize(
    ("output", "to"),
    [("out.jsonl", "jsonl"), ("out", "brat"), ("out.conllu", "corefud"), ("out.txt", "text")],
)
def test_resolve_reads_the_texts_and_not_its_earlier_output(news, cli, output, to, model):
    command = ("resolve", news, *model, "--to", to, "--output", news / output)
    assert cli(*command).status == cli(*command).status == 0
    (news / "a.txt").write_text(TEXT + "باران بارید.", "utf-8")
    assert "باران" in cli("resolve", news, *model, "--to", "text").out
    (news / "b.txt").write_text(TEXT, "utf-8")
    lines = cli("resolve", news, *model, "--to", "jsonl").out.splitlines()
    assert [json.loads(line)["doc_key"] for line in lines] == ["a", "b"]
    assert cli(*command).status == 0
    assert to == "text" or len(lowcoref.read(news / output)) == 2


def test_an_edited_file_is_no_longer_our_output(news, cli):
    command = ("resolve", news, "--untrained", "--output", news / "out.conllu")
    cli(*command)
    edited = "# checked\n" + (news / "out.conllu").read_text("utf-8")
    (news / "out.conllu").write_text(edited, "utf-8")
    assert "is an input" in cli(*command).err
    assert (news / "out.conllu").read_text("utf-8") == edited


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


def test_output_that_would_mix_into_the_gold_is_named(news, cli):
    lowcoref.write(lowcoref.read(news), news / "gold.conll")
    command = ("resolve", news, "--untrained", "--output", news / "out.conll")
    assert cli(*command).status == cli(*command).status == 0
    with pytest.warns(LowcorefWarning, match=r"out\.conll is a resolver's output"):
        assert len(lowcoref.read(news)) == 2
