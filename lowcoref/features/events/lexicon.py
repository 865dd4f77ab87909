"""What the event features know of a language. It is kept in the model."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

from lowcoref.core.document import Document
from lowcoref.features.events.lemmas import choose_dictionary, lemma, lemmas_of
from lowcoref.features.events.scripts import induce_scripts
from lowcoref.features.events.stages import Stages, bundled_stages
from lowcoref.features.events.thesaurus import Thesaurus, bundled_thesaurus
from lowcoref.language.encoder.encoder import Encoder
from lowcoref.language.folding import fold
from lowcoref.language.packs.folder import load_pack, pack_codes
from lowcoref.language.packs.pack import LanguagePack
from lowcoref.language.traits import QUOTES
from lowcoref.language.view import View, make_view
from lowcoref.storage.archive import State

_FUNCTION_WORDS = 70
_PASSAGE_SENTENCES = 3
_COMMAS = (",", "،", "、")


@dataclass(frozen=True)
class Lexicon:
    dictionary: str | None
    """simplemma's code for the language."""
    function_words: frozenset[str]
    """Without tags, these stand for the words that are no noun, verb, adjective or adverb."""
    frames: Mapping[str, Sequence[str]]
    """The frames that each lemma can evoke, the most usual first."""
    scripts: Mapping[str, int]
    thesaurus: Thesaurus | None
    stages: Stages | None = None
    word_classes: Mapping[str, str] = field(default_factory=dict)
    """Which list of the language pack holds each word: ``preposition``, ``copula`` and so on."""
    lemmas: Mapping[str, str] = field(default_factory=dict)
    """The lemma of each inflected key, in a model that does without simplemma."""
    encoder: Encoder | None = None

    def lemma(self, word: str) -> str:
        return (
            self.lemmas.get(key := fold(word), key) if self.lemmas else lemma(word, self.dictionary)
        )

    def is_function_word(self, key: str) -> bool:
        return key in self.function_words or not any(map(str.isalnum, key))

    def view(self, sentence: Sequence[str]) -> View:
        return make_view(Document("", tuple(sentence), (0,)), self.dictionary == "fa")

    def spelled(self, view: View) -> list[list[str]]:
        """A sentence as the encoder reads it."""
        return view.spelled(self.dictionary == "fa")

    def word_class(self, key: str) -> str:
        return (
            "comma"
            if key in _COMMAS
            else "quote"
            if key in QUOTES
            else self.word_classes.get(key, "")
        )

    def verbal(self, key: str, lemma: str) -> float:
        """The share of a word's uses that are a verb's. Most inflections show that it is one."""
        if self.thesaurus is None:
            return float("nan")
        classes = self.thesaurus.classes([lemma])
        share = sum(n for name, n in classes.items() if name[0] == "v") / (
            sum(classes.values()) + 2
        )
        return 1.0 if share and key != lemma and not key.endswith("s") else share

    def to_state(self) -> State:
        return vars(self) | {
            "function_words": sorted(self.function_words),
            "thesaurus": self.thesaurus and self.thesaurus.text,
            "stages": self.stages and self.stages.text,
            "encoder": self.encoder and self.encoder.to_state(),
        }

    @classmethod
    def from_state(cls, state: State) -> Lexicon:
        thesaurus = state["thesaurus"] and Thesaurus(state["thesaurus"])
        parts: State = {
            "function_words": frozenset(state["function_words"]),
            "thesaurus": thesaurus,
            "stages": state.get("stages") and Stages(state["stages"], thesaurus),
            "encoder": state.get("encoder") and Encoder.from_state(state["encoder"]),
        }
        return cls(**state | parts)


def induce_lexicon(
    documents: Sequence[Document],
    unlabelled: Sequence[Document],
    language: str | None,
    frames: Mapping[str, Sequence[str]],
    groups: Collection[str],
) -> Lexicon:
    texts = [*documents, *unlabelled]
    dictionary = choose_dictionary(language, documents)
    pack = pack_for(language, dictionary)
    function_words = frozenset(pack.function_words) if pack else _function_words(texts)
    keyed: dict[str, Sequence[str]] = {}
    for word, names in frames.items():
        keyed[" ".join(map(fold, word.split()))] = names
    for word, names in frames.items():
        # A lexicon has "shooting" where the lemmatiser gives "shoot".
        keyed.setdefault(" ".join(lemma(part, dictionary) for part in word.split()), names)
    passages = [
        passage
        for document in (texts if "script" in groups else ())
        for passage in _passages(document, dictionary, function_words)
    ]
    scripts = induce_scripts(passages) if passages else {}
    thesaurus = bundled_thesaurus(dictionary) if {"thesaurus", "stages"} & {*groups} else None
    stages = bundled_stages(dictionary, thesaurus) if "stages" in groups else None
    # With no pack, any function word may open a phrase.
    classes = _word_classes(pack) if pack else dict.fromkeys(sorted(function_words), "preposition")
    return Lexicon(dictionary, function_words, keyed, scripts, thesaurus, stages, classes)


def pack_for(*codes: str | None) -> LanguagePack | None:
    """The bundled pack of the first of these codes that has one."""
    return next((load_pack(code) for code in codes if code and code in pack_codes()), None)


def _word_classes(pack: LanguagePack) -> dict[str, str]:
    possessives = [key for key, entry in pack.pronouns.items() if entry.possessive]
    lists: dict[str, Collection[str]] = {
        "speech": pack.speech_verbs,
        "determiner": [*pack.determiners, *pack.demonstratives, *possessives],
        "copula": pack.copulas,
        "preposition": pack.prepositions,
        "conjunction": pack.conjunctions,
        "relativiser": pack.relativisers,
    }
    return {key: name for name, keys in lists.items() for key in sorted(keys)}


def _function_words(documents: Sequence[Document]) -> frozenset[str]:
    """For a language with no pack: the words in most documents, but for event triggers."""
    spread: Counter[str] = Counter()
    counts: Counter[str] = Counter()
    triggers: Counter[str] = Counter()
    for document in documents:
        keys = list(map(fold, document.words))
        counts.update(keys)
        spread.update(set(keys))
        triggers.update(keys[e.tokens[0]] for e in document.events if len(e.tokens) == 1)
    words = [w for w in counts if counts[w] > max(1, 50 * triggers[w]) and w.isalpha()]
    return frozenset(sorted(words, key=lambda w: (-spread[w], -counts[w], w))[:_FUNCTION_WORDS])


def _passages(document: Document, dictionary: str | None, skip: frozenset[str]) -> list[list[str]]:
    lemmas, words = lemmas_of(document, partial(lemma, dictionary=dictionary)), document.words
    bounds = [*document.sentence_starts[::_PASSAGE_SENTENCES], len(words)]
    return [
        [lemmas[t] for t in range(start, stop) if words[t].isalpha() and fold(words[t]) not in skip]
        for start, stop in pairwise(bounds)
    ]
