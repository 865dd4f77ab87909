"""A document as the models see it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.core.document import Document
from lowcoref.language.hashed import HashedWords, hashed_words
from lowcoref.language.syntax import Tree, tree_columns
from lowcoref.language.vocabulary import Vocabulary

if TYPE_CHECKING:
    from lowcoref.language.grammar import Parse
    from lowcoref.language.packs.pack import LanguagePack


@dataclass(frozen=True, eq=False)
class AnnotatedText:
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

    @cached_property
    def sentence(self) -> Array:
        """The sentence that each word is in."""
        positions = np.arange(len(self.keys))
        return np.searchsorted(self.document.sentence_starts, positions, side="right") - 1

    @cached_property
    def words(self) -> HashedWords:
        return hashed_words(self)

    @cached_property
    def tree(self) -> Tree | None:
        """The input's dependency trees, if it has them."""
        return tree_columns(self.document.layers)
