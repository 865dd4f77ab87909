import csv

import pytest

import lowcoref
from lowcoref import Document, LowcorefError, Mention

NAME = Mention(0, 1, attributes={"mentiontype": "NE"})
DOCUMENT = Document.from_sentences([["احمد", "نوری", "او", "=1+1"]], name="@d").with_chains(
    [[NAME, Mention(2, 2)], [Mention(3, 3)]]
)


def test_a_row_for_each_mention_with_no_formula_in_it(tmp_path):
    lowcoref.write(DOCUMENT, tmp_path / "t.csv")
    with (tmp_path / "t.csv").open(encoding="utf-8-sig", newline="") as stream:
        assert list(csv.reader(stream)) == [
            ["Anaphor & Antecedent", "NE", "Coreference", "Sets#", "Document"],
            ["احمد نوری", "ne", "Coref", "Set_0", "'@d"],
            ["او", "", "Coref", "Set_0", "'@d"],
            ["'=1+1", "", "Singleton", "Set_1", "'@d"],
        ]


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text,
        lambda text: f"```csv\n{text}```\n",
        lambda text: text.replace(",", ";"),
        lambda text: "My table,,,,\n,,,,\n" + text.replace("\n", "\n,,,,\n"),
        lambda text: text.replace("Anaphor & Antecedent,NE", '"ANAPHOR & ANTECEDENT",ne'),
    ],
)
def test_a_table_reads_back_as_a_spreadsheet_saves_it(tmp_path, resave):
    lowcoref.write(DOCUMENT, tmp_path / "t.csv")
    text = (tmp_path / "t.csv").read_text(encoding="utf-8-sig")
    (tmp_path / "t.csv").write_text(resave(text), encoding="utf-8")
    [back] = lowcoref.read(tmp_path / "t.csv")
    assert (back.name, back.words, back.chains) == ("@d", DOCUMENT.words, DOCUMENT.chains)


@pytest.mark.parametrize("header", ["NE,Coreference,Sets#", "Anaphor & Antecedent,NE,Coreference"])
def test_a_table_that_lacks_a_column_is_told_the_header(tmp_path, header):
    (tmp_path / "t.csv").write_text(f"{header}\na,b,c\n")
    with pytest.raises(LowcorefError, match="line 1: lacks the header Anaphor & Antecedent,NE,"):
        lowcoref.read(tmp_path / "t.csv")
