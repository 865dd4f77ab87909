"""Pairs of mentions as a table that a person can read."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.core.document import Corpus
from lowcoref.core.exceptions import UsageError, choose
from lowcoref.entities.annotator import Annotator
from lowcoref.entities.finding import given_mentions
from lowcoref.entities.linkers.linker import Example, Linker
from lowcoref.entities.pairs import DEFAULT_STRATEGY, STRATEGIES, corefer
from lowcoref.features.registry import compute, lookup
from lowcoref.ml.columns import UNKNOWN

if TYPE_CHECKING:
    import pandas as pd

POSITIONS = (
    "document_number",
    *(f"{side}_{part}" for side in ("antecedent", "anaphor") for part in ("index", "start", "end")),
)


def placed_examples(annotator: Annotator, corpus: Corpus) -> tuple[list[Example], list[Array]]:
    """An example of each document's mentions, and for each the (n_rows, 4) places of its rows.

    A place is the document's number, the index in its ``mentions``, and the first and last token.
    """
    examples, places = [], []
    for number, document in enumerate(corpus):
        if document.words and document.chains:
            found = given_mentions(annotator, [document])
            entity = {mention: k for k, chain in enumerate(document.chains) for mention in chain}
            index = {mention: k for k, mention in enumerate(document.mentions)}
            examples.append(
                Example(found.table, np.array([entity[m] for m in found.mentions], int))
            )
            rows = [(number, index[m], m.start, m.end) for m in found.mentions]
            places.append(np.array(rows, dtype=np.int64).reshape(-1, 4))
    return examples, places


def pair_frame(
    examples: Sequence[Example],
    features: Sequence[str],
    strategy: str | None = None,
    places: Sequence[Array] | None = None,
) -> pd.DataFrame:
    """A row for each training pair: the two mentions, any `POSITIONS`, each feature, the label.

    A nominal feature is a categorical column of its labels and ``"unknown"``. An unknown value of a
    numeric feature is NaN.
    """
    import pandas as pd

    generate = choose(STRATEGIES, strategy or DEFAULT_STRATEGY, "pair strategy")
    positions = () if places is None else POSITIONS
    if taken := set(positions) & set(features):
        raise UsageError(f"{taken.pop()!r} names a column of positions; rename the feature")
    parts = []
    for k, example in enumerate(examples):
        table, document = example.table, example.table.text.document
        i, j = generate(table, example.entity)
        texts = np.array([document.text_of(mention) for mention in table.mentions], dtype=object)
        name = np.full(len(j), document.name, dtype=object)
        where = () if places is None else (*places[k][i].T, *places[k][j, 1:].T)
        values = compute(features, table, i, j).T
        parts.append((name, texts[i], texts[j], *where, *values, corefer(example.entity, i, j)))
    header = ["document", "antecedent", "anaphor", *positions, *map(str, features), "label"]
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


def confusion_frame(examples: Sequence[Example], linker: Linker, least: float) -> pd.DataFrame:
    """The candidate pairs by their true class, and by whether they score ``least`` or more."""
    import pandas as pd

    counts = np.zeros(4, dtype=np.int64)
    for example in examples:
        links = linker.link(example.table)
        apart = ~corefer(example.entity, links.antecedent, links.anaphor)
        counts += np.bincount(2 * apart + (links.score < least), minlength=4)
    classes = ["coreferent", "not coreferent"]
    index, columns = pd.Index(classes, name="true"), pd.Index(classes, name="predicted")
    return pd.DataFrame(counts.reshape(2, 2), index, columns)
