"""What the benchmark scripts share."""

import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# Some benchmarks train and read with the code that builds the bundled data.
sys.path.append(str(ROOT / "scripts"))


def data(*parts: str) -> Path:
    """A path in the folder of public corpora. The script ends with a reason if it is absent."""
    path = Path(os.environ.get("LOWCOREF_DATA", ROOT.parent / "shared" / "data")).joinpath(*parts)
    if not path.exists():
        print(f"skipped: {path} is absent; point LOWCOREF_DATA at the corpora", file=sys.stderr)
        sys.exit(0)
    return path


def up_to(documents, words):
    """The documents, in order, that fit within so many words."""
    chosen = []
    for document in documents:
        if len(document.words) <= words:
            chosen.append(document)
            words -= len(document.words)
    return chosen
