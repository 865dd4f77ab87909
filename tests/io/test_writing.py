import json
from pathlib import Path

import pytest

import lowcoref
from lowcoref import Document, LowcorefError
from lowcoref.storage.output import refuse_overwrite


def corpus(*names):
    return [Document.from_sentences([["a", "b"]], [[(0, 0), (1, 1)]], name) for name in names]


def content(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_format_follows_the_extension_then_the_input_then_jsonl(tmp_path):
    lowcoref.write(corpus("d"), tmp_path / "a")
    lowcoref.write(corpus("d"), tmp_path / "b.conllu")
    lowcoref.write(lowcoref.read(tmp_path / "b.conllu"), tmp_path / "c")
    formats = [d.source.format for d in lowcoref.read(sorted(tmp_path.iterdir()))]
    assert formats == ["jsonl", "corefud", "corefud"]


def test_any_name_stays_inside_the_folder_and_comes_back_in_order(tmp_path):
    names = [
        "z",
        "../../up",
        "/root",
        "a",
        "A",
        "a",
        "a-2",
        "",
        ".",
        "CON",
        "README",
        "x" * 400,
        "$1",
    ]
    lowcoref.write(corpus(*names), tmp_path / "deep" / "out", "mmax2")
    assert [document.name for document in lowcoref.read(tmp_path / "deep" / "out")] == names
    assert all(path.is_relative_to(tmp_path / "deep" / "out") for path in content(tmp_path))


def test_a_second_run_replaces_our_files_and_no_others(tmp_path):
    (tmp_path / "notes.md").write_text("mine")
    lowcoref.write(corpus("old", "both"), tmp_path, "mmax2")
    (tmp_path / "Markables" / "mine.xml").write_text("mine")
    lowcoref.write(corpus("both", "new"), tmp_path, "mmax2")
    assert [document.name for document in lowcoref.read(tmp_path)] == ["both", "new"]
    assert not list(tmp_path.rglob("old*"))
    assert list(content(tmp_path).values()).count(b"mine") == 2


def test_a_file_that_is_not_ours_is_never_replaced_in_a_folder(tmp_path):
    (tmp_path / "common_paths.xml").write_text("mine")
    with pytest.raises(LowcorefError, match="is in the way"):
        lowcoref.write(corpus("d"), tmp_path, "mmax2")
    assert list(content(tmp_path).values()) == [b"mine"]


def test_a_manifest_cannot_remove_files_outside_its_folder(tmp_path):
    (tmp_path / "mine").write_text("mine")
    lowcoref.write(corpus("d"), tmp_path / "out", "mmax2")
    manifest = tmp_path / "out" / "lowcoref-manifest.json"
    record = json.loads(manifest.read_text())
    record["files"] += ["../mine", str(tmp_path / "mine")]
    manifest.write_text(json.dumps(record))
    lowcoref.write(corpus("d"), tmp_path / "out", "mmax2")
    assert (tmp_path / "mine").read_text() == "mine"


@pytest.mark.parametrize(
    ("format", "target", "to"),
    [
        ("conll", "in", "conll"),
        ("conll", "link", "jsonl"),
        ("mmax2", "in", "mmax2"),
        ("mmax2", "in/Basedata/d_words.xml", "jsonl"),
    ],
)
def test_an_input_is_never_overwritten(tmp_path, format, target, to):
    lowcoref.write(corpus("d"), tmp_path / "in", format)
    (tmp_path / "link").symlink_to(tmp_path / "in")
    before = content(tmp_path)
    with pytest.raises(LowcorefError, match="is an input"):
        lowcoref.write(lowcoref.read(tmp_path / "in"), tmp_path / target, to)
    assert content(tmp_path) == before


def test_a_model_may_replace_a_model_in_the_corpus_folder_but_not_a_corpus_file(tmp_path):
    for name in ("my.lcm", "1.conll"):
        (tmp_path / name).touch()
    refuse_overwrite(tmp_path / "my.lcm", [tmp_path])
    with pytest.raises(LowcorefError, match="is an input"):
        refuse_overwrite(tmp_path / "1.conll", [tmp_path])


@pytest.mark.parametrize("format", ["conll", "mmax2"])
def test_ctrl_c_while_writing_leaves_the_earlier_output(tmp_path, format):
    def interrupted():
        yield from corpus("new")
        raise KeyboardInterrupt

    lowcoref.write(corpus("old"), tmp_path / "out", format)
    before = content(tmp_path)
    with pytest.raises(KeyboardInterrupt):
        lowcoref.write(interrupted(), tmp_path / "out", format)
    assert content(tmp_path) == before


@pytest.mark.parametrize("fatal_move", [2, 15])
def test_ctrl_c_while_files_are_exchanged_puts_them_back(tmp_path, monkeypatch, fatal_move):
    lowcoref.write(corpus("old"), tmp_path, "mmax2")
    before, moves, rename = content(tmp_path), [], Path.rename

    def failing(source, destination):
        moves.append(rename(source, destination))
        if len(moves) == fatal_move:
            raise KeyboardInterrupt

    monkeypatch.setattr(Path, "rename", failing)
    with pytest.raises(KeyboardInterrupt):
        lowcoref.write(corpus("new"), tmp_path, "mmax2")
    assert content(tmp_path) == before


@pytest.mark.parametrize("format", ["mmax2", "brat", "webanno", "sacr"])
def test_a_folder_goes_to_standard_output_as_jsonl(tmp_path, cli, format):
    lowcoref.write(corpus("d"), tmp_path / "in", format)
    assert json.loads(cli("convert", tmp_path / "in", "--output", "-").out)["doc_key"] == "d"


@pytest.mark.parametrize("name", ["out.txt", "out.tsv", "out.ann", "out.mmax"])
def test_json_under_another_extension_is_told(tmp_path, name):
    with pytest.warns(lowcoref.LowcorefWarning, match="is written as jsonl"):
        lowcoref.write(corpus("d"), tmp_path / name)
