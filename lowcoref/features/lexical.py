"""The lexical features of Zia et al. (2019, Table 1): distance, strings, number and gender.

In each feature, ``i`` holds the antecedents' rows and ``j`` the anaphors', as in the paper.
"""

from __future__ import annotations

import numpy as np

from lowcoref.core.arrays import Array, codes
from lowcoref.features.definition import NO_YES, define, first_true
from lowcoref.mentions.roles import inner_strings
from lowcoref.mentions.table import MentionTable

_MATCHES = (
    "no",
    "same",
    "same-content",
    "shortened",
    "lengthened",
    "head-and-more",
    "head",
    "embedded",
    "ending",
    "within",
    "words",
    "word",
)


@define("lexical", "DIST")
def distance(table: MentionTable, i: Array, j: Array) -> Array:
    """How many sentences apart the two mentions are: 0 within one sentence."""
    return np.subtract(table.sentence[j], table.sentence[i])


@define("lexical", "STR", _MATCHES)
def string_match(table: MentionTable, i: Array, j: Array) -> Array:
    """How far the two strings match, from the same words down to one shared word."""
    shared = table.content.shared(i, j)
    head = table.head_id[i] == table.head_id[j]
    values = np.zeros(len(i), dtype=np.int8)
    # Most pairs have nothing in common, and need none of the tests below.
    same = (table.key_id[i] == table.key_id[j]) | (table.core_id[i] == table.core_id[j])
    alike = np.flatnonzero((shared > 0) | head | same)
    i, j, shared, head = i[alike], j[alike], shared[alike], head[alike]
    shortened, lengthened = shared == table.content.size[j], shared == table.content.size[i]
    inner, ending = table.derived(inner_strings), table.words.stem_id[table.end]
    values[alike] = first_true(
        table.key_id[i] == table.key_id[j],
        table.core_id[i] == table.core_id[j],
        head & shortened,
        head & lengthened,
        head & (shared > 1),
        head,
        inner.hold(i, table.core_id[j]) | inner.hold(j, table.core_id[i]),
        (shortened | lengthened) & (ending[i] == ending[j]),
        shortened | lengthened,
        shared > 1,
        shared > 0,
    )
    return values


@define("lexical", "NUM", NO_YES)
def number_agreement(table: MentionTable, i: Array, j: Array) -> Array:
    """Whether both are singular or both plural."""
    values = agreement(table.number, i, j)
    pronoun, agree = table.derived(_induced_agreement)
    if len(agree):
        both = np.flatnonzero((pronoun[i] >= 0) & (pronoun[j] >= 0))
        values[both] = agree[pronoun[i[both]], pronoun[j[both]]]
    return values


@define("lexical", "GEN", NO_YES)
def gender_agreement(table: MentionTable, i: Array, j: Array) -> Array:
    """Whether the two have one gender. Dari pronouns have none, so with them it is unknown."""
    return agreement(table.gender, i, j)


def agreement(column: Array, i: Array, j: Array) -> Array:
    """1 where two values are equal, 0 where they differ, and NaN where either is 0."""
    known = np.where(column > 0, column, np.nan).astype(np.float32)
    agree: Array = 1 - np.sign(np.abs(known[i] - known[j]))
    return agree


def _induced_agreement(table: MentionTable) -> tuple[Array, Array]:
    """An induced pack knows no numbers, only which pronouns agree: an id for each, and a matrix."""
    pack = table.text.pack
    rows = np.flatnonzero(table.is_pronoun & (table.number == 0))
    stems = {row: table.words.stems[table.head[row]] for row in rows.tolist()}
    listed = {row: s for row, s in stems.items() if s in pack.pronouns and pack.pronouns[s].agrees}
    pronoun = np.full(len(table), -1)
    pronoun[list(listed)] = codes(listed.values())
    distinct = list(dict.fromkeys(listed.values()))
    agree = [[pack.pronouns_agree(a, b) for b in distinct] for a in distinct]
    return pronoun, np.array(agree, dtype=np.float32)
