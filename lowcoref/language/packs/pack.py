"""A language as data: the word lists behind the ten features, the head finder and the names.

Everything is looked up by folded key (`lowcoref.language.folding.fold`). The key of an entry of
several words is their keys with one space between them.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from lowcoref.core.derived import Derives
from lowcoref.language.packs.entry import UNKNOWN, Entry, Gender, Number, Person, SemanticClass
from lowcoref.language.packs.schema import (
    AFFIXES,
    CUTTING,
    LISTS,
    LONGEST_ENTRY,
    SETTINGS,
    TABLES,
    cells_of,
    entry_of,
)
from lowcoref.storage.archive import State

__all__ = [
    "UNKNOWN",
    "Entry",
    "Gender",
    "LanguagePack",
    "Number",
    "Person",
    "SemanticClass",
    "longest_match",
]

_MOST_AFFIXES = 3
_SHORTEST_STEM = 3
_CACHED_WORDS = 1 << 16


@dataclass(frozen=True, repr=False)
class LanguagePack(Derives):
    """What is known about a language. docs/languages.md describes each field."""

    code: str
    name: str = ""
    head_first: bool = True
    """Whether a noun stands before its modifiers (Dari) or after them (English)."""
    capitalised_nouns: bool = False
    """Whether common nouns take a capital too, as in German."""

    pronouns: Mapping[str, Entry] = field(default_factory=dict)
    demonstratives: Mapping[str, Entry] = field(default_factory=dict)
    determiners: Mapping[str, Entry] = field(default_factory=dict)
    """Articles, quantifiers and numerals."""
    titles: Mapping[str, Entry] = field(default_factory=dict)
    """Words that stand before a person's name and are not part of it."""
    nouns: Mapping[str, Entry] = field(default_factory=dict)
    """Gendered nouns, and the heads of the semantic classes."""
    plurals: Mapping[str, Entry] = field(default_factory=dict)
    """Broken and irregular plurals."""
    given_names: Mapping[str, Entry] = field(default_factory=dict)
    name_cues: Mapping[str, Entry] = field(default_factory=dict)
    """Words that are often followed by a name, with the class of that name."""
    senses: Mapping[str, Entry] = field(default_factory=dict, kw_only=True)
    """Nouns and names, in finer groups than the classes."""

    family_names: frozenset[str] = frozenset()
    places: frozenset[str] = frozenset()
    organisations: frozenset[str] = frozenset()
    other_names: frozenset[str] = frozenset()
    """Names of another kind, or of a kind that is not known."""
    prepositions: frozenset[str] = frozenset()
    conjunctions: frozenset[str] = frozenset()
    relativisers: frozenset[str] = frozenset()
    copulas: frozenset[str] = frozenset()
    speech_verbs: frozenset[str] = frozenset()
    object_markers: frozenset[str] = frozenset()
    stop_words: frozenset[str] = frozenset()

    plural_suffixes: tuple[str, ...] = ()
    """Endings that make any word plural."""
    noun_plural_suffixes: tuple[str, ...] = ()
    """Endings that make a plural only of a word in ``nouns``: ان is one, but not in تهران."""
    singular_endings: tuple[str, ...] = ()
    """Endings that only look like a plural suffix, as "ss" does."""
    prefixes: tuple[str, ...] = ()
    suffixes: tuple[str, ...] = ()
    """Case endings and clitics, which leave the referent as it is."""

    split_prefixes: tuple[str, ...] = ()
    split_suffixes: tuple[str, ...] = ()
    """Affixes that are tokens of their own in raw text."""
    whole_words: tuple[str, ...] = ()
    """Words that are never cut."""
    joining_marks: tuple[str, ...] = ()
    """Marks that make one token of the words on both sides, as a hyphen may."""
    abbreviations: tuple[str, ...] = ()
    """Words after which a full stop ends no sentence."""

    name_tagger: State | None = field(default=None, compare=False)
    """The counts of a trained name tagger, for `lowcoref.mentions.names.tagger`."""

    @cached_property
    def phrase_breaks(self) -> frozenset[str]:
        """The words at which the part of a phrase that holds its head ends."""
        return self.prepositions | self.conjunctions | self.relativisers | self.object_markers

    @cached_property
    def function_words(self) -> frozenset[str]:
        closed = (self.pronouns, self.demonstratives, self.determiners, self.copulas)
        return self.stop_words.union(self.phrase_breaks, *closed)

    @cached_property
    def stem(self) -> Callable[[str], str]:
        """``stem(key)``: the key without its case ending, clitic or prefix. Plural marks stay."""
        return lru_cache(_CACHED_WORDS)(self._stem)

    @cached_property
    def noun(self) -> Callable[[str], Entry]:
        """``noun(key)``: the number, gender, class and singular of a noun, however inflected.

        A noun is singular if it is listed, or has no plural mark in a language with such marks.
        """
        return lru_cache(_CACHED_WORDS)(self._noun)

    def pronouns_agree(self, first: str, second: str) -> bool | None:
        """Whether two pronouns can stand for one entity; None if the pack cannot tell."""
        a, b = self.pronouns.get(first), self.pronouns.get(second)
        if a is None or b is None:
            return None
        if first == second or second in a.agrees or first in b.agrees:
            return True
        if a.agrees and b.agrees:
            return False
        values = [(a.person, b.person), (a.number, b.number), (a.gender, b.gender)]
        known = [x == y for x, y in values if x and y]
        return all(known) if known else None

    def sizes(self) -> dict[str, int]:
        """The number of keys in each part. Each spelling of an entry has its own."""
        return {name: len(getattr(self, name)) for name in (*TABLES, *LISTS, *AFFIXES)}

    def to_state(self) -> State:
        state: State = {name: getattr(self, name) for name in SETTINGS}
        for name in TABLES:
            state[name] = {key: cells_of(e) for key, e in sorted(getattr(self, name).items())}
        state |= {name: sorted(getattr(self, name)) for name in LISTS}
        state |= {name: list(getattr(self, name)) for name in (*AFFIXES, *CUTTING)}
        return state | {"name_tagger": self.name_tagger}

    @classmethod
    def from_state(cls, state: State) -> LanguagePack:
        values = {name: state[name] for name in (*SETTINGS, "name_tagger") if name in state}
        for name in TABLES:
            values[name] = {key: entry_of(cells) for key, cells in state.get(name, {}).items()}
        values |= {name: frozenset(state.get(name, ())) for name in LISTS}
        values |= {name: tuple(state[name]) for name in AFFIXES}
        values |= {name: tuple(state.get(name, ())) for name in CUTTING}
        return cls(**values)

    def __reduce__(self) -> tuple[Callable[[State], LanguagePack], tuple[State]]:
        # Parallel workers are sent the pack without its caches, which cannot be pickled.
        return self.from_state, (self.to_state(),)

    def __repr__(self) -> str:
        return f"<LanguagePack {self.code!r}: {sum(self.sizes().values())} entries>"

    @cached_property
    def _listed(self) -> frozenset[str]:
        people = (self.given_names, self.family_names, self.titles)
        names = (self.places, self.organisations, self.other_names)
        return self.function_words.union(self.nouns, self.plurals, *people, *names)

    @cached_property
    def _plural_endings(self) -> tuple[str, ...]:
        suffixes = (*self.plural_suffixes, *self.noun_plural_suffixes)
        return tuple(suffix.partition(">")[0] for suffix in suffixes)

    def _stem(self, key: str) -> str:
        # Endings can pile up, and cutting until none is left gives all forms the same stem.
        for _ in range(_MOST_AFFIXES):
            fronts = [key, *_without(key, self.prefixes, str.removeprefix)]
            forms = [f for front in fronts for f in (front, *_without(front, self.suffixes))]
            # Dutch "dienen" is no form of the pronoun "dien".
            forms = [key, *(form for form in forms if form not in self.function_words)]
            if listed := next((form for form in forms if form in self._listed), None):
                return listed
            if base := self._plural_base(key):
                return base + self.plural_suffixes[0]
            if (shortest := min(forms, key=len)) == key:
                break
            key = shortest
        return key

    def _plural_base(self, key: str) -> str | None:
        if key in self._listed or key.endswith(self.singular_endings):
            return None
        return next(iter(_without(key, self.plural_suffixes, shortest=2)), None)

    def _noun(self, key: str) -> Entry:
        inflected = [] if key in self._listed else _without(key, self.suffixes)
        for form in (key, *inflected, self.stem(key)):
            if (entry := self._listed_noun(form)) is not None:
                return entry
        if base := self._plural_base(self.stem(key)):
            return Entry(number=Number.PLURAL, singular=base)
        clear = key in self._listed or key.endswith(self.singular_endings)
        unsure = key.endswith(self._plural_endings) and not clear
        return (
            UNKNOWN
            if unsure or not self.plural_suffixes
            else Entry(number=Number.SINGULAR, singular=key)
        )

    def _listed_noun(self, key: str) -> Entry | None:
        if key in self.plurals:
            base = self.plurals[key].singular or key
            entry = self.nouns.get(key) or self.nouns.get(base, UNKNOWN)
            return replace(entry, number=Number.PLURAL, singular=base)
        if (listed := self.nouns.get(key)) is not None:
            number = listed.number or (Number.SINGULAR if self.plural_suffixes else Number.UNKNOWN)
            return replace(listed, number=number, singular=key)
        if key.endswith(self._plural_endings) and key not in self._listed:
            for suffix in (*self.plural_suffixes, *self.noun_plural_suffixes):
                # "گان>ه" says that the plural's گان takes the place of the singular's ه.
                ending, _, restored = suffix.partition(">")
                base = key.removesuffix(ending) + restored
                if key.endswith(ending) and base in self.nouns:
                    return replace(self.nouns[base], number=Number.PLURAL, singular=base)
        return None


def _without(
    key: str,
    affixes: Sequence[str],
    remove: Callable[[str, str], str] = str.removesuffix,
    shortest: int = _SHORTEST_STEM,
) -> list[str]:
    """The key without each affix that it has, shortest first."""
    rests = [remove(key, affix) for affix in affixes if affix in key]
    return sorted([rest for rest in rests if shortest <= len(rest) < len(key)], key=len)


def longest_match(table: Container[str], keys: Sequence[str], start: int, stop: int) -> int:
    """How many words the longest entry at ``keys[start:stop]``'s beginning has, or 0."""
    for end in range(min(stop, start + LONGEST_ENTRY), start, -1):
        if " ".join(keys[start:end]) in table:
            return end - start
    return 0
