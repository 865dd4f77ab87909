import shutil

import pytest

import lowcoref
from lowcoref import Document, LowcorefError
from lowcoref.storage.files import bundled

DOCUMENT = Document.from_sentences([["Ali", "ran"], ["He", "fell"]], [[(0, 0), (2, 2)]], "d")


def commands(corpus):
    return [
        ("convert", corpus, "--to", "jsonl"),
        ("pairs", corpus, "--language", "en"),
        ("report", corpus),
        ("train", corpus),
        ("errors", corpus, corpus),
    ]


@pytest.mark.parametrize(
    ("format", "named", "part"),
    [
        ("mmax2", "d.mmax", "Markables/d_coref_level.xml"),
        ("mmax2", "d.mmax", "Basedata/d_words.xml"),
        ("mmax2", "d.mmax", "common_paths.xml"),
        ("brat", "d.ann", "d.txt"),
    ],
)
def test_no_command_overwrites_a_file_that_it_reads_indirectly(tmp_path, cli, format, named, part):
    lowcoref.write(DOCUMENT, tmp_path, format)
    before = (tmp_path / part).read_bytes()
    for command in commands(tmp_path / named):
        outcome = cli(*command, "--output", tmp_path / part)
        assert (outcome.status, "is an input" in outcome.err) == (1, True), command
    with pytest.raises(LowcorefError, match="is an input"):
        lowcoref.write_report(lowcoref.read(tmp_path / named), output=tmp_path / part)
    assert (tmp_path / part).read_bytes() == before


def test_the_table_of_a_pack_that_another_extends_is_an_input(tmp_path, cli):
    base = shutil.copytree(bundled("lexicons") / "en", tmp_path / "base")
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "pack.toml").write_text('format = 1\ncode = "x"\nextends = "../base"\n')
    lowcoref.write(DOCUMENT, tmp_path / "d.conll")
    table = base / "pronouns.csv"
    before = table.read_bytes()
    outcome = cli("pairs", tmp_path / "d.conll", "--language", tmp_path / "mine", "--output", table)
    assert "is an input" in outcome.err
    lowcoref.Resolver(tmp_path / "mine", "c45").pairs([DOCUMENT])
    with pytest.raises(LowcorefError, match="is an input"):
        lowcoref.write(DOCUMENT, table)
    assert table.read_bytes() == before


def test_a_program_may_replace_what_it_read_with_another_of_its_kind(tmp_path):
    resolver = lowcoref.Resolver("en", "singletons").fit([DOCUMENT] * 20, gold_mentions=True)
    resolver.save(tmp_path / "m.lcm")
    lowcoref.load(tmp_path / "m.lcm").save(tmp_path / "m.lcm")
    lowcoref.write(DOCUMENT, tmp_path / "d.conll")
    lowcoref.read(tmp_path / "d.conll")
    with pytest.raises(LowcorefError, match="is an input"):
        resolver.save(tmp_path / "d.conll")
    lowcoref.write([DOCUMENT, DOCUMENT], tmp_path / "d.conll", unique_names=True)
    assert [document.name for document in lowcoref.read(tmp_path / "d.conll")] == ["d", "d-2"]


def test_telling_a_file_s_format_makes_no_input_of_it(tmp_path):
    lowcoref.write(DOCUMENT, tmp_path / "gold.conll")
    resolver, model = lowcoref.Resolver("en", "string-match"), tmp_path / "model.lcm"
    resolver.fit([DOCUMENT] * 20, gold_mentions=True).save(model)
    assert len(lowcoref.read(tmp_path)) == 1
    resolver.save(model)
    with pytest.raises(LowcorefError):
        lowcoref.read(model)
    resolver.save(model)
    assert lowcoref.load(model).info()["learner"] == "string-match"
