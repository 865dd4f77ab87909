"""What we write as CorefUD passes Universal Dependencies' own validator."""

from dataclasses import replace

import pytest
from udtools import Validator

import lowcoref
from lowcoref import Document
from lowcoref.core.document import Layers
from tests.raw import SUFFIX_AND_ZERO

PLAIN = Document.from_sentences([["Ali", "ran", "off"], ["He"]], [[(0, 0), (3, 3)]], "plain")
LAYERS = [
    Layers(),
    Layers(tags=("NNP", "VBD", "SYM", "PRP")),
    Layers(heads=(1, -1, 1, -1)),
    Layers(
        tags=("PROPN", "VERB", "X", "PRON"),
        heads=(1, -1, 1, -1),
        relations=("nsubj", "root", "dep", "root"),
    ),
]


def complaints(path, capsys):
    validator = Validator(lang="ud", level=2, check_coref=True)
    return "" if validator.validate_files([str(path)]).passed() else capsys.readouterr().err or "?"


@pytest.mark.parametrize("layers", LAYERS)
def test_missing_layers_are_filled_in_and_read_back_as_missing(tmp_path, capsys, layers):
    lowcoref.write(replace(PLAIN, layers=layers), tmp_path / "out.conllu")
    assert not complaints(tmp_path / "out.conllu", capsys)
    assert lowcoref.read(tmp_path / "out.conllu")[0].layers == layers


def test_raw_text_zeros_and_joined_sentences_in_one_file(tmp_path, capsys):
    (tmp_path / "raw.txt").write_text("احمد (وزیر) به کابل رفت. او آمد.\n", "utf-8")
    crossing = Document.from_sentences(PLAIN.sentences, [[(0, 0), (2, 3)]], "crossing")
    documents = [
        *lowcoref.read(tmp_path / "raw.txt"),
        SUFFIX_AND_ZERO,
        replace(crossing, layers=LAYERS[3]),
    ]
    with pytest.warns(lowcoref.LowcorefWarning, match="joined"):
        lowcoref.write(documents, tmp_path / "out.conllu")
    assert not complaints(tmp_path / "out.conllu", capsys)


@pytest.mark.parametrize(
    ("columns", "rows"),
    [
        ("FORM COREF", ["Ali (1)", "ran _", "", "He (1)"]),
        ("ID FORM MISC", ["1-2 del _", "1 de _", "2 el Entity=(e1--1)", "3 it Entity=(e1--1)"]),
        ("ID FORM HEAD DEPREL COREF", ["1 Ali ? nsubj _", "2 ran 0 root _", "4 he 0 dep 1:1"]),
    ],
)
def test_what_conllu_plus_may_leave_out_is_filled_in(tmp_path, capsys, columns, rows):
    (tmp_path / "in.conllup").write_text("\n".join([f"# global.columns = {columns}", *rows]))
    (document,) = lowcoref.read(tmp_path / "in.conllup")
    lowcoref.write(document, tmp_path / "out.conllu")
    assert not complaints(tmp_path / "out.conllu", capsys)
    (again,) = lowcoref.read(tmp_path / "out.conllu")
    assert (again.sentences, again.chains) == (document.sentences, document.chains)
    assert again.layers == document.layers or again.layers.heads == (1, -1, 1)


def test_sentence_ids_that_two_files_of_conllu_plus_share_become_unique(tmp_path, capsys):
    for name in ("a.conllup", "b.conllup"):
        (tmp_path / name).write_text("# global.columns = FORM COREF\n# sent_id = 1\nAli (1)\n")
    lowcoref.write(lowcoref.read(tmp_path), tmp_path / "out.conllu")
    assert not complaints(tmp_path / "out.conllu", capsys)


@pytest.mark.parametrize(
    ("heads", "written"), [((0, -1, 1, 3), (1, -1, 1, -1)), ((1, 2, 1, -1), (1, -1, 1, -1))]
)
def test_a_cycle_of_heads_is_broken(tmp_path, capsys, heads, written):
    layers = replace(LAYERS[3], heads=heads)
    lowcoref.write(replace(PLAIN, layers=layers), tmp_path / "out.conllu")
    assert not complaints(tmp_path / "out.conllu", capsys)
    assert lowcoref.read(tmp_path / "out.conllu")[0].layers.heads == written


def test_the_validator_refuses_two_roots(tmp_path, capsys):
    lowcoref.write(PLAIN, tmp_path / "out.conllu")
    text = (tmp_path / "out.conllu").read_text().replace("1\tdep", "0\troot")
    (tmp_path / "out.conllu").write_text(text)
    assert complaints(tmp_path / "out.conllu", capsys)


def test_sentence_ids_pass_through_json_lines_and_stay_unique(tmp_path, capsys):
    lowcoref.write(PLAIN, tmp_path / "a.conllu")
    (tmp_path / "b.conllu").write_text((tmp_path / "a.conllu").read_text().replace("d1-s", "mine"))
    lowcoref.write(lowcoref.read(tmp_path / "b.conllu"), tmp_path / "b.jsonl")
    twice = lowcoref.read([tmp_path / "b.jsonl"] * 2)
    lowcoref.write(twice, tmp_path / "c.conllu", unique_names=True)
    lines = (tmp_path / "c.conllu").read_text().splitlines()
    ids = [line.split()[-1] for line in lines if line.startswith("# sent_id")]
    assert ids == ["mine1", "mine2", "d2-s1", "d2-s2"]
    assert not complaints(tmp_path / "c.conllu", capsys)
