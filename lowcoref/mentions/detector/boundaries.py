"""Stage one: for each word, whether a mention starts there, ends there or runs on past it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from lowcoref.core.arrays import Array, ranges, recurrence, shifted
from lowcoref.language.annotated import AnnotatedText
from lowcoref.ml.hashing import Templates, mix, text_hashes


class Boundary(IntEnum):
    START = 0
    END = 1
    JOINED = 2
    """Some mention holds both this word and the next."""
    ALONE = 3
    """The word is a mention by itself."""


@dataclass(frozen=True, eq=False)
class Spans:
    """Spans of one text, ordered by start."""

    start: Array
    end: Array

    def __len__(self) -> int:
        return len(self.start)

    def __getitem__(self, rows: Array | slice) -> Spans:
        return Spans(self.start[rows], self.end[rows])

    @property
    def codes(self) -> Array:
        """A number for each span, which sorts as reading order does."""
        codes: Array = (self.start.astype(np.int64) << 32) - self.end
        return codes


def boundary_labels(gold: Spans, count: int) -> Array:
    labels = np.zeros((count, len(Boundary)), dtype=np.float32)
    labels[gold.start, Boundary.START] = 1
    labels[gold.end, Boundary.END] = 1
    labels[ranges(gold.start, gold.end)[1], Boundary.JOINED] = 1
    labels[gold.start[gold.start == gold.end], Boundary.ALONE] = 1
    return labels


def binned(values: Array, bins: int) -> Array:
    """Whole numbers, of which ``bins`` make 1. Unknown is 0."""
    return np.asarray(np.nan_to_num(values) * bins, dtype=np.int32)


def near(text: AnnotatedText, column: Array, by: int) -> Array:
    """For each word, the value ``by`` words later, or 0 outside its sentence."""
    moved: Array = shifted(column, by) * (shifted(text.sentence, by, -1) == text.sentence)
    return moved


def boundary_templates(text: AnnotatedText) -> Templates:
    words, found, within = text.words, Templates(), text.documents.scoped

    def window(name: str, column: Array, *offsets: int) -> dict[int, Array]:
        columns = {by: near(text, column, by) if by else column for by in offsets}
        for by, moved in columns.items():
            found.add(f"{name}{by}", moved)
        return columns

    def runs(name: str, columns: dict[int, Array], *runs: tuple[int, ...]) -> None:
        for run in runs:
            found.add(f"{name}{run}", *(columns[by] for by in run))

    key = window("key", words.key, -2, -1, 0, 1, 2)
    runs("key", key, (-1, 0), (0, 1))
    coarse = window("coarse", words.coarse, -2, -1, 0, 1, 2)
    runs("coarse", coarse, (-2, -1), (-1, 0), (0, 1), (1, 2), (-1, 1), (-1, 0, 1), (0, 1, 2))
    runs("shape", window("shape", words.shape, -1, 0, 1), (-1, 0, 1))
    runs("class", window("class", words.classes[0], -1, 0, 1), (-1, 0), (0, 1))
    window("fine", words.classes[1], -1, 0, 1)
    lexicon = window("lexicon", mix(words.category, words.meaning), -1, 0, 1)
    runs("lexicon", lexicon, (-1, 0), (0, 1))
    runs("name", window("name", words.name, -1, 0, 1), (-1, 0, 1))
    found.add("stem", words.stem)
    last = [window(f"suffix{n}", column, -1, 0, 1) for n, column in enumerate(words.suffix[:3])]
    found.add("suffix3", words.suffix[3])
    first = [window(f"prefix{n}", column, 0, 1) for n, column in enumerate(words.prefix)]
    found.add("suffixes-1", last[1][-1], last[1][0])
    found.add("suffixes+1", last[0][0], last[0][1])
    found.add("suffix prefix", last[0][0], first[0][1])
    found.add("coarse suffix", coarse[-1], last[1][0])
    found.add("suffix coarse", last[1][0], coarse[1])
    for gram in words.grams:
        found.add("gram", gram)
    recurs = np.minimum(recurrence(within(words.root)), 4) + 5 * words.frequency.astype(np.uint32)
    window("recurs", recurs, -1, 0, 1)
    pairs = np.minimum(recurrence(within(mix(words.key, key[1]))), 2)
    times = np.minimum(recurrence(within(words.key)), 3)
    found.add("pair recurs", text.documents.shifted(pairs, -1), pairs, times)

    if text.pack.senses:
        found.add("sense coarse", window("sense", words.sense, -1, 0, 1)[0], coarse[-1])
    if words.tag is not None:
        tag = window("tag", words.tag, -2, -1, 0, 1, 2)
        runs("tag", tag, (-1, 0), (0, 1), (-1, 0, 1), (0, 1, 2))
    if text.parse is not None:
        for number, column in enumerate(binned(text.parse.token_features.T, 8)):
            found.add(f"grammar{number}", column)
    _add_layers(text, found)
    return found


def _add_layers(text: AnnotatedText, found: Templates) -> None:
    layers, tree, coarse = text.document.layers, text.tree, text.words.coarse
    for name in ("lemmas", "morphology", "constituents", "names"):
        if (values := getattr(layers, name)) is not None:
            column = text_hashes(values)
            found.add(name, column)
            found.add(f"{name}-1", near(text, column, -1), column)
            found.add(f"{name}+1", near(text, column, 1), column)
    if tree is None:
        return
    own = np.arange(len(coarse))
    tag = coarse if text.words.tag is None else text.words.tag
    arc = mix(tree.relation, tag[tree.parent], np.sign(tree.parent - own))
    found.add("arc", arc, tag)
    found.add("arc word", arc, text.words.key)
    found.add("arc above", arc, tree.relation[tree.parent])
    for by in (-1, 1):
        found.add(f"arc{by}", near(text, arc, by), tag)
        found.add(f"relation{by}", near(text, tree.relation, by), tree.relation)
    node = mix(tag, tree.relation)
    for name, edge in (("left", tree.left), ("right", tree.right)):
        above = own
        for height in range(3):
            found.add(f"{name}{height}", node[above], edge[above] == own)
            above = tree.parent[above]
