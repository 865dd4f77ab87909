"""The semantic features of Zia et al. (2019, Table 1): semantic class, and aliases."""

from __future__ import annotations

import numpy as np

from lowcoref.arrays import Array
from lowcoref.features.definition import NO_YES, define
from lowcoref.features.lexical import agreement
from lowcoref.mentions.table import MentionTable


@define("semantic", "SEMCL", NO_YES)
def semantic_compatibility(table: MentionTable, i: Array, j: Array) -> Array:
    """Whether both are persons, organisations, places, times, events or things."""
    return agreement(table.semantic_class, i, j)


@define("semantic", "ALIAS", NO_YES)
def alias(table: MentionTable, i: Array, j: Array) -> Array:
    """Whether one name is a part of the other, or its initials."""
    names = table.name_words
    shared = names.shared(i, j)
    initials, letters = table.acronym_ids
    acronym = ((initials[i] == letters[j]) & (letters[j] >= 0)) | (
        (initials[j] == letters[i]) & (letters[i] >= 0)
    )
    part = (shared > 0) & (shared == np.minimum(names.size[i], names.size[j]))
    return np.select([part, acronym], [1, 1], 0)
