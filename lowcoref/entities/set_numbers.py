"""The second strategy of Zia et al. (2019, section 6): a tree that predicts a mention's set number.

Each mention of Table 4 is a row, its words are label-encoded, and scikit-learn's tree is trained
on 80% of the rows to name the set of the others. A set number means something only within its
document, so each document has its own tree. For the same reason this resolves no new document.
"""

from __future__ import annotations

import random
import warnings
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.core.document import Document, Documents, Mention, as_corpus
from lowcoref.core.exceptions import LowcorefError, UsageError
from lowcoref.core.unannotated import annotated_part
from lowcoref.language.folding import fold

if TYPE_CHECKING:
    import pandas as pd

# scikit-learn's tree stores a number for every set at every node.
_MAX_MENTIONS_TIMES_SETS = 50_000_000


class _Row(NamedTuple):
    document: str
    set: str
    first_mention: str
    precision: float
    recall: float
    f1: float
    support: int


def set_number_report(
    corpus: Documents,
    *,
    train_fraction: float = 0.8,
    types: bool = False,
    seed: int = 0,
) -> pd.DataFrame:
    """Train and test the set-number classifier of Zia et al. (2019), and give their Table 5.

    The figures are not coreference scores: the classifier has seen most of each set that it is
    tested on, and set numbers do not carry over to a new document. Singletons are left out.

    Parameters
    ----------
    corpus : Corpus
        Annotated documents, or the paper's Table 4 as `lowcoref.read` gives it.
    train_fraction : float
        The part of each document's mentions to train on.
    types : bool
        Also give the tree the annotated mention type (the column NE), as the paper does.
    seed : int
        Fixes the split and the tree.

    Returns
    -------
    DataFrame
        For each set that was tested or predicted: ``document``, ``set`` (counted from 0 over the
        corpus), ``first_mention``, ``precision``, ``recall`` and ``f1`` (from 0 to 1, as in the
        paper), and ``support``. The last row, ``avg/total``, has the means weighted by support.
    """
    import pandas as pd

    if not 0 < train_fraction < 1:
        raise UsageError(f"the training fraction must lie between 0 and 1, not {train_fraction}")
    rows: list[_Row] = []
    generator, first_set = random.Random(seed), 0
    for document in annotated_part(as_corpus(corpus)):
        sets = {n: chain for n, chain in enumerate(document.chains, first_set) if len(chain) > 1}
        first_set += len(document.chains)
        if sets:
            truth, predicted = _classify(document, sets, train_fraction, types, generator)
            rows += _scores(document, sets, truth, predicted)
    if not rows:
        raise LowcorefError("the corpus has no set of two or more mentions; give annotated files")
    support = [row.support for row in rows]
    means = np.average([(r.precision, r.recall, r.f1) for r in rows], axis=0, weights=support)
    total = _Row("", "avg/total", "", means[0], means[1], means[2], sum(support))
    return pd.DataFrame([*rows, total])


def _classify(
    document: Document,
    sets: dict[int, tuple[Mention, ...]],
    train_fraction: float,
    types: bool,
    generator: random.Random,
) -> tuple[Array, Array]:
    """The true and the predicted set of each held-out mention."""
    from sklearn.tree import DecisionTreeClassifier

    mentions = [mention for chain in sets.values() for mention in chain]
    if len(mentions) * len(sets) > _MAX_MENTIONS_TIMES_SETS:
        raise LowcorefError(
            f"{document.name!r} has {len(sets)} sets of {len(mentions)} mentions, too many for a"
            " tree with a class for each set; divide it into documents"
        )
    columns = [["".join(map(fold, document.text_of(m).split())) for m in mentions]]
    if types:
        columns.append([_annotated_type(mention) for mention in mentions])
    # Like LabelEncoder, this numbers the strings in alphabetical order.
    X = np.column_stack(
        [np.unique(np.array(c, dtype=object), return_inverse=True)[1] for c in columns]
    )
    y = np.repeat(list(sets), [len(chain) for chain in sets.values()])
    order = np.argsort([generator.random() for _ in mentions])
    train, test = np.split(order, [min(max(round(train_fraction * len(y)), 1), len(y) - 1)])
    tree = DecisionTreeClassifier(random_state=int(generator.random() * 2**31))
    with warnings.catch_warnings():
        # With so many classes for so few rows, scikit-learn suspects a regression problem.
        warnings.filterwarnings("ignore", "The number of unique classes")
        return y[test], tree.fit(X[train], y[train]).predict(X[test])


def _annotated_type(mention: Mention) -> str:
    attributes = {name.lower().replace("_", ""): v for name, v in mention.attributes.items()}
    return attributes.get("mentiontype", "").lower()


def _scores(
    document: Document, sets: dict[int, tuple[Mention, ...]], truth: Array, predicted: Array
) -> Iterator[_Row]:
    for number in np.union1d(truth, predicted):
        support, claimed = int((truth == number).sum()), int((predicted == number).sum())
        right = int(((truth == number) & (predicted == number)).sum())
        figures = right / max(claimed, 1), right / max(support, 1), 2 * right / (support + claimed)
        yield _Row(document.name, str(number), document.text_of(sets[number][0]), *figures, support)
