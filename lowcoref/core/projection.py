"""Carry layers from one tokenisation of a text onto another.

Equal tokens are matched first. The stretches between them are matched by their characters, so
``don't`` finds ``do n't`` and ``U . S .`` finds ``U.S.``. A token takes the values of the first
token that it shares a character with.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from unicodedata import normalize

from lowcoref.core.document import Document, Layers
from lowcoref.core.event import Role, Semantics, TemporalLink

# What Penn Treebank tokenisers write in place of brackets and quotation marks.
_ESCAPES = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"}
_ESCAPES |= {"``": '"', "''": '"', "`": "'"}
_QUOTES = str.maketrans("“”„‘’", '"""\'\'', "\u200c\u200d\u200e\u200f\ufeff")


@dataclass(frozen=True, slots=True)
class Alignment:
    sources: list[int | None]
    """For each of the document's tokens, the layer's token that gives it its values."""
    targets: dict[int, tuple[int, int]]
    """For each token of the layer that was found, its first and last token in the document."""


def align(words: Sequence[str], others: Sequence[str]) -> Alignment:
    """Align a document's ``words`` with the tokens of a layer."""
    if words == others:
        return Alignment(list(range(len(words))), {i: (i, i) for i in range(len(words))})
    ours, theirs = [_spelling(word) for word in words], [_spelling(word) for word in others]
    if "".join(ours) == "".join(theirs):
        pairs = list(zip(_owners(ours), _owners(theirs), strict=True))
    else:
        pairs = _shared(ours, theirs)
    sources: list[int | None] = [None] * len(words)
    targets: dict[int, tuple[int, int]] = {}
    for token, other in pairs:
        if sources[token] is None:
            sources[token] = other
        targets[other] = targets.get(other, (token, token))[0], token
    return Alignment(sources, targets)


def _spelling(word: str) -> str:
    return "".join(normalize("NFKD", _ESCAPES.get(word, word)).translate(_QUOTES).split()).lower()


def _owners(words: Sequence[str], first: int = 0) -> list[int]:
    """The token of each character."""
    return [token for token, word in enumerate(words, first) for _ in word]


def _shared(ours: list[str], theirs: list[str]) -> list[tuple[int, int]]:
    from rapidfuzz.distance import Levenshtein

    numbers: dict[str, int] = {}
    coded = [[numbers.setdefault(word, len(numbers)) for word in side] for side in (ours, theirs)]
    pairs: list[tuple[int, int]] = []
    i = j = 0
    for block in Levenshtein.opcodes(*coded).as_matching_blocks():
        left, right = ours[i : block.a], theirs[j : block.b]
        owners = _owners(left, i), _owners(right, j)
        # In a stretch that is spelt differently, tokens are matched in from both of its ends.
        for step in (1, -1):
            spelt = "".join(left)[::step], "".join(right)[::step]
            pairs += _common_start(spelt, owners[0][::step], owners[1][::step])
        pairs += [(block.a + k, block.b + k) for k in range(block.size)]
        i, j = block.a + block.size, block.b + block.size
    return sorted(set(pairs))


def _common_start(
    spelt: tuple[str, str], ours: list[int], theirs: list[int]
) -> list[tuple[int, int]]:
    """The tokens that share characters, up to the last place where a token ends on both sides."""
    end = 0
    for at, (a, b) in enumerate(zip(*spelt, strict=False), 1):
        if a != b:
            break
        if all(at == len(owners) or owners[at] != owners[at - 1] for owners in (ours, theirs)):
            end = at
    return list(zip(ours[:end], theirs[:end], strict=True))


def project(layer: Document, document: Document, alignment: Alignment) -> Document:
    """The document with each layer that ``layer`` has in place of its own."""
    layers = _layers(layer.layers, alignment)
    semantics = _semantics(layer.semantics, alignment)
    given = [
        {f.name: getattr(part, f.name) for f in fields(part) if getattr(part, f.name) is not None}
        for part in (layers, semantics)
    ]
    return replace(
        document,
        layers=replace(document.layers, **given[0]),
        semantics=replace(document.semantics, **given[1]),
    )


def _column(values: tuple[str, ...] | None, alignment: Alignment) -> tuple[str, ...] | None:
    if values is None:
        return None
    return tuple("" if source is None else values[source] for source in alignment.sources)


def _layers(layers: Layers, alignment: Alignment) -> Layers:
    heads, names = None, _column(layers.names, alignment)
    if (given := layers.heads) is not None:
        heads = tuple(_head(token, given, alignment) for token in range(len(alignment.sources)))
    if names is not None:
        before = [None, *alignment.sources]
        names = tuple(
            f"I{name[1:]}" if name.startswith("B-") and source == previous else name or "O"
            for name, source, previous in zip(names, alignment.sources, before, strict=False)
        )
    return Layers(
        lemmas=_column(layers.lemmas, alignment),
        tags=_column(layers.tags, alignment),
        morphology=_column(layers.morphology, alignment),
        heads=heads,
        relations=_column(layers.relations, alignment),
        names=names,
        speakers=_column(layers.speakers, alignment),
    )


def _head(token: int, heads: tuple[int, ...], alignment: Alignment) -> int:
    """The nearest ancestor that is another token here, since two tokens may have become one."""
    at = alignment.sources[token]
    seen = set()
    while at is not None and at not in seen and heads[at] >= 0:
        seen.add(at)
        at = heads[at]
        # Only a token's first part speaks for it, which keeps a tree a tree.
        found = alignment.targets.get(at)
        if found and found[0] != token and alignment.sources[found[0]] == at:
            return found[0]
    return -1


def _semantics(semantics: Semantics, alignment: Alignment) -> Semantics:
    at = alignment.targets
    roles, times, links = semantics.roles, semantics.times, semantics.temporal_links
    return Semantics(
        frames=_column(semantics.frames, alignment),
        factuality=_column(semantics.factuality, alignment),
        roles=roles
        and tuple(
            Role(at[role.predicate][0], role.label, at[role.start][0], at[role.end][1])
            for role in roles
            if role.predicate in at and role.start in at and role.end in at
        ),
        times=times and tuple((at[a][0], at[b][1]) for a, b in times if a in at and b in at),
        temporal_links=links
        and tuple(
            TemporalLink(at[link.source][0], at[link.target][0], link.relation)
            for link in links
            if link.source in at and link.target in at
        ),
    )
