"""The rules of a tree: one for each leaf, with the tests on the way to it."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.ml.c45.storage import LEAF, REST, Tree
from lowcoref.ml.columns import Column
from lowcoref.ml.rules.rule import BETWEEN, Condition, Rule


def tree_rules(tree: Tree, probability: Array, columns: Sequence[Column]) -> dict[int, Rule]:
    """The rule of each leaf that a pair can reach, numbered by falling support, class 1 first."""
    paths: dict[int, tuple[Condition, ...]] = {}
    waiting: list[tuple[int, dict[int, Condition]]] = [(0, {})]
    while waiting:
        node, path = waiting.pop()
        if tree.feature[node] == LEAF:
            paths[node] = tuple(path.values())
        for child in tree.children(node):
            test = branch_condition(tree, child)
            earlier = [path[test.column]] if test.column in path else []
            merged = simplify([*earlier, test], columns[test.column])
            if merged != Condition(test.column, "=", ()):
                waiting.append((child, {**path, test.column: merged}))
    order = sorted(paths, key=lambda leaf: (probability[leaf] <= 0.5, -tree.weight[leaf], leaf))
    return {
        leaf: Rule(
            number,
            paths[leaf],
            float(probability[leaf]),
            float(tree.weight[leaf]),
            float(tree.counts[leaf, 1]),
        )
        for number, leaf in enumerate(order, 1)
    }


def branch_condition(tree: Tree, node: int) -> Condition:
    """The test that leads to a node from its parent."""
    parent = int(tree.parent[node])
    column, share = int(tree.feature[parent]), float(tree.share[node])
    first, last = int(tree.first[parent]), int(tree.stop[parent]) - 1
    if tree.nominal[parent]:
        if node < last:
            return Condition(column, "=", (float(tree.value[node]),), share)
        return Condition(column, "!=", tuple(tree.value[first:last].tolist()), share)
    if tree.value[first] == REST:
        return Condition(column, "!=" if node == first else "=", (), share)
    return Condition(column, "<=" if node == first else ">", (float(tree.value[first]),), share)


def simplify(conditions: Sequence[Condition], column: Column) -> Condition:
    """Merge a tree's tests on one column into one condition, in its shortest form."""
    place, unknown = conditions[0].column, math.prod(c.unknown for c in conditions)
    named = [c.values for c in conditions if c.operator == "="]
    low = max((c.values[0] for c in conditions if c.operator in (">", BETWEEN)), default=-REST)
    high = min((c.values[-1] for c in conditions if c.operator in ("<=", BETWEEN)), default=REST)
    if column.values is not None:
        named.append(tuple(range(len(column.values))))
    if column.counts and high <= max(low, -1) + 1:
        named.append((high,))
    if named:
        values = np.array(named[0], dtype=np.float32)
        for condition in conditions:
            values = values[condition.holds(values)]
        if column.values is None or len(values) <= max(len(column.values) // 2, 1):
            return Condition(place, "=", tuple(values.tolist()), unknown)
        others = tuple(float(code) for code in range(len(column.values)) if code not in values)
        return Condition(place, "!=", others, unknown)
    if low > -REST and high < REST:
        return Condition(place, BETWEEN, (low, high), unknown)
    if low > -REST or high < REST:
        sign, bound = (">", low) if low > -REST else ("<=", high)
        return Condition(place, sign, (bound,), unknown)
    return Condition(place, "!=", tuple(v for c in conditions for v in c.values), unknown)
