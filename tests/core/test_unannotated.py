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


@pytest.mark.parametrize("method", ["pairs", "score", "confusion_matrix"])
def test_nor_any_pair_or_score(tmp_path, sample, method):
    (tmp_path / "raw.txt").write_text(" ".join(sample[0].words), "utf-8")
    measure = getattr(lowcoref.Resolver("prs", "c45").fit(sample[:4], gold_mentions=True), method)
    with pytest.warns(LowcorefWarning, match="left out 1 document"):
        mixed = measure([*lowcoref.read(tmp_path), *sample[:2]])
    assert str(mixed) == str(measure(sample[:2]))


def test_plain_text_in_a_key_is_named(tmp_path, sample):
    (tmp_path / "raw.txt").write_text("Ali sat.")
    key = [*sample, *lowcoref.read(tmp_path)]
    with pytest.warns(LowcorefWarning, match="1 plain text.*'raw'"):
        lowcoref.score(key, key)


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
