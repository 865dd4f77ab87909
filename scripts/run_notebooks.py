"""Run the notebooks and store them with their outputs: python scripts/run_notebooks.py [FILE...]

A notebook is left as it was if a cell fails, shows nothing, warns, or prints a local path.
"""

import json
import os
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient

ROOT = Path(__file__).resolve().parents[1]
NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))


def executed(path):
    """The notebook as run in an empty folder, without the times and versions of this run."""
    notebook = nbformat.read(path, as_version=4)
    metadata = nbformat.from_dict(json.loads(json.dumps(notebook.metadata)))
    # The kernel must be this environment's Python, though the environment may not be activated.
    programs = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    with tempfile.TemporaryDirectory() as folder:
        client = NotebookClient(notebook, timeout=600, record_timing=False, coalesce_streams=True)
        client.execute(cwd=folder, env=os.environ | {"PATH": programs})
    notebook.metadata = metadata
    return notebook


def faults(notebook):
    places = (ROOT, sys.prefix, Path.home(), tempfile.gettempdir())
    for number, cell in enumerate(notebook.cells, 1):
        if cell.cell_type != "code":
            continue
        if not cell.outputs:
            yield f"cell {number} shows nothing"
        for output in cell.outputs:
            texts = [v for kind, v in output.get("data", {}).items() if kind != "image/png"]
            text = str([output.get("text"), *texts])
            if "Warning: " in text:
                yield f"cell {number} warns: {text[:300]}"
            elif any(f"{place}{os.sep}" in text for place in places):
                yield f"cell {number} prints a local path"


if __name__ == "__main__":
    failed = False
    for path in map(Path, sys.argv[1:] or NOTEBOOKS):
        notebook = executed(path)
        if found := list(faults(notebook)):
            failed = True
        else:
            nbformat.write(notebook, path)
        print(f"{path.name}: {'; '.join(found) or 'stored'}", flush=True)
    sys.exit(failed)
