"""The Dari paper's claims about pruning and features, checked with intervals and paired tests.

    python benchmarks/claims.py [--corpora dari_ntrex wikicoref] [--trees paper unpruned ten]

The system is the paper's: C4.5 over its Table 1, on gold mentions and words alone. Scores are
without singletons, over five folds. What a feature is worth depends on the tree, so we also try it
unpruned, and our default tree over the features with several values.
"""

import argparse
import tempfile

from common import data

import lowcoref
from lowcoref.cli.printing import print_table

CORPORA = {
    "dari_ntrex": ("mmax2/dari_ntrex", "prs"),
    "wikicoref": ("mmax2/wikicoref/Evaluation/key-OntoNotesScheme", "en"),
}
SETTINGS = {"gold_mentions": True, "words_only": True, "singletons": False, "resamples": 10_000}
TREES = {
    "paper": ("paper", "information-gain", "pessimistic"),
    "unpruned": ("paper", "information-gain", "none"),
    "ten": ("ten", "gain-ratio", "pessimistic"),
}
PRUNINGS = ["none", "pessimistic", "error-based"]


def show(title, result):
    def interval(row, name, form):
        return "{:{f}} [{:{f}}, {:{f}}]".format(*row[[name, f"{name}_low", f"{name}_high"]], f=form)

    rows = []
    for name, row in result.table.iterrows():
        muc, tested = result.scores[name].muc, row.notna()["p"]
        test = [interval(row, "difference", "+.1f"), f"{row.p_holm:.4f}"] if tested else ["", ""]
        figures = [muc.precision, muc.recall, muc.f1, round(row.tree_size)]
        rows.append([name, interval(row, "conll", ".1f"), *test, *figures])
    print_table([title, "CoNLL", "difference", "Holm's p", "MUC P", "R", "F1", "nodes"], rows)
    print(flush=True)


def check(name, tree, jobs):
    (folder, language), (features, criterion, pruning) = CORPORA[name], TREES[tree]
    corpus = lowcoref.read(data(folder))
    # The tree over all ten features is in both tables, and is trained once.
    with tempfile.TemporaryDirectory() as cache:
        options = {"language": language, "criterion": criterion, "jobs": jobs, "cache": cache}
        options |= SETTINGS | {"features": features}
        if pruning != "none":
            prunings = lowcoref.compare(corpus, "c45", pruning=PRUNINGS, trivial=False, **options)
            show(f"{name}, {features}, {criterion}", prunings)
        if tree == "paper":
            resolver = lowcoref.Resolver(
                language, "c45", features, criterion=criterion, words_only=True
            )
            matrices = [
                resolver.fit(train, gold_mentions=True).confusion_matrix(test)
                for train, test in prunings.folds
            ]
            print(sum(matrices), end="\n\n")
        show(f"{name}, {tree}", lowcoref.ablate(corpus, "c45", pruning=pruning, **options))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--corpora", nargs="+", choices=CORPORA, default=["dari_ntrex"])
    parser.add_argument("--trees", nargs="+", choices=TREES, default=list(TREES))
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    for name in arguments.corpora:
        for tree in arguments.trees:
            check(name, tree, arguments.jobs)
