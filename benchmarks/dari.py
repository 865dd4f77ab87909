"""The bundled Dari model's recipe, over five folds of dari_ntrex: gold mentions, and raw text.

Each fold's model is trained on the other four folds and on the model-written texts. Raw text is
the corpus's `Source/` folder, matched to the key by characters. Scores leave singletons out.
Folds 1 and 2 are the ones on which errors were read and features chosen.

    python benchmarks/dari.py [--folds 1,2] [--without-written] [--jobs 2]
"""

import argparse
import warnings
from functools import reduce
from operator import add

from common import ROOT, data
from joblib import Parallel, delayed

import lowcoref
from lowcoref.cli.printing import print_table

GROUPS = {"all": (1, 2, 3, 4, 5), "3-5 (held out)": (3, 4, 5), "1-2 (development)": (1, 2)}


def one_fold(number, written):
    warnings.simplefilter("ignore", lowcoref.LowcorefWarning)
    folder = data("mmax2", "dari_ntrex")
    train, test = lowcoref.read(folder).folds(5, seed=0)[number - 1]
    if written:
        train += lowcoref.read(ROOT / "corpora" / "dari_written")
    resolver = lowcoref.Resolver("prs").fit(train)
    raw = lowcoref.read([folder / "Source" / f"{key.name}.txt" for key in test], language="prs")
    return {
        "gold mentions": lowcoref.score(test, resolver.predict(test, True), singletons=False),
        "raw text": lowcoref.score(test, resolver.predict(raw), singletons=False),
    }


def row(setting, where, scores):
    parts = (scores.muc, scores.bcub, scores.ceafe, scores.mentions)
    return setting, where, scores.conll, *(part.f1 for part in parts)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folds", default="1,2,3,4,5")
    parser.add_argument("--without-written", action="store_true")
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    mehr = lowcoref.read(data("entity", "fa_mehr", "dev"))
    numbers = [int(number) for number in options.folds.split(",")]
    jobs = (delayed(one_fold)(number, not options.without_written) for number in numbers)
    folds = dict(zip(numbers, Parallel(options.jobs)(jobs), strict=True))
    rows = [
        row(setting, f"folds {name}", reduce(add, (folds[n][setting] for n in group)))
        for setting in ("gold mentions", "raw text")
        for name, group in GROUPS.items()
        if set(group) <= set(folds)
    ]
    if len(folds) == len(GROUPS["all"]):
        bundled = lowcoref.load()
        for setting, gold in (("gold mentions", True), ("from words", False)):
            scores = lowcoref.score(mehr, bundled.predict(mehr, gold), singletons=False)
            rows.append(row(setting, "bundled model, fa_mehr dev", scores))
    print_table(["input", "documents", "CoNLL", "MUC", "B-cubed", "CEAF-e", "mentions"], rows)


if __name__ == "__main__":
    main()
