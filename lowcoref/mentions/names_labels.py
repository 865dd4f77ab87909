"""Training tags from a corpus's NE mentions.

A coreference corpus marks whole phrases, gives no kind of name, and often leaves out the names
that occur once. So its mentions correct the tags of the pack's own tagger, and do not replace them.
"""

from __future__ import annotations

from collections.abc import Sequence

from lowcoref.document import Document, Mention
from lowcoref.language.pack import LanguagePack
from lowcoref.mentions.names_evidence import Observation, Shape
from lowcoref.mentions.names_rules import name_kind

_NAMED = {
    "ne",
    "nam",
    "name",
    "named",
    "namedentity",
    "proper",
    "propername",
    "propernoun",
    "propn",
}
_NOT_IN_NAMES = ("title", "function", "noun PERSON")


def mention_form(mention: Mention) -> str | None:
    """The value that says the mention is a name, as in ``mentiontype="ne"``, if it has one."""
    for attribute, value in mention.attributes.items():
        named = "".join(filter(str.isalpha, value.casefold())) in _NAMED
        if named and attribute.casefold().endswith(("type", "form", "kind", "mention")):
            return value
    return None


def is_named(mention: Mention) -> bool:
    return not mention.is_zero and mention_form(mention) is not None


def corrected_tags(
    document: Document, words: Sequence[Observation], guessed: Sequence[str], pack: LanguagePack
) -> list[str]:
    """The guessed tags, with each NE mention made a name and other mentions' heads made none."""
    tags = list(guessed)
    for mention in document.mentions:
        if not mention.is_zero and not is_named(mention):
            head = mention.start if pack.head_first else mention.end
            tags[head] = "O"
    # Longest first, so that a name inside a longer one ends up as part of that.
    for chain in document.chains:
        spans = [_core(m, words, guessed) for m in chain if is_named(m)]
        spans = [(start, stop) for start, stop in spans if start < stop]
        kinds = [guessed[start][2:] or name_kind(words, start, stop, pack) for start, stop in spans]
        known = [kind for kind in kinds if kind != "MISC"] or ["MISC"]
        kind = max(dict.fromkeys(known), key=known.count)
        for start, stop in spans:
            tags[start:stop] = [f"B-{kind}", *[f"I-{kind}"] * (stop - start - 1)]
    return [
        f"B{tag[1:]}" if tag[0] == "I" and (i in starts or tags[i - 1][1:] != tag[1:]) else tag
        for starts in [set(document.sentence_starts)]
        for i, tag in enumerate(tags)
    ]


def _core(mention: Mention, words: Sequence[Observation], tags: Sequence[str]) -> tuple[int, int]:
    """The name itself: the phrase without its titles and determiners, up to a function word."""
    start, end = mention.parts[0]
    capitals = [i for i in range(start, end + 1) if words[i].shape in _CAPITALISED]
    people = [i for i in range(start, end + 1) if tags[i] == "B-PER"]
    if people and words[start].role in _NOT_IN_NAMES:
        start = people[0]
    while start < end and (
        words[start].role in _NOT_IN_NAMES or (capitals and start < capitals[0])
    ):
        start += 1
    stop = start + 1
    while stop <= end and (
        tags[stop][0] == "I"
        or (
            stop in capitals
            if capitals
            else words[stop].role != "function" and words[stop].shape is not Shape.MARK
        )
    ):
        stop += 1
    return start, stop


_CAPITALISED = (Shape.CAPITAL, Shape.OPENING, Shape.ACRONYM)
