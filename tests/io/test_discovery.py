import io
import logging
import os
import threading

import pytest

import lowcoref
from lowcoref import Document, LowcorefError, LowcorefWarning


def save(path, name, format=None):
    lowcoref.write(Document.from_sentences([["a", "b"]], [[(0, 0), (1, 1)]], name), path, format)


def names(*paths, **options):
    return [document.name for document in lowcoref.read(*paths, **options)]


def test_a_folder_is_searched_in_order_and_strays_are_counted(tmp_path, caplog):
    for name in ("b/1.conll", "a.conll", "a.conll.bak", "a.conll~", "a copy.conll", "._a.conll"):
        save(tmp_path / name, name, "conll")
    for stray in (".DS_Store", "README.txt", "notes.txt"):
        (tmp_path / stray).write_bytes(b"\x00\xff")
    (tmp_path / "loop").symlink_to(tmp_path)
    with caplog.at_level(logging.INFO, "lowcoref"):
        assert names(tmp_path) == ["a.conll", "b/1.conll"]
    assert "passed over 7" in caplog.text


def test_a_mixture_needs_a_format(tmp_path):
    save(tmp_path / "a.conll", "a")
    save(tmp_path / "b.jsonl", "b")
    with pytest.raises(LowcorefError, match=r"mixes the formats .*--format"):
        lowcoref.read(tmp_path)
    assert names(tmp_path, format="jsonl") == ["b"]
    assert names([tmp_path / "b.jsonl", tmp_path / "a.conll"]) == ["b", "a"]


def test_mmax2_wins_and_our_output_inside_it_is_not_gold(tmp_path):
    save(tmp_path, "gold", "mmax2")
    save(tmp_path / "copy.conll", "copy")
    lowcoref.write(lowcoref.read(tmp_path), tmp_path / "out")
    assert names(tmp_path) == names(tmp_path / "out") == ["gold"]


def test_plain_text_counts_only_where_nothing_is_annotated(tmp_path):
    (tmp_path / "raw.txt").write_text("It rains.")
    (tmp_path / "README.txt").write_text("About this.")
    assert names(tmp_path) == ["raw"]
    save(tmp_path / "labelled.txt", "labelled", "conll")
    assert names(tmp_path) == ["labelled"]


@pytest.mark.parametrize("content", ["", "nonsense here"])
@pytest.mark.parametrize("extension", ["conll", "conllu", "jsonl"])
def test_a_broken_file_among_its_kind_is_an_error_unless_skipped(tmp_path, extension, content):
    save(tmp_path / f"a.{extension}", "a")
    (tmp_path / f"b.{extension}").write_text(content)
    with pytest.raises(LowcorefError, match=f"b.{extension}, line 1"):
        lowcoref.read(tmp_path)
    with pytest.warns(LowcorefWarning, match=f"skipped .*b.{extension}"):
        assert names(tmp_path, skip_invalid=True) == ["a"]


def test_what_is_no_corpus_says_so(tmp_path):
    with pytest.raises(LowcorefError, match="holds no file"):
        lowcoref.read(tmp_path)
    with pytest.raises(LowcorefError, match="no such file"):
        lowcoref.read(tmp_path / "absent")
    (tmp_path / "notes.md").write_text("Some prose.")
    with pytest.raises(LowcorefError, match="no format that we recognise"):
        lowcoref.read(tmp_path / "notes.md")


@pytest.mark.parametrize("content", [b'{"sentences": [["It", "rains"]]}', b"It rains"])
def test_standard_input(monkeypatch, content):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(content)))
    assert lowcoref.read("-")[0].words == ("It", "rains")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_read_once(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    text = '{"doc_key": "piped", "sentences": []}'
    threading.Thread(target=(tmp_path / "pipe").write_text, args=[text], daemon=True).start()
    assert names(tmp_path / "pipe") == ["piped"]


def test_a_link_that_leads_nowhere_can_be_skipped(tmp_path):
    save(tmp_path / "a.conll", "a")
    (tmp_path / "b.conll").symlink_to(tmp_path / "gone")
    with pytest.warns(LowcorefWarning, match="skipped .* cannot be read"):
        assert names(tmp_path, skip_invalid=True) == ["a"]
