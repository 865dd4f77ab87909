import json
import re
from dataclasses import replace

import pytest

import lowcoref


def test_the_two_tasks_run_in_turn(cli, stories, tmp_path):
    train, key, bare = (tmp_path / f"{name}.jsonl" for name in ("train", "key", "bare"))
    lowcoref.write(stories[:4], train)
    lowcoref.write(stories[8:12], key)
    lowcoref.write(
        [replace(d, event_clusters=(), after=(), subevent=()) for d in stories[8:12]], bare
    )
    source = bare
    for task in ("coreference", "sequencing"):
        model, output = tmp_path / f"{task}.lcm", tmp_path / f"{task}.jsonl"
        made = cli(
            "events",
            "train",
            train,
            "--task",
            task,
            "--words-only",
            "--gold-mentions",
            "--output",
            model,
        )
        assert made.status == 0 and "warning" not in made.err
        assert cli("events", "resolve", source, "--model", model, "--output", output).status == 0
        source = output
    scores = json.loads(cli("events", "score", key, source, "--json").out)
    assert scores["muc"]["f1"] > 30 and scores["after"]["f1"] > 20
    assert json.loads(cli("info", model, "--json").out)["task"] == "sequencing"
    rows = json.loads(cli("explain", key, "--model", model, "--mention", "e2", "--json").out)
    assert {row["event"] for row in rows} == {"e2"}


def test_layers_frames_and_unlabelled_text_reach_the_model(cli, stories, tmp_path):
    corpus, layers, model = tmp_path / "train.jsonl", tmp_path / "layers", tmp_path / "model.lcm"
    lowcoref.write(stories[:3], corpus)
    layers.mkdir()
    for document in stories[:2]:
        lines = [
            "".join(
                f"{k}\t{w}\t{w}\tNOUN\t_\t_\t{k - 1}\tdep\t_\t_\n" for k, w in enumerate(words, 1)
            )
            for words in document.sentences
        ]
        (layers / f"{document.name}.conllu").write_text("\n".join(lines) + "\n", "utf-8")
    (tmp_path / "frames.tsv").write_text("سیلاب\tCatastrophe\n", "utf-8")
    lowcoref.write(stories[3:5], tmp_path / "more.jsonl")
    made = cli(
        *("events", "train", corpus, "--task", "sequencing", "--learner", "latent-graph"),
        *("--layers", layers, "--frames", tmp_path / "frames.tsv", "--features", "paper,-temporal"),
        *("--unlabelled", tmp_path / "more.jsonl", "--output", model),
    )
    assert made.status == 0 and "1 of 3 documents are missing" in made.err
    about = lowcoref.load(model).info()
    assert (about["layers"], about["frame_lemmas"]) == (["lemmas", "tags", "dependencies"], 1)
    assert about["training_data"]["unlabelled_tokens"] == stories[3:5].stats()["tokens"]
    assert "temporal" not in about["features"]
    resolved = cli("events", "resolve", corpus, "--model", model, "--layers", layers)
    assert [json.loads(line)["doc_key"] for line in resolved.out.splitlines()] == [
        document.name for document in stories[:3]
    ]
    assert "NOUN" not in resolved.out
    assert cli("events", "resolve", corpus, "--model", model).err.count("warning") == 1


def test_mistakes(cli, trained, events_path, tmp_path):
    train = ("events", "train", events_path, "--output", tmp_path / "model.lcm")
    assert cli(*train, "--task", "order").status == 2
    assert cli(*train, "--task", "subevent", "--words-only", "--layers", tmp_path).status == 2
    model = tmp_path / "events.lcm"
    trained("sequencing", "reversed").save(model)
    before = model.read_bytes()
    assert cli("events", "resolve", events_path, "--model", model, "--output", model).status
    assert model.read_bytes() == before
    assert "lowcoref events resolve" in cli("resolve", events_path, "--model", model).err


def test_the_demo_runs_both_tasks(cli):
    shown = cli("demo", "--events")
    assert shown.status == 0 and "warning" not in shown.err
    assert all(word in shown.out for word in ("same as", "before", "model-written"))


@pytest.mark.parametrize("receipt", [True, False])
def test_a_text_that_is_added_beside_earlier_output_is_read(cli, tmp_path, receipt):
    def names(*command):
        printed = cli(*command, tmp_path).out
        if "--json" in command:
            return {row["document"] for row in json.loads(printed)}
        return {json.loads(line)["doc_key"] for line in printed.splitlines()}

    (tmp_path / "a.txt").write_text("A quake struck. The earthquake killed ten people.")
    output = tmp_path / "out.jsonl"
    assert cli("events", "resolve", tmp_path, "--output", output).status == 0
    if not receipt:
        (tmp_path / ".out.jsonl.lowcoref").unlink()
    (tmp_path / "b.txt").write_text("A fire killed two people.")
    assert names("events", "resolve") == {"a", "b"}
    assert names("explain", "--model", "english-events", "--json") == {"a", "b"}
    assert names("events", "resolve", "--task", "sequencing") == {"a"}
    # Without a receipt, someone may have corrected it.
    assert cli("events", "resolve", tmp_path, "--output", output).status == (not receipt)


def test_marked_events_go_before_the_texts_beside_them(cli, stories, tmp_path):
    lowcoref.write(stories[0], tmp_path / "gold.jsonl")
    for name in (stories[0].name, "other"):
        (tmp_path / f"{name}.txt").write_text("A fire killed two people.")
    outcome = cli("events", "resolve", tmp_path, "--output", tmp_path / "out.jsonl")
    assert "such as other.txt" in outcome.err
    assert [len(d.events) for d in lowcoref.read(tmp_path / "out.jsonl")] == [
        len(stories[0].events)
    ]


def test_explain_names_events_as_the_text_does(cli, tmp_path):
    text = tmp_path / "a.txt"
    text.write_text("A quake struck on Monday. The earthquake killed ten people.")
    marked = re.findall(r"\[(\w+)\](e\d)", cli("events", "resolve", text, "--to", "text").out)
    assert marked == [("quake", "e1"), ("struck", "e2"), ("earthquake", "e1"), ("killed", "e3")]
    explain = ("explain", text, "--model", "english-events", "--runners-up", 0)
    rows = json.loads(cli(*explain, "--json").out)
    assert [(row["text"], row["cluster"]) for row in rows] == marked * 2
    assert [row["event"] for row in rows[:4]] == ["m1", "m2", "m3", "m4"]
    printed = cli(*explain, "--mention", "e1").out.splitlines()
    assert printed[2].split()[:8] == ["a", "m3", "e1", "earthquake", "same", "as", "e1", "quake"]


def test_the_bundled_model_marks_no_word_of_a_text_without_events():
    resolver = lowcoref.load("english-events")
    assert resolver.resolve("Hello. The sky is blue. Apples, pears and plums.").events == ()
    assert [event.tokens for event in resolver.resolve("The plane crashed.").events] == [(2,)]
