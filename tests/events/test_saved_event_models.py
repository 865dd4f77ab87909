"""Models saved in format 1 must always load, and give what they gave. Never rebuild these files.

They were trained on the first eight documents of the bundled event sample.
"""

import json
from pathlib import Path

import pytest

import lowcoref

FOLDER = Path(__file__).parent.parent / "fixtures" / "models_v1"
EXPECTED = json.loads((FOLDER / "events-expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_version_1_model_chooses_the_same_arcs(name):
    table = lowcoref.load(FOLDER / f"{name}.lcm").explain(
        lowcoref.read(FOLDER / "events-input.jsonl")
    )
    found = table[table.chosen][["document", "event", "relation", "antecedent", "score"]]
    expected = [[*arc, pytest.approx(score, abs=1e-3)] for *arc, score in EXPECTED[name]]
    assert found.to_numpy().tolist() == expected
