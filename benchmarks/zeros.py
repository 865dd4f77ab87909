"""Finding and linking dropped subjects in Spanish: AnCora over five folds, with the CorefUD score.

The input has no empty nodes, except in the row that gives the mentions. Settings were chosen on
Dari, and none on this corpus.

    python benchmarks/zeros.py [--words-only]
"""

import sys
import warnings
from dataclasses import replace
from functools import reduce
from operator import add

from common import data

import lowcoref
from lowcoref.cli.printing import print_table


def main():
    warnings.simplefilter("ignore", lowcoref.LowcorefWarning)
    scores = {"found": [], "given": []}
    for train, test in lowcoref.read(data("entity", "es_ancora")).folds(5, seed=0):
        resolver = lowcoref.Resolver(words_only="--words-only" in sys.argv).fit(train)
        bare = [replace(document, chains=(), source=None) for document in test]
        responses = {"found": resolver.predict(bare), "given": resolver.predict(test, True)}
        for name, response in responses.items():
            scores[name].append(lowcoref.score(test, response, profile="corefud"))
    pooled = {name: reduce(add, folds) for name, folds in scores.items()}
    rows = [(name, s.metrics["zero"].f1, s.conll) for name, s in pooled.items()]
    print_table(["mentions", "zero F1", "CoNLL"], rows)


if __name__ == "__main__":
    main()
