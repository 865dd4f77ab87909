"""Checking a corpus against itself: the annotations that the other documents speak against."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from lowcoref.core.document import Corpus, Document, Documents, as_corpus
from lowcoref.core.exceptions import LowcorefError
from lowcoref.core.excerpts import excerpt
from lowcoref.core.progress import progress
from lowcoref.core.unannotated import annotated_part
from lowcoref.diagnosis.doubted_links import Doubt, doubted_links
from lowcoref.diagnosis.doubted_spans import SPAN, Twins
from lowcoref.diagnosis.error_rows import Place
from lowcoref.entities.resolver import Resolver
from lowcoref.entities.training import FEWEST_LINKS
from lowcoref.storage.files import PathLike

if TYPE_CHECKING:
    import pandas as pd

_WEAKEST = 0.02


class DoubtRow(NamedTuple):
    strength: float
    doubt: str
    document: str
    sentence: int
    text: str
    other_text: str | None
    context: str
    reason: str
    start: int
    end: int
    other_start: int | None
    other_end: int | None


def doubts(
    corpus: Documents,
    language: PathLike | None = None,
    *,
    folds: int = 5,
    words_only: bool = False,
    seed: int = 0,
) -> pd.DataFrame:
    """The annotations that are most likely mistakes, the strongest doubt first.

    Parameters
    ----------
    corpus : Corpus
    language, words_only, seed
        As for `Resolver`.
    folds : int
        How many models to train. Each judges the documents that it has not seen.

    Returns
    -------
    DataFrame
        A row for each doubt: its ``strength`` from 0 to 1; the ``doubt``, which is ``missed link``,
        ``wrong link``, ``span`` or ``missed mention``; the mention's ``document``, ``sentence``,
        ``text``, ``start`` and ``end``; the mention that it more likely belongs with, or the span
        that its twins have, as ``other_text``, ``other_start`` and ``other_end``; the ``context``;
        and the ``reason``. Positions count from 0.
    """
    import pandas as pd

    rows = doubt_rows(as_corpus(corpus), language, folds, words_only, seed)
    whole = dict.fromkeys(["sentence", "start", "end"], int)
    types = whole | {"strength": float, "other_start": "Int64", "other_end": "Int64"}
    return pd.DataFrame(rows, columns=DoubtRow._fields).astype(types)


def doubt_rows(
    corpus: Corpus, language: PathLike | None, folds: int, words_only: bool, seed: int
) -> list[DoubtRow]:
    # A document with no marks is taken to be waiting for its annotator.
    annotated = Corpus(document for document in annotated_part(corpus) if document.chains)
    splits = annotated.folds(min(folds, len(annotated)), seed) if len(annotated) > 1 else []
    if min((train.stats()["links"] for train, _ in splits), default=0) < FEWEST_LINKS:
        raise LowcorefError(
            f"the corpus has {annotated.stats()['links']} links in {len(annotated)} annotated"
            f" document(s); each is judged by a model of the others, which need {FEWEST_LINKS}"
            " links between them, so annotate more, or cut a long text into parts"
        )
    twins, rows = Twins(annotated), []
    for fold, (train, held_out) in enumerate(splits, 1):
        progress(f"training model {fold} of {len(splits)}")
        resolver = Resolver(
            language, decoder="best-first", threshold=0.5, words_only=words_only, seed=seed
        )
        model = resolver.fit(train, gold_mentions=True)._fitted
        for document in held_out:
            found = (*doubted_links(model, document), *twins.doubts(document))
            rows += [_row(document, doubt) for doubt in found if doubt.strength >= _WEAKEST]
    return sorted(rows, key=lambda row: (-row.strength, row.document, row.start))


def _row(document: Document, doubt: Doubt) -> DoubtRow:
    mention, other = doubt.mention, doubt.other
    shown = [mention] if other is None or doubt.kind == SPAN else [mention, other]
    return DoubtRow(
        doubt.strength,
        doubt.kind,
        document.name,
        Place(document, mention).sentence,
        document.text_of(mention),
        document.text_of(other) if other else None,
        excerpt(document, shown),
        doubt.reason,
        mention.start,
        mention.end,
        other.start if other else None,
        other.end if other else None,
    )
