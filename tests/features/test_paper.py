"""The paper's Table 1 as printed, its printed rule, and its Table 3."""

import pytest

import lowcoref
from lowcoref.features.registry import expand, lookup
from tests.marked import feature_value, marked

PRINTED_RULE = "Rule :\nDIST = 0\nIPRO = 0\nDEM = 1\nSEMCL = 1\nAPP = 1\n->class 1 [95.7%]\n"


@pytest.mark.parametrize(
    ("name", "true", "false"),
    [
        ("is_pronoun", "[او] با [احمد] آمد", "[احمد] با [او] آمد"),
        ("string_match", "[شهر کابل] و [شهر كابل]", "[شهر کابل] و [کابل]"),
        ("demonstrative_np", "[این مرد] و [آن زن]", "[احمد] و [این مرد]"),
        ("demonstrative_np", "[اینها] و [آنان]", "[او] و [آنان]"),
        ("number_agreement", "[مردان] و [آنها]", "[مردان] و [او]"),
        ("number_agreement", "[احمد] و [او]", "[احمد] و [خود]"),
        ("semantic_compatibility", "[کابل] و [این شهر]", "[کابل] و [این مرد]"),
        ("gender_agreement", "[مریم] و [این زن]", "[مریم] و [او]"),
        ("is_proper_noun", "[احمد] در [کابل]", "[احمد] در [مکتب]"),
        ("appositive", "[احمد] ، [معلم مکتب]", "[احمد] و [معلم مکتب]"),
        ("alias", "[احمد کریمی] آمد . [آقای کریمی] رفت", "[احمد کریمی] آمد . [مریم] رفت"),
    ],
)
def test_a_feature_is_true_or_false(name, true, false):
    values = [feature_value(f"paper_{name}", marked(text).table, 0, -1) for text in (true, false)]
    assert values == ["yes", "no"]


def test_the_set_has_the_papers_names_and_leaves_the_ten_theirs():
    paper, ten = lookup(expand("paper")), lookup(expand("ten"))
    assert [f.short for f in paper] == [f.short for f in ten]
    assert expand("IPRO+semantic") == ("is_pronoun", "semantic_compatibility", "alias")
    with pytest.raises(lowcoref.LowcorefError, match="both DIST in rules"):
        expand("ten+paper")


def test_the_printed_rule_loads_and_fires_and_is_counted(sample, cli, tmp_path):
    resolver = lowcoref.Resolver("prs", "c45", "paper", threshold=0.5, decoder="best-first")
    edited = resolver.fit(sample[:3], gold_mentions=True).with_rules(PRINTED_RULE)
    rule = "DIST = 0, IPRO = 0, DEM = 1, SEMCL = 1, APP = 1 -> class 1 [95.7%]"
    assert list(edited.rules()["rule"]) == [rule]
    words = ["این", "مرد", "،", "آن", "معلم", "،", "گفت", "که", "او", "در", "کابل", "است"]
    key = lowcoref.Document.from_sentences([words], [[(0, 1), (3, 4), (8, 8)], [(10, 10)]])
    # Of six pairs, three corefer, and the rule finds the first.
    assert edited.confusion_matrix(key).to_numpy().tolist() == [[1, 2], [0, 3]]
    assert edited.confusion_matrix(key, threshold=0).to_numpy().tolist() == [[3, 0], [3, 0]]

    edited.save(tmp_path / "m.lcm")
    lowcoref.write(key, tmp_path / "key.jsonl")
    printed = cli("rules", tmp_path / "m.lcm", "--corpus", tmp_path / "key.jsonl", "--confusion")
    assert printed.out.split()[-7:] == ["coreferent", "1", "2", "not", "coreferent", "0", "3"]
