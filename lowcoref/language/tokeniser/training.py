"""Learning how a corpus was cut.

A corpus with its own tokens shows every boundary, in its own text or in one typed from its words.
A corpus on characters shows only that a token ends where a mention does, and that no sentence ends
inside one. Its documents are then cut by the learned rule, as new ones would be, so that no
boundary exists only because a mention ends there.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from lowcoref.core.characters import characters_of
from lowcoref.core.document import Document
from lowcoref.core.spelling import spelled
from lowcoref.language.folding import fold
from lowcoref.language.tokeniser.splitter import (
    MOST_AFFIXES,
    Lexicon,
    Split,
    Splitter,
    can_start_token,
    splits_at,
)
from lowcoref.language.tokeniser.tokenise import PERSIAN_CODES, Tokeniser
from lowcoref.language.tokeniser.weights import Cues, fit_weights
from lowcoref.language.tokeniser.words import CHUNK, joint_cues, joints

_Cut = tuple[str, tuple[int, ...]]
"""A stretch of text, and where the corpus cuts it."""


@dataclass
class _Lesson:
    """What one document shows."""

    on_characters: bool
    chunks: Counter[_Cut]
    words: Counter[_Cut] = field(default_factory=Counter)


def fit_tokeniser(
    corpus: Sequence[Document], usual: Tokeniser, lexicon: Lexicon | None
) -> tuple[Tokeniser, list[Document]]:
    """The tokeniser, and the corpus with each document that has no tokens of its own cut by it."""
    texts = list(map(spelled, corpus))
    lessons = [_Lesson(d.cut_from_text, Counter(_chunks(d))) for d in texts]
    joint_examples = _joint_examples(lessons, usual.language in PERSIAN_CODES)
    splitter, own_counts = _fit_splitter(lessons, lexicon)
    gap_examples: Counter[tuple[Cues, bool]] = Counter()
    for document in texts:
        gap_examples.update(_gap_examples(document, usual))
    tokeniser = replace(
        usual,
        joints=fit_weights(joint_examples, freedom=2),
        gaps=fit_weights(gap_examples, freedom=1),
        splitter=splitter,
        readings=_readings(texts),
    )
    held_out = (replace(tokeniser, own_counts=own) for own in own_counts)
    return tokeniser, [each.recut(d) for each, d in zip(held_out, corpus, strict=True)]


def _chunks(document: Document) -> Iterator[_Cut]:
    text, offsets = document.text, document.offsets
    assert text is not None and offsets is not None
    spans = [span for mention in document.mentions for span in characters_of(mention, offsets)]
    edges = sorted({at for span in (spans if document.cut_from_text else offsets) for at in span})
    for chunk in CHUNK.finditer(text):
        start, end = chunk.span()
        cuts = set()
        for at in edges[bisect_right(edges, start) : bisect_left(edges, end)]:
            # A joiner or a vowel sign goes with the letter before it.
            cuts.add(next((i for i in range(at, end) if can_start_token(text[i])), end) - start)
        yield chunk[0], tuple(sorted(cuts - {end - start}))


def _joint_examples(lessons: Sequence[_Lesson], persian: bool) -> Counter[tuple[Cues, bool]]:
    """Whether each joint goes against the usual way. Each lesson is given its words as well."""
    seen: Counter[tuple[str, tuple[int, ...], bool]] = Counter()
    for lesson in lessons:
        for (chunk, cuts), count in lesson.chunks.items():
            found = joints(chunk, persian)
            if found:
                seen[chunk, cuts, lesson.on_characters] += count
            ends = (j.at for j in found if j.at in cuts or (lesson.on_characters and j.is_cut))
            for start, end in pairwise([0, *ends, len(chunk)]):
                inner = tuple(at - start for at in cuts if start < at < end)
                lesson.words[chunk[start:end], inner] += count
    examples: Counter[tuple[Cues, bool]] = Counter()
    for (chunk, cuts, on_characters), count in seen.items():
        found = joints(chunk, persian)
        for joint, cues in zip(found, joint_cues(chunk, found), strict=True):
            is_cut = joint.at in cuts or (on_characters and joint.is_cut)
            examples[cues, is_cut != joint.is_cut] += count
    return examples


def _gap_examples(document: Document, usual: Tokeniser) -> Iterator[tuple[Cues, bool]]:
    text, offsets = document.text, document.offsets
    assert text is not None and offsets is not None
    beginnings = [offsets[start][0] for start in document.sentence_starts]
    inside = {token for m in document.mentions for token in range(m.start + 1, m.end + 1)}
    for paragraph in usual.paragraphs(text):
        for gap in paragraph.gaps():
            after, at = paragraph.spans[gap.word][1], paragraph.spans[gap.start][0]
            if document.cut_from_text:
                is_end = gap.is_end and bisect_left(offsets, (at, at)) not in inside
            else:
                is_end = bisect_left(beginnings, after) < bisect_right(beginnings, at)
            yield paragraph.cues(gap), is_end != gap.is_end


def _fit_splitter(
    lessons: Sequence[_Lesson], lexicon: Lexicon | None
) -> tuple[Splitter, list[Counter[str]]]:
    """The splitter, and what each document added to its counts."""
    # In a mixed corpus, the kind of document that never splits a word says nothing against it.
    kinds = {each.on_characters for each in lessons if any(cuts for _, cuts in each.words)}
    words = [each.words if each.on_characters in kinds else Counter() for each in lessons]
    inventory = Splitter(_affixes(words))
    own_counts: list[Counter[str]] = [Counter() for _ in words]
    if not inventory.affixes:
        return inventory, own_counts
    total: Counter[str] = Counter()
    for own, each in zip(own_counts, words, strict=True):
        for (word, cuts), count in each.items():
            for stem, split in _peeled(word, cuts, inventory):
                own[split.name if split else fold(stem)] += count
        total.update(own)
    splitter = Splitter(inventory.affixes, dict(sorted(total.items())), lexicon=lexicon)
    examples: Counter[tuple[Cues, bool]] = Counter()
    for own, each in zip(own_counts, words, strict=True):
        for word, cuts in each:
            for stem, split in _peeled(word, cuts, inventory):
                for candidate in splitter.candidates(stem):
                    examples[splitter.cues(stem, candidate, own), candidate == split] += 1
    return replace(splitter, weights=fit_weights(examples, freedom=0.5, yes=2)), own_counts


def _affixes(documents: Sequence[Counter[_Cut]]) -> list[str]:
    """Of the two sides of each cut, the one that goes with more stems, if it is split off twice."""
    counts: Counter[tuple[Split, Split]] = Counter()
    for words in documents:
        for (word, cuts), count in words.items():
            for start, at, end in zip((0, *cuts), cuts, (*cuts[1:], len(word)), strict=False):
                counts[splits_at(word[start:end], at - start)] += count
    stems = defaultdict(set)
    for split in (split for sides in counts for split in sides):
        stems[split.affix].add(split.stem)
    affixes: Counter[str] = Counter()
    for sides, count in counts.items():
        affixes[max(sides, key=lambda split: len(stems[split.affix])).affix] += count
    return [affix for affix, count in affixes.most_common() if count > 1]


def _peeled(
    word: str, cuts: Sequence[int], inventory: Splitter
) -> Iterator[tuple[str, Split | None]]:
    """The word and its outermost affix, then the same for its stem, down to one that has none."""
    for _ in range(MOST_AFFIXES):
        found = inventory.candidates(word) if cuts else ()
        split = next((s for s in found if s.at == cuts[-1 if s.is_suffix else 0]), None)
        yield word, split
        if split is None:
            return
        if split.is_suffix:
            word, cuts = word[: split.at], cuts[:-1]
        else:
            word, cuts = word[split.at :], [at - split.at for at in cuts[1:]]


def _readings(documents: Sequence[Document]) -> dict[str, list[str]]:
    """The commonest words for each pair of touching pieces that the text spells otherwise."""
    seen: defaultdict[str, Counter[tuple[str, ...]]] = defaultdict(Counter)
    for document in documents:
        text = document.text or ""
        for at, (left, right) in enumerate(pairwise(document.offsets or ())):
            if left[0] < left[1] == right[0] < right[1]:
                pieces = f"{text[slice(*left)]} {text[slice(*right)]}"
                seen[pieces][document.words[at : at + 2]] += 1
    commonest = {pieces: list(words.most_common(1)[0][0]) for pieces, words in seen.items()}
    return {pieces: words for pieces, words in commonest.items() if " ".join(words) != pieces}
