import pytest

import lowcoref
from lowcoref.core.exceptions import LowcorefError
from lowcoref.language.view import make_view

NEWS = "والی هرات آمد.\r\nاو سخن گفت.\r\n"


def test_a_file_is_a_document_with_its_text_unchanged(tmp_path):
    (tmp_path / "news.txt").write_bytes(NEWS.encode())
    [document] = lowcoref.read(tmp_path / "news.txt")
    assert (document.name, document.text) == ("news", NEWS)
    assert document.sentences == (("والی", "هرات", "آمد", "."), ("او", "سخن", "گفت", "."))


@pytest.mark.parametrize("content", ["", " \n\n"])
def test_an_empty_file_is_an_empty_document(tmp_path, content):
    (tmp_path / "empty.txt").write_text(content)
    [document] = lowcoref.read(tmp_path / "empty.txt")
    assert (document.words, document.sentences) == ((), ())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_is_not_text(tmp_path, encoding):
    (tmp_path / "news.txt").write_bytes(NEWS.encode(encoding))
    assert lowcoref.read(tmp_path / "news.txt")[0].text == NEWS


def test_windows_1256_needs_its_name_and_then_gives_the_same_keys(tmp_path):
    (tmp_path / "new.txt").write_bytes(NEWS.encode())
    (tmp_path / "old.txt").write_bytes(NEWS.replace("ی", "ي").encode("cp1256"))
    with pytest.raises(LowcorefError, match="--encoding"):
        lowcoref.read(tmp_path / "old.txt")
    [old] = lowcoref.read(tmp_path / "old.txt", encoding="windows-1256")
    [new] = lowcoref.read(tmp_path / "new.txt")
    assert make_view(old, True).keys == make_view(new, True).keys


def test_hazms_tokens_are_there_for_the_asking(tmp_path):
    pytest.importorskip("hazm", reason="hazm has no release for this Python")
    (tmp_path / "a.txt").write_text("نشست G20 تمام شد. او 'آمد'", encoding="utf-8")
    (document,) = lowcoref.read(tmp_path / "a.txt", tokeniser="hazm")
    assert document.sentences == (("نشست", "G", "20", "تمام", "شد", "."), ("او", "'آمد'"))
    assert not document.cut_from_text
