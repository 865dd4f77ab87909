"""Stage three: the named columns that the trees see of each span.

They are the linear scores, how the span fares against those that overlap it, and what the rest of
the document says. In a corpus that marks no singletons, the last matters most: does it recur?
"""

from __future__ import annotations

import numpy as np

from lowcoref.core.arrays import (
    Array,
    Columns,
    appended,
    dense,
    group_sum,
    over_spans,
    previous_equal,
    ranges,
    rank_in_group,
    recurrence,
    span_sums,
)
from lowcoref.language.annotated import AnnotatedText
from lowcoref.language.words import DEMONSTRATIVE, PRONOUN
from lowcoref.mentions.detector.boundaries import Boundary, Spans, near
from lowcoref.mentions.detector.spans import weakest_joint
from lowcoref.mentions.heads import following, preceding
from lowcoref.ml.hashing import mix, string_hashes
from lowcoref.ml.losses import sigmoid

PRONOUN_REACH = 25
COMPARED_WORDS = 5
_NO_TWIN = 9999
# By 3 * (how the other's start compares, from 0 to 2) + how its end compares.
_RIVALS = {
    "outer_same_end": 1,
    "outer": 2,
    "inner_same_start": 3,
    "outer_same_start": 5,
    "inner": 6,
    "inner_same_end": 7,
}


def span_evidence(text: AnnotatedText, spans: Spans, edges: Array, score: Array) -> Columns:
    """``edges``: (n_words, 4) log odds of each `Boundary`; ``score``: (n_spans,) log odds."""
    chance = sigmoid(score)
    columns = {"span_score": score} | _boundaries(text, spans, edges)
    columns |= _rivals(spans, score, chance)
    columns |= _recurrence(text, spans, chance, edges) | _words(text, spans)
    if text.pack.senses:
        columns |= _senses(text, spans)
    if (parse := text.parse) is not None:
        of_span = parse.span_features(spans.start, spans.end).T
        columns |= {f"grammar_{n}": c for n, c in zip(parse.SPAN_FEATURES, of_span, strict=True)}
        for side, place in (("first", spans.start), ("last", spans.end)):
            of_word = zip(parse.TOKEN_FEATURES, parse.token_features[place].T, strict=True)
            columns |= {f"grammar_{side}_{name}": column for name, column in of_word}
    return columns


def overlapping(spans: Spans) -> tuple[Array, Array]:
    """Each pair of spans that share a word, the earlier row first."""
    later = np.searchsorted(spans.start, spans.end, side="right")
    return ranges(np.arange(1, len(spans) + 1), later)


def _boundaries(text: AnnotatedText, spans: Spans, edges: Array) -> Columns:
    start, end = spans.start, spans.end
    opens, closes, joined, alone = (edges[:, kind] for kind in Boundary)
    return {
        "opens": opens[start],
        "closes": closes[end],
        "opens_and_closes": opens[start] + closes[end],
        "alone": np.where(start == end, alone[start], np.nan),
        "weakest_joint": np.where(start < end, joined[weakest_joint(spans, edges)], np.nan),
        "runs_on": joined[end],
        "runs_in": near(text, joined, -1)[start],
        "word_before_opens": near(text, opens, -1)[start],
        "second_word_opens": near(text, opens, 1)[start],
        "word_after_opens": near(text, opens, 1)[end],
        "word_after_closes": near(text, closes, 1)[end],
        "last_but_one_closes": near(text, closes, -1)[end],
        "inner_starts": text.documents.sums(sigmoid(opens), start + 1, end + 1, start),
        "inner_ends": text.documents.sums(sigmoid(closes), start, end, start),
    }


def _rivals(spans: Spans, score: Array, chance: Array) -> Columns:
    columns: Columns = {}
    length = spans.end - spans.start
    for side, shared in (("start", spans.start), ("end", spans.end)):
        rank, best = rank_in_group(shared, score)
        total = group_sum(shared, chance)
        columns |= {
            f"rank_at_{side}": rank,
            f"lead_at_{side}": score - score[best],
            f"others_at_{side}": total - chance,
            f"share_at_{side}": chance / total,
            f"best_at_{side}_longer_by": length[best] - length,
        }
    a, b = overlapping(spans)
    one, other = np.concatenate([a, b]), np.concatenate([b, a])
    left = np.sign(spans.start[other] - spans.start[one])
    right = np.sign(spans.end[other] - spans.end[one])
    relation = 3 * (left + 1) + right + 1
    mass = np.bincount(9 * one + relation, chance[other], 9 * len(spans)).reshape(-1, 9)
    columns["crossing_spans"] = mass[:, 0] + mass[:, 8]
    return columns | {f"{name}_spans": mass[:, kind] for name, kind in _RIVALS.items()}


def _recurrence(text: AnnotatedText, spans: Spans, chance: Array, edges: Array) -> Columns:
    words, documents, start, end = text.words, text.documents, spans.start, spans.end
    opening, closing = documents.first[start], documents.last[start]
    first, last = following(~words.function)[start], preceding(~words.function)[end]
    first = np.where(first <= closing, np.minimum(first, end), start)
    last = np.where(last >= opening, np.maximum(last, start), end)
    columns = {}
    bag = span_sums((words.root * ~words.function).astype(np.int64), start, end)
    strings = {"string": string_hashes(words.key, start, end), "words": mix(bag, words.root[first])}
    for name, string in strings.items():
        group = documents.groups(string, start)
        others = group_sum(group, chance) - group_sum(dense(group << 32 | first), chance)
        columns[f"spans_with_same_{name}"] = others
        columns[f"mean_chance_of_same_{name}"] = others / recurrence(group)
    types = {"key": documents.groups(words.key), "root": documents.groups(words.root)}
    counts = {name: np.bincount(ids)[ids] for name, ids in types.items()}
    twin, again = _gap_to_twin(types["root"]), previous_equal(types["root"][::-1])[::-1]
    again = np.where(again < 0, -1, len(again) - 1 - again)
    pointed = near(text, words.category & DEMONSTRATIVE, -1)
    brief = edges[:, Boundary.ALONE]
    for side, place in (("first", first), ("last", last)):
        mass = np.bincount(place, chance, len(words.key))
        for name, ids in types.items():
            columns[f"{side}_{name}_count"] = counts[name][place]
            columns[f"spans_with_same_{side}_{name}"] = (group_sum(ids, mass) - mass)[place]
        columns[f"{side}_root_gap"] = twin[place]
        # "Logar province ... this province": the word before a return says what it is.
        back = again[place]
        columns[f"{side}_root_returns_after"] = np.where(back < 0, np.nan, back - end)
        columns[f"{side}_root_returns_pointed_at"] = np.where(back < 0, np.nan, pointed[back])
        columns[f"{side}_root_returns_alone"] = np.where(back < 0, np.nan, brief[back])
    # A string that always runs on into the same word is part of a longer name.
    of_keys, of_roots = (_phrase_counts(text, ids) for ids in types.values())

    def occurrences(table: Array, starts: Array, ends: Array) -> Array:
        found: Array = table[np.minimum(ends - starts, COMPARED_WORDS - 1), starts]
        return found

    columns["string_count"] = times = occurrences(of_keys, start, end)
    columns["roots_count"] = occurrences(of_roots, start, end)
    columns["same_word_before"] = occurrences(of_keys, np.maximum(start - 1, opening), end) / times
    columns["same_word_after"] = occurrences(of_keys, start, np.minimum(end + 1, closing)) / times
    for kind, place in ((Boundary.START, start), (Boundary.END, end), (Boundary.ALONE, first)):
        own = edges[:, kind]
        elsewhere = (group_sum(types["key"], own) - own) / (counts["key"] - 0.999)
        columns[f"{kind.name.lower()}_elsewhere"] = elsewhere[place]
    repeated = (counts["root"] > 1) & ~words.function
    filled = span_sums(~words.function, start, end)
    columns["repeated_share"] = span_sums(repeated, start, end) / (filled + 0.01)
    return columns | {"content_words": filled}


def _senses(text: AnnotatedText, spans: Spans) -> Columns:
    """Words of like meaning around the span's first content word: "Herat ... this city"."""
    words, documents = text.words, text.documents
    word = np.minimum(following(~words.function)[spans.start], spans.end)
    pointed = near(text, words.category & DEMONSTRATIVE, -1) > 0
    columns = {"first_class": words.semantic_class[word], "first_pointed_at": pointed[word]}
    for name, kind in (("sense", words.sense), ("class", words.semantic_class)):
        group, count = documents.groups(kind).astype(np.int64), len(kind)
        places = group * count + np.arange(count)
        every, marked = np.sort(places), appended(np.sort(places[pointed]), count**2)
        start, end = (group[word] * count + edge for edge in (spans.start, spans.end))
        later = marked[np.searchsorted(marked, end, "right")]
        earlier = appended(-1, every)[np.searchsorted(every, start)]
        returns, follows = (
            (kind[word] > 0) & (k // count == group[word]) for k in (later, earlier)
        )
        between = np.searchsorted(every, later) - np.searchsorted(every, end, "right")
        columns[f"{name}_pointed_at_after"] = np.where(returns, later - end, np.nan)
        columns[f"{name}_rivals_before_pointed_at"] = np.where(returns, between, np.nan)
        columns[f"{name}_met_before"] = np.where(follows, start - earlier, np.nan)
    return columns


def _phrase_counts(text: AnnotatedText, ids: Array) -> Array:
    """(COMPARED_WORDS, n_words) how often the 1, 2 ... words from each place occur together."""
    counts, phrase = np.ones((COMPARED_WORDS, len(ids))), ids
    repeated = np.arange(len(ids))
    for extra in range(COMPARED_WORDS):
        if extra:
            fits = (counts[extra - 1, repeated] > 1) & (
                repeated + extra <= text.documents.last[repeated]
            )
            repeated = repeated[fits]
            phrase = dense(phrase[fits] << 32 | ids[repeated + extra])
        counts[extra, repeated] = np.bincount(phrase)[phrase]
    return counts


def _gap_to_twin(ids: Array) -> Array:
    """How far away the nearest other word with the same id is."""
    order = np.argsort(ids, kind="stable")
    gaps = np.where(np.diff(ids[order]) == 0, np.diff(order), _NO_TWIN)
    nearest = np.empty(len(ids))
    nearest[order] = np.minimum(appended(gaps, _NO_TWIN), appended(_NO_TWIN, gaps))
    return nearest


def _words(text: AnnotatedText, spans: Spans) -> Columns:
    words, documents, start, end = text.words, text.documents, spans.start, spans.end
    inside = np.array([tag.startswith("I") for tag in text.names])
    columns = {
        "length": end - start,
        "position": start - documents.first[start],
        "sentence": text.sentence_number[start],
        "document_length": documents.sizes[documents.owner[start]],
        "words_before": start - np.searchsorted(text.sentence, text.sentence[start]),
        "words_after": np.searchsorted(text.sentence, text.sentence[end], side="right") - end,
    }
    for name in ("punctuation", "capital", "digit", "named"):
        columns[f"{name}_share"] = span_sums(getattr(words, name), start, end) / (end - start + 1)
    for name in ("frequency", "capital", "punctuation", "category"):
        column = getattr(words, name)
        columns |= {f"first_{name}": column[start], f"last_{name}": column[end]}
        columns[f"{name}_before"] = near(text, column, -1)[start]
        columns[f"{name}_after"] = near(text, column, 1)[end]
    reach = np.minimum(end + PRONOUN_REACH, documents.last[end])
    pronoun = following(words.category & PRONOUN > 0)[end + 1]
    near_by, pronoun = pronoun <= reach, np.minimum(pronoun, reach)
    return columns | {
        "next_pronoun_distance": np.where(near_by, pronoun - end, np.nan),
        "next_pronoun_class": np.where(near_by, words.semantic_class[pronoun], np.nan),
        "next_pronoun_number": np.where(near_by, words.number[pronoun], np.nan),
        "next_pronoun_sentence": np.where(
            near_by, text.sentence[pronoun] - text.sentence[end], np.nan
        ),
        "open_quotation": span_sums(words.quote, start, end) % 2,
        "rarest_word": over_spans(np.minimum, words.frequency, start, end),
        "starts_inside_name": inside[start],
        "ends_inside_name": near(text, inside, 1)[end],
        "first_named": words.named[start],
        "last_named": words.named[end],
        "first_meaning": words.meaning[start],
        "last_meaning": words.meaning[end],
        "pronouns_following": span_sums(words.category & PRONOUN, end + 1, reach),
    }
