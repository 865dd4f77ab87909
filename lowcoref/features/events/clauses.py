"""What a parser would say of two triggers, guessed from function words and inflections."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

import numpy as np

from lowcoref.core.arrays import span_sums
from lowcoref.features.events.table import EventPairs, EventTable, Named, Traits
from lowcoref.features.indicators import Column

_LONGEST_SKELETON, _FARTHEST, _JOINT_REACH = 4, 16, 12
LIMITS = {"longest skeleton": _LONGEST_SKELETON, "farthest": _FARTHEST, "joint": _JOINT_REACH}
_JOINTS = ("preposition", "conjunction", "relativiser", "comma")
_FORMS = ("noun", "-ng", "inflected", "copula inflected", "preposition plain")


def clauses(pairs: EventPairs) -> Named:
    """The form of each trigger, the word that opens its phrase, and what lies between the two."""
    table, a, b = pairs.table, pairs.a, pairs.b
    forms, joints = _forms(table), _joints(table)
    yield from pairs.labels("form", forms)
    yield from pairs.labels("joint", joints)
    for form in _FORMS:
        yield from pairs.numbers(f"is_{form.replace(' ', '_')}", [f == form for f in forms])
    for kind in _JOINTS:
        opened = [table.lexicon.word_class(joint) == kind for joint in joints]
        yield from pairs.numbers(f"after_{kind}", opened)

    near = np.flatnonzero(pairs.same_sentence & (table.start[b] - table.end[a] <= _FARTHEST))
    ends = list(zip(a[near].tolist(), b[near].tolist(), strict=True))
    place = np.zeros(len(a), dtype=np.int64)
    place[near] = np.arange(1, len(near) + 1)
    marks = _marks(table)
    skeletons = [[m for m, _ in groupby(marks[table.end[i] + 1 : table.start[j]])] for i, j in ends]
    for name, labels in {
        "skeleton": [_spelt(skeleton, _LONGEST_SKELETON) for skeleton in skeletons],
        "closed_between": [_spelt([m for m in s if m[0] != "<"], 2) for s in skeletons],
        "form_joint": [f"{forms[i]} {joints[j]}" for i, j in ends],
        "form_joint_form": [f"{forms[i]} {joints[j]} {forms[j]}" for i, j in ends],
    }.items():
        yield name, Column(place, ["", *labels])

    classes, verb = np.array(table.word_classes), table.verbal > 0.6
    counted = {kind: classes == kind for kind in (*_JOINTS, "copula", "quote")}
    counted |= {"verb": verb, "finite": verb & ~np.isin(table.inflections, ("-", "-s", "-ng"))}
    for name, flag in counted.items():
        between = span_sums(flag, table.end[a] + 1, table.start[b] - 1)
        yield f"{name}s_between", Column(np.where(pairs.same_sentence, between, np.nan))
    for name in ("comma", "finite"):
        before = span_sums(counted[name], table.bounds[table.sentence], table.start - 1)
        yield from pairs.numbers(f"{name}s_before", before)
    speech = classes[table.head] == "speech"
    speech |= np.array([table.lexicon.word_class(lemma) == "speech" for lemma in table.lemma])
    yield from pairs.numbers("speech", speech)
    yield "deeds_between", Column(span_sums(~speech, a + 1, b - 1))


def clause_traits(table: EventTable) -> Traits:
    forms, joints = _forms(table), _joints(table)
    yield "verb_form", [{form: 1.0} for form in forms]
    yield "joint", [{j: 1.0, f"{j} {form}": 1.0} for j, form in zip(joints, forms, strict=True)]


def _forms(table: EventTable) -> list[str]:
    """Such as ``noun``, or ``copula inflected`` for a passive."""
    forms = []
    for token in table.head.tolist():
        before = table.word_classes[token - 1] if token > table.sentence_around(token)[0] else ""
        ending = table.inflections[token]
        form = (
            "plain" if ending in ("-", "-s", "-es") else ending if ending == "-ng" else "inflected"
        )
        if before == "determiner" or table.verbal[token] < (0.5 if form == "plain" else 0.15):
            forms.append("noun")
        else:
            forms.append(f"{before} {form}" if before in ("copula", "preposition") else form)
    return forms


def _joints(table: EventTable) -> list[str]:
    """The last word before each trigger that can open a phrase or a clause."""
    joints = []
    for token in table.start.tolist():
        first = max(table.sentence_around(token)[0], token - _JOINT_REACH)
        found = [t for t in range(first, token) if table.word_classes[t] in _JOINTS]
        joints.append(table.keys[found[-1]] if found else "<start>")
    return joints


def _marks(table: EventTable) -> list[str]:
    """The text with only its function words spelt out, and no determiners."""
    words = zip(table.keys, table.is_function_word, table.word_classes, strict=True)
    marks = [
        key if closed and key not in ("", "-") and kind != "determiner" else "<word>"
        for key, closed, kind in words
    ]
    for event in table.events:
        for token in event.tokens:
            marks[token] = "<event>"
    return marks


def _spelt(marks: Sequence[str], most: int) -> str:
    return (" ".join(marks) or "<none>") if len(marks) <= most else "<long>"
