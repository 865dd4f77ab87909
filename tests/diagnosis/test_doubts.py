import csv
from pathlib import Path

import pytest

import lowcoref
from lowcoref import Document, Mention
from lowcoref.diagnosis.doubted_spans import Twins

STORIES = Path(__file__).parents[2] / "corpora/esperanto_sample/train"


def repeated_name(document):
    """A chain, and its last mention, whose word stands earlier in the chain too."""
    for chain in document.chains:
        text = document.text_of(chain[-1])
        if " " not in text and len(text) > 3 and text in map(document.text_of, chain[:-1]):
            return chain, chain[-1]
    return None


def test_a_moved_and_a_detached_mention_are_the_strongest_doubts(cli, tmp_path):
    corpus = list(lowcoref.read(STORIES))
    planted = set()
    suitable = [n for n, document in enumerate(corpus) if repeated_name(document)]
    for n, kind in zip(suitable, ("wrong link", "missed link"), strict=False):
        chain, name = repeated_name(corpus[n])
        others = [other for other in corpus[n].chains if other != chain]
        host = others.pop(0) if kind == "wrong link" else ()
        corpus[n] = corpus[n].with_chains([chain[:-1], (*host, name), *others])
        planted.add((kind, corpus[n].name, name.start))
    top = lowcoref.doubts(corpus, folds=2).head(2)
    assert set(zip(top["doubt"], top["document"], top["start"], strict=True)) == planted
    assert all(f"[{row.text}]" in row.context for row in top.itertuples())

    lowcoref.write(corpus, tmp_path / "corpus.jsonl")
    table = tmp_path / "doubts.csv"
    outcome = cli("doubts", tmp_path / "corpus.jsonl", "--folds", 2, "--top", 1, "--output", table)
    assert top["context"][0] in outcome.out and top["context"][1] not in outcome.out
    with table.open(encoding="utf-8-sig") as stream:
        assert next(csv.DictReader(stream))["text"] == top["text"][0]


@pytest.mark.parametrize(
    ("odd", "expected"),
    [
        ([(1, 2)], []),
        ([(2, 2)], [("span", Mention(2, 2), Mention(1, 2))]),
        ([(1, 3)], [("span", Mention(1, 3), Mention(1, 2))]),
        ([], [("missed mention", Mention(1, 2), Mention(6, 7))]),
    ],
)
def test_a_span_is_set_against_its_twins(odd, expected):
    sentence = ["Then", "the", "mayor", "spoke", "."]
    document = Document.from_sentences([sentence] * 4, [[*odd, (6, 7), (11, 12), (16, 17)]])
    found = Twins([document]).doubts(document)
    assert [(doubt.kind, doubt.mention, doubt.other) for doubt in found] == expected


@pytest.mark.parametrize("size", [0, 1, 2])
def test_too_little_annotation_is_refused(size):
    with pytest.raises(lowcoref.LowcorefError, match="annotate more"):
        lowcoref.doubts(lowcoref.read(STORIES)[:size])
