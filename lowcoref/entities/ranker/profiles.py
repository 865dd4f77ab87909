"""What a mention's own words say of its entity: whether it recurs, and which pronouns it takes.

The pronouns stand in for gender, number and animacy, which no word list gives us in a new language.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lowcoref.core.arrays import Array, dense, group_sum
from lowcoref.entities.linkers.linker import Example
from lowcoref.entities.ranker.templates import new_entity_templates, wording
from lowcoref.features.extended.similarity import content_words, is_last
from lowcoref.mentions.table import MentionTable
from lowcoref.ml.hashing import Templates
from lowcoref.ml.linear import Linear, Schedule, fit_logistic
from lowcoref.ml.losses import sigmoid
from lowcoref.storage.archive import State

_SCHEDULE = Schedule(rate=0.15, epochs=4, dropout=0.15, damping=4, min_count=2)
_PRONOUNS = 14


@dataclass(frozen=True, eq=False)
class Profiles:
    """A row for each mention of a table."""

    chained: Array
    """The log odds that its entity has another mention."""
    continued: Array
    """The log odds that it has a later one."""
    takes: Array
    """For each common pronoun, the log odds that the entity takes it, if it takes any."""
    pronoun: Array
    """The mention's own column of ``takes``, or -1."""


@dataclass(frozen=True, eq=False)
class Profiler:
    pronouns: Array
    """Hashes of the pronouns that most entities take, padded with 0."""
    model: Linear

    def profiles(self, table: MentionTable, reads: Sequence[str], fold: int = -1) -> Profiles:
        scores = self.model.scores(profile_templates(table).slots(reads), fold)
        return Profiles(scores[:, 0], scores[:, 1], scores[:, 2:], _columns(table, self.pronouns))

    def final(self) -> Profiler:
        return Profiler(self.pronouns, self.model.final())

    def to_state(self) -> State:
        return {"pronouns": self.pronouns, "model": self.model.to_state()}

    @classmethod
    def from_state(cls, state: State) -> Profiler:
        return cls(state["pronouns"], Linear.from_state(state["model"]))


def fit_profiler(examples: Sequence[Example], folds: Array, seed: int) -> Profiler:
    counts: Counter[int] = Counter()
    for example in examples:
        table = example.table
        linked = group_sum(dense(example.entity), np.ones(len(table))) > 1
        brief = table.derived(wording).brief
        closed = linked & (brief != table.kind)
        uses = zip(brief[closed].tolist(), example.entity[closed].tolist(), strict=True)
        counts.update(key for key, _ in set(uses))
    common = sorted(counts, key=lambda key: (-counts[key], key))[:_PRONOUNS]
    pronouns = np.array(common + [0] * (_PRONOUNS - len(common)), dtype=np.uint32)
    slots = np.concatenate([profile_templates(example.table).slots().T for example in examples])
    labels = np.concatenate([_labels(example, pronouns) for example in examples])
    row_folds = np.repeat(folds, [len(example.table) for example in examples])
    return Profiler(pronouns, fit_logistic(slots, labels, row_folds, _SCHEDULE, seed))


def _columns(table: MentionTable, pronouns: Array) -> Array:
    """Each mention's place among the pronouns, or -1."""
    brief = table.derived(wording).brief
    equal = (brief[:, None] == pronouns) & (brief != table.kind)[:, None]
    return np.where(equal.any(axis=1), equal.argmax(axis=1), -1)


def _labels(example: Example, pronouns: Array) -> Array:
    """An entity with no other pronoun says nothing about which it would take."""
    entity, column = dense(example.entity), _columns(example.table, pronouns)
    own = column[:, None] == np.arange(len(pronouns))
    of_entity = np.zeros((entity.max() + 1, len(pronouns)))
    np.add.at(of_entity, entity, own)
    takes = of_entity[entity] - own > 0
    chained = np.bincount(entity)[entity] > 1
    continued = ~is_last(example.table, entity)
    known = np.where(takes.any(axis=1, keepdims=True), takes, np.nan)
    return np.column_stack([chained, continued, known]).astype(np.float32)


def profile_templates(table: MentionTable) -> Templates:
    found, words = new_entity_templates(table, True), table.text.words
    for root in table.derived(content_words).root[:4]:
        found.add("word", root)
    again = [is_last(table, ids) for ids in (table.core_id, words.root[table.head])]
    found.add("again", *again, table.kind)
    found.add("again first", *again, words.coarse[table.start])
    found.add("head", words.key[table.head])
    following = np.minimum(table.head + 1, table.end)
    found.add("ending after head", words.suffix[1][following], following > table.head)
    after = np.minimum(table.end + 1, table.text.documents.last[table.end])
    found.add("beginning after", words.prefix[0][after])
    return found


def profile_evidence(
    table: MentionTable, profiles: Profiles, i: Array, j: Array, cluster: Array
) -> dict[str, Array]:
    """Columns for the trees, of links from ``j`` back to ``i``."""
    takes, pronoun = profiles.takes, profiles.pronoun
    chance = sigmoid(takes)
    unit = chance / np.linalg.norm(chance, axis=1, keepdims=True)
    # The mean over the members of the antecedent's cluster that precede the anaphor.
    count = len(cluster)
    order = np.argsort(cluster, kind="stable")
    members = cluster[order] * count + order
    begin, stop = (np.searchsorted(members, cluster[i] * count + k) for k in (0, j))
    mean = table.documents.sums(chance[order], begin, stop, j) / (stop - begin)[:, None]
    rows = np.arange(len(i))
    return {
        "anaphor_chained": profiles.chained[j],
        "antecedent_chained": profiles.chained[i],
        "anaphor_continued": profiles.continued[j],
        "antecedent_continued": profiles.continued[i],
        "antecedent_takes_pronoun": np.where(pronoun[j] < 0, np.nan, takes[i, pronoun[j]]),
        "anaphor_takes_pronoun": np.where(pronoun[i] < 0, np.nan, takes[j, pronoun[i]]),
        "entity_takes_pronoun": np.where(pronoun[j] < 0, np.nan, mean[rows, pronoun[j]]),
        "same_pronouns": (unit[i] * unit[j]).sum(axis=1),
        "entity_same_pronouns": (mean * unit[j]).sum(axis=1) / np.linalg.norm(mean, axis=1),
    }
