"""The tutorial's commands run as they are printed, and do what its text says."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import lowcoref

ROOT = Path(__file__).parents[2]


def test_the_tutorial_runs(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    shutil.copytree(ROOT / "corpora/esperanto_sample", tmp_path / "corpora/esperanto_sample")
    page = (ROOT / "docs/tutorial.md").read_text("utf-8")
    script = "".join(re.findall(r"^```sh\n(.*?)^```", page, re.DOTALL | re.MULTILINE))
    subprocess.run(["bash", "-euxo", "pipefail", "-c", script], cwd=tmp_path, check=True)

    folder = tmp_path / "build/tutorial"
    assert 'suffixes = ["n"]' in (folder / "pack/pack.toml").read_text("utf-8")
    key = lowcoref.read(folder / "test")
    for response in ("first.conll", "eo.conll"):
        assert lowcoref.score(key, lowcoref.read(folder / response)).conll > 80
    chains = json.loads((folder / "story.jsonl").read_text("utf-8"))["clusters"]
    assert [[0, 1], [7, 7], [10, 11]] in chains, "Bakistino Vera, ŝi and La bakistino"
    assert "| boosted |" in (folder / "table.md").read_text("utf-8")
