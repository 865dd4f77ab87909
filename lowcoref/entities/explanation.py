"""A resolver's decisions as a table: each mention, its antecedent, and the runners-up."""

from __future__ import annotations

import numpy as np

from lowcoref.core.arrays import Array, rank_in_group
from lowcoref.core.document import Mention
from lowcoref.core.hosts import host_of
from lowcoref.core.spelling import as_written
from lowcoref.entities.finding import Found, surviving_antecedents
from lowcoref.entities.linkers.linker import Linker

COLUMNS = (
    "document",
    "mention",
    "text",
    "start",
    "end",
    "antecedent",
    "antecedent_text",
    "antecedent_start",
    "antecedent_end",
    "score",
    "chosen",
    "reason",
    "chain",
    "host",
    "antecedent_chain",
    "antecedent_host",
)
_NO_ANTECEDENT = (None, None, None, None, None, False, "no earlier mention is a likely antecedent")


def links_shown(later: Array, earlier: Array, score: Array, chosen: Array, others: int) -> Array:
    """The links to explain, by their later mention: those chosen, then the best ``others``."""
    # Of equal scores the nearer ranks first, as in the decoders.
    rank = rank_in_group(2 * later + chosen, score + 1e-12 * earlier)[0]
    listed = np.flatnonzero(chosen | (rank < others))
    ordered: Array = listed[np.lexsort((rank[listed], ~chosen[listed], later[listed]))]
    return ordered


def explanation(found: Found, linker: Linker, runners_up: int) -> list[tuple[object, ...]]:
    """Rows of `COLUMNS`. Mentions are numbered from 0, in the order of ``Document.mentions``."""
    document, mentions, links = found.documents[0], found.mentions, linker.link(found.table)
    anaphor, antecedent = links.anaphor, links.antecedent
    chains = found.chains(links)
    rows = sorted(row for chain in chains for row in chain)
    output = document.with_chains([[*(mentions[row] for row in rows), *found.unlinked[0]]]).mentions
    number = {mention: place for place, mention in enumerate(output)}
    # As the text and the report number them: in reading order, and without singletons.
    linked = document.with_chains([mentions[row] for row in c] for c in chains if len(c) > 1).chains
    chain_of = {mention: k for k, chain in enumerate(linked, 1) for mention in chain}
    written = as_written(document)

    def in_text(mention: Mention | None) -> tuple[int | None, str | None]:
        return (
            (None, None) if mention is None else (chain_of.get(mention), host_of(mention, written))
        )

    shown, chosen = antecedent.copy(), links.chosen.copy()
    made = anaphor[chosen].tolist(), antecedent[chosen].tolist()
    stand_in = np.array(surviving_antecedents(chains, *made), dtype=np.int64)
    shown[chosen] = np.where(stand_in < 0, shown[chosen], stand_in)
    chosen[chosen] = stand_in >= 0
    listed = links_shown(anaphor, antecedent, links.score, chosen, runners_up)
    listed = listed[np.isin(anaphor[listed], rows)]
    reasons = (
        linker.reasons(found.table, anaphor[listed], antecedent[listed]) if len(listed) else []
    )

    candidates: dict[int, list[tuple[Mention | None, tuple[object, ...]]]] = {}
    for link, reason in zip(listed.tolist(), reasons, strict=True):
        other = mentions[shown[link]]
        about = (number.get(other), document.text_of(other), other.start, other.end)
        verdict = (float(links.score[link]), bool(chosen[link]), reason)
        candidates.setdefault(number[mentions[anaphor[link]]], []).append(
            (other, (*about, *verdict))
        )
    return [
        (
            document.name,
            place,
            document.text_of(mention),
            mention.start,
            mention.end,
            *candidate,
            *in_text(mention),
            *in_text(other),
        )
        for place, mention in enumerate(output)
        for other, candidate in candidates.get(place, [(None, _NO_ANTECEDENT)])
    ]
