"""What the event features know of a language. It is kept in the model."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from lowcoref.core.document import Document
from lowcoref.features.events.lemmas import choose_dictionary, lemma, lemmas_of
from lowcoref.features.events.scripts import induce_scripts
from lowcoref.features.events.thesaurus import Thesaurus, bundled_thesaurus
from lowcoref.language.folding import fold
from lowcoref.language.packs.folder import load_pack, pack_codes
from lowcoref.storage.archive import State

_FUNCTION_WORDS = 70
_PASSAGE_SENTENCES = 3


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

    def lemma(self, word: str) -> str:
        return lemma(word, self.dictionary)

    def is_function_word(self, key: str) -> bool:
        return key in self.function_words or not any(map(str.isalnum, key))

    def to_state(self) -> State:
        thesaurus = self.thesaurus and self.thesaurus.text
        return vars(self) | {"function_words": sorted(self.function_words), "thesaurus": thesaurus}

    @classmethod
    def from_state(cls, state: State) -> Lexicon:
        thesaurus = state["thesaurus"] and Thesaurus(state["thesaurus"])
        words = frozenset(state["function_words"])
        return cls(state["dictionary"], words, state["frames"], state["scripts"], thesaurus)


def induce_lexicon(
    documents: Sequence[Document],
    unlabelled: Sequence[Document],
    language: str | None,
    frames: Mapping[str, Sequence[str]],
    groups: Collection[str],
) -> Lexicon:
    texts = [*documents, *unlabelled]
    dictionary = choose_dictionary(language, documents)
    code = next((code for code in (language, dictionary) if code in pack_codes()), None)
    function_words = frozenset(load_pack(code).function_words) if code else _function_words(texts)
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
    thesaurus = bundled_thesaurus(dictionary) if "thesaurus" in groups else None
    return Lexicon(dictionary, function_words, keyed, scripts, thesaurus)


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
    lemmas, words = lemmas_of(document, dictionary), document.words
    bounds = [*document.sentence_starts[::_PASSAGE_SENTENCES], len(words)]
    return [
        [lemmas[t] for t in range(start, stop) if words[t].isalpha() and fold(words[t]) not in skip]
        for start, stop in pairwise(bounds)
    ]
