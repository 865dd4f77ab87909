"""How much more to annotate, and which documents: two simulations, from words alone.

`forecast` sets the forecast from each beginning of a learning curve against what doubling then
gave. `choice` picks the next documents by the model's uncertainty, or at random, for the same
number of words. The forecast's constants were chosen on other corpora.

    python benchmarks/annotating.py forecast|choice [--seeds 3]
"""

import argparse
import random
import warnings
from math import log2
from statistics import mean, stdev

from common import data, up_to

import lowcoref
from lowcoref.cli.printing import print_table
from lowcoref.experiments.forecast import forecast

CORPORA = {
    "Dari": (("mmax2", "dari_ntrex"), "prs"),
    "Persian": (("entity", "fa_mehr", "train"), None),
    "Hebrew": (("entity", "he_hebcoref", "train"), None),
}
TEST_WORDS, POOL_WORDS = 11_000, 32_000
FIRST_WORDS, ROUNDS = 2500, (2500, 5000)


def divided(corpus, seed):
    """Documents to annotate, in random order, and others to score on."""
    documents = [document.words_only() for document in corpus]
    random.Random(seed).shuffle(documents)
    test = up_to(documents, TEST_WORDS)
    return up_to(without(documents, test), POOL_WORDS), test


def without(documents, taken):
    return [document for document in documents if all(document is not each for each in taken)]


def forecasts(corpus, language, seed):
    pool, test = divided(corpus, seed)
    settings = {"language": language, "singletons": False, "seed": seed, "jobs": 1}
    curve = lowcoref.learning_curve(
        pool, test=test, fractions=[1 / 16, 1 / 8, 1 / 4, 1 / 2], **settings
    )
    table = curve.table[curve.table["status"] == "ok"]
    tokens, scores = table["tokens"].tolist(), [curve.scores[name] for name in table.index]
    for n in range(2, len(tokens)):
        # Whole documents never double the words exactly.
        last, real = (
            (scores[k].conll - scores[k - 1].conll) / log2(tokens[k] / tokens[k - 1])
            for k in (n - 1, n)
        )
        yield round(tokens[n - 1]), *forecast(tokens[:n], scores[:n], "conll"), real, last


def choices(corpus, language, seed):
    """After each round, the score with uncertain documents less that with random ones."""
    pool, test = divided(corpus, seed)
    first = up_to(pool, FIRST_WORDS)
    start = lowcoref.Resolver(language, seed=seed).fit(first)
    scores = {}
    for uncertain in (True, False):
        train, resolver = first, start
        for words in ROUNDS:
            left = without(pool, train)
            if uncertain:
                left = [left[place] for place in lowcoref.pick(left, resolver).index]
            train = train + up_to(left, words)
            resolver = lowcoref.Resolver(language, seed=seed).fit(train)
            response = resolver.predict(test)
            scores[uncertain, words] = lowcoref.score(test, response, singletons=False).conll
    yield [scores[True, words] - scores[False, words] for words in ROUNDS]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("simulation", choices=["forecast", "choice"])
    parser.add_argument("--seeds", type=int, default=1)
    options = parser.parse_args()
    warnings.simplefilter("ignore", lowcoref.LowcorefWarning)
    simulate = forecasts if options.simulation == "forecast" else choices
    rows = []
    for name, (parts, language) in CORPORA.items():
        corpus = lowcoref.read(data(*parts))
        for seed in range(options.seeds):
            rows += ([name, seed, *row] for row in simulate(corpus, language, seed))
    if options.simulation == "forecast":
        print_table(["", "seed", "tokens", "forecast", "low", "high", "real", "last step"], rows)
        gain, low, high, real, last = list(zip(*rows, strict=True))[3:]
        held = sum(a <= x <= b for a, x, b in zip(low, real, high, strict=True))
        print(f"the interval held {held} of {len(rows)} real gains")
        guesses = {"the forecast": gain, "the last step": last, "3 points": [3] * len(rows)}
        for name, guessed in guesses.items():
            error = mean(abs(a - b) for a, b in zip(guessed, real, strict=True))
            print(f"mean error of {name}: {error:.2f}")
    else:
        print_table(["", "seed", *(f"{words} more words" for words in ROUNDS)], rows)
        gaps = [mean(row[2:]) for row in rows]
        error = stdev(gaps) / len(gaps) ** 0.5
        print(f"uncertainty less random: {mean(gaps):+.2f} CoNLL F1, standard error {error:.2f}")


if __name__ == "__main__":
    main()
