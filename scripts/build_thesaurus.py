"""The English thesaurus, from the database files of WordNet 3.0 (Fellbaum 1998).

    python scripts/build_thesaurus.py /usr/share/wordnet lexicons/en/thesaurus/senses.tsv

It keeps the senses that can name an event: all verbs; all nouns for acts, events, phenomena and
processes; and those adjectives and other abstract nouns that are attested or derived from a verb.
"""

from __future__ import annotations

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from lowcoref.features.events.lemmas import lemma
from lowcoref.storage.files import read_text
from lowcoref.storage.output import atomic_file

_FILES = {"n": "noun", "v": "verb", "a": "adj"}
# Lexicographer files, numbered as in WordNet's lexnames(5WN).
_EVENT_NOUNS = {4, 11, 19, 22}
_ABSTRACT_NOUNS = {7, 9, 10, 12, 21, 24, 26}
# Pointer symbols, as in wninput(5WN).
_AKIN = ("+", "$", "&", "\\", "<")
_ABOVE = ("@", "*", ">", "^")
_COMMONEST_IN_DEFINITIONS = 35


@dataclass(frozen=True)
class _Synset:
    file: int
    pointers: list[tuple[str, str]]
    definition: list[str]


def thesaurus_text(folder: Path) -> str:
    synsets = dict(_synsets(folder))
    words = _words(folder)
    kept = [key for key, synset in synsets.items() if _may_be_event(key, synset, words[key])]
    line = {key: str(number) for number, key in enumerate(kept)}
    spread = Counter(word for key in kept for word in synsets[key].definition)
    common = {word for word, _ in spread.most_common(_COMMONEST_IN_DEFINITIONS)}
    rows = []
    for key in kept:
        synset = synsets[key]
        related = [
            dict.fromkeys(line[to] for kind, to in synset.pointers if kind in kinds and to in line)
            for kinds in (_AKIN, _ABOVE)
        ]
        weighted = [f"{word}:{weight:.2g}" for word, weight in words[key].items()]
        definition = [word for word in synset.definition if word not in common]
        rows.append([f"{key[0]}{synset.file}", *map(" ".join, (weighted, *related, definition))])
    rows += [fields[:2] for fields in map(str.split, _lines(folder / "verb.exc"))]
    return "".join("\t".join(row) + "\n" for row in rows)


def _may_be_event(key: str, synset: _Synset, words: dict[str, float]) -> bool:
    if key[0] == "v" or synset.file in _EVENT_NOUNS:
        return True
    attested = max(words.values()) > 1
    from_verb = any(kind in _AKIN and to[0] == "v" for kind, to in synset.pointers)
    return (key[0] == "a" or synset.file in _ABSTRACT_NOUNS) and (attested or from_verb)


def _lines(path: Path) -> list[str]:
    """A file's lines, without the licence at its top, which is indented."""
    return [line for line in read_text(path).splitlines() if not line.startswith(" ")]


def _synsets(folder: Path) -> Iterator[tuple[str, _Synset]]:
    for letter, name in _FILES.items():
        for line in _lines(folder / f"data.{name}"):
            entry, _, gloss = line.partition("|")
            fields = entry.split()
            count_at = 4 + 2 * int(fields[3], 16)
            pointers = [
                (fields[at], fields[at + 2].replace("s", "a") + fields[at + 1])
                for at in range(count_at + 1, count_at + 1 + 4 * int(fields[count_at]), 4)
            ]
            without_examples = gloss.partition('"')[0]
            definition = [lemma(word, "en") for word in re.findall("[a-z]+", without_examples)]
            yield (
                letter + fields[0],
                _Synset(int(fields[1]), pointers, [*dict.fromkeys(definition)]),
            )


def _words(folder: Path) -> dict[str, dict[str, float]]:
    """Each synset's words, weighted by their count in tagged text plus 1 / the sense's rank."""
    counts = {}
    for sense_key, rank, count in map(str.split, _lines(folder / "cntlist.rev")):
        word, _, kind = sense_key.partition("%")
        counts[word, "nvara"[int(kind[0]) - 1], int(rank)] = int(count)
    words: dict[str, dict[str, float]] = defaultdict(dict)
    for letter, name in _FILES.items():
        for word, _, senses, *rest in map(str.split, _lines(folder / f"index.{name}")):
            for place, offset in enumerate(rest[-int(senses) :], 1):
                words[letter + offset][word] = counts.get((word, letter, place), 0) + 1 / place
    return words


if __name__ == "__main__":
    with atomic_file(sys.argv[2]) as temporary:
        temporary.write_bytes(thesaurus_text(Path(sys.argv[1])).encode())
