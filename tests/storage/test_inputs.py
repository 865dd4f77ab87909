import shutil
import tarfile
import warnings
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import lowcoref
from lowcoref import Document, LowcorefError
from lowcoref.language.encoder.encoder import Encoder
from lowcoref.storage.archive import save_model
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


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    """A folder with one input of every kind."""
    home = tmp_path_factory.mktemp("inputs")
    chain = [(token, token) for token in range(0, 44, 2)]
    documents = [Document.from_sentences([["Ali", "ran"]] * 22, [chain], n) for n in ("d0", "d1")]
    stories = lowcoref.sample("events")[:2]
    for name in ("brat", "dev"):
        lowcoref.write(documents, home / name, "brat")
    lowcoref.write(documents, home / "g.jsonl")
    lowcoref.write(stories, home / "e.jsonl")
    lowcoref.write([replace(d, text=None, offsets=None) for d in stories], home / "e.tbf")
    shutil.copytree(bundled("lexicons") / "en", home / "base", ignore=lambda *_: ["thesaurus"])
    (home / "pk").mkdir()
    (home / "pk" / "pack.toml").write_text('format = 1\ncode = "x"\nextends = "../base"\n')
    (home / "frames.tsv").write_text("ran\tMotion\n")
    with tarfile.open(home / "layers.tar", "w"):
        pass
    with warnings.catch_warnings(action="ignore"):
        resolver = lowcoref.Resolver("en", "c45").fit(documents, gold_mentions=True)
        events = lowcoref.events.EventResolver(learner="singletons")
        events.fit(stories, gold_mentions=True).save(home / "e.lcm")
        record = lowcoref.compare(lowcoref.read(home / "brat"), ["singletons"], **QUICK)
    resolver.save(home / "m.lcm")
    resolver.export_rules(home / "m.rules")
    record.save(home / "record.json")
    return home


@pytest.fixture
def refuses(cli, originals, tmp_path, monkeypatch):
    monkeypatch.chdir(originals)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))

    def check(command, file):
        # A link has an extension that every command takes, and hides which file is meant.
        link, before = (
            tmp_path / f"link{'.svg' if '--plot' in command else '.csv'}",
            file.read_bytes(),
        )
        link.unlink(missing_ok=True)
        link.symlink_to(file.absolute())
        outcome = cli(*command.split(), link)
        assert file.read_bytes() == before, file
        assert (outcome.status, "choose another output" in outcome.err) == (1, True), (
            file,
            outcome.err,
        )

    return check


QUICK = {"folds": 2, "gold_mentions": True, "trivial": False, "language": "en"}
CORPUS = "brat/d0.ann brat/d0.txt brat/d0.tab brat/annotation.conf brat/lowcoref-manifest.json"
EVENTS = "e.tbf e.tkn/*.tab e.tkn/lowcoref-manifest.json"
PACK = "pk/pack.toml base/pronouns.csv"
EXPERIMENT = "brat/d0.ann brat/d1.ann --test g.jsonl --dev dev/d0.ann --language pk --output"
READ = {
    "convert brat/d0.ann --to jsonl --language pk --output": f"{CORPUS} pk/pack.toml",
    "train brat/d0.ann --dev dev/d0.ann --language pk --output": f"{CORPUS} dev/d0.txt {PACK}",
    "resolve brat/d0.ann --model m.lcm --to jsonl --output": f"{CORPUS} m.lcm",
    "resolve brat/d0.ann --untrained --language pk --to jsonl --output": f"{CORPUS} {PACK}",
    "pairs brat/d0.ann --language pk --output": f"{CORPUS} {PACK}",
    "doubts brat/d0.ann brat/d1.ann --folds 2 --language pk --output": f"{CORPUS} {PACK}",
    "agree brat/d0.ann dev/d0.ann --output": f"{CORPUS} dev/d0.txt",
    "errors brat/d0.ann dev/d0.ann --language pk --output": f"{CORPUS} dev/d0.txt {PACK}",
    "report brat/d0.ann dev/d0.ann --language pk --output": f"{CORPUS} dev/d0.txt {PACK}",
    "report brat/d0.ann --language pk --output": f"{CORPUS} {PACK}",
    "errors e.tbf e.jsonl --language pk --output": f"{EVENTS} e.jsonl {PACK}",
    "report e.jsonl e.jsonl --language pk --output": PACK,
    **{
        f"rules m.lcm --corpus brat/d0.ann --load m.rules {option}": f"{CORPUS} m.lcm m.rules"
        for option in ("--output", "--export", "--plot")
    },
    **{
        f"{name} {EXPERIMENT}": f"{CORPUS} g.jsonl dev/d0.txt {PACK}"
        for name in ("compare --learners c45", "ablate", "curve")
    },
    "compare e.tbf --task coreference --learners paper --layers layers.tar --output": (
        f"{EVENTS} layers.tar"
    ),
    "rerun record.json --output": f"{CORPUS} record.json",
    "events train e.tbf --dev e.jsonl --unlabelled brat/d0.ann --frames frames.tsv"
    " --language pk --output": f"{EVENTS} e.jsonl {CORPUS} frames.tsv pk/pack.toml",
    "events train e.jsonl --layers layers.tar --output": "layers.tar",
    "events resolve e.tbf --model e.lcm --output": f"{EVENTS} e.lcm",
    "events resolve e.jsonl --model e.lcm --layers layers.tar --output": "layers.tar",
    "events draw e.tbf --output": EVENTS,
}


@pytest.mark.parametrize("command", READ)
def test_no_input_of_any_kind_is_an_output(refuses, command):
    for pattern in READ[command].split():
        refuses(command, min(Path().glob(pattern)))


def test_a_bundled_list_is_kept_though_only_a_worker_or_an_earlier_command_read_it(
    refuses, originals, tmp_path, monkeypatch
):
    copy = tmp_path / "lexicons" / "en" / "thesaurus" / "senses.tsv"
    copy.parent.mkdir(parents=True)
    copy.write_text("a list")
    monkeypatch.setattr("lowcoref.storage.output.bundled", lambda name: tmp_path / name)
    refuses("events train e.jsonl --output", copy)
    refuses("compare g.jsonl --learners c45 --language en --jobs 2 --output", copy)


def test_an_encoder_s_files_are_inputs(refuses, originals, tmp_path, monkeypatch):
    for module in ("encoder", "network"):
        monkeypatch.setattr(f"lowcoref.language.encoder.{module}.require_libraries", lambda: None)
    monkeypatch.setattr("lowcoref.experiments.fingerprints.version", str)
    folder = tmp_path / "encoder"
    folder.mkdir()
    (folder / "config.json").write_text("{}")
    resolver = lowcoref.load(originals / "m.lcm")
    state = resolver._to_state()
    encoder = Encoder(str(folder), "", np.zeros(1), np.zeros(1), np.zeros((1, 1)), False, 0)
    state["model"]["annotator"]["encoder"] = encoder.to_state()
    save_model(tmp_path / "encoding.lcm", "entities", state)
    for command in (
        f"train g.jsonl --encoder {folder}",
        f"events train e.jsonl --encoder {folder}",
        f"compare g.jsonl --learners c45 --encoder {folder}",
        f"resolve g.jsonl --model {tmp_path / 'encoding.lcm'}",
    ):
        refuses(f"{command} --output", folder / "config.json")
