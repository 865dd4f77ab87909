import shutil
from dataclasses import replace

import pytest

import lowcoref
from lowcoref.core.exceptions import UsageError
from lowcoref.events import EventResolver
from lowcoref.storage.files import bundled


@pytest.fixture
def stories():
    return lowcoref.read(bundled("corpora") / "event_sample" / "sample.jsonl")


def test_the_encoder_serves_triggers_and_links_and_can_move(tiny_encoder, stories, tmp_path):
    features = ["head", "position", "encoder"]
    resolver = EventResolver("sequencing", None, "prs", features, encoder=tiny_encoder)
    resolver.fit(stories[:5]).save(tmp_path / "model.lcm")
    moved = shutil.copytree(tiny_encoder, tmp_path / "moved")
    loaded = lowcoref.load(tmp_path / "model.lcm", encoder=moved)
    assert loaded.info()["encoder"] == loaded.get_params()["encoder"] == str(moved)
    table = loaded.explain(stories[:2])
    assert table.equals(resolver.explain(stories[:2]))
    assert table.reason.str.contains("encoder_pair").any()
    raw = replace(stories[0], events=(), event_clusters=(), after=(), subevent=())
    assert loaded.predict(raw, "triggers")[0].events == resolver.predict(raw, "triggers")[0].events
    assert loaded._fitted.finder.detector.word_probe is not None


def test_the_group_needs_an_encoder(stories):
    with pytest.raises(UsageError, match="name it with --encoder"):
        EventResolver(features="head,encoder").fit(stories)
