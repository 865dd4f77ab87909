"""From a user's own scores for pairs of mentions to chains."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.core.document import Corpus, Document, Documents, Link, as_corpus
from lowcoref.core.exceptions import UsageError, choose
from lowcoref.decoding.links import DECODERS, chains_of
from lowcoref.entities.pair_table import POSITIONS

if TYPE_CHECKING:
    import pandas as pd


def decode(
    corpus: Documents,
    pairs: pd.DataFrame,
    scores: Any,
    *,
    decoder: str = "best-first",
    threshold: float = 0.5,
) -> Corpus:
    """Make chains of a corpus's mentions from your own scores for their pairs.

    Parameters
    ----------
    corpus : Corpus
    pairs : DataFrame
        What ``resolver.pairs(corpus, candidates=True)`` gave, or some of its rows in any order.
    scores : array of shape (n_pairs,)
        A score for each row, in the rows' order.
    decoder : {"best-first", "closest-first", "merge"}
    threshold : float
        The least score of a link.

    Returns
    -------
    Corpus
        As from ``resolver.predict(corpus, gold_mentions=True)``.

    Examples
    --------
    >>> pairs = resolver.pairs(test, candidates=True)
    >>> response = lowcoref.decode(test, pairs, model.predict_proba(pairs[columns])[:, 1])
    """
    choose_links, documents = choose(DECODERS, decoder, "decoder"), as_corpus(corpus)
    if not set(POSITIONS) <= set(getattr(pairs, "columns", ())):
        raise UsageError("the pairs have no positions; get them with pairs(..., candidates=True)")
    values = np.asarray(scores, dtype=np.float64)
    if values.shape != (len(pairs),) or np.isnan(values).any():
        raise UsageError(
            f"expected a number, not NaN, for each of the {len(pairs)} pairs, and got the shape"
            f" {values.shape}; of predict_proba, give the column [:, 1]"
        )
    rows_of = pairs.groupby("document_number").indices
    if not set(rows_of) <= set(range(len(documents))):
        raise UsageError("the pairs are of more documents than this corpus has")
    decoded = []
    for number, document in enumerate(documents):
        rows = rows_of.get(number, np.zeros(0, dtype=np.intp))
        i, j = (_indices(document, pairs.iloc[rows], side) for side in ("antecedent", "anaphor"))
        chosen = choose_links(j, i, values[rows], threshold)
        decoded.append(_linked(document, i[chosen], j[chosen], values[rows][chosen]))
    return Corpus(decoded)


def _indices(document: Document, pairs: pd.DataFrame, side: str) -> Array:
    """One side's places in ``document.mentions``, once they are known to be this document's."""
    found = pairs[[f"{side}_index", f"{side}_start", f"{side}_end"]].to_numpy(np.int64)
    own = {(index, m.start, m.end) for index, m in enumerate(document.mentions)}
    if (pairs["document"] != document.name).any() or not own >= set(map(tuple, found.tolist())):
        raise UsageError(
            f"the pairs are not those of {document.name!r}; give the corpus that they were made"
            " from, in the same order"
        )
    indices: Array = found[:, 0]
    return indices


def _linked(document: Document, antecedent: Array, anaphor: Array, score: Array) -> Document:
    # Attributes tell of the annotated chains, which the output must not seem to have predicted.
    mentions = [replace(mention, attributes={}) for mention in document.mentions]
    chains = (
        [mentions[k] for k in chain] for chain in chains_of(len(mentions), anaphor, antecedent)
    )
    made = sorted(zip(anaphor.tolist(), antecedent.tolist(), score.tolist(), strict=True))
    links = tuple(Link(mentions[j], mentions[i], value) for j, i, value in made)
    return replace(document.with_chains(chains), links=links)
