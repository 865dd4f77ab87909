"""The links of a document that a model, which has not seen it, disagrees with.

The ranker gives each mention a probability for each antecedent. A model that merely fails to see
a link says little, since it misses many true ones. So a link is doubted by how much another chain
draws the mention, from both sides, against how much its own chain holds it.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import exp, log, log1p
from typing import NamedTuple, TypeAlias

import numpy as np

from lowcoref.core.characters import characters_of
from lowcoref.core.document import Document, Mention
from lowcoref.entities.model import Model

MISSED_LINK, WRONG_LINK = "missed link", "wrong link"

_Masses: TypeAlias = defaultdict[int, float]
_LIKELY = 0.3


class Doubt(NamedTuple):
    strength: float
    kind: str
    mention: Mention
    other: Mention | None
    """The mention that it more likely belongs with, or the span that its twins have."""
    reason: str


def doubted_links(model: Model, document: Document) -> Iterator[Doubt]:
    """``model`` scores each link against "no antecedent" alone, as with the best-first decoder."""
    cut = model.annotator.tokeniser.recut(document)
    found = model.find([cut], gold_mentions=True)
    if not found.mentions:
        return
    as_read = dict(zip(_by_position(cut), _by_position(document), strict=True))
    mentions = [as_read[mention] for mention in found.mentions]
    links = model.linker.link(found.table)
    odds = links.score / (1 - links.score.astype(np.float64) + 1e-9)
    opens = 1 / (1 + np.bincount(links.anaphor, odds, len(mentions)))
    chances = odds * opens[links.anaphor]
    pairs = list(
        zip(links.anaphor.tolist(), links.antecedent.tolist(), chances.tolist(), strict=True)
    )
    number = {mention: n for n, chain in enumerate(document.chains) for mention in chain}
    doubted: set[Mention] = set()
    doubts = _weighed(document, mentions, [number[m] for m in mentions], pairs, opens.tolist())
    for doubt in sorted(doubts, key=lambda doubt: -doubt.strength):
        # A misplaced mention also draws its true neighbours, and one doubt is enough.
        if doubt.other not in doubted:
            doubted.add(doubt.mention)
            yield doubt


def _by_position(document: Document) -> Sequence[Mention]:
    """The mentions in an order that stays the same however the text is cut."""
    if (offsets := document.offsets) is None:
        return document.mentions
    return sorted(document.mentions, key=lambda mention: characters_of(mention, offsets))


def _weighed(
    document: Document,
    mentions: Sequence[Mention],
    chain: Sequence[int],
    pairs: Sequence[tuple[int, int, float]],
    opens: Sequence[float],
) -> Iterator[Doubt]:
    """A doubt for each mention, from each (anaphor, antecedent, probability).

    ``chain`` is each mention's annotated chain, and ``opens`` its chance of having no antecedent.
    """
    joins: list[_Masses] = [defaultdict(float) for _ in mentions]
    followed: list[_Masses] = [defaultdict(float) for _ in mentions]
    between: dict[frozenset[int], float] = defaultdict(float)
    likeliest: dict[tuple[int, int], int] = {}
    for j, i, chance in sorted(pairs, key=lambda pair: pair[2]):
        joins[j][chain[i]] += chance
        followed[i][chain[j]] += chance
        between[frozenset((chain[i], chain[j]))] += chance
        likeliest[j, chain[i]], likeliest[i, chain[j]] = i, j

    latest: dict[int, int] = {}
    for row, (mention, own) in enumerate(zip(mentions, chain, strict=True)):
        before, after = joins[row], followed[row]
        rivals = sorted((before.keys() | after.keys()) - {own})
        rival = max(rivals, key=lambda other: before[other] + after[other], default=-1)
        if (best := max(rivals, key=before.__getitem__, default=-1)) >= 0 and before[
            best
        ] > _LIKELY:
            rival = best
        drawn, new = min(before[rival], 1), log(opens[row] + 0.005)
        pull, sought = log((drawn + 0.01) / (1.01 - drawn)), log1p(after[rival] / 0.05)
        other = mentions[likeliest[row, rival]] if drawn + after[rival] > _LIKELY else None
        if own in latest:
            # If the rest of its chain is drawn there too, the model just confuses two entities.
            confused = max(between[frozenset((own, rival))] - before[rival] - after[rival], 0)
            held = 1.3 * log1p(before[own] / 0.005) + log1p(after[own] / 0.05)
            odds = 0.5 * pull - 0.2 * new + 0.9 * sought - held - 0.7 * log1p(confused / 0.01) - 1.9
            reason = (
                f"{before[own]:.0%} for its link to “{document.text_of(mentions[latest[own]])}”"
            )
            reason += f", {drawn:.0%} for the other's chain" * (other is not None)
            yield Doubt(_logistic(odds), WRONG_LINK, mention, other, reason)
        elif other is not None:
            alone = len(document.chains[own]) == 1
            odds = 0.3 * pull - 1.2 * new + 0.7 * sought * alone - 4.9
            reason = f"{opens[row]:.0%} for a new entity, {drawn:.0%} for the other's chain"
            yield Doubt(_logistic(odds), MISSED_LINK, mention, other, reason)
        latest[own] = row


def _logistic(odds: float) -> float:
    return 1 / (1 + exp(-odds))
