"""Features that describe one mention of the pair."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from lowcoref.core.arrays import Array
from lowcoref.features.definition import Feature, first_line

if TYPE_CHECKING:
    from lowcoref.mentions.table import MentionTable

Attribute = Callable[["MentionTable"], Array]


def of_each(
    group: str, labels: tuple[str, ...] | None = None
) -> Callable[[Attribute], tuple[Feature, Feature]]:
    """Make an attribute two features: ``antecedent_<name>`` and ``anaphor_<name>``."""

    def as_features(attribute: Attribute) -> tuple[Feature, Feature]:
        def of_antecedent(table: MentionTable, i: Array, j: Array) -> Array:
            return table.derived(attribute).take(i)

        def of_anaphor(table: MentionTable, i: Array, j: Array) -> Array:
            return table.derived(attribute).take(j)

        name, about = attribute.__name__, first_line(attribute)
        # As in Soon et al. (2001), i is the antecedent and j the anaphor.
        return (
            Feature(f"antecedent_{name}", f"I_{name.upper()}", group, labels, about, of_antecedent),
            Feature(f"anaphor_{name}", f"J_{name.upper()}", group, labels, about, of_anaphor),
        )

    return as_features
