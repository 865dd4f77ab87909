import csv
import json
import zipfile
from dataclasses import replace

import pytest

import lowcoref
from lowcoref import Document, LowcorefError, LowcorefWarning
from tests.raw import SUFFIX_AND_ZERO, cut

TEXT = ["Then Mary met the old baker .", "She paid him .", "It rained , and he thanked her ."]
MARY, BAKER, SHE, HIM, IT, HE, HER = (1, 1), (3, 5), (7, 7), (9, 9), (11, 11), (15, 15), (17, 17)


def document(*chains, name="d"):
    return Document.from_sentences([line.split() for line in TEXT], chains, name)


ALI = document([MARY, SHE, HER], [BAKER, HIM, HE])
BO = document([MARY, SHE], [(4, 5), HIM, IT], [HE, HER])


def table(frame, *columns):
    return frame[list(columns)].fillna("").to_numpy().tolist()


def test_every_disagreement_says_who_made_it_and_shows_its_context():
    found = lowcoref.agree({"Ali": ALI, "Bo": BO}).disagreements
    assert table(found, "kind", "by", "against", "text", "other_text") == [
        ["boundary", "Ali", "Bo", "the old baker", "old baker"],
        ["mention", "Bo", "Ali", "It", ""],
        ["link", "Ali", "Bo", "he", "him"],
        ["link", "Ali", "Bo", "her", "She"],
        ["link", "Bo", "Ali", "her", "he"],
    ]
    assert found.context[1] == "baker . She paid him . [It] rained , and he thanked her"


def test_f1_is_the_scorers_and_no_figure_depends_on_who_comes_first():
    one, other = (lowcoref.agree(*pair).summary.iloc[0] for pair in ((ALI, BO), (BO, ALI)))
    scores = lowcoref.score(ALI, BO)
    assert (one.conll, one.mention_f1) == pytest.approx((scores.conll, scores.mentions.f1))
    assert (one.mentions, one.common) == (8, 5) and one.alpha < one.alpha_common < 1
    assert list(one[2:]) == pytest.approx(list(other[2:]))


def test_a_mention_that_one_lacks_lowers_alpha_but_not_alpha_on_common_mentions():
    row = lowcoref.agree(ALI, document([MARY, SHE], [BAKER, HIM, HE])).summary.iloc[0]
    assert row.alpha < 0.8 and row.alpha_common == 1


def test_annotators_may_have_partly_different_documents():
    ali = [replace(ALI, name=name) for name in "xyz"]
    with pytest.warns(LowcorefWarning, match="1 document.* left out, such as 'z' of Ali"):
        found = lowcoref.agree({"Ali": ali, "Bo": ali[1::-1], "Cy": [replace(BO, name="y")]})
    assert table(found.summary, "annotator", "other", "documents", "disagreements") == [
        ["Ali", "Bo", 2, 0],
        ["Ali", "Cy", 1, 5],
        ["Bo", "Cy", 1, 5],
        ["all", "", 2, 10],
    ]
    assert found.summary.conll[3] == pytest.approx(found.summary.conll[:3].mean())
    assert list(found.documents.document) == ["x", "y", "y", "y", "y"]


def test_documents_of_one_name_are_paired_by_their_text():
    other = Document.from_sentences([["Bo", "saw", "himself"]], [[(0, 0), (2, 2)]], "d")
    with pytest.warns(LowcorefWarning, match="one annotator"):
        assert lowcoref.agree([ALI, other], [other]).summary.conll[0] == 100


def test_tokenisations_are_matched_by_characters():
    whole = cut("Ani lost bukunya , her book", [(0, 0), (4, 4)], [(2, 2), (4, 5)])
    parted = cut("Ani lost buku+nya , her book", [(0, 0), (3, 3), (5, 5)], [(2, 3), (5, 6)])
    found = lowcoref.agree({"a": whole, "b": parted, "c": whole}).disagreements
    context = "Ani lost buku[nya] , her book"
    assert table(found, "by", "text", "context") == [["b", "nya (bukunya)", context]] * 2


def test_a_zero_is_a_mention_like_any_other():
    without = SUFFIX_AND_ZERO.with_chains([SUFFIX_AND_ZERO.mentions[:2]])
    found = lowcoref.agree(SUFFIX_AND_ZERO, without).disagreements
    assert table(found, "text", "context") == [["∅ (رفت)", "احمد کتابش را دید و [∅] رفت."]]


def test_singletons_on_one_side_are_pointed_out_and_can_be_dropped():
    more = document([MARY, SHE, HER], [BAKER, HIM, HE], [IT])
    with pytest.warns(LowcorefWarning, match="singletons in b and none in a"):
        assert lowcoref.agree({"a": ALI, "b": more}).summary.alpha[0] < 1
    assert lowcoref.agree(ALI, more, singletons=False).summary.alpha[0] == 1


@pytest.mark.filterwarnings("ignore::lowcoref.LowcorefWarning")
@pytest.mark.parametrize(
    ("given", "message"),
    [
        ([ALI], "two annotators or more, not 1"),
        ([ALI, document()], "two annotators or more, not 1"),
        ([[ALI, ALI], [document([MARY], name="e")]], "paired by name"),
        ([ALI, replace(cut("Other text", [(0, 0)]), name="d")], "in the annotation of annotator 2"),
    ],
)
def test_what_cannot_be_compared_is_refused(given, message):
    with pytest.raises(LowcorefError, match=message):
        lowcoref.agree(*given)


def test_the_command_prints_writes_and_never_overwrites(cli, tmp_path):
    paths = tmp_path / "ali.conll", tmp_path / "bo.jsonl"
    for annotation, path in zip((ALI, BO), paths, strict=True):
        lowcoref.write(replace(annotation, name=path.stem), path)
    expected = lowcoref.agree(*paths)
    printed = cli("agree", *paths).out
    assert f"{expected.summary.alpha[0]:.3f}" in printed
    assert all(context in printed for context in expected.disagreements.context)
    record = json.loads(cli("agree", *paths, "--json", "--output", tmp_path / "out.csv").out)
    assert record["summary"] == expected.summary.to_dict("records")
    assert record["documents"] == expected.documents.to_dict("records")
    rows = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert [row["by"] for row in rows] == list(expected.disagreements.by)
    assert cli("agree", *paths, "--output", tmp_path / "out.html").status == 0
    assert "Agreement: ali.conll, bo.jsonl" in (tmp_path / "out.html").read_text("utf-8")
    assert "is an input" in cli("agree", *paths, "--output", paths[1]).err


def test_an_exported_project_gives_its_annotators_and_not_its_curation(cli, tmp_path):
    versions = {
        "annotation/d.txt/ali": ALI,
        "annotation/d.txt/bo": BO,
        "curation/d.txt/CURATION_USER": BO,
    }
    with zipfile.ZipFile(tmp_path / "project.zip", "w") as archive:
        for number, (name, version) in enumerate(versions.items()):
            lowcoref.write(version, tmp_path / str(number), "webanno")
            archive.write(tmp_path / str(number) / "d.tsv", f"{name}.tsv")
    expected = lowcoref.agree({"ali": ALI, "bo": BO}).summary
    assert lowcoref.agree(tmp_path / "project.zip").summary.equals(expected)
    printed = json.loads(cli("agree", tmp_path / "project.zip", "--json").out)
    assert printed["summary"] == expected.to_dict("records")
