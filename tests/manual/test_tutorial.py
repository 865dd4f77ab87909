"""The tutorial's commands run as they are printed, and do what its text says."""

import csv
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import lowcoref
from lowcoref.language.packs.folder import load_pack

ROOT = Path(__file__).parents[2]


def test_the_tutorial_runs(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    shutil.copytree(ROOT / "corpora/esperanto_sample", tmp_path / "corpora/esperanto_sample")
    page = (ROOT / "docs/tutorial.md").read_text("utf-8")
    script = "".join(re.findall(r"^```sh\n(.*?)^```", page, re.DOTALL | re.MULTILINE))
    subprocess.run(["bash", "-euxo", "pipefail", "-c", script], cwd=tmp_path, check=True)

    folder = tmp_path / "build/tutorial"
    assert {"li", "ŝi", "ĝi"} <= load_pack(folder / "pack").pronouns.keys()
    assert "n" in load_pack(folder / "full-pack").suffixes

    def conll(key, response):
        return lowcoref.score(lowcoref.read(key), lowcoref.read(folder / response)).conll

    untrained = conll(folder.glob("answers/rakonto0?.tsv"), "suggested")
    assert 0 < untrained < conll(folder.glob("answers/rakonto[12]?.tsv"), "suggested-2")
    first, second, last = (conll(folder / "test", f"{n}.conll") for n in ("first", "second", "eo"))
    assert first < second and min(second, last) > 80

    assert "tiu tajloro" in (folder / "agreement.html").read_text("utf-8")
    with (folder / "doubts.csv").open(encoding="utf-8-sig") as table:
        doubt = next(csv.DictReader(table))
    assert (doubt["document"], doubt["text"]) == ("rakonto03", "tiu tajloro")
    assert "is likely to add" in (folder / "curve.md").read_text("utf-8")
    chains = json.loads((folder / "story.jsonl").read_text("utf-8"))["clusters"]
    assert [[0, 1], [7, 7], [10, 11]] in chains, "Bakistino Vera, ŝi and La bakistino"
