"""The ten features as columns, against a plain loop over pairs that also checks every value.

    python benchmarks/features.py

Both sides start from the attributes of the mentions, and are timed in CPU seconds on the candidate
pairs of each document. The time that those attributes take is printed beside them.
"""

import time
from dataclasses import dataclass, replace

import numpy as np
from common import data
from plain_features import plain_matrix, plain_mentions

import lowcoref
from lowcoref.cli.printing import print_table
from lowcoref.entities.annotator import fit_annotator
from lowcoref.entities.pairs import candidates
from lowcoref.features.registry import compute, expand
from lowcoref.mentions.table import describe

CORPORA = {
    "dari_ntrex": ("prs", "mmax2/dari_ntrex"),
    "WikiCoref": ("en", "mmax2/wikicoref/Evaluation/key-OntoNotesScheme"),
}


@dataclass
class Timing:
    mentions: int = 0
    pairs: int = 0
    describe: float = 0
    attributes: float = 0
    columns: float = 0
    loop: float = 0


def timed(function, *arguments):
    began = time.process_time()
    return function(*arguments), time.process_time() - began


def measure(corpus="WikiCoref"):
    """Time both ways on one corpus. It raises AssertionError if they differ on any pair."""
    language, path = CORPORA[corpus]
    _, documents, texts = fit_annotator(list(lowcoref.read(data(path))), language, True, 0)
    ten, timing = expand("ten"), Timing()
    for document, text in zip(documents, texts, strict=True):
        table, seconds = timed(describe, replace(text), document.mentions)
        timing.describe += seconds
        i, j = candidates(table)
        # The first call also works out the attributes that only the features need.
        timing.attributes += timed(compute, ten, table, i[:1], j[:1])[1]
        ours, seconds = timed(compute, ten, table, i, j)
        timing.columns += seconds
        plain, seconds = timed(plain_matrix, plain_mentions(table), i, j)
        timing.loop += seconds
        np.testing.assert_array_equal(ours, np.reshape(plain, ours.shape), document.name)
        timing.mentions += len(table)
        timing.pairs += len(i)
    return timing


if __name__ == "__main__":
    timings = {corpus: measure(corpus) for corpus in CORPORA}
    print_table(
        ["corpus", "mentions", "pairs", "table s", "attributes s", "columns s", "loop s", "ratio"],
        [
            [
                name,
                t.mentions,
                t.pairs,
                t.describe,
                t.attributes,
                t.columns,
                t.loop,
                t.loop / t.columns,
            ]
            for name, t in timings.items()
        ],
    )
