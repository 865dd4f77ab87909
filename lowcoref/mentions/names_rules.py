"""Names without training: capitals, the pack's lists of names, and the word after a cue."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from lowcoref.document import Document
from lowcoref.language.pack import UNKNOWN, LanguagePack, SemanticClass
from lowcoref.mentions.names_evidence import Observation, Shape

_KINDS = {
    SemanticClass.PERSON: "PER",
    SemanticClass.ORGANISATION: "ORG",
    SemanticClass.PLACE: "LOC",
}
_CAPITALS = (Shape.CAPITAL, Shape.ACRONYM)


def tags_by_rule(document: Document, words: Sequence[Observation], pack: LanguagePack) -> list[str]:
    cased = any(word.shape in (Shape.CAPITAL, Shape.OPENING) for word in words) and (
        2 * sum(map(str.islower, document.words)) > sum(w.shape is Shape.PLAIN for w in words)
    )
    named = _capitalised(words) if cased else _listed_or_cued(document, words, pack)
    if pack.capitalised_nouns:
        nouns = _after_determiners(words, pack)
        named = [
            n and (w.key not in nouns or bool(w.listed)) for n, w in zip(named, words, strict=True)
        ]
    tags = ["O"] * len(words)
    for first, stop in document.sentence_spans:
        for is_name, run in groupby(range(first, stop), named.__getitem__):
            if is_name:
                start, *rest = run
                end = start + len(rest) + 1
                kind = name_kind(words, start, end, pack)
                tags[start:end] = [f"B-{kind}", *[f"I-{kind}"] * len(rest)]
    return spread_kinds(words, tags)


def name_kind(words: Sequence[Observation], start: int, stop: int, pack: LanguagePack) -> str:
    """PER, ORG, LOC or MISC for ``words[start:stop]``, by the lists, its head or its cue."""
    name = words[start:stop]
    head = name[0 if pack.head_first else -1]
    kind = _KINDS.get(pack.noun(head.key).semantic_class) if len(name) > 1 else None
    if kind in ("ORG", "LOC"):
        return kind
    before = words[start - 1] if start else None
    if name[0].listed == "B-PER" or (before and before.role == "title"):
        return "PER"
    if head.listed:
        return head.listed[2:]
    cue = pack.name_cues.get(before.key, UNKNOWN) if before else UNKNOWN
    return _KINDS.get(cue.semantic_class, "MISC")


def spread_kinds(words: Sequence[Observation], tags: Sequence[str]) -> list[str]:
    """Make a lone word of unknown kind a person, if the document has it in a person's name."""
    people = {word.key for word, tag in zip(words, tags, strict=True) if tag.endswith("PER")}
    return [
        "B-PER" if tag == "B-MISC" and following != "I-MISC" and word.key in people else tag
        for word, tag, following in zip(words, tags, [*tags[1:], "O"], strict=False)
    ]


def _capitalised(words: Sequence[Observation]) -> list[bool]:
    capitals = {word.key for word in words if word.shape in _CAPITALS}
    plain = {word.key for word in words if word.shape is Shape.PLAIN}

    def is_name(i: int, word: Observation) -> bool:
        if word.role == "phrase" and word.listed:
            return word.shape is not Shape.PLAIN or (word.listed[0] == "I" and named[-1])
        if word.shape is Shape.ACRONYM:
            return word.role != "function" or bool(word.listed)
        if word.role in ("title", "function"):
            return False
        if word.shape is not Shape.OPENING:
            return word.shape is Shape.CAPITAL
        continued = i + 1 < len(words) and words[i + 1].shape is Shape.CAPITAL
        return word.key not in plain and (word.key in capitals or bool(word.listed) or continued)

    named: list[bool] = []
    for i, word in enumerate(words):
        named.append(is_name(i, word))
    return named


def _after_determiners(words: Sequence[Observation], pack: LanguagePack) -> set[str]:
    """The first capitalised word after each determiner: a common noun, as a rule."""
    nouns, waiting = set(), False
    for word in words:
        if waiting and word.shape is Shape.CAPITAL:
            nouns.add(word.key)
        determiner = word.key in pack.determiners or word.key in pack.demonstratives
        waiting = determiner or (waiting and word.shape is Shape.PLAIN and not word.role)
    return nouns


def _listed_or_cued(
    document: Document, words: Sequence[Observation], pack: LanguagePack
) -> list[bool]:
    cued = {
        words[i].key
        for start, stop in document.sentence_spans
        for i in range(start + 1, stop)
        if words[i - 1].role == "title" or words[i - 1].key in pack.name_cues
        if not words[i].role and words[i].shape not in (Shape.NUMBER, Shape.MARK)
    }
    return [
        word.key in cued or (bool(word.listed) and word.role not in ("function", "title"))
        for word in words
    ]
