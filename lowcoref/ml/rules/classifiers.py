"""The two classifiers that are made of rules: a tree, and a list that a person may have edited.

A tree's probabilities and shares are rounded to a tenth of a percent, as its rules print them.
The printed rules are therefore the whole model, and give the same answers when they are read back.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import astuple, replace
from functools import cached_property

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.ml.c45.rows import distinct_rows
from lowcoref.ml.c45.storage import LEAF, Tree
from lowcoref.ml.columns import Column, columns_from_state, columns_to_state
from lowcoref.ml.rules.extract import tree_rules
from lowcoref.ml.rules.rule import Condition, Rule, settled, strongest
from lowcoref.storage.archive import State

_NOTHING = 1e-12


class RuleClassifier(ABC):
    columns: tuple[Column, ...]

    @abstractmethod
    def rules(self) -> tuple[Rule, ...]: ...

    @abstractmethod
    def fire(self, X: Array) -> tuple[Array, Array, Array]:
        """Three (n_firings,) arrays: the row of ``X``, the place in `rules`, the part it took."""

    def reasons(self, X: Array) -> list[str]:
        rules, reasons = self.rules(), []
        for place, part in zip(*strongest(*self.fire(X), len(X)), strict=True):
            if place < 0:
                reasons.append("no rule covers the pair")
                continue
            text = f"rule {rules[place].number}: {rules[place].show(self.columns)}"
            shared = f" (for {part:.0%} of the pair: a value is unknown)"
            reasons.append(text if part > 1 - 1e-9 else text + shared)
        return reasons

    def _values(self, X: Array) -> Array:
        """The matrix as rules see it. A stray value in a column of counts goes up to a count."""
        values = np.array(X, dtype=np.float32)
        counts = [column.counts for column in self.columns]
        values[:, counts] = np.ceil(np.maximum(values[:, counts], 0))
        return values


class TreeClassifier(RuleClassifier):
    def __init__(self, columns: Sequence[Column], tree: Tree, unpruned: Tree) -> None:
        self.columns, self.unpruned = tuple(columns), unpruned
        self.tree = replace(tree, share=_thousandths(tree))
        self._probability = np.round(tree.distribution[:, 1], 3)

    @property
    def size(self) -> int:
        return self.tree.size

    def probability(self, X: Array) -> Array:
        rows, place = distinct_rows(self._values(X))
        return np.asarray(settled(self.tree.average(rows, self._probability))[place])

    def rules(self) -> tuple[Rule, ...]:
        return tuple(self.leaf_rules.values())

    def fire(self, X: Array) -> tuple[Array, Array, Array]:
        places = np.full(len(self.tree.parent), -1)
        places[list(self.leaf_rules)] = np.arange(len(self.leaf_rules))
        row, leaf, part = self.tree.descend(self._values(X))
        return row, places[leaf], part

    @cached_property
    def leaf_rules(self) -> dict[int, Rule]:
        return tree_rules(self.tree, self._probability, self.columns)

    def to_state(self) -> State:
        return {
            "kind": "tree",
            "columns": columns_to_state(self.columns),
            "tree": self.tree.to_state(),
            "unpruned": self.unpruned.to_state(),
        }

    @classmethod
    def from_state(cls, state: State) -> TreeClassifier:
        columns = columns_from_state(state["columns"])
        trees = [Tree.from_state(state[name], len(columns)) for name in ("tree", "unpruned")]
        return cls(columns, *trees)


class RuleList(RuleClassifier):
    """Rules in order. Each takes what the earlier ones left of a pair; the rest is not linked."""

    def __init__(self, columns: Sequence[Column], rules: Sequence[Rule]) -> None:
        self.columns, self._rules = tuple(columns), tuple(rules)

    @property
    def size(self) -> int:
        return len(self._rules)

    def probability(self, X: Array) -> Array:
        rows, place = distinct_rows(self._values(X))
        row, rule, part = self.fire(rows)
        probability = np.array([rule.probability for rule in self._rules])
        return np.asarray(settled(np.bincount(row, part * probability[rule], len(rows)))[place])

    def rules(self) -> tuple[Rule, ...]:
        return self._rules

    def fire(self, X: Array) -> tuple[Array, Array, Array]:
        values, left = self._values(X), np.ones(len(X))
        fired = [(np.zeros(0, dtype=np.intp), np.zeros(0, dtype=np.intp), np.zeros(0))]
        for place, rule in enumerate(self._rules):
            row = np.flatnonzero(left > _NOTHING)
            part = np.ones(len(row))
            for condition in rule.conditions:
                part *= condition.part(values[row, condition.column])
                row, part = row[part > 0], part[part > 0]
                if not len(row):
                    break
            else:
                part = np.minimum(part, left[row])
                left[row] -= part
                fired.append((row, np.full(len(row), place), part))
        row, rule_place, part = map(np.concatenate, zip(*fired, strict=True))
        return row, rule_place, part

    def to_state(self) -> State:
        rules = [astuple(rule) for rule in self._rules]
        return {"kind": "rules", "columns": columns_to_state(self.columns), "rules": rules}

    @classmethod
    def from_state(cls, state: State) -> RuleList:
        rules = [
            Rule(number, tuple(Condition(c, o, tuple(v), u) for c, o, v, u in conditions), *rest)
            for number, conditions, *rest in state["rules"]
        ]
        return cls(columns_from_state(state["columns"]), rules)


def _thousandths(tree: Tree) -> Array:
    """The shares in thousandths that still add up to 1 at each node."""
    share = tree.share.copy()
    for node in np.flatnonzero(tree.feature != LEAF):
        branches = slice(tree.first[node], tree.stop[node])
        share[branches] = np.diff(np.round(1000 * np.cumsum(share[branches])), prepend=0) / 1000
    return share
