"""Models saved in format 1 must always load, and give what they gave. Never rebuild these files.

Those in `models_v1` were trained on the first eight documents of the bundled Dari samples, one for
each learner. Those in `models_v1/long` test windows, limits and layers: see its `build.py`.
"""

import json
from pathlib import Path

import pytest

import lowcoref

FIXTURES = Path(__file__).parent / "fixtures" / "models_v1"
pytestmark = pytest.mark.filterwarnings("ignore::lowcoref.LowcorefWarning")


def cases(kind):
    return [
        pytest.param(folder, name, expected, id=f"{folder.name}/{name}")
        for folder in (FIXTURES, FIXTURES / "long")
        for name, expected in json.loads((folder / f"{kind}-expected.json").read_bytes()).items()
    ]


def roughly(rows):
    return [[*row, pytest.approx(score, abs=5e-4)] for *row, score in rows]


@pytest.mark.parametrize(("folder", "name", "expected"), cases("entities"))
def test_a_version_1_model_makes_the_same_links(folder, name, expected):
    model = lowcoref.load(folder / f"{name}.lcm")
    corpus = lowcoref.read(folder / "entities-input.jsonl")
    for setting, links in expected.items():
        found = [
            [link.mention.start, link.mention.end, link.antecedent.start, link.score]
            for document in model.predict(corpus, gold_mentions=setting == "given")
            for link in document.links
        ]
        assert found == roughly(links)


@pytest.mark.parametrize(("folder", "name", "expected"), cases("events"))
def test_a_version_1_model_chooses_the_same_arcs(folder, name, expected):
    corpus = lowcoref.read(folder / "events-input.jsonl")
    table = lowcoref.load(folder / f"{name}.lcm").explain(corpus)
    found = table[table.chosen][["document", "event", "relation", "antecedent", "score"]]
    assert found.to_numpy().tolist() == roughly(expected)
