import json

import pytest

import lowcoref
from lowcoref import Document


def test_the_least_certain_documents_that_fit_come_first(sample):
    resolver = lowcoref.load()
    plain = Document.from_sentences([["باران", "بارید", "."]], name="plain")
    corpus = [plain, Document.from_sentences([]), *sample[:3]]
    ranked = lowcoref.pick(corpus, resolver)
    assert ranked["uncertainty"].is_monotonic_decreasing
    assert list(ranked["document"]) == [corpus[place].name for place in ranked.index]
    assert (len(ranked), ranked.index[-1]) == (4, 0)
    within = lowcoref.pick(corpus, resolver, words=ranked["tokens"].iloc[0] + 3)
    assert list(within.index) == [ranked.index[0], 0]


def test_a_learner_without_probabilities_is_refused(sample):
    resolver = lowcoref.Resolver("prs", "head-match").fit(sample[:3], gold_mentions=True)
    with pytest.raises(lowcoref.LowcorefError, match="boosted"):
        lowcoref.pick(sample, resolver)


def test_the_command_names_the_files(cli, tmp_path):
    (tmp_path / "a.txt").write_text("احمد به کابل رفت. او در کابل کار می‌کند.", "utf-8")
    assert json.loads(cli("pick", tmp_path, "--json").out)[0]["file"] == str(tmp_path / "a.txt")
    assert "raise --words" in cli("pick", tmp_path, "--words", 2).err
