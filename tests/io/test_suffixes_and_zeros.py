import warnings

import pytest

from lowcoref import Document, Mention, read, write
from lowcoref.core.document import EmptyNode
from lowcoref.io.registry import formats
from tests.raw import SUFFIX_AND_ZERO, zero

CONLLU = """\
# text = Dámelo ya
1-3	Dámelo	_	_	_	_	_	_	_	_
1	Da	_	_	_	_	0	root	_	_
2	me	_	_	_	_	1	iobj	_	_
3	lo	_	_	_	_	1	obj	_	_
3.2	_	_	_	_	_	_	_	1:obl	_
4	ya	_	_	_	_	1	advmod	_	_
"""


@pytest.mark.parametrize(
    "name", [n for n, f in formats().items() if f.write and f.read and n != "text"]
)
def test_a_format_holds_a_suffix_and_a_zero_or_says_that_it_does_not(name, tmp_path):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        write(SUFFIX_AND_ZERO, tmp_path / "out", name)
        said = " ".join(str(warning.message) for warning in caught)
        (back,) = read(tmp_path / "out", format=name)
    if "entity chains" in said:
        assert not back.chains
        return
    assert any(mention.is_zero for mention in back.mentions) != ("1 zero mention" in said)
    assert "ش" in map(back.text_of, back.mentions)
    joined = "کتابش" in (back.text or "") or name == "corefud"
    assert joined != ("1 mention(s) inside a word" in said)


@pytest.mark.filterwarnings("error")
def test_predicted_zeros_get_lines_in_the_conllu_file_that_lacked_them(tmp_path):
    (tmp_path / "in.conllu").write_text(CONLLU, encoding="utf-8")
    (document,) = read(tmp_path / "in.conllu")
    resolved = document.with_chains([[zero(before, verb=0) for before in (0, 3, 4)]])
    write(resolved, tmp_path / "out.conllu")
    lines = (tmp_path / "out.conllu").read_text(encoding="utf-8").split("\n")
    ids = [line.split("\t")[0] for line in lines if "\t" in line]
    assert ids == ["0.1", "1-3", "1", "2", "3", "3.1", "3.2", "4", "4.1"]
    (back,) = read(tmp_path / "out.conllu")
    assert back.chains == resolved.chains
    assert {m.empty_nodes[0].dependencies for m in back.mentions} == {(("1", "nsubj"),)}


def test_a_zero_keeps_its_verb_when_corefud_joins_its_sentence_to_another(tmp_path):
    dropped = Mention(3, 2, empty_nodes=(EmptyNode(1, 1, 1, dependencies=(("2", "nsubj"),)),))
    document = Document.from_sentences([["a", "b"], ["c", "verb"]])
    with pytest.warns(match="joined"):
        write(document.with_chains([[Mention(1, 2), dropped]]), tmp_path / "out.conllu")
    (node,) = read(tmp_path / "out.conllu")[0].mentions[1].empty_nodes
    assert (node.word, node.dependencies) == (3, (("4", "nsubj"),))
