"""The small corpora that ship with the package. All are model-written and model-labelled."""

from __future__ import annotations

from lowcoref.core.document import Corpus
from lowcoref.core.exceptions import choose
from lowcoref.io.reading import read
from lowcoref.storage.files import bundled

_SAMPLES = {
    "dari": "dari_sample",
    "esperanto-train": "esperanto_sample/train",
    "esperanto-test": "esperanto_sample/test",
    "events": "event_sample/sample.jsonl",
}


def sample(name: str = "dari") -> Corpus:
    """Read a bundled corpus, to try things on. Scores on it say nothing about accuracy.

    Parameters
    ----------
    name : {"dari", "esperanto-train", "esperanto-test", "events"}
        30 short Dari news texts; stories in a language that has no pack; or Dari event graphs.
    """
    return read(bundled("corpora") / choose(_SAMPLES, name, "sample"))
