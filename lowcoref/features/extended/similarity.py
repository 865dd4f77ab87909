"""How alike the two strings are, by letters, by words and by the words around them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from lowcoref.core.arrays import Array, appended, group_sum, over_spans, previous_equal
from lowcoref.features.definition import NO_YES, define
from lowcoref.mentions.table import MentionTable
from lowcoref.ml.hashing import string_hashes, text_hash

CONTENT_WORDS = 6
_SIGNATURE_WORDS = 4
_MASKS = np.array([0x55, 0x33, 0x0F, 0x01], dtype=np.uint64) * np.uint64(0x0101010101010101)
_ONE, _TWO, _FOUR, _LAST_BYTE = np.array([1, 2, 4, 56], dtype=np.uint64)


@dataclass(frozen=True, eq=False)
class Content:
    """The content words of each mention that lie nearest its head: words by mentions."""

    root: Array
    """0 where a mention has no more words."""
    weight: Array
    """Higher for a word that the training text seldom has."""


def content_words(table: MentionTable) -> Content:
    words = table.text.words
    places = appended(np.flatnonzero(~words.function), len(words.key))
    first, stop = np.searchsorted(places, table.start), np.searchsorted(places, table.end + 1)
    first = np.maximum(first, np.searchsorted(places, table.head) - CONTENT_WORDS + 1)
    chosen = first + np.arange(CONTENT_WORDS)[:, None]
    token = places[np.where(chosen < stop, chosen, -1)]
    weight = appended(1 / (1 + words.frequency / 3), np.float32(0))[token]
    return Content(appended(words.root, np.uint32(0))[token], weight)


@define("similarity")
def letter_overlap(table: MentionTable, i: Array, j: Array) -> Array:
    """The share of the shorter mention's letter trigrams that the other has."""
    shared, first, second = _shared_bits(table.derived(_trigram_signatures), i, j)
    return np.divide(shared, np.minimum(first, second) + 1)


@define("similarity")
def letter_similarity(table: MentionTable, i: Array, j: Array) -> Array:
    """Dice's coefficient over the letter trigrams of the two mentions."""
    shared, first, second = _shared_bits(table.derived(_trigram_signatures), i, j)
    return np.divide(2 * shared, first + second + 1)


@define("similarity")
def head_similarity(table: MentionTable, i: Array, j: Array) -> Array:
    """The same over the two heads, which brings inflected forms and other spellings together."""
    shared, first, second = _shared_bits(table.derived(_head_signatures), i, j)
    return np.divide(2 * shared, first + second + 1)


@define("similarity")
def edit_similarity(table: MentionTable, i: Array, j: Array) -> Array:
    """The share of their letters that the two strings have in common, in order."""
    from rapidfuzz.distance import Indel
    from rapidfuzz.process import cpdist

    strings = table.derived(_strings)
    similarity: Array = cpdist(strings[i], strings[j], scorer=Indel.normalized_similarity)
    return similarity


@define("similarity")
def anaphor_words_found(table: MentionTable, i: Array, j: Array) -> Array:
    """The share of the anaphor's content words in the antecedent; rare words count for more."""
    found, total = _found(table.derived(content_words), j, i)
    return np.divide(found, total + 1e-3)


@define("similarity")
def antecedent_words_found(table: MentionTable, i: Array, j: Array) -> Array:
    """The share of the antecedent's content words in the anaphor."""
    found, total = _found(table.derived(content_words), i, j)
    return np.divide(found, total + 1e-3)


@define("similarity")
def shared_weight(table: MentionTable, i: Array, j: Array) -> Array:
    """How many content words the two share; rare words count for more."""
    return _found(table.derived(content_words), j, i)[0]


@define("similarity", labels=("neither", "anaphor's", "antecedent's", "both"))
def head_found(table: MentionTable, i: Array, j: Array) -> Array:
    """Whose head is among the other's content words."""
    roots, head = table.derived(content_words).root, table.text.words.root[table.head]
    earlier, later = (roots[:, i] == head[j]).any(axis=0), (roots[:, j] == head[i]).any(axis=0)
    return np.asarray(np.add(earlier, 2 * later))


@define("similarity", labels=("neither", "first", "last", "both"))
def same_ends(table: MentionTable, i: Array, j: Array) -> Array:
    """Whether the two start with one word, and end with one word, inflection aside."""
    first, last = table.text.words.root[table.start], table.text.words.root[table.end]
    return np.asarray(np.add(first[i] == first[j], 2 * (last[i] == last[j])))


@define("similarity", labels=("neither", "before", "after", "both"))
def same_neighbours(table: MentionTable, i: Array, j: Array) -> Array:
    """Whether one word precedes both, and one word follows both."""
    root, shifted = table.text.words.root, table.text.documents.shifted
    before, after = shifted(root, -1)[table.start], shifted(root, 1)[table.end]
    return np.asarray(np.add(before[i] == before[j], 2 * (after[i] == after[j])))


@define("similarity", labels=NO_YES)
def same_digits(table: MentionTable, i: Array, j: Array) -> Array:
    """Whether the two hold the same numerals; unknown unless both hold some."""
    words = table.text.words
    digits = over_spans(np.add, (words.key * words.digit).astype(np.int64), table.start, table.end)
    return np.where((digits[i] > 0) & (digits[j] > 0), digits[i] == digits[j], np.nan)


@define("similarity")
def closer_matches(table: MentionTable, i: Array, j: Array) -> Array:
    """How many mentions between the two have the anaphor's head."""
    places = np.sort(table.head_id * len(table) + np.arange(len(table)))
    base = table.head_id[j] * len(table)
    return np.asarray(
        np.subtract(np.searchsorted(places, base + j), np.searchsorted(places, base + i + 1))
    )


@define("similarity")
def sentence_similarity(table: MentionTable, i: Array, j: Array) -> Array:
    """Dice's coefficient over the content words of their sentences; unknown within one."""
    a, b = table.sentence[i], table.sentence[j]
    shared, first, second = _shared_bits(table.derived(_sentence_signatures), a, b)
    return np.where(a == b, np.nan, 2 * shared / (first + second + 1))


def string_ids(table: MentionTable) -> Array:
    return string_hashes(table.text.words.key, table.start, table.end)


def gap_to_equal(table: MentionTable, ids: Array) -> Array:
    """How many rows back the last equal value lies; unknown if there is none."""
    previous = previous_equal(table.documents.scoped(ids))
    return np.where(previous < 0, np.nan, np.arange(len(ids)) - previous)


def is_last(table: MentionTable, ids: Array) -> Array:
    """Whether no later mention of the document has the same value."""
    return np.less(previous_equal(table.documents.scoped(ids)[::-1])[::-1], 0)


def others_equal(table: MentionTable, ids: Array) -> Array:
    """How many other mentions of the document have the same value."""
    return np.subtract(group_sum(table.documents.groups(ids), table.confidence), table.confidence)


def _found(content: Content, of: Array, within: Array) -> tuple[Array, Array]:
    """The weight of one side's words that the other side has, and of all its words."""
    mine, theirs = content.root.take(of, axis=1), content.root.take(within, axis=1)
    present = np.zeros(mine.shape, dtype=bool)
    for word in theirs:
        present |= mine == word
    weight = content.weight.take(of, axis=1)
    return (weight * present).sum(axis=0), weight.sum(axis=0)


def _strings(table: MentionTable) -> Array:
    keys = table.text.keys
    return np.array(
        [" ".join(keys[m.start : m.end + 1])[:64] for m in table.mentions], dtype=object
    )


# A signature is a set held as 256 bits, so that two sets meet in a few machine words.


@lru_cache(maxsize=1 << 16)
def _trigram_bits(key: str) -> bytes:
    marked = f"<{key}>"
    bits = {text_hash(marked[start : start + 3]) & 255 for start in range(len(key))}
    return sum(1 << bit for bit in bits).to_bytes(8 * _SIGNATURE_WORDS, "little")


def _word_signatures(table: MentionTable) -> Array:
    packed = b"".join(map(_trigram_bits, table.text.keys))
    return np.frombuffer(packed, dtype=np.uint64).reshape(-1, _SIGNATURE_WORDS)


def _trigram_signatures(table: MentionTable) -> Array:
    content = table.derived(_word_signatures) * ~table.text.words.function[:, None]
    union = over_spans(np.bitwise_or, content, table.start, table.end)
    return np.where(union.any(axis=1)[:, None], union, table.derived(_head_signatures))


def _head_signatures(table: MentionTable) -> Array:
    return table.derived(_word_signatures).take(table.head, axis=0)


def _sentence_signatures(table: MentionTable) -> Array:
    words, sentence = table.text.words, table.text.sentence
    members = np.zeros((sentence[-1] + 1, 64 * _SIGNATURE_WORDS), dtype=bool)
    members[sentence[~words.function], words.root[~words.function] & 255] = True
    return np.packbits(members, axis=1).view(np.uint64)


def _shared_bits(signatures: Array, i: Array, j: Array) -> tuple[Array, Array, Array]:
    """The size of each pair's intersection, and of its two sets."""
    sizes = _count_bits(signatures)
    return _count_bits(signatures.take(i, axis=0) & signatures.take(j, axis=0)), sizes[i], sizes[j]


def _count_bits(signatures: Array) -> Array:
    # Bits are summed in pairs, nibbles and bytes, within each machine word.
    counts = signatures - (signatures >> _ONE & _MASKS[0])
    counts = (counts & _MASKS[1]) + (counts >> _TWO & _MASKS[1])
    counts = counts + (counts >> _FOUR) & _MASKS[2]
    summed = counts[:, 0] + counts[:, 1] + counts[:, 2] + counts[:, 3]
    return np.asarray(summed * _MASKS[3] >> _LAST_BYTE, dtype=np.float32)


FEATURES = (
    letter_overlap,
    letter_similarity,
    head_similarity,
    edit_similarity,
    anaphor_words_found,
    antecedent_words_found,
    shared_weight,
    head_found,
    same_ends,
    same_neighbours,
    same_digits,
    closer_matches,
    sentence_similarity,
)
