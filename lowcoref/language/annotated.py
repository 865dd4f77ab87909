"""Documents as the models see them: one, or several end to end."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.core.derived import Derives
from lowcoref.core.document import Document
from lowcoref.core.segments import Segments
from lowcoref.language.syntax import Tree, tree_columns
from lowcoref.language.vocabulary import Vocabulary
from lowcoref.language.words import Words, word_columns
from lowcoref.ml.networks import Networks

if TYPE_CHECKING:
    from lowcoref.language.grammar import Parse
    from lowcoref.language.packs.pack import LanguagePack


@dataclass(frozen=True, eq=False)
class AnnotatedText(Derives):
    """A document without its chains, and what the language pack and the taggers make of it."""

    document: Document
    pack: LanguagePack
    keys: tuple[str, ...]
    """The folded key of each word."""
    names: tuple[str, ...]
    """``B-TYPE``, ``I-TYPE`` or ``O`` for each word, from the HMM tagger."""
    parse: Parse | None = None
    """Tags and phrases, where the pack has a grammar."""
    vocabulary: Vocabulary | None = None
    seen_in_training: bool = False
    """Whether the vocabulary counted this document."""
    sizes: tuple[int, ...] | None = None
    """The length of each part, if ``document`` is several that were joined."""
    vectors: Array | None = None
    """(n_words, n_dimensions) from the model's encoder, if it has one."""
    attention: Array | None = None
    """The words to which the encoder attends from each word."""
    pair_probe: Networks | None = None
    """With an encoder: what scores pairs of this text's mentions. It never learned from them."""

    @cached_property
    def documents(self) -> Segments:
        return Segments.of_sizes(self.sizes or [len(self.keys)])

    @cached_property
    def sentence(self) -> Array:
        """The sentence that each word is in."""
        positions = np.arange(len(self.keys))
        return np.searchsorted(self.document.sentence_starts, positions, side="right") - 1

    @cached_property
    def sentence_number(self) -> Array:
        """The same, counted from the start of the word's own document."""
        return np.subtract(self.sentence, self.sentence[self.documents.first])

    @cached_property
    def words(self) -> Words:
        return word_columns(
            self.document,
            self.documents,
            self.keys,
            self.pack,
            names=self.names,
            tags=self.document.layers.tags or (self.parse.tags if self.parse else None),
            vocabulary=self.vocabulary,
            seen_in_training=self.seen_in_training,
        )

    @cached_property
    def tree(self) -> Tree | None:
        """The input's dependency trees, if it has them."""
        return tree_columns(self.document.layers)
