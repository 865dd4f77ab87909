"""Which conflicts between mentions keep their entities apart.

"The new pump" and "the breast pump" conflict in their words and may be one thing; "Takhar
province" and "Logar province" are not. A linear model learns the difference, starting from what
each kind of conflict usually means, so that it works on a corpus with no examples too.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lowcoref.core.arrays import Array, Columns, appended, dense, group_sum, ranges
from lowcoref.entities.linkers.linker import Example
from lowcoref.entities.pairs import corefer
from lowcoref.entities.ranker.templates import steps
from lowcoref.features.extended.similarity import others_equal
from lowcoref.features.registry import compute
from lowcoref.language.traits import Trait
from lowcoref.mentions.conflicts import Conflict, Contrasts, content_places, contrasts
from lowcoref.mentions.table import MentionTable
from lowcoref.ml.folds import FOLDS
from lowcoref.ml.hashing import Templates, mix
from lowcoref.ml.linear import Linear, Schedule, fit_logistic

_SCHEDULE = Schedule(rate=0.12, epochs=6, dropout=0.15, damping=4, batches=40)
PRIOR = {
    Conflict.GIVEN_NAMES: (2.0, 3.0),
    Conflict.GENDERS: (2.0, 2.0),
    Conflict.TITLES: (1.0, 1.0),
    Conflict.NUMBERS: (2.5, 3.5),
    Conflict.NAMES: (1.0, 3.5),
    Conflict.MODIFIERS: (0.0, 1.5),
    Conflict.POSSESSOR: (2.5, 2.5),
    Conflict.HEADS: (0.0, 0.0),
}
"""Before training, the log odds that each conflict means two entities; and if it is plain."""
CERTAIN = 1.2
"""From these log odds on, a mention may not join an entity that holds the other, unless
training finds that the corpus needs a higher bar."""
# Long phrases that differ so are as often one entity as two, where the trees would join them.
_ONLY_IF_PLAIN = (Conflict.NAMES, Conflict.MODIFIERS, Conflict.HEADS)
_LIKELY = 0.5


@dataclass(frozen=True, eq=False)
class Vetoes:
    """A table's conflicts among likely spans, sorted by the later mention."""

    earlier: Array
    later: Array
    kind: Array
    odds: Array
    """The log odds that the two are different entities."""
    nested: Array
    binding: Array
    """Whether a conflict can bar a link. Any other is only evidence for the trees."""

    def barring(self, least: float) -> Vetoes:
        """Those that bind, and have these odds or more."""
        kept = self.binding & (self.odds >= least)
        return Vetoes(*(column[kept] for column in vars(self).values()))

    def apart(self) -> dict[int, list[int]]:
        """For each mention, those before it or inside it with which it conflicts."""
        found: dict[int, list[int]] = {}
        columns = (part.tolist() for part in (self.earlier, self.later, self.nested))
        for i, j, nested in zip(*columns, strict=True):
            found.setdefault(j, []).append(i)
            if nested:
                found.setdefault(i, []).append(j)
        return found

    def reasons(self, table: MentionTable, i: Array, j: Array, cluster: Array) -> list[str]:
        """For each link, the conflict that bars it, or nothing."""
        document = table.text.document
        return [
            f"barred by a conflict of {Conflict(self.kind[row]).label} with"
            f' "{document.text_of(table.mentions[self.earlier[row]])}"; '
            if row >= 0
            else ""
            for row in self.against(i, j, cluster).tolist()
        ]

    def against(self, i: Array, j: Array, cluster: Array) -> Array:
        """The row of each anaphor's strongest conflict in its antecedent's cluster, or -1."""
        link, row = ranges(*(np.searchsorted(self.later, j, side) for side in ("left", "right")))
        within = cluster[self.earlier[row]] == cluster[i[link]]
        order = np.flatnonzero(within)[np.argsort(self.odds[row[within]], kind="stable")]
        strongest = np.full(len(i), -1)
        strongest[link[order]] = row[order]
        return strongest

    def evidence(self, i: Array, j: Array, cluster: Array) -> Columns:
        odds = appended(self.odds, np.nan)
        return {
            "pair_conflict": odds[self.against(i, j, np.arange(len(cluster)))],
            "entity_conflict": odds[self.against(i, j, cluster)],
        }


def vetoes(table: MentionTable, model: Linear, reads: Sequence[str], fold: int = -1) -> Vetoes:
    found = table.derived(contrasts)
    odds = _prior(found) + model.scores(conflict_templates(table).slots(reads), fold)[:, 0]
    # A doubtful span inside or around another is a rival boundary, and neither is a possessor.
    nested = table.start[found.later] <= table.end[found.earlier]
    likely = table.confidence >= _LIKELY
    kept = likely[found.earlier] & (~nested | (likely | table.is_pronoun)[found.later])
    binding = found.plain | ~np.isin(found.kind, _ONLY_IF_PLAIN)
    columns = found.earlier, found.later, found.kind, odds, nested, binding
    return Vetoes(*(column[kept] for column in columns))


def fit_conflict_model(examples: Sequence[Example], folds: Array, seed: int) -> Linear:
    found = [example.table.derived(contrasts) for example in examples]
    pairs = zip(examples, found, strict=True)
    different = np.concatenate([~corefer(e.entity, c.earlier, c.later) for e, c in pairs])
    slots = np.concatenate([conflict_templates(e.table).slots().T for e in examples])
    row_folds = np.repeat(folds, [len(own.kind) for own in found])
    if not len(slots):
        return Linear(np.zeros(0, dtype=np.int64), np.zeros((FOLDS + 1, 1, 1), dtype=np.float32))
    prior = np.concatenate([_prior(own) for own in found])
    return fit_logistic(slots, different[:, None] * 1.0, row_folds, _SCHEDULE, seed, prior)


def conflict_templates(table: MentionTable) -> Templates:
    found, words, templates = table.derived(contrasts), table.words, Templates()
    i, j, kind = found.earlier, found.later, found.kind
    place = table.derived(content_places)
    size = (place >= 0).sum(axis=1)
    sides = found.only_earlier, found.only_later
    extra = [np.minimum((side >= 0).sum(axis=1), 3) for side in sides]
    slot = [(side >= 0).argmax(axis=1) for side in sides]
    first = [side[np.arange(len(side)), at] for side, at in zip(sides, slot, strict=True)]

    def add(name: str, *columns: Array) -> None:
        templates.add(name, kind, found.plain, *columns)

    def unordered(name: str, a: Array, b: Array) -> None:
        add(name, np.minimum(a, b), np.maximum(a, b))

    nested = table.start[j] <= table.end[i]
    add("conflict", nested, table.head[i] == table.head[j])
    unordered("extra words", *extra)
    add("shared words", np.minimum(size[i] - extra[0], 3), extra[0] == extra[1], slot[0] == slot[1])
    unordered("places", *slot)
    add("sentences apart", steps(table.sentence[j] - table.sentence[i]), nested)
    add("words apart", steps(table.start[j] - table.end[i]))
    # Two strings that share a sentence anywhere are set against each other, or are an apposition.
    string = table.documents.groups(table.core_id)
    pair = dense(np.minimum(string[i], string[j]) << 32 | np.maximum(string[i], string[j]))
    gap = np.where(table.sentence[i] == table.sentence[j], table.start[j] - table.end[i], 0)
    comma = words.have(Trait.COMMA)[table.start[j] - 1]
    beside = (gap == 1) | ((gap == 2) & comma)
    add("together", group_sum(pair, (gap > 0) & ~beside) > 0, group_sum(pair, beside) > 0)
    add("spelling", (compute(["edit_similarity"], table, i, j)[:, 0] * 10).astype(np.int32))
    add("determiner", table.is_demonstrative[j], table.is_indefinite[i], table.is_indefinite[j])
    unordered("classes", table.semantic_class[i], table.semantic_class[j])
    unordered("numbers", table.number[i], table.number[j])
    recurs = np.minimum(others_equal(table, table.core_id).round(), 2).astype(np.int32)
    add("recurs", recurs[i], recurs[j])
    add("shares a word", size[i] > (found.only_earlier >= 0).sum(axis=1))
    if table.text.pair_probe is not None:
        probed = np.rint(compute(["encoder_pair"], table, i, j)[:, 0] / 1.5).clip(-6, 6)
        templates.add("encoder", probed.astype(np.int32))
        add("encoder by kind", probed.astype(np.int32))
    for row, word in zip((i, j), first, strict=True):
        add(
            "opening word",
            words.root[place[row, 0]],
            words.lemma_id[place[i, 0]] == words.lemma_id[place[j, 0]],
        )
        add("extra word", words.root[word] * (word >= 0))
    listed = mix(words.category, words.meaning)
    for name, column in (("coarse", words.coarse), ("listed", listed), ("name", words.name)):
        unordered(f"extra {name}", *(column[word] * (word >= 0) for word in first))
    unordered("extra endings", *(words.suffix[0][word] * (word >= 0) for word in first))
    add("extra beginnings", words.prefix[1][first[0]] == words.prefix[1][first[1]])
    return templates


def _prior(found: Contrasts) -> Array:
    table = np.array([PRIOR.get(kind, (0, 0)) for kind in Conflict], dtype=np.float32)
    return np.asarray(table[found.kind, found.plain.astype(np.intp)])
