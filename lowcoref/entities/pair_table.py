"""Pairs of mentions as a table that a person can read."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from lowcoref.core.exceptions import choose
from lowcoref.entities.linkers.linker import Example
from lowcoref.entities.pairs import DEFAULT_STRATEGY, STRATEGIES, corefer
from lowcoref.features.registry import compute, lookup
from lowcoref.ml.columns import UNKNOWN

if TYPE_CHECKING:
    import pandas as pd


def pair_frame(
    examples: Sequence[Example], features: Sequence[str], strategy: str | None = None
) -> pd.DataFrame:
    """A row for each training pair: the two mentions, each feature, and the label.

    A nominal feature is a categorical column of its labels and ``"unknown"``. An unknown value of a
    numeric feature is NaN.
    """
    import pandas as pd

    generate = choose(STRATEGIES, strategy or DEFAULT_STRATEGY, "pair strategy")
    parts = []
    for example in examples:
        table, document = example.table, example.table.text.document
        i, j = generate(table, example.entity)
        texts = np.array([document.text_of(mention) for mention in table.mentions], dtype=object)
        name = np.full(len(j), document.name, dtype=object)
        values = compute(features, table, i, j).T
        parts.append((name, texts[i], texts[j], *values, corefer(example.entity, i, j)))
    header = ["document", "antecedent", "anaphor", *map(str, features), "label"]
    if not parts:
        return pd.DataFrame(columns=header)
    frame = pd.DataFrame(
        dict(zip(header, map(np.concatenate, zip(*parts, strict=True)), strict=True))
    )
    for feature in lookup(features):
        column = frame[feature.name]
        if feature.labels is not None:
            positions = column.fillna(len(feature.labels)).astype(int)
            frame[feature.name] = pd.Categorical.from_codes(positions, [*feature.labels, UNKNOWN])
        elif (column % 1 == 0).all() and column.abs().max() < 2**31:
            frame[feature.name] = column.astype(int)
    return frame.astype({"label": int})
