import json
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
from sklearn.base import clone

import lowcoref
from lowcoref import LowcorefError
from lowcoref.events import EventResolver
from lowcoref.events.task import TASKS
from lowcoref.features.events import lexicon
from lowcoref.features.events.registry import GROUPS

RELEASED = Path(__file__).parents[1] / "fixtures" / "models_v1" / "events-sequencing-boosted.lcm"


@pytest.fixture(scope="module")
def new(trained, tmp_path_factory):
    path = tmp_path_factory.mktemp("recipe") / "new.lcm"
    trained("sequencing", "boosted").save(path)
    return path


@pytest.fixture(params=["released", "new"])
def saved(request, new):
    return RELEASED if request.param == "released" else new


def edited(path, folder, change):
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(folder / "edited.lcm", "w") as copy:
        for name in old.namelist():
            content = old.read(name)
            if name == "model.json":
                content = change(json.dumps(json.loads(content)))
            copy.writestr(name, content)
    return folder / "edited.lcm"


@pytest.mark.parametrize("count", [1, -1], ids=["once", "everywhere"])
@pytest.mark.parametrize(("name", "named"), [("trigrams", "trigrams"), ("usage", "use")])
def test_a_deleted_column_or_group_is_refused_by_name(saved, tmp_path, name, named, count):
    path = edited(saved, tmp_path, lambda text: text.replace(f'"{name}", ', "", count))
    with pytest.raises(LowcorefError, match=f"does not fit.*'({name}|{named})"):
        lowcoref.load(path)


def test_a_changed_window_or_limit_is_refused_by_name(saved, monkeypatch):
    monkeypatch.setitem(TASKS, "sequencing", replace(TASKS["sequencing"], window=21))
    monkeypatch.setitem(GROUPS["context"].limits, "context reach", 9)
    with pytest.raises(LowcorefError, match=r"window = 20, and the code 21.*context reach = 12"):
        lowcoref.load(saved)


def test_a_lemmatiser_is_judged_by_its_answers(saved, tmp_path, monkeypatch):
    from importlib.metadata import version

    ours = f'"version": "{version("simplemma")}"'
    assert lowcoref.load(edited(saved, tmp_path, lambda t: t.replace(ours, '"version": "0.1"')))
    monkeypatch.setattr(lexicon, "lemma", lambda word, dictionary: "other")
    with pytest.raises(LowcorefError, match=r"simplemma .* gives 'other'"):
        lowcoref.load(saved)


def test_a_loaded_model_can_be_cloned_and_changed(saved):
    loaded = lowcoref.load(saved)
    fresh = clone(loaded)
    assert fresh.get_params() == loaded.get_params() and "not trained" in repr(fresh)
    assert "learner paper" in repr(fresh.set_params(learner="paper"))


def test_no_seed_draws_one(stories):
    drawn = {
        EventResolver(learner="matching", seed=None).fit(stories).info()["seed"] for _ in "abc"
    }
    assert len(drawn) > 1
