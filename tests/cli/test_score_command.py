import json
import subprocess
import sys

import pytest

import lowcoref


@pytest.fixture
def files(tmp_path):
    """A key as CoNLL and a response as JSON Lines. The response has lost one link."""
    words = [["=Ali()", "said", "he", "saw", "his", "son"]]
    key = lowcoref.Document.from_sentences(words, [[(0, 0), (2, 2), (4, 4)], [(4, 5)]])
    response = lowcoref.Document.from_sentences(words, [[(2, 2), (4, 4)], [(4, 5)]])
    paths = tmp_path / "key.conll", tmp_path / "response.jsonl"
    for document, path in zip((key, response), paths, strict=True):
        lowcoref.write([document], path)
    return paths


def test_score_prints_a_table_or_json(cli, files):
    table = cli("score", *files)
    assert (table.status, table.err) == (0, "")
    assert table.out.splitlines()[1].split() == ["MUC", "100.00", "50.00", "66.67"]
    scores = json.loads(cli("score", *files, "--no-singletons", "--json").out)
    assert scores["mentions"] == {"precision": 100, "recall": pytest.approx(200 / 3), "f1": 80}
    assert "singletons:no" in scores["signature"]


def test_each_side_can_have_its_format_named(cli, files):
    assert cli("score", *files, "--format", "conll,jsonl").status == 0
    assert cli("score", *files, "--format", "conll").status == 1
    assert cli("score", *files, "--format", "a,b,c").status == 2


@pytest.mark.parametrize("name", ["mmax", "out.conll", "out.conllu", "out.jsonl"])
def test_a_corpus_scores_100_against_itself_in_any_format(cli, sample, sample_path, tmp_path, name):
    lowcoref.write(sample, tmp_path / name)
    assert json.loads(cli("score", sample_path, tmp_path / name, "--json").out)["conll"] == 100


def test_plain_text_is_refused_and_not_scored_0(cli, files, tmp_path):
    (tmp_path / "document.txt").write_text("Ali said he saw his son")
    outcome = cli("score", files[0], tmp_path / "document.txt")
    assert (outcome.status, outcome.out) == (1, "")
    assert "plain text" in outcome.err


def test_scoring_loads_no_heavy_library(files):
    program = (
        "import sys; from lowcoref.cli.app import run; run(['score', *sys.argv[1:]]);"
        "heavy = {'lxml', 'numpy', 'pandas', 'pydantic', 'scipy', 'lowcoref.cli.train'};"
        "sys.exit(' '.join(heavy & set(sys.modules)) or 0)"
    )
    done = subprocess.run([sys.executable, "-c", program, *files], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_errors_prints_groups_and_writes_a_safe_table(cli, files, tmp_path):
    outcome = cli("errors", *files, "--language", "en", "--output", tmp_path / "errors.csv")
    assert outcome.status == 0 and "missed mention" in outcome.out
    assert ",'=Ali(),he," in (tmp_path / "errors.csv").read_text(encoding="utf-8-sig")
    (row,) = json.loads(cli("errors", *files, "--language", "en", "--json").out)
    assert (row["text"], row["distance"]) == ("=Ali()", 0)


def test_report_names_each_response(cli, files, tmp_path):
    page = tmp_path / "report.html"
    assert cli("report", *files, files[0], "--language", "en", "--output", page).status == 0
    headings = ("key: key.conll", "response.jsonl", "key.conll")
    assert "".join(f"<b><bdi>{name}</bdi></b>" for name in headings) in page.read_text("utf-8")


@pytest.mark.parametrize("command", ["errors", "report"])
def test_an_input_is_never_overwritten(cli, files, command):
    before = files[1].read_bytes()
    assert cli(command, *files, "--output", files[1]).status == 1
    assert files[1].read_bytes() == before


def test_a_broken_document_is_skipped_only_if_the_other_side_lacks_it_too(cli, files, tmp_path):
    _, whole = files
    good = whole.read_text()
    broken, longer = tmp_path / "broken.jsonl", tmp_path / "longer.jsonl"
    broken.write_text(good + '{"doc_key": "b", "sentences": 1}\n')
    longer.write_text(good + '{"doc_key": "b", "sentences": [["a"]]}\n')
    assert cli("score", broken, whole).status == 1
    outcome = cli("score", broken, whole, "--skip-invalid", "--json")
    assert (json.loads(outcome.out)["conll"], "skipped" in outcome.err) == (100, True)
    assert "the response lacks 1" in cli("score", longer, broken, "--skip-invalid").err
