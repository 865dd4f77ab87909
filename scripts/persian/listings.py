"""Builds the grammar's word list from hazm's words and verbs and from a language pack."""

from __future__ import annotations

import importlib.util
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping
from pathlib import Path

from lowcoref.core.exceptions import LowcorefError
from lowcoref.language.folding import fold
from lowcoref.language.grammar.wordlist import Listing, WordList
from lowcoref.language.packs.pack import LanguagePack
from lowcoref.storage.files import read_text

_PERSONS = ("م", "ی", "", "یم", "ید", "ند")
# Verbs on one line share a class, so the Iranian treebanks teach the Afghan نمود and گردید too.
_COMMON_VERBS = (
    "کرد نمود ساخت", "شد گردید گشت", "بود", "داد", "داشت", "گرفت", "زد", "گفت افزود", "خواست",
    "توانست", "آمد", "آورد", "رفت", "رسید", "یافت", "برد", "گذاشت", "دانست خواند نامید", "خورد",
    "کشید", "ماند", "دید", "رساند رسانید", "افتاد", "انداخت",
)  # fmt: skip
_VERB_CLASS = {fold(v): n for n, line in enumerate(_COMMON_VERBS, 2) for v in line.split()}
_PACK_LISTS = (
    "pronouns", "demonstratives", "determiners", "prepositions", "conjunctions", "copulas",
    "titles", "plurals", "given_names", "places", "organisations",
)  # fmt: skip


def build_word_list(pack: LanguagePack) -> WordList:
    tags, frequency = _hazm_words()
    form, verb = _hazm_verbs()
    columns = [
        _numbered(tags),
        frequency,
        _numbered(form),
        verb,
        _numbered(_kinds(pack)),
        _groups(),
    ]
    keys = sorted(set().union(*columns))
    return WordList.of({key: Listing(*(c.get(key, 0) for c in columns)) for key in keys})


def _hazm_lines(name: str) -> list[str]:
    spec = importlib.util.find_spec("hazm")
    if spec is None or spec.origin is None:
        raise LowcorefError("training the grammar needs hazm's word lists; install hazm")
    return read_text(Path(spec.origin).parent / "data" / name).splitlines()


def _hazm_words() -> tuple[dict[str, Hashable], dict[str, int]]:
    tags: dict[str, set[str]] = defaultdict(set)
    frequency: dict[str, int] = {}
    for line in _hazm_lines("words.dat"):
        word, count, listed = line.split("\t")
        if listed != "0":
            tags[fold(word)].update(listed.split(","))
            frequency[fold(word)] = max(frequency.get(fold(word), 0), len(count))
    return {key: tuple(sorted(found)) for key, found in tags.items()}, frequency


def _hazm_verbs() -> tuple[dict[str, Hashable], dict[str, int]]:
    form: dict[str, Hashable] = {}
    verb: dict[str, int] = {}
    stems = [fold(line).split("#") for line in _hazm_lines("verbs.dat")]
    # Where two verbs share a form, the common one has it.
    for past, present in sorted(stems, key=lambda pair: pair[0] not in _VERB_CLASS):
        for key, description in _conjugated(past, present):
            form.setdefault(key, description)
            verb.setdefault(key, _VERB_CLASS.get(past, 1))
    for stem in ("هست", "است", "نیست"):
        for person, ending in enumerate(_PERSONS):
            form[stem + ending], verb[stem + ending] = ("be", person), _VERB_CLASS["بود"]
    return form, verb


def _conjugated(past: str, present: str) -> Iterator[tuple[str, Hashable]]:
    def prefixed(prefix: str, stem: str) -> str:
        return prefix + "ی" + stem if prefix in ("ب", "ن") and stem[0] == "ا" else prefix + stem

    for prefix in ("", "ن", "می", "نمی") if past else ():
        for person, ending in enumerate(_PERSONS):
            yield prefixed(prefix, past) + ending, ("past", len(prefix) > 1, person)
        if len(prefix) < 2:
            for ending in ("ه", "هام", "هایم", "هاید", "هاند", "هاست", "ن"):
                yield prefixed(prefix, past) + ending, ending
    for prefix in ("", "ب", "ن", "می", "نمی") if present else ():
        for person, ending in enumerate(_PERSONS):
            yield (
                prefixed(prefix, present) + (ending or "د"),
                ("present", min(len(prefix), 2), person),
            )


def _kinds(pack: LanguagePack) -> dict[str, Hashable]:
    lists: dict[str, list[str]] = defaultdict(list)
    for name in _PACK_LISTS:
        for key in sorted(getattr(pack, name)):
            lists[key].append(name)
    for key, entry in pack.nouns.items():
        lists[key].append(entry.semantic_class.name)
    return {key: tuple(names) for key, names in lists.items() if " " not in key}


def _groups() -> dict[str, int]:
    """Each paragraph of the file is a class, and its first line says which."""
    paragraphs = read_text(Path(__file__).with_name("word_classes.txt")).split("\n\n")[1:]
    groups: dict[str, int] = {}
    for number, paragraph in enumerate(paragraphs, 1):
        for word in paragraph.partition("\n")[2].split():
            groups.setdefault(fold(word), number)
    return groups


def _numbered(values: Mapping[str, Hashable]) -> dict[str, int]:
    """Number the values from 1, the commonest first. Those that a byte cannot hold share 255."""
    ranked = Counter(values[key] for key in sorted(values)).most_common()
    numbers = {value: min(rank, 255) for rank, (value, _) in enumerate(ranked, 1)}
    return {key: numbers[value] for key, value in values.items()}
