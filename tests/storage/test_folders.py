import os
import shutil
from pathlib import Path

import pytest

import lowcoref
from lowcoref import Document, LowcorefError
from lowcoref.io.registry import formats
from lowcoref.storage import folders

FOLDER_FORMATS = [name for name, each in formats().items() if each.writes_folder]
RELEASED = Path(__file__).parents[1] / "fixtures" / "folders_v1"


def corpus(*names):
    return [Document.from_sentences([["a", "b"]], [[(0, 0), (1, 1)]], name) for name in names]


def names(folder):
    return [document.name for document in lowcoref.read(folder)]


def edit(file):
    file.write_bytes(file.read_bytes() + b"\n")
    return file.read_bytes()


@pytest.mark.parametrize("format", FOLDER_FORMATS)
@pytest.mark.parametrize("new_name", ["first", "other"])
def test_an_edited_file_is_neither_replaced_nor_deleted_without_force(
    tmp_path, cli, format, new_name
):
    out = tmp_path / "out"
    lowcoref.write(corpus("first"), out, format)
    lowcoref.write(corpus(new_name), tmp_path / "new.jsonl")
    file = min(out.rglob("first*"))
    edited = edit(file)
    command = ("convert", tmp_path / "new.jsonl", "--to", format, "--output", out)
    refused = cli(*command)
    assert refused.status == 1
    assert f"{file}: was edited" in refused.err and "--force" in refused.err
    assert file.read_bytes() == edited
    assert cli(*command, "--force").status == 0
    assert names(out) == [new_name]
    assert cli(*command).status == 0


def test_an_edit_made_while_the_documents_are_resolved_is_kept(tmp_path):
    def slowly():
        yield from corpus("a")
        edit(tmp_path / "a.ann")

    lowcoref.write(corpus("a"), tmp_path, "brat")
    with pytest.raises(LowcorefError, match=r"a\.ann: was edited"):
        lowcoref.write(slowly(), tmp_path, "brat")


def test_force_overwrites_neither_an_input_nor_a_file_that_is_not_ours(tmp_path):
    lowcoref.write(corpus("a"), tmp_path, "brat")
    with pytest.raises(LowcorefError, match="is an input"):
        lowcoref.write(lowcoref.read(tmp_path), tmp_path, "brat", force=True)
    (tmp_path / "b.txt").write_text("mine")
    with pytest.raises(LowcorefError, match="is in the way"):
        lowcoref.write(corpus("b"), tmp_path, "brat", force=True)


@pytest.mark.parametrize("format", ["brat", "mmax2"])
def test_a_folder_without_checksums_opens_and_its_edits_show_in_their_times(tmp_path, format):
    out = shutil.copytree(RELEASED / format, tmp_path / "out")
    files = [out / "lowcoref-manifest.json", *sorted(out.rglob("[!l]*.*"))]
    for place, file in enumerate(files):
        os.utime(file, (0, 1000 + place / 10))  # As a copy leaves them.
    assert names(out) == ["z/1", "a"]
    os.utime(files[1], (0, 1060))
    with pytest.raises(
        LowcorefError, match=f"{files[1].name}: was edited after lowcoref wrote it;"
    ):
        lowcoref.write(corpus("new"), out, format)
    os.utime(files[1], (0, 1000))
    lowcoref.write(corpus("new"), out, format)
    assert names(out) == ["new"]


def kill_at(monkeypatch, step, action):
    """Stop after so many moves with no chance to clean up, as a kill does."""

    def move_some(moves):
        for source, destination in moves[:step]:
            destination.parent.mkdir(parents=True, exist_ok=True)
            source.rename(destination)
        raise SystemExit

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(folders, "_move_all", move_some)
        patch.setattr(folders.shutil, "rmtree", lambda *_, **__: None)
        action()


@pytest.mark.parametrize("step", range(1, 22, 2))
def test_a_killed_run_leaves_no_partial_corpus_and_the_next_run_works(tmp_path, monkeypatch, step):
    def write():
        lowcoref.write(corpus("b", "c"), tmp_path / "out", "brat")

    lowcoref.write(corpus("a", "b"), tmp_path / "out", "brat")
    kill_at(monkeypatch, step, write)
    for argument in (tmp_path, tmp_path / "out", *(tmp_path / "out").glob("*.ann")):
        with pytest.raises(LowcorefError, match=r"is incomplete|has no text"):
            lowcoref.read(argument)
    kill_at(monkeypatch, 2, write)
    write()
    assert names(tmp_path / "out") == ["b", "c"]
    assert not [*(tmp_path / "out").glob("a.*"), *(tmp_path / "out").glob(".*")]


def test_an_edit_after_a_kill_is_kept(tmp_path, monkeypatch):
    lowcoref.write(corpus("a", "z"), tmp_path, "brat")
    kill_at(monkeypatch, 2, lambda: lowcoref.write(corpus("a"), tmp_path, "brat"))
    edit(tmp_path / "z.ann")
    with pytest.raises(LowcorefError, match=r"z\.ann: was edited"):
        lowcoref.write(corpus("a"), tmp_path, "brat")
