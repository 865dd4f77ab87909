import pytest

import lowcoref
from lowcoref import LowcorefError, LowcorefWarning

POINTERS = """\
# global.columns = ID FORM XPOS UPOS DEPREL HEAD COREFHEAD COREFTYPE
# sent_id = 1
1|Sara|[/N]|PROPN|SUBJ|2|_|_
2|left|[/V]|VERB|ROOT|0||
4|town|[/N]|NOUN|OBJ|2|_|_

# sent_id = 2
1|She|[/N]|PRON|SUBJ|???|1:1|prs
3|liked|[/V]|VERB|ROOT|0|_|_
4|its|[/N]|PRON|POSS|5|1:4|prs
5|park|[/N]|NOUN|OBJ|3|1:4|holo
""".replace("|", "\t")


def read(folder, text, **options):
    (folder / "d.conllup").write_text(text, "utf-8")
    return lowcoref.read(folder / "d.conllup", **options)


def chains(document):
    return [[document.text_of(mention) for mention in chain] for chain in document.chains]


@pytest.mark.filterwarnings("error")
def test_pointers_and_heads_follow_the_ids_as_written(tmp_path):
    corpus = read(tmp_path, POINTERS)
    assert chains(corpus[0]) == [["Sara", "She"], ["town", "its"]]
    assert corpus[0].layers.heads == (1, -1, 1, -1, -1, 6, 4)
    assert corpus[0].layers.tags[:2] == ("PROPN", "VERB")
    lowcoref.write(corpus, tmp_path / "out.conllu")
    again = lowcoref.read(tmp_path / "out.conllu")[0]
    assert (again.sentences, again.chains) == (corpus[0].sentences, corpus[0].chains)
    assert again.layers.heads == (1, -1, 1, 4, -1, 6, 4)  # UD allows one root.
    assert "3\ttown\t_\tNOUN\t[/N]\t_\t2\tOBJ" in (tmp_path / "out.conllu").read_text("utf-8")


def test_sentences_are_counted_within_each_document(tmp_path):
    header, _, body = POINTERS.partition("\n")
    corpus = read(tmp_path, f"{header}\n# newdoc id = a\n{body}\n# newdoc id = b\n{body}")
    assert [document.name for document in corpus] == ["a", "b"]
    assert corpus[0].chains == corpus[1].chains != ()


@pytest.mark.parametrize("pointer", ["???", "9:1", "2:1"])
def test_a_pointer_to_no_other_word_is_told(tmp_path, pointer):
    with pytest.warns(LowcorefWarning, match="line 8: 1 link"):
        assert chains(read(tmp_path, POINTERS.replace("1:1", pointer))[0]) == [["town", "its"]]


@pytest.mark.parametrize(
    ("columns", "cells", "options"),
    [
        ("ID FORM COREF", ["1 Sara (1", "2 Noor 1)", "3 she (1)"], {}),
        ("FORM X:ENT", ["Sara (1", "Noor 1)", "she (1)"], {"chain_attribute": "X:ENT"}),
        ("ID MISC FORM", ["1 Entity=(e1 Sara", "2 Entity=e1) Noor", "3 Entity=(e1) she"], {}),
    ],
)
def test_brackets_in_a_column_or_in_misc(tmp_path, columns, cells, options):
    corpus = read(tmp_path, "\n".join([f"# global.columns = {columns}", *cells]), **options)
    assert chains(corpus[0]) == [["Sara Noor", "she"]]


def test_a_row_that_lacks_a_cell_is_named(tmp_path):
    with pytest.raises(LowcorefError, match=r"line 5: has 7 column.*names 8"):
        read(tmp_path, POINTERS.replace("town\t[/N]", "town"))


@pytest.mark.parametrize("cells", [("(1)", "(1)"), ("_", "1:1")])
def test_a_column_of_links_under_another_name_is_pointed_out(tmp_path, cells):
    text = "# global.columns = ID FORM NE ENTITY\n1 Sara (PER) {}\n2 she _ {}\n".format(*cells)
    with pytest.warns(LowcorefWarning, match="passed over ENTITY.*--chain-attribute") as told:
        read(tmp_path, text)
    assert len(told) == 1
    assert chains(read(tmp_path, text, chain_attribute="ENTITY")[0]) == [["Sara", "she"]]


@pytest.mark.parametrize("row", ["1.1 _ (1)", "1.1 _ 1:1", "2-3 del (1)"])
def test_a_mark_that_is_not_on_a_word_is_told(tmp_path, row):
    with pytest.warns(LowcorefWarning, match="line 3: 1 mark.* under COREF"):
        read(tmp_path, f"# global.columns = ID FORM COREF\n1 Sara _\n{row}\n2 de _\n3 el _\n")
