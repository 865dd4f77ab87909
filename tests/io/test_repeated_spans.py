import json

import pytest
import typer

import lowcoref
from lowcoref.cli.app import _COMMANDS, _app

# "Sara" links to "She", and a second mark on "She" links it to "her".
CONLL = """\
#begin document (d); part 000
d 0 0 Sara (1)
d 0 1 left -

d 0 0 She (1)|(2)
d 0 1 took -
d 0 2 her (2)
d 0 3 bag (3)
#end document
"""
COREFUD = """\
# newdoc id = d
# global.Entity = eid-etype-head-other
1 Sara _ _ _ _ 0 root _ Entity=(e1)
2 left _ _ _ _ 1 dep _ _

1 She _ _ _ _ 0 root _ Entity=(e1)(e2)
2 took _ _ _ _ 1 dep _ _
3 her _ _ _ _ 1 dep _ Entity=(e2)
4 bag _ _ _ _ 1 dep _ Entity=(e3)
"""
JSONL = json.dumps(
    {
        "sentences": [["Sara", "left"], ["She", "took", "her", "bag"]],
        "clusters": [[[0, 0], [2, 2]], [[2, 2], [4, 4]], [[5, 5]]],
    }
)
JOINED = [["Sara", "She", "her"], ["bag"]]


def chains(document):
    return [[document.text_of(mention) for mention in chain] for chain in document.chains]


@pytest.fixture(params=[("d.conll", CONLL), ("d.conllu", COREFUD), ("d.jsonl", JSONL)], ids=min)
def path(request, tmp_path):
    name, text = request.param
    (tmp_path / name).write_text(text)
    return tmp_path / name


def test_by_default_a_span_stays_in_its_first_chain(path):
    with pytest.warns(lowcoref.LowcorefWarning, match="--repeated-spans join"):
        assert chains(lowcoref.read(path)[0]) == [["Sara", "She"], ["her"], ["bag"]]


@pytest.mark.filterwarnings("error")
def test_joined_chains_are_scored_and_written_as_joined(path, cli):
    joined = lowcoref.read(path, repeated_spans="join")
    assert chains(joined[0]) == JOINED
    copy = path.with_stem("copy")
    assert cli("convert", path, "--repeated-spans", "join", "--output", copy).status == 0
    assert chains(lowcoref.read(copy)[0]) == JOINED
    assert lowcoref.score(joined, lowcoref.read(copy), profile="corefud").conll == 100


def test_an_unknown_rule_lists_the_valid_ones(path, cli):
    outcome = cli("stats", path, "--repeated-spans", "last")
    assert (outcome.status, "first, join" in outcome.err) == (2, True)


def test_every_command_that_reads_a_corpus_has_the_options():
    pending, readers = [typer.main.get_command(_app(_COMMANDS))], 0
    while pending:
        command = pending.pop()
        pending += getattr(command, "commands", {}).values()
        names = {parameter.name for parameter in command.params}
        if "format" in names:
            readers += 1
            assert {"repeated_spans", "ends", "annotator", "encoding"} <= names, command.name
    assert readers >= 19


@pytest.mark.filterwarnings("ignore")
def test_a_record_keeps_how_each_file_was_read(tmp_path):
    for name in ("Sara", "Mina", "Lila"):
        (tmp_path / f"{name}.conll").write_text(
            "".join(CONLL.replace("Sara", f"{name}{n}") for n in range(20))
        )
    corpus = lowcoref.read(tmp_path / "Sara.conll", tmp_path / "Mina.conll", repeated_spans="join")
    test = lowcoref.read(tmp_path / "Lila.conll")
    options = {"gold_mentions": True, "trivial": False, "resamples": 10, "jobs": 1}
    lowcoref.compare(corpus, "string-match", test=test, **options).save(tmp_path / "record.json")
    data = lowcoref.rerun(tmp_path / "record.json", jobs=1).record["data"]
    assert data["reading"]["repeated_spans"] == "join"
    assert [each["counts"]["links"] for each in data["corpora"].values()] == [80, 20]

    first = lowcoref.compare(test, "string-match", test=test, **options).record
    del first["data"]["read_otherwise"]
    first["version"], first["data"]["reading"] = 1, {}
    assert lowcoref.rerun(first, jobs=1).record["results"][0]["conll"] is not None
