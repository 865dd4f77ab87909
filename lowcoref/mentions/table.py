"""The mentions of a text as a table: a row for each mention, a numpy column for each attribute.

Attributes are worked out once, from the words, the language pack and the input's layers, so that a
feature of all pairs is a few array operations. Nothing here reads the annotation: of a mention,
only its span is used. In every enum column 0 is "unknown", and in every id column equal things
have equal numbers.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from itertools import accumulate

import numpy as np

from lowcoref.core.arrays import Array, appended, codes
from lowcoref.core.derived import Derives
from lowcoref.core.document import Mention
from lowcoref.core.segments import Segments
from lowcoref.language.annotated import AnnotatedText
from lowcoref.language.packs.pack import Gender, Number, Person, SemanticClass
from lowcoref.language.traits import Trait
from lowcoref.language.words import Words
from lowcoref.mentions.heads import find_heads, following, head_phrase
from lowcoref.mentions.names.proper import names_of
from lowcoref.mentions.word_sets import WordSets
from lowcoref.mentions.zeros import is_placed_zero


class Kind(IntEnum):
    """The predicted type of a mention: the paper's NE, NP and PRO."""

    NAME = 0
    NOMINAL = 1
    PRONOUN = 2


@dataclass(frozen=True, eq=False)
class MentionTable(Derives):
    text: AnnotatedText
    mentions: tuple[Mention, ...]
    confidence: Array
    """The detector's probability for each span, or 1 where the mentions are given."""
    start: Array
    end: Array
    sentence: Array
    head: Array
    """The position of the head word."""
    first: Array
    """With ``last``: the stretch that holds the head, without determiners or what follows "of"."""
    last: Array
    kind: Array
    person: Array
    number: Array
    gender: Array
    semantic_class: Array
    is_zero: Array
    """Whether a row stands for a zero, and lies on the word that the zero depends on."""
    detected: bool = False
    """Whether the spans were found by a detector, and so may be wrong, rather than given."""

    def __len__(self) -> int:
        return len(self.mentions)

    @cached_property
    def documents(self) -> Segments:
        """The rows of each of the text's documents."""
        return Segments(np.searchsorted(self.start, self.text.documents.bounds))

    @property
    def words(self) -> Words:
        return self.text.words

    @cached_property
    def is_pronoun(self) -> Array:
        return np.equal(self.kind, Kind.PRONOUN)

    @cached_property
    def is_name(self) -> Array:
        return np.equal(self.kind, Kind.NAME)

    @cached_property
    def sense(self) -> Array:
        """The hash of the head's sense, or 0. A person's name is not the noun that it spells."""
        personal = self.is_name & (self.semantic_class == SemanticClass.PERSON)
        return np.where(personal | self.is_pronoun, np.uint32(0), self.words.sense[self.head])

    @cached_property
    def is_reflexive(self) -> Array:
        return np.logical_and(self.is_pronoun, self.words.have(Trait.REFLEXIVE)[self.head])

    @cached_property
    def is_demonstrative(self) -> Array:
        return self._determined_by(Trait.DEMONSTRATIVE)

    @cached_property
    def is_indefinite(self) -> Array:
        return self._determined_by(Trait.INDEFINITE)

    @cached_property
    def is_definite(self) -> Array:
        return np.logical_and(self._determined_by(Trait.DETERMINER), ~self.is_indefinite)

    @cached_property
    def is_nested(self) -> Array:
        """Whether a mention lies inside an earlier one."""
        return np.greater_equal(np.maximum.accumulate(appended(-1, self.end))[:-1], self.end)

    @cached_property
    def key_id(self) -> Array:
        """The whole string, without spaces and punctuation."""
        return self._string_ids(self.text.keys, ~self.words.have(Trait.PUNCTUATION))

    @cached_property
    def core_id(self) -> Array:
        """The string of the content words' stems. A mention that has none keeps its own string."""
        ids = self._string_ids(self.words.stems, self._is_content)
        return codes(np.where(self.content.size > 0, ids, -1 - self.key_id).tolist())

    @cached_property
    def head_id(self) -> Array:
        """The head's stem."""
        return np.where(self.is_zero, len(self.text.keys), self.words.stem_id[self.head])

    @cached_property
    def content(self) -> WordSets:
        """The lemmas of each mention's content words."""
        return WordSets.of_spans(
            self.words.lemma_id, self._is_content, self.start, self.end - self.is_zero
        )

    @cached_property
    def name_words(self) -> WordSets:
        """The stems of the words of each name, without titles. Other mentions have none."""
        words, names = self.words, names_of(self.text)
        named = (names.inside | names.given) & ~words.have(Trait.TITLE | Trait.FUNCTION)
        end = np.where(self.is_name, np.maximum(self.last, self.head), self.first - 1)
        return WordSets.of_spans(words.stem_id, named, self.first, end)

    @cached_property
    def acronym_ids(self) -> tuple[Array, Array]:
        """The initials of each longer mention, or -1; the letters of each lone word, or -2."""
        stems, is_content = self.words.stems, self._is_content
        initials = self._strings([stem[:1] for stem in stems], is_content)
        letters = [stems[head].replace(".", "") for head in self.head.tolist()]
        ids = codes([*initials, *letters])
        single = (self.content.size == 1) & ~self.is_pronoun
        return (
            np.where(self.content.size > 1, ids[: len(self)], -1),
            np.where(single, ids[len(self) :], -2),
        )

    @cached_property
    def match_keys(self) -> tuple[Array, Array]:
        """Rows, and a key of each. Mentions that share a key may corefer at any distance."""
        rows = np.arange(len(self))
        acronym = np.maximum(*self.acronym_ids)
        keyed = [
            (rows, self.core_id),
            (rows, self.head_id),
            (self.name_words.row, self.name_words.word),
            (rows[acronym >= 0], acronym[acronym >= 0]),
        ]
        keys = [key * len(keyed) + number for number, (_, key) in enumerate(keyed)]
        row = np.concatenate([row for row, _ in keyed])
        return row, self.documents.scoped(np.concatenate(keys), row)

    @cached_property
    def _is_content(self) -> Array:
        return np.logical_not(self.words.have(Trait.FUNCTION | Trait.PUNCTUATION))

    def _determined_by(self, trait: Trait) -> Array:
        """Whether a word with this trait precedes the first content word, or is all there is."""
        return np.less_equal(following(self.words.have(trait))[self.start], self.first)

    def _string_ids(self, pieces: Sequence[str], counts: Array) -> Array:
        return codes(self._strings(pieces, counts))

    def _strings(self, pieces: Sequence[str], counts: Array) -> list[str]:
        """For each mention, the pieces of its words that count, run together."""
        kept = [piece if keep else "" for piece, keep in zip(pieces, counts.tolist(), strict=True)]
        whole, at = "".join(kept), list(accumulate(map(len, kept), initial=0))
        strings = [
            "".join(whole[at[a] : at[b + 1]] for a, b in m.parts)
            if m.gaps
            else whole[at[m.start] : at[m.end + 1]]
            for m in self.mentions
        ]
        for row in np.flatnonzero(self.is_zero).tolist():
            strings[row] = f"∅{self.person[row]}{self.number[row]}"
        return strings


def describe(
    text: AnnotatedText, mentions: Sequence[Mention], confidence: Array | None = None
) -> MentionTable:
    """The table of these mentions, which are in reading order. Detected ones have a confidence."""
    words, names = text.words, names_of(text)
    start = np.array([mention.start for mention in mentions], dtype=np.int64)
    end = np.array([mention.end for mention in mentions], dtype=np.int64)
    first, last = head_phrase(text, start, end)
    head = find_heads(text, start, end, first, last)

    zero = np.fromiter(map(is_placed_zero, mentions), bool, len(mentions))
    pronoun = words.have(Trait.PRONOUN | Trait.DEMONSTRATIVE)[head] | zero
    name = (names.inside[head] | (names.given[head] & (start == end))) & ~pronoun
    kind = np.select([pronoun, name], [Kind.PRONOUN, Kind.NAME], Kind.NOMINAL)

    # "Kabul University" is what its common noun says, whatever "Kabul" is elsewhere.
    common = words.semantic_class[head]
    named = names.semantic_class[head]
    semantic_class = np.where(
        name & ((common == 0) | (named == SemanticClass.PERSON)), named, common
    )
    personal = semantic_class == SemanticClass.PERSON
    gender = np.where(name & personal, names.gender[head], words.gender[head])
    gender = np.where(name & ~personal, Gender.UNKNOWN, gender)
    number = np.where(name & (common == 0) & (named > 0), Number.SINGULAR, words.number[head])
    counted = np.maximum(first - 1, start)
    many = words.have(Trait.DETERMINER)[counted] & (words.number[counted] == Number.PLURAL)
    joined = (last + 1 < end) & words.have(Trait.CONJUNCTION)[np.minimum(last + 1, end)]
    # After a modifier, "and" may join modifiers or nouns.
    number = np.where(joined & (number == Number.SINGULAR), Number.UNKNOWN, number)
    number = np.where(many | (joined & (name | (head == last))), Number.PLURAL, number)
    person = np.where(pronoun, words.person[head], Person.THIRD)
    if zero.any():
        semantic_class[zero] = SemanticClass.UNKNOWN
        person[zero], number[zero] = _agreement(text, head[zero])
    return MentionTable(
        text,
        tuple(mentions),
        np.ones(len(start), dtype=np.float32) if confidence is None else confidence,
        start,
        end,
        text.sentence[start],
        head,
        first,
        last,
        kind.astype(np.int8),
        person.astype(np.int8),
        number.astype(np.int8),
        gender.astype(np.int8),
        semantic_class.astype(np.int8),
        zero,
        detected=confidence is not None,
    )


def _agreement(text: AnnotatedText, verbs: Array) -> tuple[Array, Array]:
    """The person and number that the input's morphology, or else the grammar, gives each verb."""
    words = text.words
    if text.document.layers.morphology is not None:
        finite = np.arange(len(text.keys))
        if text.tree is not None:
            auxiliary = np.flatnonzero(
                words.have(Trait.FUNCTION) & ~words.have(Trait.PRONOUN) & (words.person > 0)
            )
            finite[text.tree.parent[auxiliary]] = auxiliary
        finite = np.where(words.person[verbs] > 0, verbs, finite[verbs])
        return words.person[finite], words.number[finite]
    unknown = np.zeros(len(verbs), dtype=np.int8)
    if (parse := text.parse) is None:
        return unknown, unknown
    plural = parse.token_features[verbs, parse.TOKEN_FEATURES.index("plural_verb")] > 0.5
    return unknown, np.where(plural, Number.PLURAL, Number.SINGULAR)
