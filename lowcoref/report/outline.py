"""A decision tree as indented text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from lowcoref.ml.c45.storage import LEAF, Tree
from lowcoref.ml.columns import Column
from lowcoref.ml.rules.classifiers import TreeClassifier
from lowcoref.ml.rules.extract import branch_condition, simplify


def outline(classifier: TreeClassifier, depth: int) -> str:
    """A line for each node down to ``depth``. One whose branches are not shown ends in ``...``."""
    tree = classifier.tree

    def lines(node: int, level: int) -> Iterator[str]:
        title = "|   " * level + node_title(tree, node, classifier.columns)
        more = " ..." * (level == depth and int(tree.feature[node]) != LEAF)
        yield f"{title:<44}{tree.distribution[node, 1]:7.1%} of {tree.weight[node]:,.0f}{more}"
        for child in tree.children(node) if level < depth else ():
            if tree.weight[child] >= 1:
                yield from lines(child, level + 1)

    return "\n".join(lines(0, 0))


def node_title(tree: Tree, node: int, columns: Sequence[Column]) -> str:
    if node == 0:
        return "all pairs"
    test = branch_condition(tree, node)
    return simplify([test], columns[test.column]).show(columns)
