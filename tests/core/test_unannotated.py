from dataclasses import replace

import pytest

import lowcoref
from lowcoref import LowcorefWarning
from lowcoref.core.unannotated import warn_of_unmarked


def test_plain_text_beside_annotated_documents_changes_no_model(tmp_path):
    (tmp_path / "raw.txt").write_text("Ali sat. He rose.")
    gold = [lowcoref.Document.from_sentences([["Ali", "ran"], ["He"]], [[(0, 0), (2, 2)]])] * 20
    mixed = [*gold, *lowcoref.read(tmp_path / "raw.txt")]
    resolver = lowcoref.Resolver("en", "string-match")
    resolver.fit(gold, gold_mentions=True).save(tmp_path / "alone")
    with pytest.warns(LowcorefWarning, match=r"left out 1 document.* plain text.*raw\.txt"):
        resolver.fit(mixed, gold_mentions=True).save(tmp_path / "mixed")
    assert (tmp_path / "mixed").read_bytes() == (tmp_path / "alone").read_bytes()


def test_only_long_documents_without_mentions_are_named(sample):
    short = lowcoref.Document.from_sentences([["a", "b"]], name="short")
    long = replace(short, name="long", words=("a",) * 1000)
    with pytest.warns(LowcorefWarning, match=r"1 document.*'long'"):
        warn_of_unmarked(lowcoref.Corpus([*sample, short, long]))


def test_many_short_documents_without_mentions_are_named():
    words = [["Ali", "met", "Sara", "and", "he", "thanked", "her"]]
    marked = lowcoref.Document.from_sentences(words, [[(0, 0), (4, 4)], [(2, 2), (6, 6)], [(1, 1)]])
    with pytest.warns(LowcorefWarning, match="10 document"):
        warn_of_unmarked(lowcoref.Corpus([marked, marked.with_chains([])] * 10))
