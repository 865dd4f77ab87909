"""The hashed features of the linear first pass: words of the two mentions, and their pairs."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.features.extended.discourse import quotations
from lowcoref.features.extended.similarity import gap_to_equal, string_ids
from lowcoref.mentions.table import MentionTable
from lowcoref.ml.hashing import Templates, mix, string_hashes, text_hashes

_ZERO = np.uint32(1 << 31)


@dataclass(frozen=True, eq=False)
class Wording:
    """Hashes that describe each mention, under the name of what they describe."""

    brief: Array
    """A pronoun itself; for any other mention, its kind."""
    own: dict[str, Array]
    """Its own words."""
    around: dict[str, Array]
    """The words around it."""


def wording(table: MentionTable) -> Wording:
    words, layers, tree = table.text.words, table.text.document.layers, table.text.tree
    start, end, head = table.start, table.end, table.head
    closed = table.is_pronoun | (words.function[head] & (start == end))
    own = {
        "head": words.stem[head],
        "first": words.coarse[start],
        "last": words.key[end],
        "ending": words.suffix[0][head],
        "ending2": words.suffix[1][head],
        "ending3": words.suffix[2][head],
        "beginning": words.prefix[1][head],
        "last ending": words.suffix[1][end],
        "class": words.classes[1][head],
        "attributes": mix(table.kind, table.number, table.gender, table.semantic_class),
    }
    if table.text.pack.senses:
        own["sense"] = mix(table.sense, table.kind, table.semantic_class)
    if layers.morphology is not None:
        own["morphology"] = text_hashes(layers.morphology)[head]

    def outside(column: Array, places: Array) -> Array:
        inside = table.text.sentence.take(places, mode="clip") == table.sentence
        values: Array = column.take(places, mode="clip") * (inside & (places < len(column)))
        return values * (places >= 0)

    around = {
        "before": outside(words.coarse, start - 1),
        "after": outside(words.coarse, end + 1),
        "word before": outside(words.key, start - 1),
        "word after": outside(words.key, end + 1),
        "ending after": outside(words.suffix[1], end + 1),
    }
    if tree is not None:
        around["relation"] = tree.relation[head]
        around["governor"] = mix(tree.relation[head], words.root[tree.parent[head]])
    brief = np.where(closed, words.key[head], table.kind).astype(np.uint32)
    # A zero is known by its verb's agreement, which most languages show in the last letter.
    agreement = mix(table.person, table.number, words.suffix[0][head] * (table.number == 0))
    return Wording(np.where(table.is_zero, agreement | _ZERO, brief), own, around)


def steps(values: Array) -> Array:
    """Numbers as a few whole steps: fifths up to 1, then ever wider. Unknown is a step too."""
    size = np.abs(values)
    step = np.where(size <= 1, size * 4.99, 4.5 + 2.2 * np.log2(np.maximum(size, 1)))
    return np.nan_to_num(np.copysign(np.minimum(step, 22), values), nan=99).astype(np.int8)


def fit_templates(table: MentionTable, i: Array, j: Array) -> Templates:
    """Whether the two could name one thing, wherever they stand."""
    found, said = Templates(), table.derived(wording)
    first = {name: column[i] for name, column in said.own.items()}
    second = {name: column[j] for name, column in said.own.items()}
    brief_i, brief_j = said.brief[i], said.brief[j]
    same = first["head"] == second["head"]
    found.add("brief", brief_i, brief_j)
    low, high = np.minimum(first["head"], second["head"]), np.maximum(first["head"], second["head"])
    found.add("heads", low, high)
    for name in ("first", "ending", "ending2", "class", "attributes", "morphology", "sense"):
        if name in first:
            found.add(f"both {name}", first[name], second[name], same)
    for name in said.own:
        found.add(f"brief {name}", brief_j, first[name], same)
    # What a pronoun's entity is called is evidence in both directions.
    for name in ("head", "ending2", "first"):
        found.add(f"brief {name}", brief_i, second[name], same)
    found.add("head attributes", second["head"], first["attributes"], same)
    if "sense" in first:
        agree = (table.sense[i] == table.sense[j]) + 2 * (
            np.minimum(table.sense[i], table.sense[j]) > 0
        )
        found.add("same sense", agree, same, brief_i, table.is_demonstrative[j])
        found.add("head sense", second["head"], first["sense"], same)
        found.add("brief sense", brief_i, second["sense"], same)
    # Where the heads match, the words that differ decide: "the same man", "another man".
    matching = np.flatnonzero(same)
    strings, extra = table.derived(string_ids), np.zeros((4, len(i)), dtype=np.uint32)
    extra[:2, matching] = _first_extra_word(table, j[matching], i[matching])
    extra[2:, matching] = _first_extra_word(table, i[matching], j[matching])
    for number, column in enumerate(extra):
        found.add(f"extra{number}", column, same)
    found.add("extras", extra[1], extra[3], same)
    found.add("same string", strings[j] * (strings[i] == strings[j]))
    return found


def _first_extra_word(table: MentionTable, of: Array, other: Array) -> tuple[Array, Array]:
    """The key and the coarse class of a mention's first word that the other lacks, or 0."""
    words = table.text.words
    tokens = np.minimum(table.start + np.arange(8)[:, None], table.end)
    mine, theirs = words.stem[tokens[:, of]], words.stem[tokens[:, other]]
    lacking = (mine[:, None] != theirs).all(axis=1)
    token, any_lacking = tokens[lacking.argmax(axis=0), of], lacking.any(axis=0)
    return words.key[token] * any_lacking, words.coarse[token] * any_lacking


def pair_templates(
    table: MentionTable, i: Array, j: Array, stepped: dict[str, Array], read_words: bool
) -> Templates:
    """Each feature's steps and, with ``read_words``, the words around the two mentions."""
    found, said = Templates(), table.derived(wording)
    kind_j = table.kind[j]
    kinds = mix(table.kind[i], kind_j)
    for name, column in stepped.items():
        found.add(name, column, kinds)
    if not read_words:
        return found
    brief_i, brief_j = said.brief[i], said.brief[j]
    briefs = mix(brief_i, brief_j)
    crossed = {"distance": briefs, "quotation": briefs, "same_speaker": briefs}
    crossed |= {"mention_distance": brief_j, "nesting": brief_j, "tree_relation": brief_j}
    crossed["string_match"] = said.own["first"][j]
    for name, other in crossed.items():
        if name in stepped:
            found.add(f"{name} crossed", stepped[name], other)
    if "distance" in stepped and "string_match" in stepped:
        found.add("far match", stepped["distance"], stepped["string_match"], kind_j)
    near = table.sentence[i] == table.sentence[j]
    for name, column in said.around.items():
        found.add(f"antecedent {name}", column[i], brief_j)
        if name in ("before", "after", "relation"):
            found.add(f"both {name}", column[i], column[j], near)
        if name in ("word after", "ending after", "governor"):
            found.add(f"anaphor {name}", column[j], said.own["attributes"][i], kind_j)
    found.add("setting", said.around["before"][i], said.around["after"][i], kind_j, near)
    gap = table.start[j] - table.end[i] - 1
    close = np.flatnonzero((gap >= 0) & (gap <= 4))
    between = np.zeros(len(i), dtype=np.uint32)
    coarse = table.text.words.coarse
    starts, ends = table.end[i[close]] + 1, table.start[j[close]] - 1
    between[close] = np.where(starts > ends, 1, string_hashes(coarse, starts, ends))
    found.add("between", between, kinds)
    found.add("between first", between, said.own["first"][j])
    found.add("between after", between, said.around["after"][j])
    return found


def new_entity_templates(table: MentionTable, read_words: bool) -> Templates:
    """The evidence that each mention has no antecedent."""
    found, said, words = Templates(), table.derived(wording), table.text.words
    found.add("new", table.kind)
    if not read_words:
        return found
    length = steps(table.end + 1 - table.start)
    for name, column in (said.own | said.around).items():
        found.add(f"new {name}", column, table.kind)
    for name, column in said.around.items():
        found.add(f"new brief {name}", column, said.brief)
    found.add("new string", string_ids(table))
    found.add("new pattern", string_hashes(words.coarse, table.start, table.end))
    found.add("new length", length, table.kind)
    found.add("new first length", length, said.own["first"])
    found.add("new first word", words.key[table.start])
    found.add("new first beginning", words.prefix[0][table.start], length > 4)
    found.add("new place", steps(table.text.sentence_number[table.start]), table.kind)
    found.add("new quoted", table.derived(quotations) > 0, said.brief)
    seen = [np.isnan(gap_to_equal(table, ids)) for ids in (table.core_id, words.root[table.head])]
    found.add("new seen", *seen, table.kind, length)
    found.add("new seen first", *seen, said.own["first"])
    for gram in words.grams[:3]:
        found.add("new gram", gram[table.head])
    return found
