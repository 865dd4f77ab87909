"""The canonical view of a document, which is all that a model sees.

Dari is typed in many ways: کتاب‌ها, کتابها and کتاب ها are one word, as are می‌رود and می رود.
The view regroups the user's tokens into such words, drops tokens that show nothing, and gives
each word its folded key. However a text was typed, its keys and sentences are then the same, and
so are its chains. Positions are mapped back, so the output has the user's own tokens.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace

from lowcoref.core.document import Document, Layers, Mention, mention_over
from lowcoref.language.affixes import joined_words, names_may
from lowcoref.language.folding import fold, is_blank, trimmed
from lowcoref.language.script import arabic_share
from lowcoref.language.tokeniser.sentences import QUOTES

_ARABIC_KEYBOARD = str.maketrans("يىك", "ییک", "ـ" + "".join(map(chr, range(0x64B, 0x653))))
_MARKS = {**dict.fromkeys([*QUOTES, "``", "''"], '"'), **dict.fromkeys("‐‒–—―−ـ", "-")}


@dataclass(frozen=True, eq=False)
class View:
    """A regrouped document, the key of each of its words, and the way back to the user's tokens.

    Features read ``keys``: the words of ``document`` keep the user's spelling.
    """

    document: Document
    keys: tuple[str, ...]
    firsts: Sequence[int]
    """The first of the user's tokens in each word."""
    lasts: Sequence[int]

    def inward(self, mention: Mention) -> Mention:
        """The words that a mention of the user's tokens touches, or else the nearest word."""
        if mention.is_zero:
            start = bisect_left(self.lasts, mention.start)
            return replace(mention, start=start, end=start - 1)
        words = [
            word
            for first, last in mention.parts
            for word in range(bisect_left(self.lasts, first), bisect_right(self.firsts, last))
        ]
        head = self.word_at(mention.head) if isinstance(mention.head, int) else mention.head
        span = mention_over(words or [self.word_at(mention.start)])
        return replace(mention, start=span.start, end=span.end, gaps=span.gaps, head=head)

    def spelled(self, persian: bool) -> list[list[str]]:
        """The sentences for an encoder, which tells capitals, but not which keyboard was used."""
        table = _ARABIC_KEYBOARD if persian else {}
        return [[word.translate(table) for word in own] for own in self.document.sentences]

    def word_at(self, token: int) -> int:
        """The word that holds one of the user's tokens, or the next if that token vanished."""
        return min(bisect_left(self.lasts, token), len(self.keys) - 1)


def make_view(document: Document, persian: bool) -> View:
    """The view of a document. Unless it is in Persian script, only its zero mentions go.

    Where several mentions fall on the same words, the view's chains keep the first.
    """
    keys = tuple(map(fold, document.words))
    words, starts = _regrouped(document, keys) if persian else ([], [])
    if not words:
        chains = ([m for m in chain if not m.is_zero] for chain in document.chains)
        return View(document.with_chains(chains), keys, range(len(keys)), range(len(keys)))
    firsts, lasts, keys = zip(*words, strict=True)
    view = View(document, keys, firsts, lasts)
    offsets = document.offsets
    regrouped = Document(
        document.name,
        tuple(trimmed("\u200c".join(document.words[a : b + 1])) for a, b, _ in words),
        tuple(starts),
        layers=_mapped_layers(document.layers, view),
        text=document.text,
        offsets=offsets and tuple((offsets[a][0], offsets[b][1]) for a, b, _ in words),
        source=document.source,
    )
    return replace(view, document=regrouped.with_chains(_mapped_chains(document, view)))


def mostly_other_script(document: Document) -> bool:
    """Whether most of a document's letters are not in the script of Dari."""
    share = arabic_share(" ".join(document.words))
    return share is not None and share < 0.5


def _regrouped(
    document: Document, keys: Sequence[str]
) -> tuple[list[tuple[int, int, str]], list[int]]:
    """Each word's first token, last token and key; and the first word of each sentence."""
    visible = [
        [i for i in range(start, stop) if not is_blank(keys[i])]
        for start, stop in document.sentence_spans
    ]
    may_is_named = names_may([keys[i] for tokens in visible for i in tokens])
    words: list[tuple[int, int, str]] = []
    starts = []
    for tokens in filter(None, visible):
        starts.append(len(words))
        found = joined_words([_MARKS.get(keys[i], keys[i]) for i in tokens], may_is_named)
        words += [(tokens[first], tokens[last], key) for first, last, key in found]
    return words, starts


def _mapped_chains(document: Document, view: View) -> list[list[Mention]]:
    chain_of = {m: number for number, chain in enumerate(document.chains) for m in chain}
    owners: dict[Mention, int] = {}
    for mention in document.mentions:
        if not mention.is_zero:
            owners.setdefault(view.inward(mention), chain_of[mention])
    chains: list[list[Mention]] = [[] for _ in document.chains]
    for mention, number in owners.items():
        chains[number].append(mention)
    return chains


def _mapped_layers(layers: Layers, view: View) -> Layers:
    """Each word takes the values of its stem: the verb after می, and otherwise its first token."""
    words = view.document.words
    stems = [
        last if fold(words[first]) in ("می", "نمی") else first
        for first, last in zip(view.firsts, view.lasts, strict=True)
    ]
    columns = {
        field.name: tuple(column[stem] for stem in stems)
        for field in fields(layers)
        if (column := getattr(layers, field.name)) is not None
    }
    if layers.heads is not None:
        columns["heads"] = tuple(_head(layers.heads, view, word) for word in range(len(stems)))
    if layers.constituents is not None:
        columns["constituents"] = _parse_bits(layers.constituents, view)
    return Layers(**columns)


def _head(heads: Sequence[int], view: View, word: int) -> int:
    inside = range(view.firsts[word], view.lasts[word] + 1)
    head = next((heads[token] for token in inside if heads[token] not in inside), -1)
    return -1 if head < 0 else view.word_at(head)


def _parse_bits(bits: Sequence[str], view: View) -> tuple[str, ...]:
    """Brackets stay balanced: a word takes the unmatched ones of all tokens up to the next."""
    bounds = [0, *view.firsts[1:], len(bits)]
    merged = []
    for word in range(len(view.keys)):
        parts = [
            bits[token].partition("*")
            for token in range(bounds[word], bounds[word + 1])
            if token == view.firsts[word] or bits[token].count("(") != bits[token].count(")")
        ]
        merged.append("".join(p[0] for p in parts) + "*" + "".join(p[2] for p in parts))
    return tuple(merged)
