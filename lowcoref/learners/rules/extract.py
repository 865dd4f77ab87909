"""The rules of a tree: one for each leaf, with the tests on the way to it."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from lowcoref.arrays import Array
from lowcoref.learners.c45.storage import LEAF, REST, Tree
from lowcoref.learners.columns import Column
from lowcoref.learners.rules.rule import Condition, Rule


def tree_rules(tree: Tree, probability: Array, columns: Sequence[Column]) -> dict[int, Rule]:
    """The rule of each leaf that a pair can reach, numbered by falling support, class 1 first."""
    paths: dict[int, tuple[Condition, ...]] = {}
    waiting: list[tuple[int, dict[int, list[Condition]]]] = [(0, {})]
    while waiting:
        node, merged = waiting.pop()
        if tree.feature[node] == LEAF:
            paths[node] = tuple(c for group in merged.values() for c in group)
        for child in tree.children(node):
            test = branch_condition(tree, child)
            group = simplify([*merged.get(test.column, ()), test], columns[test.column])
            if group[0].values or group[0].operator != "=" or group[0].unknown:
                waiting.append((child, {**merged, test.column: group}))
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


def simplify(conditions: Sequence[Condition], column: Column) -> list[Condition]:
    """Merge a tree's conditions on one column into one, or into a lower and an upper bound."""
    place, unknown = conditions[0].column, math.prod(c.unknown for c in conditions)
    named = [c.values for c in conditions if c.operator == "="]
    low = max((c.values[0] for c in conditions if c.operator == ">"), default=-REST)
    high = min((c.values[0] for c in conditions if c.operator == "<="), default=REST)
    if column.values is not None:
        named.append(tuple(range(len(column.values))))
    if column.counts and high <= max(low, -1) + 1:
        named.append((high,))
    if named or low >= high:
        values = np.array(named[0] if named else (), dtype=np.float32)
        for condition in conditions:
            values = values[condition.holds(values)]
        if column.values is None or len(values) <= max(len(column.values) // 2, 1):
            return [Condition(place, "=", tuple(values.tolist()), unknown)]
        others = tuple(float(code) for code in range(len(column.values)) if code not in values)
        return [Condition(place, "!=", others, unknown)]
    bounds = [(sign, bound) for sign, bound in ((">", low), ("<=", high)) if math.isfinite(bound)]
    if not bounds:
        others = tuple(value for condition in conditions for value in condition.values)
        return [Condition(place, "!=", others, unknown)]
    # The first bound carries the share of the unknown values, and the second lets it through.
    shares = (unknown, float(unknown > 0))
    return [Condition(place, sign, (bound,), shares[i]) for i, (sign, bound) in enumerate(bounds)]
