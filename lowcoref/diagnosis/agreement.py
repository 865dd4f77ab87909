"""How far annotators agree on mentions and on chains, and where they do not."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from lowcoref._version import __version__
from lowcoref.core.display import RENDERERS
from lowcoref.core.document import Corpus
from lowcoref.core.exceptions import noting_warnings
from lowcoref.diagnosis.annotators import Annotation, Text, by_annotator, shared_texts
from lowcoref.diagnosis.disagreements import Disagreement, disagreements
from lowcoref.metrics.alpha import AlphaCounts, alpha, alpha_counts
from lowcoref.metrics.partition import count
from lowcoref.metrics.profiles import make_profile
from lowcoref.metrics.scores import Scores
from lowcoref.storage.files import PathLike

if TYPE_CHECKING:
    import pandas as pd

_Pair = tuple[str, str]
ALL = ("all", "")


class Figures(NamedTuple):
    annotator: str
    other: str
    documents: int
    mentions: int
    common: int
    mention_f1: float | None
    conll: float | None
    alpha: float | None
    alpha_common: float | None
    disagreements: int


class _Tally(NamedTuple):
    """What one document adds to the figures of a group of annotators."""

    mentions: int
    common: int
    alpha: AlphaCounts
    alpha_common: AlphaCounts
    scores: Mapping[_Pair, Scores]
    disagreements: Sequence[Disagreement]


def agree(
    *annotations: Annotation | Mapping[str, Annotation], singletons: bool = True
) -> Agreement:
    """Measure the agreement between two or more annotations of the same texts.

    Parameters
    ----------
    *annotations : Corpus, Document, path, or one dict of them by annotator
        Documents are paired by name, and tokenisations by characters. An annotator may lack some
        documents. The path of an exported INCEpTION or WebAnno project gives all its annotators.
    singletons : bool
        Whether chains of one mention count.

    Returns
    -------
    Agreement
        With the DataFrames ``summary``, ``documents`` and ``disagreements``.

    Examples
    --------
    >>> found = lowcoref.agree({"Zahra": first, "Omid": second})
    >>> found.documents.nsmallest(5, "alpha")
    >>> found.write_report("agreement.html")
    """
    return agreement(by_annotator(annotations), singletons)


def agreement(corpora: Mapping[str, Corpus], singletons: bool) -> Agreement:
    with noting_warnings() as notes:
        texts = shared_texts(corpora, singletons)
    names = [name for name in corpora if any(name in text for text in texts)]
    return Agreement(names, texts, list(map(_tallies, texts)), singletons, notes)


@dataclass(frozen=True, repr=False)
class Agreement:
    """What `agree` found. docs/agreement.md describes every column.

    Attributes
    ----------
    summary : DataFrame
        A row for each pair of annotators and, among three or more, one for all: ``mention_f1`` and
        ``conll`` in percent, and Krippendorff's ``alpha`` with MASI distance.
    documents : DataFrame
        The same for each document.
    disagreements : DataFrame
        Every mention, boundary and link that one of a pair has ``by`` them, in its ``context``.
    signature : str
        The settings and the version.
    """

    annotators: Sequence[str]
    _texts: Sequence[Text]
    _tallies: Sequence[Mapping[_Pair, _Tally]]
    _singletons: bool
    _notes: Sequence[str]

    @property
    def signature(self) -> str:
        return (
            f"singletons:{'yes' if self._singletons else 'no'}|match:exact"
            f"|alpha:masi(1,2/3,1/3,0)|unmarked:empty|version:{__version__}"
        )

    @cached_property
    def summary(self) -> pd.DataFrame:
        return _frame(self._summary_rows(), Figures._fields)

    @cached_property
    def documents(self) -> pd.DataFrame:
        rows = [(name, *row) for _, name, row in self._document_rows()]
        return _frame(rows, ("document", *Figures._fields)).drop(columns="documents")

    @cached_property
    def disagreements(self) -> pd.DataFrame:
        return _frame([row for _, row in self._disagreement_rows()], Disagreement._fields)

    def write_report(self, output: PathLike) -> None:
        """Write one offline HTML page of these tables, with the annotations side by side."""
        RENDERERS["write_agreement"](self, output)

    def _summary_rows(self) -> list[Figures]:
        groups = [*combinations(self.annotators, 2), *[ALL] * (len(self.annotators) > 2)]
        tallies = {g: [each[g] for each in self._tallies if g in each] for g in groups}
        return [_figures(group, own) for group, own in tallies.items() if own]

    def _document_rows(self) -> list[tuple[int, str, Figures]]:
        """Each with its document's position and name."""
        return [
            (position, next(iter(text.values())).name, _figures(group, [tally]))
            for position, text in enumerate(self._texts)
            for group, tally in self._tallies[position].items()
            if group != ALL or len(text) > 2
        ]

    def _disagreement_rows(self) -> list[tuple[int, Disagreement]]:
        """In text order, each with its document's position."""
        return [
            (position, row)
            for position, tallies in enumerate(self._tallies)
            for row in sorted(tallies[ALL].disagreements, key=lambda row: (row.start, -row.end))
        ]

    def __repr__(self) -> str:
        return f"{self.summary.round(3).to_string(index=False)}\n{self.signature}"

    def _repr_html_(self) -> str:
        return f"{self.summary.round(3).to_html(index=False)}<small>{self.signature}</small>"


def _tallies(text: Text) -> dict[_Pair, _Tally]:
    tallies = {}
    for a, b in combinations(text, 2):
        counts = count(text[a].chains, text[b].chains)
        scores = {(a, b): Scores(make_profile(), (text[a].name,), (counts,))}
        tallies[a, b] = _tally(text, (a, b), scores, list(disagreements(text, a, b)))
    scores = {pair: tally.scores[pair] for pair, tally in tallies.items()}
    found = [row for tally in tallies.values() for row in tally.disagreements]
    return tallies | {ALL: _tally(text, text, scores, found)}


def _tally(
    text: Text, group: Iterable[str], scores: Mapping[_Pair, Scores], found: Sequence[Disagreement]
) -> _Tally:
    chains = [text[name].chains for name in group]
    marked = [{mention for chain in own for mention in chain} for own in chains]
    common = set.intersection(*marked)
    cut = [[[m for m in chain if m in common] for chain in own] for own in chains]
    mentions = len(set.union(*marked))
    return _Tally(mentions, len(common), alpha_counts(chains), alpha_counts(cut), scores, found)


def _figures(group: _Pair, tallies: Sequence[_Tally]) -> Figures:
    """Each pair's scores are pooled over its documents, and then pairs are averaged."""
    pooled: dict[_Pair, Scores] = {}
    for pair, scores in (each for tally in tallies for each in tally.scores.items()):
        pooled[pair] = pooled[pair] + scores if pair in pooled else scores
    # Two people who both marked nothing have no score, and not one of 0.
    pairs = [scores for scores in pooled.values() if any(scores.totals["mentions"])]
    return Figures(
        *group,
        documents=len(tallies),
        mentions=sum(tally.mentions for tally in tallies),
        common=sum(tally.common for tally in tallies),
        mention_f1=fmean(scores.mentions.f1 for scores in pairs) if pairs else None,
        conll=fmean(scores.conll for scores in pairs) if pairs else None,
        alpha=alpha(tally.alpha for tally in tallies),
        alpha_common=alpha(tally.alpha_common for tally in tallies),
        disagreements=sum(len(tally.disagreements) for tally in tallies),
    )


def _frame(rows: Sequence[Sequence[object]], columns: Sequence[str]) -> pd.DataFrame:
    import pandas as pd

    types = dict.fromkeys(("mention_f1", "conll", "alpha", "alpha_common"), "float64")
    types |= dict.fromkeys(("other_start", "other_end"), "Int64")
    frame = pd.DataFrame(rows, columns=columns)
    return frame.astype({name: kind for name, kind in types.items() if name in columns})
