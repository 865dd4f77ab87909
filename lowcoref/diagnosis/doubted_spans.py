"""Spans that are cut differently from their twins, and words left unmarked where twins are marked.

This needs no model: the same words with different annotation are likely a mistake, most of all
where the odd one stands alone (Dickinson and Meurers 2003).
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from lowcoref.core.document import Document, Mention
from lowcoref.diagnosis.doubted_links import Doubt
from lowcoref.language.folding import fold

SPAN, MISSED_MENTION = "span", "missed mention"

_Keys: TypeAlias = tuple[str, ...]
_Span: TypeAlias = tuple[int, int]

_LONGEST = 8
_SHIFTS = (-2, -1, 1, 2)


class Twins:
    """How a corpus marks the same words."""

    def __init__(self, corpus: Sequence[Document]) -> None:
        self._marked, self._unmarked = Counter[_Keys](), Counter[_Keys]()
        self._cuts = Counter[tuple[_Keys, _Span]]()
        """A stretch of words, and the one of two rival spans in it that is a mention."""
        self._at_edge, self._beside = Counter[tuple[str, int]](), Counter[tuple[str, int]]()
        texts = [_text(document) for document in corpus]
        for keys, spans in texts:
            for span in spans:
                self._marked[_at(keys, span)] += 1
                self._cuts.update(_cut(keys, span, rival) for rival in _rivals(span, keys, spans))
                for side, outward in enumerate((-1, 1)):
                    self._at_edge[keys[span[side]], side] += 1
                    if 0 <= span[side] + outward < len(keys):
                        self._beside[keys[span[side] + outward], side] += 1
        for document, (keys, _) in zip(corpus, texts, strict=True):
            phrases = (_at(keys, span) for span in _free(document))
            self._unmarked.update(phrase for phrase in phrases if phrase in self._marked)

    def doubts(self, document: Document) -> Iterator[Doubt]:
        keys, spans = _text(document)
        yield from filter(None, (self._recut(span, keys, spans) for span in sorted(spans)))
        own: dict[_Keys, list[_Span]] = defaultdict(list)
        for span in sorted(spans):
            own[_at(keys, span)].append(span)
        reached = -1
        for span in _free(document):
            if span[0] > reached and (phrase := _at(keys, span)) in own:
                marked, others = self._marked[phrase], self._unmarked[phrase] - 1
                twin = min(own[phrase], key=lambda twin: abs(twin[0] - span[0]))
                reason = f"these words are marked {marked} times, and left {others + 1}"
                if strength := _strength(marked, others):
                    reached = span[1]
                    yield Doubt(
                        strength / 2, MISSED_MENTION, Mention(*span), Mention(*twin), reason
                    )

    def _recut(self, span: _Span, keys: _Keys, spans: set[_Span]) -> Doubt | None:
        best = None
        for rival in _rivals(span, keys, spans):
            theirs = self._cuts[_cut(keys, rival, span)]
            ours = self._cuts[_cut(keys, span, rival)] - 1
            strength = _strength(theirs, ours)
            reason = f"these words are cut the other way {theirs} times, and this way {ours + 1}"
            if (rival[0] - span[0], span[1] - rival[1]) in ((1, 0), (0, 1)):
                # One word too many is likely to have no exact twin, but to be no edge elsewhere.
                side = int(rival[0] == span[0])
                edge, twins = (keys[span[side]], side), self._marked[_at(keys, rival)]
                loose = _strength(min(twins, self._beside[edge]), self._at_edge[edge] - 1)
                if loose > strength:
                    strength, word = loose, "last" if side else "first"
                    reason = f"{twins} twins lack the {word} word, which is seldom at that edge"
            if strength > (best.strength if best else 0):
                best = Doubt(strength, SPAN, Mention(*span), Mention(*rival), reason)
        return best


def _strength(against: int, alike: int) -> float:
    """It grows with the twins that differ, and falls fast with those that are marked alike."""
    return 0.7 * against / (against + 8) / (1 + alike) if against >= 2 + 4 * alike else 0.0


def _text(document: Document) -> tuple[_Keys, set[_Span]]:
    plain = (m for m in document.mentions if not (m.is_zero or m.gaps or m.characters))
    return tuple(map(fold, document.words)), {(m.start, m.end) for m in plain}


def _at(keys: _Keys, span: _Span) -> _Keys:
    return keys[span[0] : span[1] + 1]


def _rivals(span: _Span, keys: _Keys, spans: set[_Span]) -> Iterator[_Span]:
    """The spans that differ by a word or two at one edge, and are not mentions themselves."""
    start, end = span
    for shift in _SHIFTS if end - start < 2 * _LONGEST else ():
        for rival in ((start + shift, end), (start, end + shift)):
            if 0 <= rival[0] <= rival[1] < len(keys) and rival not in spans:
                yield rival


def _cut(keys: _Keys, marked: _Span, rival: _Span) -> tuple[_Keys, _Span]:
    """The words of both spans, and by how much the marked one's edges differ from its rival's."""
    both = min(marked[0], rival[0]), max(marked[1], rival[1])
    return _at(keys, both), (marked[0] - rival[0], marked[1] - rival[1])


def _free(document: Document) -> Iterator[_Span]:
    """The short spans that touch no mention, and of those with one start the longest first."""
    inside = {token for mention in document.mentions for token in mention.tokens}
    for first, stop in document.sentence_spans:
        for start in range(first, stop):
            limit = min(stop, start + _LONGEST)
            limit = next((token for token in range(start, limit) if token in inside), limit)
            yield from ((start, end) for end in reversed(range(start, limit)))
