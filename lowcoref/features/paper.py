"""Table 1 of Zia et al. (2019) as printed: distance, and nine features that are true or false.

What is not known is false. In rules they have the paper's names, as the ten do. In each feature,
``i`` holds the antecedents' rows and ``j`` the anaphors'.
"""

from __future__ import annotations

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.features import lexical, semantic, syntactic
from lowcoref.features.definition import NO_YES, Feature, define
from lowcoref.mentions.table import MentionTable

_LEXICAL, _SYNTACTIC, _SEMANTIC = "paper_lexical", "paper_syntactic", "paper_semantic"


@define(_LEXICAL, "DIST")
def paper_distance(table: MentionTable, i: Array, j: Array) -> Array:
    """How many sentences apart the two mentions are."""
    return lexical.distance.function(table, i, j)


@define(_SYNTACTIC, "IPRO", NO_YES)
def paper_is_pronoun(table: MentionTable, i: Array, j: Array) -> Array:
    """Whether the antecedent is a pronoun, which is how section 5.2 reads IPRO."""
    return table.is_pronoun.take(i)


@define(_LEXICAL, "STR", NO_YES)
def paper_string_match(table: MentionTable, i: Array, j: Array) -> Array:
    """Whether the two strings are the same."""
    return np.equal(table.key_id[i], table.key_id[j])


@define(_SYNTACTIC, "DEM", NO_YES)
def paper_demonstrative_np(table: MentionTable, i: Array, j: Array) -> Array:
    """Whether both are demonstrative."""
    return np.logical_and(table.is_demonstrative[i], table.is_demonstrative[j])


@define(_LEXICAL, "NUM", NO_YES)
def paper_number_agreement(table: MentionTable, i: Array, j: Array) -> Array:
    """Whether both are singular or both plural."""
    return _is(lexical.number_agreement, ["yes"], table, i, j)


@define(_SEMANTIC, "SEMCL", NO_YES)
def paper_semantic_compatibility(table: MentionTable, i: Array, j: Array) -> Array:
    """Whether the two are of one semantic class."""
    return np.equal(semantic.same_class(table, i, j), 1)


@define(_LEXICAL, "GEN", NO_YES)
def paper_gender_agreement(table: MentionTable, i: Array, j: Array) -> Array:
    """Whether the two have one gender."""
    return _is(lexical.gender_agreement, ["yes"], table, i, j)


@define(_SYNTACTIC, "PROPER", NO_YES)
def paper_is_proper_noun(table: MentionTable, i: Array, j: Array) -> Array:
    """Whether both are proper names."""
    return np.logical_and(table.is_name[i], table.is_name[j])


@define(_SYNTACTIC, "APP", NO_YES)
def paper_appositive(table: MentionTable, i: Array, j: Array) -> Array:
    """Whether the anaphor follows the antecedent with only a comma between them."""
    return _is(syntactic.appositive, ["comma"], table, i, j)


@define(_SEMANTIC, "ALIAS", NO_YES)
def paper_alias(table: MentionTable, i: Array, j: Array) -> Array:
    """Whether one is a part of the other's name, or its initials."""
    return _is(semantic.alias, ["part", "initials"], table, i, j)


def _is(feature: Feature, labels: list[str], table: MentionTable, i: Array, j: Array) -> Array:
    codes = [(feature.labels or ()).index(label) for label in labels]
    return np.isin(feature.function(table, i, j), codes)


FEATURES = (
    paper_distance,
    paper_is_pronoun,
    paper_string_match,
    paper_demonstrative_np,
    paper_number_agreement,
    paper_semantic_compatibility,
    paper_gender_agreement,
    paper_is_proper_noun,
    paper_appositive,
    paper_alias,
)
