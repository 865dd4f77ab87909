"""Every notebook runs from top to bottom, and is stored with its outputs."""

import runpy
from pathlib import Path

import nbformat
import pytest

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "run_notebooks.py"))
NOTEBOOKS, executed, faults = (SCRIPT[name] for name in ("NOTEBOOKS", "executed", "faults"))


def test_the_notebooks_are_found():
    assert len(NOTEBOOKS) >= 6


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_is_stored_executed_and_still_runs(path):
    assert not list(faults(nbformat.read(path, as_version=4))), "run `make notebooks`"
    assert not list(faults(executed(path)))


def test_a_local_path_and_a_silent_cell_are_faults():
    printed = nbformat.v4.new_output("stream", text=f"wrote {Path(__file__).resolve()}")
    cells = [nbformat.v4.new_code_cell(outputs=[printed]), nbformat.v4.new_code_cell()]
    found = list(faults(nbformat.v4.new_notebook(cells=cells)))
    assert found == ["cell 1 prints a local path", "cell 2 shows nothing"]
