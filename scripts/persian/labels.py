"""What the grammar learns of each word, from a tree or from a layer of names."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lowcoref.core.arrays import Array, appended
from lowcoref.core.document import Document
from lowcoref.language.grammar.templates import NAME_ROLES, ROLES, TAG, TAGS
from lowcoref.language.view import make_view
from persian.phrases import noun_phrases
from persian.treebank import Tree


class Labelled(NamedTuple):
    """A sentence. Each array has a row of probabilities for each word, or NaN where unknown."""

    words: Sequence[str]
    keys: Sequence[str]
    tags: Array
    roles: Array
    names: Array


def of_tree(tree: Tree) -> Labelled:
    tags = np.eye(len(TAGS))[[TAG["NOUN" if tag == "PROPN" else tag] for tag in tree.tags]]
    names = np.full((len(tags), len(NAME_ROLES)), np.nan)
    return Labelled(tree.words, tree.keys, tags, _roles(tree), names)


def of_names(document: Document) -> Labelled:
    view = make_view(document, persian=True)
    marks = np.array(view.document.layers.names)
    goes_on = appended(np.char.startswith(marks[1:], "I-"), False)
    names = np.column_stack([marks != "O", goes_on, np.char.endswith(marks, "PER")])
    tags, roles = (np.full((len(names), len(kinds)), np.nan) for kinds in (TAGS, ROLES))
    return Labelled(view.spelled(persian=True)[0], view.keys, tags, roles, names)


def _roles(tree: Tree) -> Array:
    labels = {role: np.zeros(len(tree.keys), dtype=bool) for role in ROLES}
    for full, role in ((False, "continues"), (True, "continues_full")):
        for start, end in noun_phrases(tree, full):
            labels["starts"][start] = labels["ends"][end] = True
            labels[role][start:end] = True
    for token, relation in enumerate(tree.relations):
        kind = relation.partition(":")[0]
        labels["subject"][token] = kind == "nsubj"
        labels["object"][token] = kind == "obj"
        labels["preverb"][token] = relation in ("compound:lvc", "compound:prt")
        labels["possessor"][token] = kind == "nmod" and labels["continues"][token - 1]
        labels["same_unit"][token] = kind in ("flat", "fixed") or relation == "compound"
        labels["apposition"][token] = kind == "appos"
        is_verb = tree.tags[token] in ("VERB", "AUX")
        labels["plural_verb"][token] = is_verb and "Number=Plur" in tree.morphology[token]
    return np.column_stack(list(labels.values()))
