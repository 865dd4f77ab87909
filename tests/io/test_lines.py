import io
import sys

import pytest

import lowcoref
from lowcoref import Document, LowcorefError
from lowcoref.io import iter_documents, limits
from lowcoref.storage import files

CORPUS = [
    Document.from_sentences([["علی", f"w{n}"], ["او"]], [[(0, 0), (2, 2)]], f"d{n}")
    for n in range(30)
]


@pytest.mark.parametrize("format", ["jsonl", "conll", "corefud"])
@pytest.mark.parametrize("end", [b"\n", b"\r\n", b"\r", b"\r\r\n"])
@pytest.mark.parametrize("block", [7, 64, 1000])
def test_a_file_read_in_parts_gives_the_same_documents_and_lines(
    tmp_path, monkeypatch, format, end, block
):
    path = tmp_path / "in"
    lowcoref.write(CORPUS, path, format)
    content = path.read_bytes()
    monkeypatch.setattr(files, "BLOCK_BYTES", block)
    path.write_bytes(content.replace(b"\n", end))
    assert list(lowcoref.read(path, format=format)) == CORPUS
    at = content.rindex(b"w25")
    path.write_bytes((content[:at] + b'a"\tb' + content[at:]).replace(b"\n", end))
    line = content.count(b"\n", 0, at) + 1
    with pytest.raises(LowcorefError, match=f"line {line}:"):
        lowcoref.read(path, format=format)


@pytest.mark.parametrize("format", ["jsonl", "conll", "corefud"])
@pytest.mark.parametrize("piped", [False, True])
def test_documents_come_before_the_end_of_the_file_is_decoded(tmp_path, monkeypatch, format, piped):
    path = tmp_path / "in"
    lowcoref.write(CORPUS * 10, path, format, unique_names=True)
    path.write_bytes(path.read_bytes() + b"\xff\n")
    monkeypatch.setattr(files, "BLOCK_BYTES", 1000)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(path.read_bytes())))
    documents = iter_documents("-" if piped else path, format=format)
    assert next(documents) == CORPUS[0]
    with pytest.raises(LowcorefError, match="not valid utf-8"):
        list(documents)


def test_oversized_text_is_refused_from_a_sample(tmp_path, monkeypatch):
    from lowcoref.language.tokeniser import tokenise as module

    seen, tokenise = [], module.tokenise
    monkeypatch.setattr(module, "tokenise", lambda t, *a: seen.append(len(t)) or tokenise(t, *a))
    monkeypatch.setattr(limits, "_SLICES", 20)
    (tmp_path / "a.txt").write_text("We ran, and fell.\n" * 380_000)
    with pytest.raises(LowcorefError, match="over the limit of 2,000,000 tokens"):
        lowcoref.read(tmp_path / "a.txt")
    assert sum(seen) < 20_000
