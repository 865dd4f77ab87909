"""Whether our C4.5 grows the same trees as Weka's J48: python benchmarks/c45.py [--million]

It also holds the timed fits that peers.py compares.
J48 needs Java and Weka (Debian: ``apt install weka``; elsewhere, point WEKA_JAR at weka.jar).
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

import numpy as np
from common import data
from sklearn import datasets
from sklearn.tree import DecisionTreeClassifier

import lowcoref
from lowcoref.features.registry import expand, lookup
from lowcoref.ml.c45.rows import distinct_rows, merge_rows
from lowcoref.ml.c45.storage import LEAF

WEKA = Path(os.environ.get("WEKA_JAR", "/usr/share/java/weka.jar"))
J48_LIKE = {"criterion": "gain-ratio", "pruning": "error-based"}
_BRANCH = re.compile(r"((?:\|   )*)f(\d+) (=|<=|>) ([^:]+)(?:: \S+ \(([\d.E]+)[/)].*)?")


@dataclass(frozen=True)
class Table:
    X: np.ndarray
    y: np.ndarray
    nominal: list[bool]


def pair_rows(corpus, language):
    """The ten features of every candidate pair of a corpus's mentions."""
    frame = lowcoref.Resolver(language, "c45", words_only=True).pairs(corpus)
    features = lookup(expand("ten"))
    columns = [
        frame[f.name].cat.codes.replace(-1, np.nan) if f.nominal else frame[f.name]
        for f in features
    ]
    X = np.column_stack(columns).astype(np.float32)
    return Table(X, frame["label"].to_numpy(), [f.nominal for f in features])


def million_pairs():
    """1,000,000 different pairs of mentions, from the start of GUM's training documents."""
    documents, mentions = [], 0
    for document in lowcoref.read(data("entity", "en_gum", "train")):
        if mentions < 38_000:
            documents.append(document)
            mentions += len(document.mentions)
    table = pair_rows(documents, "en")
    if len(table.y) < 1_000_000:
        sys.exit(f"GUM gave only {len(table.y)} pairs")
    return Table(table.X[:1_000_000].copy(), table.y[:1_000_000], table.nominal)


def fit_ours(table, **options):
    """The fitted classifier, and the CPU seconds that it took, merging included."""
    return _timed(lowcoref.C45Classifier(categorical=table.nominal, **options), table)


def fit_sklearn(table):
    return _timed(DecisionTreeClassifier(criterion="entropy", random_state=0), table)


def fit_sklearn_merged(table):
    """On the rows that our tree grows on: identical ones merged into weights, merging included."""
    tree, start = DecisionTreeClassifier(criterion="entropy", random_state=0), time.process_time()
    rows = merge_rows(table.X, table.y)
    return tree.fit(rows.X, rows.y, sample_weight=rows.weight), time.process_time() - start


def save_million_pairs(path):
    np.savez(path, **asdict(million_pairs()))


def seconds_to_fit(learner, path):
    """On saved rows. J48's CPU seconds leave out those that Weka needs to read its file."""
    saved = np.load(path)
    table = Table(saved["X"], saved["y"], saved["nominal"].tolist())
    if learner == "j48":
        return run_weka(table, "trees.J48")[1] - run_weka(table, "rules.ZeroR")[1]
    fit = {"ours": fit_ours, "ours-as-j48": partial(fit_ours, **J48_LIKE), "sklearn": fit_sklearn}
    fit["sklearn-merged"] = fit_sklearn_merged
    return min(fit[learner](table)[1] for _ in range(3))


def run_weka(table, classifier):
    with tempfile.TemporaryDirectory() as folder:
        train, test = Path(folder, "train.arff"), Path(folder, "test.arff")
        _write_arff(train, table, len(table.y))
        _write_arff(test, table, 1)
        java = ["java", "-Xmx3g", "-XX:+UseSerialGC", "-cp", WEKA]
        command = [*java, f"weka.classifiers.{classifier}", "-v", "-t", train, "-T", test]
        before = os.times()
        printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        after = os.times()
    return printed, sum(after[2:4]) - sum(before[2:4])


def have_j48():
    return WEKA.is_file() and shutil.which("java") is not None


def j48_leaves(printed):
    """The weight of each leaf that has any, by the tests on the way to it."""
    leaves, path = {}, []
    for line in printed.splitlines():
        if found := _BRANCH.fullmatch(line):
            bars, column, sign, value, weight = found.groups()
            path[len(bars) // 4 :] = [(int(column), sign, round(float(value), 4))]
            if weight and float(weight) > 0:
                leaves[tuple(path)] = float(weight)
    return leaves


def our_leaves(tree):
    paths = [()]
    for node, parent in enumerate(tree.parent[1:], 1):
        first = tree.first[parent]
        sign = "=" if tree.nominal[parent] else "<=" if node == first else ">"
        value = round(float(tree.value[node if sign == "=" else first]), 4)
        paths.append((*paths[parent], (int(tree.feature[parent]), sign, value)))
    reached = np.flatnonzero((tree.feature == LEAF) & (tree.weight >= 0.005) & (tree.parent >= 0))
    return {paths[leaf]: tree.weight[leaf] for leaf in reached}


def compare_trees(name, tree, printed):
    """A leaf is the same if the same tests lead to it, and it holds the same weight."""
    ours, theirs = our_leaves(tree), j48_leaves(printed)
    same = sum(abs(weight - theirs.get(path, -1)) < 0.011 for path, weight in ours.items())
    print(f"{name:<38}{len(ours):>6}{len(theirs):>6}{same:>6}")


def agreement(million):
    tables = {
        "dari_ntrex pairs": pair_rows(lowcoref.read(data("mmax2", "dari_ntrex")), "prs"),
        "fa_mehr dev pairs": pair_rows(lowcoref.read(data("entity", "fa_mehr", "dev")), "fa"),
    }
    if million:
        tables["1,000,000 GUM pairs"] = million_pairs()
    random = np.random.default_rng(0)
    for name in ("iris", "wine", "breast_cancer", "digits"):
        X, y = getattr(datasets, f"load_{name}")(return_X_y=True)
        tables[name] = Table(X, y, [False] * X.shape[1])
        holed = np.where(random.random(X.shape) < 0.1, np.nan, X)
        tables[f"{name}, a tenth unknown"] = Table(holed, y, [False] * X.shape[1])
    print(f"{'leaves':<38}{'ours':>6}{'J48':>6}{'same':>6}")
    for name, table in tables.items():
        compare_trees(name, fit_ours(table, **J48_LIKE)[0].tree_, run_weka(table, "trees.J48")[0])


def _timed(estimator, table):
    start = time.process_time()
    return estimator.fit(table.X, table.y), time.process_time() - start


def _write_arff(path, table, count):
    def values(column):
        return "{" + ",".join(f"{v:g}" for v in np.unique(column[~np.isnan(column)])) + "}"

    kinds = [values(c) if n else "numeric" for c, n in zip(table.X.T, table.nominal, strict=True)]
    header = [f"@attribute f{place} {kind}" for place, kind in enumerate(kinds)]
    rows, place = distinct_rows(np.column_stack([table.X, table.y])[:count])
    lines = [",".join(f"{value:.12g}" for value in row).replace("nan", "?") for row in rows]
    head = ["@relation rows", *header, f"@attribute class {values(table.y)}", "@data"]
    path.write_text("\n".join([*head, *(lines[row] for row in place)]) + "\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--million", action="store_true", help="add a million GUM pairs")
    million = parser.parse_args().million
    if have_j48():
        agreement(million)
    else:
        print("skipped: J48 needs Java and Weka", file=sys.stderr)


if __name__ == "__main__":
    main()
