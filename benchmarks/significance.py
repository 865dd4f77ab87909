"""Whether the paired test keeps its false-positive rate, and the intervals their coverage.

    python benchmarks/significance.py

A simulated system loses each mention of a key with some probability, and puts as many in a chain
picked at random. The keys are WikiCoref's, whose sizes differ widely. Two systems with the same
probability are alike, so every significant difference between them is false.
"""

import random
import warnings

import numpy as np
from common import data

import lowcoref
from lowcoref.metrics.partition import CONLL, count
from lowcoref.metrics.profiles import make_profile
from lowcoref.metrics.scores import Scores
from lowcoref.metrics.significance import bootstrap_interval, holm, paired_test

TRIALS = 2000
OUTPUTS = 40
LEVEL = 0.05
SIZES = (3, 6, 10, 30, 100)


def damaged(key, rate, generator):
    chains = [[] for _ in key]
    for number, chain in enumerate(key):
        for mention in chain:
            if (luck := generator.random()) > rate:
                chains[number if luck > 2 * rate else generator.randrange(len(key))].append(mention)
    return chains


def system(keys, rates, generator) -> Scores:
    """Many outputs for each key, to draw from."""
    counts = [
        count(key, damaged(key, rate, generator), CONLL)
        for key, rate in zip(keys, rates, strict=True)
        for _ in range(OUTPUTS)
    ]
    return Scores(make_profile(), (), tuple(counts))


def main():
    warnings.simplefilter("ignore", lowcoref.LowcorefWarning)
    corpus = lowcoref.read(data("mmax2", "wikicoref", "Evaluation", "key-OntoNotesScheme"))
    keys = [[[(m.start, m.end) for m in chain] for chain in d.chains] for d in corpus]
    generator = random.Random(0)
    rates = [generator.uniform(0.08, 0.22) for _ in keys]
    usual, better = (system(keys, [r * share for r in rates], generator) for share in (1, 0.93))
    pool, usual_counts, better_counts = usual.pooling(), usual.counts, better.counts
    draws = np.random.default_rng(0)

    def output(counts, documents):
        return counts[documents * OUTPUTS + draws.integers(OUTPUTS, size=len(documents))]

    print(f"{TRIALS} trials, in percent. CoNLL F1: {usual.conll:.1f}; better: {better.conll:.1f}")
    print("documents  false positives  any of 3, raw  with Holm  better found  95% interval covers")
    for size in SIZES:
        outcomes = []
        for trial in range(TRIALS):
            documents = draws.integers(len(keys), size=size)
            baseline = output(usual_counts, documents)
            *alike, different = (
                paired_test(baseline, output(counts, documents), pool, seed=trial)
                for counts in (usual_counts, usual_counts, usual_counts, better_counts)
            )
            low, high = bootstrap_interval(baseline, pool, seed=trial)
            p_values = np.array([alike[0], min(alike), holm(alike).min(), different])
            outcomes.append([*(p_values <= LEVEL), low <= usual.conll <= high])
        shares = zip(100 * np.mean(outcomes, axis=0), (16, 14, 10, 13, 20), strict=True)
        print(f"{size:9}", *(f"{share:{width}.1f}" for share, width in shares), flush=True)


if __name__ == "__main__":
    main()
