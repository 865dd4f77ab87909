import io
import json
import sys

import pytest

import lowcoref

NEWS = (
    "سفر وزیر معارف به هرات\r\n"
    "احمد کریمی، وزیر معارف، روز شنبه به هرات رفت. او می‌گوید که مکتب‌های این ولایت کتاب ندارند.\r\n"
    "آقای کریمی گفت: «من 300 معلم را به هرات می‌فرستم.»\r\n"
)


@pytest.fixture(scope="module")
def model():
    return lowcoref.load()


@pytest.fixture
def news(tmp_path):
    path = tmp_path / "news.txt"
    path.write_bytes(NEWS.encode())
    return path


def named_chains(document):
    return [[document.text_of(mention) for mention in chain] for chain in document.chains]


def test_it_follows_a_minister_through_a_pronoun_and_a_quotation(model):
    chain = next(chain for chain in named_chains(model.resolve(NEWS)) if "احمد کریمی" in chain)
    assert {"او", "آقای کریمی", "من"} <= set(chain)
    assert "هرات" not in chain


@pytest.mark.parametrize(
    "changes",
    [
        {"ی": "ي", "ک": "ك"},
        {"\u200c": " "},
        {"\u200c": ""},
        {"3": "۳", "0": "۰"},
        {". ": ".", "، ": "،"},
        {" ": "\u200f "},
    ],
)
def test_the_way_it_is_typed_changes_no_link(model, changes):
    typed = NEWS
    for old, new in changes.items():
        typed = typed.replace(old, new)
    clean, other = model.resolve(NEWS), model.resolve(typed)
    assert other.text == typed != NEWS
    assert [link.score for link in other.links] == [link.score for link in clean.links] != []
    assert list(map(len, other.chains)) == list(map(len, clean.chains))


def test_resolve_keeps_the_text_and_gives_offsets_and_scores(cli, news, tmp_path):
    assert cli("resolve", news, "--output", tmp_path / "out.jsonl").status == 0
    result = json.loads((tmp_path / "out.jsonl").read_text("utf-8"))
    words = [word for sentence in result["sentences"] for word in sentence]
    assert result["text"] == NEWS
    assert [NEWS[start:stop] for start, stop in result["offsets"]] == words
    assert len(result["links"]) == sum(len(chain) - 1 for chain in result["clusters"]) > 0


def test_empty_standard_input_gives_an_empty_result(cli, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO()))
    outcome = cli("resolve", "-")
    assert (outcome.status, json.loads(outcome.out)["clusters"]) == (0, [])


def test_windows_1256_needs_the_option_and_then_works(cli, news):
    news.write_bytes(NEWS.replace("ی", "ي").encode("cp1256"))
    refused = cli("resolve", news)
    assert refused.status == 1
    assert "--encoding" in refused.err
    assert json.loads(cli("resolve", news, "--encoding", "windows-1256").out)["clusters"]


def test_another_script_gets_a_warning(model):
    with pytest.warns(lowcoref.LowcorefWarning, match="the model is for Dari"):
        model.resolve("Mary went home. She slept.")


def test_explain_picks_a_mention_by_its_text_or_its_number(cli, news):
    rows = json.loads(cli("explain", news, "--mention", "او", "--json").out)
    assert {row["text"] for row in rows} == {"او"}
    assert rows[0]["chosen"]
    assert "word_model" in rows[0]["reason"]
    printed = cli("explain", news, "--mention", rows[0]["mention"]).out
    assert f"antecedent {rows[0]['score']:.2f} [{rows[0]['antecedent']}]" in printed
    assert cli("explain", news, "--mention", "999").status == 1


def test_resolve_never_writes_over_its_input(cli, news):
    assert cli("resolve", news, "--output", news).status != 0
    assert news.read_bytes() == NEWS.encode()


def test_info_gives_the_credit_and_the_settings(cli):
    printed = cli("info").out
    assert all(part in printed for part in ("CC BY-SA 4.0", "NTREX", "boosted", "sha256"))


def test_several_jobs_give_the_output_of_one(cli, sample_path, monkeypatch):
    monkeypatch.setattr("lowcoref.entities.model.BATCH_WORDS", 500)
    one, two = (cli("resolve", sample_path, "--to", "jsonl", "--jobs", n) for n in (1, 2))
    assert one.out.count("\n") == 30
    assert (two.status, two.out) == (0, one.out)


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        (
            "خانم نرگس سلطانی و آقای یوسف سلطانی نامزد شورا شدند. خانم سلطانی معلم است."
            " آقای سلطانی دکان دارد.",
            "خانم نرگس سلطانی",
            "آقای یوسف سلطانی",
        ),
        (
            "وزارت مالیه بودجه را به وزارت زراعت فرستاد. وزارت زراعت از وزارت مالیه تشکر کرد.",
            "وزارت مالیه",
            "وزارت زراعت",
        ),
    ],
)
def test_plainly_different_entities_stay_apart(model, text, first, second):
    chains = named_chains(model.resolve(text))
    assert [second in chain for chain in chains if first in chain] == [False]
    assert any(second in chain for chain in chains)


def test_a_barred_link_names_its_conflict(model):
    text = "یوسف سلطانی به هرات رفت. کریم سلطانی در کابل ماند. یوسف برگشت. کریم سلطانی نامه نوشت."
    table = model.explain(text)
    barred = table[table.reason.str.startswith("barred by a conflict of given-names")]
    assert len(barred)
    assert not barred.chosen.any()


def test_a_suffix_and_a_dropped_subject_are_resolved(model):
    document = model.resolve(
        "داکتر لیلا احمدی دیروز به هرات رسید. در شفاخانه ولایتی کار می‌کند. مادرش در کابل است."
    )
    assert ["داکتر لیلا احمدی", "∅", "ش"] in named_chains(document)
    assert all(len(chain) > 1 for chain in document.chains)


def test_explain_reads_the_texts_and_not_earlier_output(cli, news, tmp_path):
    folder = tmp_path / "texts"
    folder.mkdir()
    (folder / "a.txt").write_bytes(news.read_bytes())
    assert cli("resolve", folder, "--output", folder / "out.jsonl").status == 0
    (folder / "b.txt").write_bytes(news.read_bytes())
    for options, names in (((), {"a", "b"}), (("--gold-mentions",), {"a"})):
        rows = json.loads(cli("explain", folder, "--json", *options).out)
        assert {row["document"] for row in rows} == names
