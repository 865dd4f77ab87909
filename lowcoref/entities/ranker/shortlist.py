"""The best antecedents of the first pass, and what its clusters say about each.

The first pass links the whole document. So the trees can ask about an antecedent's entity, not
only about the antecedent: how large and recent it is, and whether all its members fit the anaphor.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lowcoref.core.arrays import Array, Columns, appended, dense, group_sum, ranges, rank_in_group
from lowcoref.decoding.clusters import antecedent_probabilities, cluster_sum
from lowcoref.entities.ranker.first_pass import FirstScores, Pairs
from lowcoref.entities.ranker.profiles import Profiles, profile_evidence
from lowcoref.entities.ranker.vetoes import CERTAIN, Vetoes
from lowcoref.features.registry import compute
from lowcoref.mentions.table import MentionTable

FEATURE = "feature "
LONGEST = 12
JOINING = 0.3
UNLIKELY = 0.004
# Features that are also taken over all the members of the antecedent's cluster.
_OVER_CLUSTER = (
    "letter_overlap",
    "head_similarity",
    "anaphor_words_found",
    "antecedent_words_found",
    "number_agreement",
    "gender_agreement",
    "semantic_compatibility",
    "nesting",
    "encoder_pair",
    "encoder_span_cosine",
)


@dataclass(frozen=True, eq=False)
class Shortlist:
    """Links sorted by anaphor, and what the trees may read of each."""

    antecedent: Array
    anaphor: Array
    columns: Columns
    vetoes: Vetoes | None

    def apart(self, least: float) -> dict[int, list[int]]:
        return self.vetoes.barring(least).apart() if self.vetoes else {}

    @property
    def score(self) -> Array:
        """The first pass's."""
        return self.columns["word_model"]


def shortlist(
    pairs: Pairs,
    scores: FirstScores,
    profiles: Profiles | None,
    vetoes: Vetoes | None,
    features: Sequence[str],
) -> Shortlist:
    table, i, j = pairs.table, pairs.antecedent, pairs.anaphor
    chance = antecedent_probabilities(j, scores.rank, len(table))
    listed = np.flatnonzero(chance > UNLIKELY)
    listed = listed[rank_in_group(j[listed], chance[listed])[0] < LONGEST]
    first, second = i[listed].astype(np.int64), j[listed].astype(np.int64)
    apart = vetoes.barring(CERTAIN).apart() if vetoes else None
    cluster = cluster_sum(len(table), second, first, chance[listed], JOINING, apart).cluster
    columns = {
        "word_model": scores.rank[listed],
        "word_pair": scores.same[listed],
        "word_fit": scores.fit[listed],
        "anaphor_new": scores.new[second],
        "antecedent_new": scores.new[first],
    }
    columns |= _ranking(pairs, listed, chance)
    columns |= _members(pairs, listed, cluster, chance, scores)
    columns |= _history(pairs, first, second, cluster)
    columns |= _nested(table, first, second, cluster)
    if profiles:
        columns |= profile_evidence(table, profiles, first, second, cluster)
    columns |= {"anaphor_zero": table.is_zero[second], "antecedent_zero": table.is_zero[first]}
    if table.text.pack.senses:
        columns |= _senses(table, first, second, cluster)
    if vetoes:
        columns |= vetoes.evidence(first, second, cluster)
    columns = {name: column.astype(np.float32, copy=False) for name, column in columns.items()}
    values = compute(features, table, first, second).T
    # A user's feature may have the name of a column above, so these are marked.
    return Shortlist(
        first, second, columns | dict(zip(marked(features), values, strict=True)), vetoes
    )


def marked(features: Sequence[str]) -> list[str]:
    return [FEATURE + name for name in features]


def _ranking(pairs: Pairs, listed: Array, chance: Array) -> Columns:
    count, i, j = len(pairs.table), pairs.antecedent[listed], pairs.anaphor[listed]
    linked = np.bincount(pairs.anaphor, chance, count)
    wanted = np.bincount(pairs.antecedent, chance, count)
    rank, best = rank_in_group(j, chance[listed])
    return {
        "first_probability": chance[listed],
        "first_rank": rank,
        "best_probability": chance[listed][best],
        "best_is_nearer": i[best] - i,
        "anaphor_linked": linked[j],
        "antecedent_linked": linked[i],
        "anaphor_wanted": wanted[j],
        "antecedent_wanted": wanted[i] - chance[listed],
    }


def _members(
    pairs: Pairs, listed: Array, cluster: Array, chance: Array, scores: FirstScores
) -> Columns:
    """Over the anaphor's candidates that lie in the antecedent's cluster."""
    key = pairs.anaphor.astype(np.int64) * len(cluster) + cluster[pairs.antecedent]
    keys, own = np.unique(key[listed], return_inverse=True)
    place = np.searchsorted(keys, key)
    rows = np.flatnonzero(appended(keys, -1)[place] == key)
    rows = rows[np.argsort(place[rows], kind="stable")]
    starts = np.searchsorted(place[rows], np.arange(len(keys)))

    def over(operation: np.ufunc, values: Array) -> Array:
        reduced: Array = operation.reduceat(values, starts)[own]
        return reduced

    size, mass = over(np.add, np.ones(len(rows))), over(np.add, chance[rows])
    _, best = rank_in_group(pairs.anaphor[listed], mass)
    columns = {
        "entity_probability": mass,
        "entity_lead": mass - mass[best],
        "share_of_entity": chance[listed] / mass,
        "entity_candidates": size,
    }
    for name, values in (("fit", scores.fit[rows]), ("pair", scores.same[rows])):
        mean = over(np.add, values) / size
        columns[f"entity_worst_{name}"] = over(np.minimum, values)
        columns[f"entity_best_{name}"] = over(np.maximum, values)
        columns[f"entity_mean_{name}"] = mean
        columns[f"entity_lead_{name}"] = mean - mean[rank_in_group(pairs.anaphor[listed], mean)[1]]
    for name in _OVER_CLUSTER:
        if name in pairs.stepped:
            known = pairs.stepped[name][rows] != 99
            values = (pairs.stepped[name][rows] * known).astype(np.float32)
            columns[f"entity_mean_{name}"] = over(np.add, values) / (
                over(np.add, 1.0 * known) + 0.1
            )
            if name.endswith(("overlap", "similarity", "found", "pair", "cosine")):
                columns[f"entity_best_{name}"] = over(np.maximum, values)
    return columns


def _history(pairs: Pairs, i: Array, j: Array, cluster: Array) -> Columns:
    """The antecedent's cluster as it stood before the anaphor, and what follows the anaphor."""
    table, count = pairs.table, len(cluster)
    members = np.sort(cluster * count + np.arange(count))
    row = members % count
    begin = np.searchsorted(members, cluster[i] * count)
    stop = np.searchsorted(members, cluster[i] * count + j)
    last, size = row[stop - 1], stop - begin

    def share(flag: Array) -> Array:
        running = appended(0, np.cumsum(flag[row]))
        part: Array = (running[stop] - running[begin]) / size
        return part

    pronoun = table.derived(pronoun_numbers)
    latest = np.maximum.accumulate(np.where(pronoun[row] > 0, np.arange(count), -1))[stop - 1]
    whole = group_sum(cluster, np.ones(count))
    recent = np.searchsorted(members, cluster[i] * count + np.maximum(j - 20, 0))
    return {
        "entity_size": size,
        "anaphor_pronoun": pronoun[j],
        "antecedent_pronoun": pronoun[i],
        "entity_pronoun": pronoun[row[latest]] * (latest >= begin),
        "entity_whole_size": whole[i] - (cluster[i] == cluster[j]),
        "entity_recent_mentions": stop - recent,
        "entity_mentions_since": stop - 1 - np.searchsorted(members, cluster[i] * count + i),
        "entity_mention_gap": j - last,
        "entity_sentence_gap": table.sentence[j] - table.sentence[last],
        "entity_first_mention": cluster[i] - table.documents.first[i],
        "entity_pronouns": share(table.is_pronoun),
        "entity_names": share(table.is_name),
        "entity_same_strings": _sharing(table.core_id, i, j, cluster),
        "entity_same_heads": _sharing(table.text.words.root[table.head], i, j, cluster),
        "anaphor_followers": np.searchsorted(members, (cluster[j] + 1) * count)
        - np.searchsorted(members, cluster[j] * count + j),
    }


def _senses(table: MentionTable, i: Array, j: Array, cluster: Array) -> Columns:
    """Whether the anaphor's sense is that of the antecedent, its cluster, or a nearer mention."""
    sense, known = dense(table.sense), table.sense > 0
    described = _before(cluster * 2 + known, cluster[i] * 2 + 1, j)
    alike = _sharing(sense, i, j, cluster)
    nearer = _before(sense, sense[j], j) - _before(sense, sense[j], i + 1)
    return {
        "same_sense": np.where(known[i] & known[j], sense[i] == sense[j], np.nan),
        "entity_same_sense": np.where(
            known[j] & (described > 0), alike / described.clip(1), np.nan
        ),
        "nearer_of_same_sense": np.where(known[j], nearer, np.nan),
    }


def _sharing(ids: Array, i: Array, j: Array, cluster: Array) -> Array:
    """How many members of the antecedent's cluster precede the anaphor and have its id."""
    count, ids = len(cluster), dense(ids)
    both = dense(np.concatenate([cluster * count + ids, cluster[i] * count + ids[j]]))
    return _before(both[:count], both[count:], j)


def _before(groups: Array, group: Array, row: Array) -> Array:
    """How many mentions of a group precede a row."""
    count = len(groups)
    places = np.sort(groups * count + np.arange(count))
    stop, start = np.searchsorted(places, [group * count + row, group * count])
    return np.asarray(stop - start)


def _nested(table: MentionTable, i: Array, j: Array, cluster: Array) -> Columns:
    """Whether the mentions inside the two, such as possessors, corefer; and those around them."""
    count = len(table)
    stops = np.searchsorted(table.start, table.end, side="right")
    outer, inner = ranges(np.arange(1, count + 1), stops)
    nested = (table.end[inner] <= table.end[outer]) & (table.head[inner] != table.head[outer])
    columns = {}
    for name, own, other in (("inner", outer, inner), ("outer", inner, outer)):
        own, other = own[nested], other[nested]
        likeliest = rank_in_group(own, table.confidence[other])[0] == 0
        entity = np.full(count, -1)
        entity[own[likeliest]] = cluster[other[likeliest]]
        a, b = entity[i], entity[j]
        columns[f"{name}_mentions_corefer"] = np.where((a < 0) | (b < 0), np.nan, a == b)
        columns[f"{name}_mention_is_other"] = (a == cluster[j]) + 2 * (b == cluster[i])
    return columns


def pronoun_numbers(table: MentionTable) -> Array:
    """Each pronoun's place in the language pack, from 1; 0 for any other mention."""
    keys = table.text.keys
    number = {key: place for place, key in enumerate(sorted(table.text.pack.pronouns), 1)}
    numbers = np.array([number.get(keys[head], 0) for head in table.head.tolist()], dtype=np.int64)
    return numbers * table.is_pronoun
