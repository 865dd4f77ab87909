"""Training tags from a corpus's NE mentions.

A coreference corpus marks whole phrases, gives no kind of name, and often leaves out the names
that occur once. So its mentions correct the tags of the pack's own tagger, and do not replace them.
"""

from __future__ import annotations

from collections.abc import Sequence

from lowcoref.core.document import Document, Mention
from lowcoref.language.packs.pack import LanguagePack
from lowcoref.mentions.names.evidence import Observation, Shape, is_caseless
from lowcoref.mentions.names.rules import name_kind

_ATTRIBUTES = ("type", "form", "kind", "mention")
_NAMED = {"ne", "nam", "name", "named", "namedentity", "proper", "propername", "propernoun"}
_BEFORE_NAMES = ("title", "function", "noun PERSON")
_CAPITALISED = (Shape.CAPITAL, Shape.OPENING, Shape.ACRONYM)


def is_named(mention: Mention) -> bool:
    """Whether the annotation calls the mention a name, as ``mentiontype="ne"`` does."""
    return not mention.is_zero and any(
        "".join(filter(str.isalpha, value.casefold())) in _NAMED
        for attribute, value in mention.attributes.items()
        if attribute.casefold().endswith(_ATTRIBUTES)
    )


def corrected_tags(
    document: Document, words: Sequence[Observation], guessed: Sequence[str], pack: LanguagePack
) -> list[str]:
    """The guessed tags, with each NE mention made a name and other mentions' heads made none."""
    tags = list(guessed)
    for mention in document.mentions:
        if not mention.is_zero and not is_named(mention):
            tags[mention.start if pack.head_first else mention.end] = "O"
    names = []
    for chain in document.chains:
        spans = [_core(mention, words, guessed) for mention in chain if is_named(mention)]
        kinds = [guessed[start][2:] or name_kind(words, start, stop, pack) for start, stop in spans]
        known = [kind for kind in kinds if kind != "MISC"] or ["MISC"]
        kind = max(dict.fromkeys(known), key=known.count)
        names += [(start, stop, kind) for start, stop in spans]
    # Longest last, so that a name inside a longer one ends up as part of that.
    for start, stop, kind in sorted(names, key=lambda name: name[1] - name[0]):
        tags[start:stop] = [f"B-{kind}", *[f"I-{kind}"] * (stop - start - 1)]
    starts = set(document.sentence_starts)
    return [
        f"B{tag[1:]}" if tag[0] == "I" and (i in starts or tags[i - 1][1:] != tag[1:]) else tag
        for i, tag in enumerate(tags)
    ]


def _core(mention: Mention, words: Sequence[Observation], tags: Sequence[str]) -> tuple[int, int]:
    """The name itself: the phrase without its titles and determiners, up to a function word."""
    start, end = mention.parts[0]
    phrase = range(start, end + 1)
    fitting = [i for i in phrase if words[i].shape in _CAPITALISED]
    if not fitting or any(is_caseless(words[i]) for i in phrase):
        fitting = [i for i in phrase if words[i].shape is not Shape.MARK]
    fitting = [i for i in fitting if words[i].role != "function"] or [end]
    people = [i for i in fitting if tags[i] == "B-PER" and words[start].role in _BEFORE_NAMES]
    start = [*people, *(i for i in fitting if words[i].role not in _BEFORE_NAMES), fitting[-1]][0]
    stop = start + 1
    while stop <= end and (tags[stop][0] == "I" or stop in fitting):
        stop += 1
    return start, stop
