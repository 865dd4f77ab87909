"""Scores for event coreference, After links and subevent links.

Coreference is scored as by the TAC-KBP scorer: MUC, B-cubed, CEAF-e, BLANC and their mean, with
singletons kept. Links are scored by `sequencing`, under one of two profiles:

- ``paper``: both graphs have the gold clusters as nodes, and each edge counts once.
- ``kbp``: each graph has its own clusters as nodes, and an edge counts |A| × |B| times.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from lowcoref._version import __version__
from lowcoref.document import Document
from lowcoref.event_graph import (
    RELATIONS,
    Relation,
    all_clusters,
    node_numbers,
    sort_links,
    warn_of_dropped,
)
from lowcoref.exceptions import UsageError, choose
from lowcoref.metrics.counts import Counts, Score, total
from lowcoref.metrics.event_matching import Matched, match_events
from lowcoref.metrics.partition import count, pool
from lowcoref.metrics.sequencing import Graph, closure_and_reduction

if TYPE_CHECKING:
    import pandas as pd

    from lowcoref.arrays import Array

_COREFERENCE = {"muc": "MUC", "bcub": "B-cubed", "ceafe": "CEAF-e", "blanc": "BLANC"}
_LINKS = {"after": "After", "subevent": "Subevent"}

# What each node of a graph stands for, and the node of each event id.
_Nodes = tuple[Sequence[Sequence[int]], Mapping[str, int]]


def _metric(name: str) -> property:
    return property(lambda scores: scores.metrics[name])


@dataclass(frozen=True, repr=False)
class EventScores:
    """Event scores, in percent. Adding two, as for folds, pools their documents.

    Attributes
    ----------
    mean : float
        The mean F1 of MUC, B-cubed, CEAF-e and BLANC.
    muc, bcub, ceafe, blanc, after, subevent
        Each has ``precision``, ``recall`` and ``f1``.
    signature : str
        The settings and the version. Scores are comparable only if their signatures agree.
    """

    profile: str
    names: tuple[str, ...]
    documents: tuple[Mapping[str, Counts], ...]

    muc = _metric("muc")
    bcub = _metric("bcub")
    ceafe = _metric("ceafe")
    blanc = _metric("blanc")
    after = _metric("after")
    subevent = _metric("subevent")

    @cached_property
    def metrics(self) -> dict[str, Score]:
        return pool(total(self.documents))

    @property
    def mean(self) -> float:
        return _mean(self.metrics)

    @property
    def signature(self) -> str:
        return f"events|profile:{self.profile}|singletons:yes|match:span+type|version:{__version__}"

    @property
    def counts(self) -> Array:
        """A row of counts for each document, to be resampled and given to `pooling`."""
        import numpy as np

        rows = [[n for counts in document.values() for n in counts] for document in self.documents]
        return np.array(rows, dtype=np.float64)

    def pooling(self, metric: str = "mean") -> Callable[[Array], Array]:
        """The function from sums of rows of `counts`, along the last axis, to this metric's F1."""
        choose(dict.fromkeys(["mean", *self.metrics]), metric, "metric")
        names = list(self.documents[0])

        def f1(sums: Any) -> Any:
            columns = [sums[..., column] for column in range(4 * len(names))]
            scores = pool({n: Counts(*columns[4 * i : 4 * i + 4]) for i, n in enumerate(names)})
            return _mean(scores) if metric == "mean" else scores[metric].f1

        return f1

    def __add__(self, other: EventScores) -> EventScores:
        if other.profile != self.profile:
            raise UsageError(f"cannot pool {self.signature} with {other.signature}")
        return EventScores(self.profile, self.names + other.names, self.documents + other.documents)

    def to_dict(self) -> dict[str, Any]:
        """What ``lowcoref events score --json`` prints."""
        metrics = {name: asdict(score) for name, score in self.metrics.items()}
        return {"signature": self.signature, "mean": self.mean, **metrics}

    def rows(self) -> list[tuple[str, float | None, float | None, float]]:
        """Each metric's label, precision, recall and F1. The mean follows its four metrics."""
        labels = _COREFERENCE | _LINKS
        each = [(labels[name], s.precision, s.recall, s.f1) for name, s in self.metrics.items()]
        return [*each[: len(_COREFERENCE)], ("Mean", None, None, self.mean), *each[-len(_LINKS) :]]

    def to_frame(self) -> pd.DataFrame:
        """Precision, recall and F1, with a row for each metric."""
        import pandas as pd

        index = pd.Index([*_COREFERENCE, "mean", *_LINKS], name="metric")
        return pd.DataFrame([row[1:] for row in self.rows()], index, ["precision", "recall", "f1"])

    def __repr__(self) -> str:
        each = ", ".join(f"{label} {f1:.2f}" for label, _, _, f1 in self.rows())
        return f"<EventScores: {each} ({self.signature})>"

    def _repr_html_(self) -> str:
        table = self.to_frame().to_html(float_format="{:.2f}".format, na_rep="")
        return f"{table}<small>{self.signature}</small>"


def score_events(
    key: Document | Iterable[Document],
    response: Document | Iterable[Document],
    *,
    profile: str = "paper",
) -> EventScores:
    """Score a response's event clusters, After links and subevent links against a key.

    Parameters
    ----------
    key, response : Corpus, Document or list of Document
        Documents are paired by name, and events by span and type. On both sides, a link that lies
        inside a cluster or closes a cycle is dropped, with a counted warning.
    profile : {"paper", "kbp"}
        How links are weighed: once for each pair of gold clusters, or as the KBP scorer does, once
        for each pair of mentions in a side's own clusters. Coreference is the same under both.

    Returns
    -------
    EventScores
        ``.mean``, ``.muc.f1``, ``.after.recall`` and so on, in percent, with ``.signature``,
        ``.to_dict()`` and ``.to_frame()``.

    Raises
    ------
    LowcorefError
        If a document is on one side only, or a link names an unknown event.
    """
    nodes_of = choose(_PROFILES, profile, "profile")
    matches = match_events(key, response)
    documents = [count(*_clusters(match), _COREFERENCE) for match in matches]
    key_nodes, response_nodes = zip(*map(nodes_of, matches), strict=True)
    for relation in RELATIONS:
        keys = _graphs([m.key for m in matches], key_nodes, relation, "gold")
        responses = _graphs([m.response for m in matches], response_nodes, relation, "response")
        for counts, first, second in zip(documents, keys, responses, strict=True):
            counts[relation] = closure_and_reduction(first, second)
    return EventScores(profile, tuple(match.key.name for match in matches), tuple(documents))


def _mean(scores: Mapping[str, Score]) -> float:
    return sum(scores[name].f1 for name in _COREFERENCE) / len(_COREFERENCE)


def _clusters(match: Matched) -> tuple[list[list[int]], list[list[int]]]:
    return (
        [[match.key_numbers[name] for name in c] for c in all_clusters(match.key)],
        [[match.response_numbers[name] for name in c] for c in all_clusters(match.response)],
    )


def _graphs(
    documents: Sequence[Document], nodes: Sequence[_Nodes], relation: Relation, side: str
) -> list[Graph]:
    links = [sort_links(d, relation, node) for d, (_, node) in zip(documents, nodes, strict=True)]
    warn_of_dropped(f"{side} {relation}", zip((d.name for d in documents), links, strict=True))
    return [
        Graph(members, [(node[a], node[b]) for a, b in each.kept])
        for (members, node), each in zip(nodes, links, strict=True)
    ]


def gold_clusters(match: Matched) -> tuple[_Nodes, _Nodes]:
    """The nodes of the key's graph and of the response's, under the paper's profile."""
    gold = node_numbers(all_clusters(match.key))
    by_number = {number: gold[name] for name, number in match.key_numbers.items()}
    # An event that the key lacks is a node of its own: its number is past those of the key.
    response = {name: by_number.get(n, n) for name, n in match.response_numbers.items()}
    members = [[node] for node in range(len(match.key.events) + len(match.response.events))]
    return (members, gold), (members, response)


def _own_clusters(match: Matched) -> tuple[_Nodes, _Nodes]:
    key, response = _clusters(match)
    return (
        (key, node_numbers(all_clusters(match.key))),
        (response, node_numbers(all_clusters(match.response))),
    )


_PROFILES = {"paper": gold_clusters, "kbp": _own_clusters}
