"""Which links moved between two responses.

A mention's link goes to the closest earlier mention of its chain. That depends on the chains alone,
so two responses with the same chains never differ, however they were decoded. After and subevent
links are compared as they are written.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, pairwise
from typing import TYPE_CHECKING, NamedTuple

from lowcoref.core.document import Document, Documents, Mention, as_corpus
from lowcoref.core.event_graph import (
    RELATIONS,
    all_clusters,
    node_numbers,
    sort_links,
    transitive_closure,
)
from lowcoref.diagnosis.clusterings import Side, entity_side, event_side
from lowcoref.diagnosis.error_rows import Place
from lowcoref.metrics.alignment import on_same_tokens, pair_by_name, pair_documents
from lowcoref.metrics.inner_nodes import with_inner_nodes

if TYPE_CHECKING:
    import pandas as pd

_EFFECTS = {
    (False, True): "fixed",
    (True, False): "broken",
    (True, True): "still right",
    (False, False): "still wrong",
}


class _Change(NamedTuple):
    document: str
    task: str
    change: str
    text: str
    before: str | None
    after: str | None
    effect: str | None
    sentence: int
    start: int
    end: int
    before_start: int | None
    after_start: int | None


@dataclass(frozen=True)
class _Links:
    """Chains by identities that all three documents share: spans, numbered if they repeat."""

    mentions: Mapping[Hashable, Mention]
    chain: Mapping[Hashable, int]
    antecedent: Mapping[Hashable, Hashable]
    ids: Mapping[str, Hashable]

    @classmethod
    def of(cls, side: Side, names: Sequence[Hashable], ids: Iterable[str] = ()) -> _Links:
        return cls(
            dict(zip(names, side.mentions, strict=True)),
            {names[member]: number for member, number in side.chain_of.items()},
            {names[b]: names[a] for chain in side.chains for a, b in pairwise(chain)},
            dict(zip(ids, names, strict=False)),
        )

    def allows(self, mention: Hashable, antecedent: Hashable | None) -> bool:
        if antecedent is None:
            return mention not in self.antecedent
        return mention in self.chain and self.chain[mention] == self.chain.get(antecedent)


def changed_links(
    before: Documents,
    after: Documents,
    key: Documents | None = None,
) -> pd.DataFrame:
    """List the links that differ between two responses to the same documents.

    Parameters
    ----------
    before, after : Corpus, Document or list of Document
        The two responses, with entities, events or both.
    key : Corpus, Document or list of Document, optional
        The gold annotation, to judge each change by.

    Returns
    -------
    DataFrame
        A row for each link that was "added", "removed" or "moved" (``change``), with the mention's
        ``text`` and that of its antecedent ``before`` and ``after``. With a key, ``effect`` is
        "fixed", "broken", "still right" or "still wrong".
    """
    import pandas as pd

    first = as_corpus(before)
    if key is not None:
        # Each pairing names its own sides, if the documents are not the same.
        pair_by_name(first, after := as_corpus(after), ("first response", "second response"))
        pair_by_name(first, key := as_corpus(key), ("response", "key"))
        first, after, key = on_same_tokens(first, after, key)
    pairs = pair_documents(first, after, ("first response", "second response"))
    keys: Sequence[Document | None] = [None] * len(pairs)
    if key is not None:
        keys = golds = [gold for _, gold in pair_documents(first, key, ("response", "key"))]
        pairs = [
            (with_inner_nodes(old, gold)[0], with_inner_nodes(new, gold)[0])
            for (old, new), gold in zip(pairs, golds, strict=True)
        ]
    rows = [row for pair, gold in zip(pairs, keys, strict=True) for row in _changes(*pair, gold)]
    frame = pd.DataFrame(rows, columns=_Change._fields)
    frame = frame.astype({"before_start": "Int64", "after_start": "Int64"})
    return frame.drop(columns="effect") if key is None else frame


def _changes(before: Document, after: Document, key: Document | None) -> list[_Change]:
    rows = []
    for task, links_of in (("entities", _entity_links), ("events", _event_links)):
        old, new, gold = links_of(before), links_of(after), links_of(key) if key else None
        for name, mention in {**old.mentions, **new.mentions}.items():
            was, now = old.antecedent.get(name), new.antecedent.get(name)
            if was != now:
                right = (gold.allows(name, was), gold.allows(name, now)) if gold else None
                ends = old.mentions.get(was), new.mentions.get(now)
                rows.append(_row(task, before, mention, *ends, right))
    rows += _changed_edges(before, after, key)
    return sorted(rows, key=lambda row: (row.start, -row.end))


def _changed_edges(before: Document, after: Document, key: Document | None) -> Iterator[_Change]:
    """A link that comes is right, and one that goes was right, if the key's graph implies it."""
    old, new, gold = (_event_links(document) for document in (before, after, key or before))
    mentions = {**old.mentions, **new.mentions}
    for relation in RELATIONS:
        was, now = (
            dict.fromkeys((links.ids[a], links.ids[b]) for a, b in getattr(document, relation))
            for document, links in ((before, old), (after, new))
        )
        node = node_numbers(all_clusters(key or before))
        kept = sort_links(key or before, relation, node).kept
        reach = transitive_closure([(node[a], node[b]) for a, b in kept])
        for a, b in was | now:
            if (added := (a, b) in now) != ((a, b) in was):
                implied = (
                    b in gold.chain and reach.get(gold.chain.get(a, -1), 0) >> gold.chain[b] & 1
                )
                right = (added != bool(implied), added == bool(implied)) if key else None
                first, second = (None, mentions[a]) if added else (mentions[a], None)
                yield _row(relation, before, mentions[b], first, second, right)


def _entity_links(document: Document) -> _Links:
    side = entity_side(document)
    return _Links.of(side, side.mentions)


def _event_links(document: Document) -> _Links:
    side, events = event_side(document)
    # One trigger can stand for several events, which pair in the order that the file has them.
    repeats = {mention: count() for mention in side.mentions}
    names = [(mention, next(repeats[mention])) for mention in side.mentions]
    return _Links.of(side, names, (event.id for event in events))


def _row(
    task: str,
    document: Document,
    mention: Mention,
    before: Mention | None,
    after: Mention | None,
    right: tuple[bool, bool] | None,
) -> _Change:
    return _Change(
        document.name,
        task,
        "moved" if before and after else "removed" if before else "added",
        document.text_of(mention),
        document.text_of(before) if before else None,
        document.text_of(after) if after else None,
        _EFFECTS[right] if right else None,
        Place(document, mention).sentence,
        mention.start,
        mention.end,
        before.start if before else None,
        after.start if after else None,
    )
