import json
import zipfile
from pathlib import Path

import numpy as np
import pytest

import lowcoref
from lowcoref.entities.ranker import shortlist

LONG = Path(__file__).parents[1] / "fixtures" / "models_v1" / "long"


@pytest.fixture(scope="module")
def resaved(tmp_path_factory):
    path = tmp_path_factory.mktemp("recipe") / "model.lcm"
    lowcoref.load(LONG / "entities-boosted.lcm").save(path)
    return path


def edited(source, target, change):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        manifest = json.loads(old.read("model.json"))
        change(manifest["state"])
        new.writestr("model.json", json.dumps(manifest))
        for name in set(old.namelist()) - {"model.json"}:
            new.writestr(name, old.read(name))
    return target


def links(path):
    corpus = lowcoref.read(LONG / "entities-input.jsonl")
    return [document.links for document in lowcoref.load(path).predict(corpus)]


def test_a_new_column_changes_no_model(resaved, monkeypatch):
    before, ranking = links(resaved), shortlist._ranking
    monkeypatch.setattr(
        shortlist, "_ranking", lambda *a: {"new": np.zeros(len(a[1]))} | ranking(*a)
    )
    assert before[0]
    assert links(resaved) == before == links(LONG / "entities-boosted.lcm")


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda state: state["features"].remove("word_distance"), "'word_distance'"),
        (lambda state: state["features"].reverse(), "features"),
        (lambda state: state["model"]["detector"]["reads"]["spans"].append("lost"), "'lost'"),
        (lambda state: state["model"]["linker"]["reads"]["link_trees"].pop(), "trees read"),
        (lambda state: state["recipe"]["labels of nesting"].reverse(), "labels of nesting"),
    ],
)
def test_a_mismatch_is_refused_by_name(resaved, tmp_path, change, named):
    with pytest.raises(lowcoref.LowcorefError, match=named):
        lowcoref.load(edited(resaved, tmp_path / "edited.lcm", change))


@pytest.mark.parametrize(("learner", "named"), [("boosted", "missing"), ("c45", "WORD_DISTANCE")])
def test_a_version_1_model_that_lost_a_feature_is_refused(tmp_path, learner, named):
    source, path = LONG / f"entities-{learner}.lcm", tmp_path / "edited.lcm"
    with pytest.raises(lowcoref.LowcorefError, match=named):
        lowcoref.load(edited(source, path, lambda s: s["features"].remove("word_distance")))


@pytest.mark.parametrize(
    ("constant", "value", "named"),
    [
        ("mentions.detector.spans.LONGEST_MENTION", 51, "longest_mention = 50"),
        ("entities.ranker.first_pass.WINDOWS", (47, 40), r"ranker_windows = \[48, 40\]"),
    ],
)
def test_a_changed_limit_is_refused_by_name(resaved, monkeypatch, constant, value, named):
    monkeypatch.setattr(f"lowcoref.{constant}", value)
    for path in (resaved, LONG / "entities-boosted.lcm"):
        with pytest.raises(lowcoref.LowcorefError, match=named):
            lowcoref.load(path)
