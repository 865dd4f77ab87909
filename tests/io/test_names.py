import re

import pytest

import lowcoref
from lowcoref import Document, LowcorefWarning

TWINS = [Document.from_sentences([[w, "it"]], [[(0, 0), (1, 1)]], "admin") for w in "abc"]


@pytest.mark.parametrize("format", ["conll", "corefud", "tbf"])
def test_names_that_other_tools_would_confuse_are_warned_of(tmp_path, format):
    with pytest.warns(LowcorefWarning) as caught:
        lowcoref.write(TWINS, tmp_path / "out", format)
    assert re.search("3 are named 'admin'.*--unique-names", str([str(w.message) for w in caught]))


def test_unique_names_keep_a_conll_files_other_columns(tmp_path, cli):
    rows = "admin\t0\t0\tAli\tN\tmine\t(1)\nadmin\t0\t1\the\tP\tmine\t(1)\n\n"
    (tmp_path / "in.conll").write_text(f"#begin document (admin);\n{rows}#end document\n" * 2)
    outcome = cli("convert", tmp_path / "in.conll", "--unique-names", "--output", "-")
    assert "(admin-2); part 000\nadmin-2\t0\t0\tAli\tN\tmine\t(0)\n" in outcome.out
    assert not outcome.err


def test_a_table_keeps_documents_of_one_name_apart(tmp_path):
    lowcoref.write(TWINS, tmp_path / "t.csv")
    read = [(document.name, document.words) for document in lowcoref.read(tmp_path / "t.csv")]
    assert read == [(document.name, document.words) for document in TWINS]
