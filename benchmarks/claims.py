"""The Dari paper's claims about pruning and features, checked with intervals and paired tests.

    python benchmarks/claims.py [--corpora dari_ntrex wikicoref] [--trees paper default unpruned]

The system is the paper's: C4.5 over the ten features, on gold mentions and words alone. Scores are
without singletons, over five folds. What a feature is worth depends on the tree: we try three.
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
    "paper": ("information-gain", "pessimistic"),
    "default": ("gain-ratio", "pessimistic"),
    "unpruned": ("gain-ratio", "none"),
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
    (folder, language), (criterion, pruning) = CORPORA[name], TREES[tree]
    corpus = lowcoref.read(data(folder))
    # The tree over all ten features is in both tables, and is trained once.
    with tempfile.TemporaryDirectory() as cache:
        options = {"language": language, "criterion": criterion, "jobs": jobs, "cache": cache}
        options |= SETTINGS
        if pruning != "none":
            prunings = lowcoref.compare(corpus, "c45", pruning=PRUNINGS, trivial=False, **options)
            show(f"{name}, {criterion}", prunings)
        show(f"{name}, {tree}", lowcoref.ablate(corpus, "c45", "ten", pruning=pruning, **options))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--corpora", nargs="+", choices=CORPORA, default=["dari_ntrex"])
    parser.add_argument("--trees", nargs="+", choices=TREES, default=list(TREES))
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    for name in arguments.corpora:
        for tree in arguments.trees:
            check(name, tree, arguments.jobs)
