"""The features of Liu, Mitamura and Hovy (2018): Table 1, and the three sets of section 3.2.2.

Each function is one group. It yields nothing where the document lacks the layer that it needs.
"""

from __future__ import annotations

from collections import defaultdict

import numpy as np

from lowcoref.core.arrays import Array, codes, ranges
from lowcoref.features.events.table import EventPairs, Named
from lowcoref.features.indicators import Column
from lowcoref.mentions.word_sets import WordSets

_MOST_BETWEEN = 10
_BESIDE = 2
LIMITS = {"most words between": _MOST_BETWEEN, "exact-match reach": _BESIDE}


def head(pairs: EventPairs) -> Named:
    yield from pairs.compared("word", pairs.table.at_head(pairs.table.keys))
    yield from pairs.compared("lemma", pairs.table.lemma)


def event_type(pairs: EventPairs) -> Named:
    yield from pairs.compared("type", [event.type or "" for event in pairs.table.events])


def realis(pairs: EventPairs) -> Named:
    """The annotated realis status, or else the factuality layer's."""
    table = pairs.table
    automatic = table.at_head(table.document.semantics.factuality or ("",) * len(table.keys))
    status = [event.realis or guess for event, guess in zip(table.events, automatic, strict=True)]
    if any(status):
        yield from pairs.compared("realis", status)


def pos(pairs: EventPairs) -> Named:
    if (tags := pairs.table.document.layers.tags) is not None:
        yield from pairs.compared("pos", pairs.table.at_head(tags))


def exact_match(pairs: EventPairs) -> Named:
    """Whether the five words around the two heads are the same."""
    keys = pairs.table.keys
    windows = [keys[max(t - _BESIDE, 0) : t + _BESIDE + 1] for t in pairs.table.head]
    yield "same_window", pairs.same(windows)


def distance(pairs: EventPairs) -> Named:
    yield "sentences_apart", Column(pairs.table.sentence[pairs.b] - pairs.table.sentence[pairs.a])


def frame(pairs: EventPairs) -> Named:
    frames = pairs.table.frames
    if any(frames):
        yield from pairs.compared("frame", [names[0] if names else "" for names in frames])
        yield "shared_frames", Column(WordSets.of(frames).cosine(pairs.a, pairs.b))


def script(pairs: EventPairs) -> Named:
    """Whether the two lemmas are in one induced script cluster."""
    scripts = pairs.table.lexicon.scripts
    same = pairs.same([scripts.get(lemma, "") for lemma in pairs.table.lemma]).values
    # Only a yes is a feature. On a new topic most lemmas are in no script, which says nothing.
    rows = np.flatnonzero(same == 1)
    yield "script", Column(np.zeros_like(rows), ["same"], rows)


def arguments(pairs: EventPairs) -> Named:
    """Whether the mentions share an argument, and its frame (or else the role that it has)."""
    table = pairs.table
    semantics = table.document.semantics
    if semantics.roles is None:
        return
    heads, frames = table.document.layers.heads, semantics.frames
    filled: dict[int, list[str]] = defaultdict(list)
    name: dict[str, str] = {}
    for role in semantics.roles:
        span = range(role.start, role.end + 1)
        content = [t for t in span if not table.is_function_word[t]] or [role.end]
        tops = [t for t in content if heads is not None and heads[t] not in content]
        top = tops[0] if tops else content[-1]
        filled[role.predicate].append(table.lemmas[top])
        name.setdefault(table.lemmas[top], (frames[top] if frames else "") or role.label)
    words = [[word for t in event.tokens for word in filled[t]] for event in table.events]
    sets = WordSets.of(words)
    pair, member, _ = sets.common(pairs.a, pairs.b)
    labels = [name[word] for word in dict.fromkeys(word for own in words for word in own)]
    yield "shared_arguments", Column(np.bincount(pair, minlength=len(pairs.a)))
    yield "shared_argument", Column(sets.word[member], labels, pair)


def function_words(pairs: EventPairs) -> Named:
    """The function words between two mentions, where there are few enough to say anything."""
    table = pairs.table
    tokens = np.flatnonzero(table.is_function_word)
    first = np.searchsorted(tokens, table.end[pairs.a], side="right")
    stop = np.searchsorted(tokens, table.start[pairs.b])
    yield "word_between", _between([table.keys[t] for t in tokens], first, stop)


def mention_types(pairs: EventPairs) -> Named:
    """The types of the event mentions between the two."""
    types = [event.type or "" for event in pairs.table.events]
    yield "type_between", _between(types, pairs.a + 1, pairs.b)


def time_expressions(pairs: EventPairs) -> Named:
    """Whether each mention's sentence has a temporal expression or a temporal role."""
    semantics = pairs.table.document.semantics
    if semantics.times is None and semantics.roles is None:
        return
    starts = [start for start, _ in semantics.times or ()]
    starts += [role.start for role in semantics.roles or () if role.label.upper().endswith("TMP")]
    timed = pairs.table.sentence_of(np.array(starts, dtype=np.int64))
    yield from pairs.numbers("timed", np.isin(pairs.table.sentence, timed))


def temporal(pairs: EventPairs) -> Named:
    """The relation that a temporal ordering system found between the two mentions."""
    table = pairs.table
    if table.document.semantics.temporal_links is None:
        return
    found = {-1: ""}
    for a, b, relation in table.temporal_links():
        name = f"a {relation} b" if a < b else f"b {relation} a"
        found.setdefault(min(a, b) * len(table) + max(a, b), name)
    keys = np.array(sorted(found))
    wanted = pairs.a * len(table) + pairs.b
    position = np.searchsorted(keys, wanted, side="right") - 1
    position[keys[position] != wanted] = 0
    yield "temporal", Column(position, [found[key] for key in keys.tolist()])


def _between(labels: list[str], first: Array, stop: Array) -> Column:
    """The distinct labels in each range, or one that says it is empty or long."""
    spelt = (stop > first) & (stop - first <= _MOST_BETWEEN)
    instead = len(labels) + (stop > first)
    pair, position = ranges(np.where(spelt, first, instead), np.where(spelt, stop, instead + 1))
    labels = [*labels, "<none>", "<many>"]
    width = len(labels)
    pair, value = np.divmod(np.unique(pair * width + codes(labels)[position]), width)
    return Column(value, list(dict.fromkeys(labels)), pair)
