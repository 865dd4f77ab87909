"""Choosing the next documents to annotate: those whose links a model is least sure of."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING

from lowcoref.core.document import Document, Documents, as_corpus
from lowcoref.core.exceptions import UsageError
from lowcoref.entities.model import Model
from lowcoref.entities.resolver import Resolver
from lowcoref.entities.screening import screened

if TYPE_CHECKING:
    import pandas as pd


def pick(corpus: Documents, resolver: Resolver, words: int | None = None) -> pd.DataFrame:
    """The documents that would teach a model most for each word annotated, the best first.

    Parameters
    ----------
    corpus : Corpus
        Documents that the model was not trained on. Their marks are ignored.
    resolver : Resolver
        A trained ``boosted`` model.
    words : int, optional
        List only documents that fit within so many tokens in all.

    Returns
    -------
    DataFrame
        Each ``document``'s name, ``tokens``, ``uncertainty`` and ``file``. The index is its
        position in ``corpus``. The uncertainty is the summed variance of the model's decisions on
        links, for every 100 tokens.
    """
    import pandas as pd

    if not isinstance(resolver, Resolver) or resolver.info()["learner"] != "boosted":
        raise UsageError("choosing documents takes an entity model of the learner boosted")
    documents, model = as_corpus(corpus), resolver._fitted
    doubt = [_uncertainty(model, each) for each in screened(model, documents, False)]
    rows, room = {}, inf if words is None else words
    for place in sorted(range(len(documents)), key=lambda place: -doubt[place]):
        document = documents[place]
        if 0 < (size := len(document.words)) <= room:
            room -= size
            file = str(document.source.path) if document.source else None
            rows[place] = document.name, size, doubt[place], file
    columns = ["document", "tokens", "uncertainty", "file"]
    return pd.DataFrame(list(rows.values()), list(rows), columns)


def _uncertainty(model: Model, document: Document) -> float:
    if not document.words:
        return 0.0
    chance = model.linker.link(model.find([document], gold_mentions=False).table).score
    return 100 * float((chance * (1 - chance)).sum()) / len(document.words)
