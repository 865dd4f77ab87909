"""Records whose sentences are an encoder's segments of word pieces (Joshi et al. 2019).

``subtoken_map`` gives each piece's word, ``sentence_map`` its sentence, and the spans count pieces.
"""

from __future__ import annotations

from itertools import groupby
from typing import Any

from lowcoref.io.jsonl.shapes import ShapeError, shaped

_SPECIAL = frozenset({"[CLS]", "[SEP]", "[PAD]", "<s>", "</s>", "<pad>"})
# These count pieces too, and would be wrong beside words.
_BY_PIECE = ("subtoken_map", "sentence_map", "speakers", "ner", "constituents", "pronouns")


def as_words(record: dict[str, Any]) -> dict[str, Any]:
    """The record with whole words and true sentences. One of words is given back as it is."""
    segments = record.get("sentences")
    if "subtoken_map" not in record:
        if isinstance(segments, list) and segments and str(segments[0])[:9] == "['[CLS]',":
            raise ShapeError('"sentences" holds subwords; add the "subtoken_map" that joins them')
        return record
    pieces = [
        p for each in shaped(segments, tuple[tuple[str, ...], ...], "sentences") for p in each
    ]
    by_segment = [number for number, segment in enumerate(segments or ()) for _ in segment]
    word_of = shaped(record["subtoken_map"], tuple[int, ...], "subtoken_map")
    sentence_of = shaped(record.get("sentence_map", by_segment), tuple[int, ...], "sentence_map")
    if not len(pieces) == len(word_of) == len(sentence_of) or list(word_of) != sorted(word_of):
        raise ShapeError(
            f'"subtoken_map" and "sentence_map" need a rising number for each of the {len(pieces)}'
            " subwords"
        )
    real = (place for place, piece in enumerate(pieces) if piece not in _SPECIAL)
    groups = [list(places) for _, places in groupby(real, word_of.__getitem__)]
    position = {word_of[places[0]]: number for number, places in enumerate(groups)}
    words = _words(record, pieces, groups, list(position))

    def word_at(place: int) -> int:
        if not 0 <= place < len(pieces) or word_of[place] not in position:
            raise ShapeError(
                f'{place} in "clusters" is not a word among the {len(pieces)} subwords'
            )
        return position[word_of[place]]

    clusters = shaped(
        record.get("clusters", []), tuple[tuple[tuple[int, int], ...], ...], "clusters"
    )
    sentences = groupby(range(len(words)), lambda word: sentence_of[groups[word][0]])
    whole = {key: value for key, value in record.items() if key not in _BY_PIECE}
    whole["sentences"] = [[words[word] for word in each] for _, each in sentences]
    whole["clusters"] = [[list(map(word_at, span)) for span in cluster] for cluster in clusters]
    speakers = record.get("speakers")
    if isinstance(speakers, list) and all(isinstance(each, list) for each in speakers):
        flat = [speaker for each in speakers for speaker in each]
        whole["speakers"] = (
            [flat[places[0]] for places in groups] if len(flat) == len(pieces) else []
        )
    return whole


def _words(
    record: dict[str, Any], pieces: list[str], groups: list[list[int]], numbers: list[int]
) -> list[str]:
    """From ``tokens``, where a record keeps its words as they were, or else from their pieces."""
    tokens = record.get("tokens")
    if isinstance(tokens, list) and all(0 <= number < len(tokens) for number in numbers):
        return [shaped(tokens[number], str, "tokens") for number in numbers]
    if any(piece.startswith("\u0120") for piece in pieces):
        raise ShapeError('"sentences" holds subwords of bytes; add the words under "tokens"')
    return [
        (pieces[first].lstrip("\u2581") + "".join(pieces[i].removeprefix("##") for i in rest))
        or pieces[first]
        for first, *rest in groups
    ]
