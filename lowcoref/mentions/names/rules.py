"""Names without training: capitals, the pack's lists of names, and the word after a cue."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from lowcoref.language.packs.pack import UNKNOWN, LanguagePack, SemanticClass
from lowcoref.mentions.names.evidence import Observation, Shape, is_caseless

_KINDS = {
    SemanticClass.PERSON: "PER",
    SemanticClass.ORGANISATION: "ORG",
    SemanticClass.PLACE: "LOC",
}
_CAPITALS = (Shape.CAPITAL, Shape.ACRONYM)


def tags_by_rule(
    words: Sequence[Observation], sentences: Sequence[tuple[int, int]], pack: LanguagePack
) -> list[str]:
    # Text in small letters, or all in capitals, shows as little as a script without case.
    shapes = Counter(word.shape for word in words)
    cased = shapes[Shape.CAPITAL] + shapes[Shape.OPENING] > sum(map(is_caseless, words))
    named = _capitalised(words) if cased else _listed_or_cued(sentences, words, pack)
    if cased and pack.capitalised_nouns:
        named = _without_nouns(words, named, pack)
    tags = ["O"] * len(words)
    for first, stop in sentences:
        for is_name, run in groupby(range(first, stop), named.__getitem__):
            if is_name:
                start, *rest = run
                end = start + len(rest) + 1
                kind = name_kind(words, start, end, pack)
                tags[start:end] = [f"B-{kind}", *[f"I-{kind}"] * len(rest)]
    return _spread_kinds(words, tags)


def name_kind(words: Sequence[Observation], start: int, stop: int, pack: LanguagePack) -> str:
    """PER, ORG, LOC or MISC for ``words[start:stop]``, by the lists, its head or its cue."""
    name = words[start:stop]
    if name[0].listed and all(word.role == "phrase" for word in name):
        return name[0].listed[2:]
    head = name[0 if pack.head_first else -1]
    kind = _KINDS.get(pack.noun(head.key).semantic_class) if len(name) > 1 else None
    if kind in ("ORG", "LOC"):
        return kind
    before = words[start - 1] if start else None
    if name[0].listed == "B-PER":
        return "PER"
    if head.listed:
        return head.listed[2:]
    if before and before.role == "title":
        return "PER"
    cue = pack.name_cues.get(before.key, UNKNOWN) if before else UNKNOWN
    return _KINDS.get(cue.semantic_class, "MISC")


def _spread_kinds(words: Sequence[Observation], tags: Sequence[str]) -> list[str]:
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
        continued = not word.role and any(
            after.shape is Shape.CAPITAL and after.role not in ("title", "function")
            for after in words[i + 1 : i + 2]
        )
        return word.key not in plain and (word.key in capitals or bool(word.listed) or continued)

    named: list[bool] = []
    for i, word in enumerate(words):
        named.append(is_name(i, word))
    return named


def _without_nouns(
    words: Sequence[Observation], capitalised: Sequence[bool], pack: LanguagePack
) -> list[bool]:
    """Where all nouns take a capital, a name is a run of two with no determiner, or part of one."""
    found: set[str] = set()
    determined = False
    for is_run, run in groupby(zip(words, capitalised, strict=True), lambda pair: pair[1]):
        keys = [word.key for word, _ in run]
        if not is_run:
            determined = any(k in pack.determiners or k in pack.demonstratives for k in keys[-2:])
        elif len(keys) > 1:
            found.update(keys[determined:])
    return [
        named and (word.key in found or bool(word.listed) or word.shape is Shape.ACRONYM)
        for word, named in zip(words, capitalised, strict=True)
    ]


def _listed_or_cued(
    sentences: Sequence[tuple[int, int]], words: Sequence[Observation], pack: LanguagePack
) -> list[bool]:
    cued = {
        words[i].key
        for start, stop in sentences
        for i in range(start + 1, stop)
        if words[i - 1].role == "title" or words[i - 1].key in pack.name_cues
        if not words[i].role and words[i].shape not in (Shape.NUMBER, Shape.MARK)
    }
    return [
        word.key in cued or (bool(word.listed) and word.role not in ("function", "title"))
        for word in words
    ]
