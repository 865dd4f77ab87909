"""The Dari paper's system on three corpora: the ten features, gold mentions and words only.

    python benchmarks/paper.py [--strategies]

Scores are without singletons, pooled over the folds. The name tagger and the threshold are fitted
inside each fold, and fa_mehr's dev files are only ever scored.
"""

import argparse
from collections import defaultdict
from functools import reduce
from operator import add
from statistics import mean

from common import data

import lowcoref
from lowcoref.cli.printing import print_table
from lowcoref.entities.training import prepare

SYSTEMS = {
    "one-chain": {"learner": "one-chain"},
    "string-match": {"learner": "string-match"},
    "head-match": {"learner": "head-match"},
    "sieve": {"learner": "sieve"},
    "c45": {"learner": "c45"},
    "c45, error-based pruning": {"learner": "c45", "pruning": "error-based"},
    "c45, unpruned": {"learner": "c45", "pruning": "none"},
    "c45, information gain": {"learner": "c45", "criterion": "information-gain"},
    "c45, information gain, unpruned": {
        "learner": "c45",
        "criterion": "information-gain",
        "pruning": "none",
    },
    "sklearn-tree": {"learner": "sklearn-tree"},
    "sklearn-tree, unpruned": {"learner": "sklearn-tree", "pruning": "none"},
}
STRATEGIES = {
    "c45, Soon's pairs, closest-first": {
        "learner": "c45",
        "pairs": "soon",
        "decoder": "closest-first",
    },
    "c45, Ng and Cardie's pairs, best-first": {
        "learner": "c45",
        "pairs": "ng-cardie",
        "decoder": "best-first",
    },
    "c45, merge": {"learner": "c45", "decoder": "merge"},
    "c45, by feature group": {"learner": "c45", "specialise": "group"},
    "c45, by mention type": {"learner": "c45", "specialise": "type"},
    "logistic": {"learner": "logistic"},
    "forest": {"learner": "forest"},
}


def corpora():
    """Each corpus's name, its language, and its (train, test) pairs."""
    yield "dari_ntrex", "prs", lowcoref.read(data("mmax2/dari_ntrex")).folds(5, seed=0)
    mehr = [lowcoref.read(data("entity/fa_mehr", part)) for part in ("train", "dev")]
    yield "fa_mehr", "fa", [mehr]
    wikicoref = lowcoref.read(data("mmax2/wikicoref/Evaluation/key-OntoNotesScheme"))
    yield "WikiCoref", "en", wikicoref.folds(5, seed=0)


def evaluate(language, splits, systems):
    """For each system, the CoNLL mean, MUC's F1, precision and recall, and the mean tree size."""
    scores, sizes = defaultdict(list), defaultdict(list)
    for train, test in splits:
        # The two halves of Resolver.fit. The first is the same for every system.
        prepared = prepare(train, None, language, words_only=True, seed=0)
        for name, options in systems.items():
            resolver = lowcoref.Resolver(language, words_only=True, **options)
            resolver._fit_prepared(prepared, gold_mentions=True)
            response = resolver.predict(test, gold_mentions=True)
            scores[name].append(lowcoref.score(test, response, singletons=False))
            sizes[name].append(resolver.info().get("tree_size"))
    for name in systems:
        total = reduce(add, scores[name])
        nodes = None if None in sizes[name] else round(mean(sizes[name]))
        yield name, total.conll, total.muc.f1, total.muc.precision, total.muc.recall, nodes


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--strategies", action="store_true", help="print the other strategies")
    systems = STRATEGIES if parser.parse_args().strategies else SYSTEMS
    for corpus, language, splits in corpora():
        rows = evaluate(language, splits, systems)
        print_table([corpus, "CoNLL", "MUC", "MUC P", "MUC R", "nodes"], rows)
        print(flush=True)
