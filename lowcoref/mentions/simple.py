"""The detector that needs no training: names, pronouns, and the nouns that the pack lists.

A name takes in the titles before it. A noun takes in its determiner and, in a head-first language,
a name that follows it. The linker drops whatever links to nothing.
"""

from __future__ import annotations

import numpy as np

from lowcoref.core.arrays import appended, shifted
from lowcoref.core.document import Mention, reading_order
from lowcoref.language.annotated import AnnotatedText
from lowcoref.language.traits import Trait
from lowcoref.mentions.heads import preceding
from lowcoref.mentions.names.proper import names_of


def simple_mentions(text: AnnotatedText) -> list[Mention]:
    """The spans in reading order. Two of them may nest, but they never cross."""
    words, names = text.words, names_of(text)
    position = np.arange(len(text.keys))
    goes_on = np.diff(text.sentence, append=-1) == 0
    title = words.have(Trait.TITLE) & goes_on

    first = np.flatnonzero(names.inside & (np.diff(names.last, prepend=-1) != 0))
    titled = appended(-1, preceding(~title | names.inside))[first] + 1
    spans = list(zip(titled.tolist(), names.last[first].tolist(), strict=True))
    in_name = np.zeros(len(position), dtype=bool)
    for start, end in spans:
        in_name[start : end + 1] = True

    content = ~words.have(Trait.FUNCTION | Trait.PUNCTUATION) & ~in_name
    pointing = words.have(Trait.DEMONSTRATIVE) & goes_on & shifted(content, 1)
    determiner = pointing | (words.have(Trait.DETERMINER) & goes_on)
    noun = np.flatnonzero(content & (words.have(Trait.NOUN) | shifted(pointing, -1)))
    name_end = dict(spans) if text.pack.head_first else {}
    for word in noun.tolist():
        end = name_end.get(word + 1, word) if goes_on[word] else word
        spans.append((word - int(determiner[word - 1]), end))

    pronouns = np.flatnonzero(words.have(Trait.PRONOUN) & ~pointing)
    spans += [(word, word) for word in pronouns.tolist()]
    return sorted((Mention(start, end) for start, end in dict.fromkeys(spans)), key=reading_order)
