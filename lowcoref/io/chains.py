"""What becomes of a span that is marked twice.

By the rule ``first`` it stays where it is first found, with chains taken in the order in which the
file first names them, as the CoNLL reference scorer treats a response. By the rule ``join`` its
chains become one, since some projects link two mentions by marking one of them twice.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from lowcoref.core.document import Document, Mention
from lowcoref.core.exceptions import warn
from lowcoref.core.union_find import connected
from lowcoref.io.format import ReadOptions


def with_distinct_chains(
    document: Document, chains: Iterable[Iterable[Mention]], path: Path, options: ReadOptions
) -> Document:
    """The document with these chains, each span in one chain and only once."""
    listed = [list(chain) for chain in chains]
    if len({(m.start, m.end) for chain in listed for m in chain}) == sum(map(len, listed)):
        return document.with_chains(listed)
    if options.repeated_spans == "join":
        return document.with_chains(_joined(listed))
    homes: dict[Mention, int] = {}
    repeats: list[Mention] = []
    kept: list[list[Mention]] = [[] for _ in listed]
    shared = False
    for number, chain in enumerate(listed):
        for mention in chain:
            (repeats if mention in homes else kept[number]).append(mention)
            shared |= homes.setdefault(mention, number) != number
    if repeats:
        first = repeats[0]
        warn(
            f"{path}: {document.name!r} has {len(repeats)} repeated span(s), such as"
            f" {document.text_of(first)[:40]!r} at token {first.start}; each is kept once, in the"
            " first of its chains" + " (--repeated-spans join would merge those chains)" * shared
        )
    return document.with_chains(kept)


def _joined(chains: list[list[Mention]]) -> list[tuple[Mention, ...]]:
    """A span keeps the attributes of all its marks. Where they differ, the first value stands."""
    merged: dict[Mention, Mention] = {}
    for mention in (mention for chain in chains for mention in chain):
        first = merged.setdefault(mention, mention)
        if first is not mention:
            merged[mention] = replace(first, attributes={**mention.attributes, **first.attributes})
    return connected(list(merged.values()), chains)


def chains_as_read(
    document: Document, written: Sequence[Sequence[Mention]], options: ReadOptions
) -> tuple[tuple[Mention, ...], ...]:
    """The chains that a copy of the file stands for. It does not show that chains were joined."""
    whole = sum(map(len, written)) == sum(map(len, document.chains))
    joined = options.repeated_spans == "join" and not whole
    return tuple(map(tuple, written)) if joined else document.chains


def same_annotation(document: Document, as_read: tuple[tuple[Mention, ...], ...]) -> bool:
    """Whether a document still has the chains that it was read with, and no resolver made them."""
    return (
        not document.links
        and document.chains == as_read
        and all(
            (new.head, new.attributes) == (old.head, old.attributes)
            for chain, old_chain in zip(document.chains, as_read, strict=True)
            for new, old in zip(chain, old_chain, strict=True)
        )
    )
