"""The default learner with predicted mentions on English: GUM with its trees, WikiCoref without.

GUM is train to dev under the `corefud` profile. WikiCoref is five folds from words alone, with
singletons kept, beside the output of Stanford's Dcoref that comes with the corpus. Neither is
given a language pack.

    python benchmarks/english.py [gum] [wikicoref]
"""

import sys
import warnings
from functools import reduce
from operator import add

from common import data

import lowcoref
from lowcoref.cli.printing import print_table


def gum():
    train, dev = (lowcoref.read(data("entity", "en_gum", part)) for part in ("train", "dev"))
    response = lowcoref.Resolver().fit(train).predict(dev)
    yield "GUM dev, trees, head match", lowcoref.score(dev, response, profile="corefud")


def wikicoref():
    key, dcoref = (
        lowcoref.read(data("mmax2", "wikicoref", "Evaluation", f"{name}-OntoNotesScheme"))
        for name in ("key", "dcoref")
    )
    folds = [
        lowcoref.score(test, lowcoref.Resolver(words_only=True).fit(train).predict(test))
        for train, test in key.folds(5, seed=0)
    ]
    yield "WikiCoref, words", reduce(add, folds)
    yield "WikiCoref, Dcoref", lowcoref.score(key, dcoref)


if __name__ == "__main__":
    warnings.simplefilter("ignore", lowcoref.LowcorefWarning)
    chosen = [work for work in (gum, wikicoref) if work.__name__ in sys.argv or not sys.argv[1:]]
    rows = [(name, s.conll, s.muc.f1, s.mentions.f1) for work in chosen for name, s in work()]
    print_table(["", "CoNLL", "MUC", "mentions"], rows)
