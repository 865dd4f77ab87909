import json
from pathlib import Path

import pytest

import lowcoref
from lowcoref.experiments.classifiers import from_json

pytestmark = pytest.mark.filterwarnings("ignore::lowcoref.LowcorefWarning")

RELEASED = Path(__file__).parent.parent / "fixtures" / "records_v1"


@pytest.mark.parametrize("name", ["comparison", "ablation", "curve", "events"])
def test_a_released_record_runs_again(name):
    """A document's hash reads the reprs of its parts, so a new field there needs repr=False."""
    saved = json.loads((RELEASED / f"{name}.json").read_text("utf-8"))
    again, metric = lowcoref.rerun(RELEASED / f"{name}.json"), saved["metric"]
    for role, corpus in saved["data"]["corpora"].items():
        assert again.record["data"]["corpora"][role]["sha256"] == corpus["sha256"]
    before = {row["system"]: row[metric] for row in saved["results"] if row["status"] == "ok"}
    assert again.table[metric].dropna().to_dict() == pytest.approx(before)


def test_a_parameter_that_scikit_learn_has_dropped_is_left_out_with_a_warning():
    with pytest.warns(lowcoref.LowcorefWarning, match="GaussianNB has no gone=1"):
        made = from_json({"class": "GaussianNB", "parameters": {"gone": 1, "var_smoothing": 0.5}})
    assert made.var_smoothing == 0.5
