import pytest

import lowcoref
from lowcoref.storage import files

TEXT = "احمد به کابل رفت.\n"


@pytest.mark.parametrize("encoding", ["cp1256", "utf-16le"])
def test_a_named_encoding_applies_only_to_the_files_that_are_not_utf8(tmp_path, cli, encoding):
    for name, each in {"a": "utf-8", "b": encoding, "c": "utf-16", "d": encoding}.items():
        (tmp_path / f"{name}.txt").write_text(TEXT, each)
    (tmp_path / "e.txt").write_text("Plain.\n")
    refused = cli("stats", tmp_path)
    listed = f"2 of 5 files not in UTF-8: {tmp_path / 'b.txt'}, {tmp_path / 'd.txt'}"
    assert refused.status == 1 and listed in refused.err
    texts = [document.text for document in lowcoref.read(tmp_path, encoding=encoding)]
    assert texts == [TEXT] * 4 + ["Plain.\n"]


def test_a_lone_last_letter_is_not_taken_for_cut_utf8(tmp_path):
    (tmp_path / "a").write_text("café", "cp1252")
    assert files.read_text(tmp_path / "a", "cp1252") == "café"


def test_an_error_in_a_later_block_names_its_line(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "BLOCK_BYTES", 7)
    (tmp_path / "a").write_bytes(TEXT.encode() * 5 + b"\xff\n")
    with pytest.raises(lowcoref.LowcorefError, match="line 6: is not valid utf-8"):
        files.read_text(tmp_path / "a")
