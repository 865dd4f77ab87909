"""Models saved in format 1 must always load, and give what they gave. Never rebuild these files.

They were trained on the first eight documents of the bundled Dari sample: the ranker with the `prs`
pack, and the others with an induced one.
"""

import json
from pathlib import Path

import pytest

import lowcoref

FOLDER = Path(__file__).parent / "fixtures" / "models_v1"
EXPECTED = json.loads((FOLDER / "entities-expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_version_1_model_makes_the_same_links(name):
    model = lowcoref.load(FOLDER / f"{name}.lcm")
    corpus = lowcoref.read(FOLDER / "entities-input.jsonl")
    for setting, expected in EXPECTED[name].items():
        found = [
            [link.mention.start, link.mention.end, link.antecedent.start, link.score]
            for document in model.predict(corpus, gold_mentions=setting == "given")
            for link in document.links
        ]
        assert found == [[*link, pytest.approx(score, abs=1e-3)] for *link, score in expected]
