"""Grammatical relations, from the input's trees or from tags. Unknown where there are neither."""

from __future__ import annotations

import numpy as np

from lowcoref.core.arrays import Array, span_sums
from lowcoref.features.definition import define
from lowcoref.features.extended.per_mention import of_each
from lowcoref.mentions.table import MentionTable
from lowcoref.ml.hashing import text_hashes

_ROLES = ("nsubj", "obj", "iobj", "obl", "nmod", "appos", "conj", "root")
_VERB_TAGS = text_hashes(["VERB", "AUX", "VBD", "VBP", "VBZ"])


@of_each("grammar", (*_ROLES, "other"))
def role(table: MentionTable) -> Array:
    """The dependency relation of its head."""
    relations = table.text.document.layers.relations
    if relations is None:
        return np.full(len(table), np.nan)
    names = [relations[head].partition(":")[0] for head in table.head.tolist()]
    return np.array([_ROLES.index(name) if name in _ROLES else len(_ROLES) for name in names])


@define("grammar", labels=("none", "same-head", "governs", "depends", "sisters", "aunt"))
def tree_relation(table: MentionTable, i: Array, j: Array) -> Array:
    """How the antecedent's head stands to the anaphor's in the tree."""
    tree = table.text.tree
    if tree is None:
        return np.full(len(i), np.nan)
    a, b = table.head[i], table.head[j]
    above_a, above_b = tree.parent[a], tree.parent[b]
    tests = [
        a == b,
        above_b == a,
        above_a == b,
        above_a == above_b,
        above_a == tree.parent[above_b],
    ]
    return np.select(tests, range(1, 6), 0)


@define("grammar")
def verbs_between(table: MentionTable, i: Array, j: Array) -> Array:
    """How many verbs lie between the two, which is about how many clauses."""
    tags = table.text.words.tag
    if tags is None:
        return np.full(len(i), np.nan)
    return span_sums(np.isin(tags, _VERB_TAGS), table.end[i] + 1, table.start[j] - 1)


FEATURES = (*role, tree_relation, verbs_between)
