"""The ten features as a plain loop over pairs, with a small function for each feature.

It starts from the same attributes of each mention (head, kind, number, role ...), and compares
strings and sets where the package compares numbers. So it checks every test on a pair, and shows
what columns save.
"""

import re
from itertools import islice
from types import SimpleNamespace

from lowcoref.features.registry import expand, lookup
from lowcoref.features.semantic import LOOK_BACK
from lowcoref.language.packs.pack import Person, SemanticClass
from lowcoref.language.traits import Trait
from lowcoref.mentions import roles
from lowcoref.mentions.names.proper import names_of
from lowcoref.mentions.word_sets import LONGEST_BAG

UNKNOWN = float("nan")


def plain_mentions(table):
    """An object for each mention, with Python values."""
    words, keys, names = table.words, table.text.keys, names_of(table.text)
    named = names.inside | names.given
    traits = [Trait(value) for value in [*words.traits.tolist(), 0, 0]]
    flags = ("pronoun", "name", "reflexive", "demonstrative", "indefinite", "definite", "nested")
    columns = {
        **{name: getattr(table, f"is_{name}") for name in flags},
        **{name: getattr(table, name) for name in ("start", "end", "sentence", "person")},
        **{name: getattr(table, name) for name in ("number", "gender", "semantic_class")},
        "subject": roles.subjects(table),
        "last_subject": roles.last_subject(table),
        "speaker": roles.speaker(table),
    }
    rows = zip(*(column.tolist() for column in columns.values()), strict=True)
    mentions = [SimpleNamespace(**dict(zip(columns, row, strict=True))) for row in rows]
    for row, (m, span) in enumerate(zip(mentions, table.mentions, strict=True)):
        counts = {
            w: not traits[w] & (Trait.FUNCTION | Trait.PUNCTUATION)
            for w in range(m.start, m.end + 1)
        }
        content = [w for w in span.tokens if counts[w]]
        m.row, m.head, m.ending = row, words.stems[table.head[row]], words.stems[m.end]
        m.string = "".join(keys[w] for w in span.tokens if not traits[w] & Trait.PUNCTUATION)
        m.lemmas = {int(words.lemma_id[w]) for w in islice(filter(counts.get, counts), LONGEST_BAG)}
        m.core = "".join(words.stems[w] for w in content) if m.lemmas else (m.string,)
        m.initials = "".join(words.stems[w][:1] for w in content)
        phrase = range(table.first[row], max(table.last[row], table.head[row]) + 1)
        parts = [w for w in phrase if named[w] and not traits[w] & (Trait.TITLE | Trait.FUNCTION)]
        m.name_words = {words.stems[w] for w in parts[:LONGEST_BAG]} if m.name else set()
        m.before, m.after = (traits[m.start - 1], traits[m.start - 2]), traits[m.end + 1]
    for m in mentions:
        inside = mentions[m.row + 1 : m.row + 1 + LONGEST_BAG]
        m.inner = {other.core for other in inside if other.start <= m.end}
        m.voice = mentions[m.speaker].head if m.speaker >= 0 else None
        earlier = reversed(mentions[max(m.row - LOOK_BACK, 0) : m.row])
        m.nearest = next((other.row for other in earlier if fits(other, m)), None)
    return mentions


def talks(m):
    return m.person in (Person.FIRST, Person.SECOND)


def agreement(a, b):
    return UNKNOWN if not a or not b else "yes" if a == b else "no"


def same_class(i, j):
    for it, other in ((i, j), (j, i)):
        vague = it.pronoun and it.semantic_class == SemanticClass.THING
        if vague and other.semantic_class > SemanticClass.PERSON:
            return "yes"
    return agreement(i.semantic_class, j.semantic_class)


def fits(i, j):
    if i.nested or talks(i) or i.reflexive or i.end >= j.start:
        return False
    if "no" in (number_agreement(i, j), gender_agreement(i, j)):
        return False
    maybe_person = i.name and not i.semantic_class and j.semantic_class == SemanticClass.PERSON
    return same_class(i, j) == "yes" or not j.semantic_class or maybe_person


def distance(i, j):
    return j.sentence - i.sentence


def is_pronoun(i, j):
    if j.reflexive:
        return "reflexive-of-subject" if j.last_subject == i.row else "reflexive"
    if talks(j) and i.person == j.person and i.voice == j.voice:
        return "same-speaker"
    if (talks(j) and j.speaker == i.row) or (talks(i) and i.speaker == j.row):
        return "speaker"
    if talks(i) or talks(j):
        return "participant"
    if i.pronoun:
        return "both" if j.pronoun else "antecedent"
    if not j.pronoun:
        return "neither"
    if j.last_subject == i.row:
        return "after-last-subject"
    return "after-subject" if i.subject else "anaphor"


def string_match(i, j):
    if i.string == j.string:
        return "same"
    if i.core == j.core:
        return "same-content"
    shared = i.lemmas & j.lemmas
    if i.head == j.head:
        if j.lemmas <= i.lemmas:
            return "shortened"
        if i.lemmas <= j.lemmas:
            return "lengthened"
        return "head-and-more" if len(shared) > 1 else "head"
    if not shared:
        return "no"
    if i.core in j.inner or j.core in i.inner:
        return "embedded"
    if i.lemmas <= j.lemmas or j.lemmas <= i.lemmas:
        return "ending" if i.ending == j.ending else "within"
    return "words" if len(shared) > 1 else "word"


def demonstrative_np(i, j):
    if j.demonstrative:
        return "both" if i.demonstrative else "anaphor"
    if j.indefinite:
        return "indefinite"
    return "antecedent" if i.demonstrative else "definite" if j.definite else "neither"


def number_agreement(i, j):
    return agreement(i.number, j.number)


def semantic_compatibility(i, j):
    return "nearest" if j.nearest == i.row else same_class(i, j)


def gender_agreement(i, j):
    return agreement(i.gender, j.gender)


def is_proper_noun(i, j):
    if i.name:
        return "both" if j.name else "antecedent"
    return "anaphor" if j.name else "neither"


def appositive(i, j):
    if i.sentence != j.sentence:
        return "no"
    gap = j.start - i.end - 1
    if not i.nested and not j.pronoun:
        if gap == 1 and Trait.COMMA in j.before[0]:
            return "comma"
        if gap == 0:
            return "adjacent"
    beside = any(Trait.COPULA in word for word in j.before) or (
        Trait.COPULA in j.after and not j.subject
    )
    free = Trait.BREAK not in j.before[0] and not j.nested and not j.pronoun
    if beside and free and j.last_subject == i.row:
        return "copula"
    return "nested" if gap < 0 else "no"


def alias(i, j):
    both = i.name_words and j.name_words
    if both and (i.name_words <= j.name_words or j.name_words <= i.name_words):
        return "part"
    for long, short in ((i, j), (j, i)):
        single = len(short.lemmas) == 1 and not short.pronoun
        if single and len(long.lemmas) > 1 and long.initials == short.head.replace(".", ""):
            return "initials"
    first, second = (re.sub("[اویهعaeiouy]", "", m.head) for m in (i, j))
    if first == second and len(first) >= 3 and i.head != j.head:
        return "spelling"
    return "other-name" if both else "no"


def plain_matrix(mentions, antecedent, anaphor):
    """A list of ten values for each pair, numbered as the package numbers them."""
    features = [
        (globals()[feature.name], {label: n for n, label in enumerate(feature.labels or ())})
        for feature in lookup(expand("ten"))
    ]
    rows = []
    for i, j in zip(antecedent.tolist(), anaphor.tolist(), strict=True):
        row = []
        for function, number in features:
            value = function(mentions[i], mentions[j])
            row.append(number.get(value, value))
        rows.append(row)
    return rows
