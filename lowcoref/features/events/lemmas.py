"""Lemmas for input that has none: simplemma's where it knows the language, else folded words."""

from __future__ import annotations

import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache

from lowcoref.core.document import Document
from lowcoref.core.exceptions import warn
from lowcoref.language.folding import fold

_DICTIONARY = {"prs": "fa"}
_GUESSED = {"LATIN": "en", "ARABIC": "fa"}
_KNOWN_SHARE = 0.8


@lru_cache(maxsize=1 << 16)
def lemma(word: str, dictionary: str | None) -> str:
    key = fold(word)
    if dictionary is None or not key.strip():
        return key
    import simplemma

    # Folding changes letters that the dictionaries keep, so the word goes in as it was typed.
    return fold(simplemma.lemmatize(word.lower(), lang=dictionary))


def inflection(word: str, lemma: str) -> str:
    """The end of what a word has in place of its lemma's end: ``-ed``, ``-ng``, ``-s`` or ``-``."""
    same = next((k for k in range(len(word)) if word[k] != lemma[k : k + 1]), len(word))
    return f"-{word[same:][-2:]}"


def choose_dictionary(language: str | None, documents: Sequence[Document]) -> str | None:
    """simplemma's code for a language. With none given, English and Persian are recognised."""
    import simplemma

    if language is not None:
        code = _DICTIONARY.get(language, language)
        try:
            simplemma.is_known("a", lang=code)
        except ValueError:
            warn(f"simplemma has no lemmas for language {language!r}, so words stand in for them")
            return None
        return code
    counts = Counter(word for document in documents for word in document.words if word.isalpha())
    common = [word for word, _ in counts.most_common(200)]
    scripts = Counter(unicodedata.name(word[0], "?").split()[0] for word in common)
    guess = _GUESSED.get(max(scripts, key=scripts.__getitem__, default=""))
    if guess is None:
        return None
    known = sum(simplemma.is_known(word, lang=guess) for word in common)
    return guess if known >= _KNOWN_SHARE * len(common) else None


def lemmas_of(document: Document, lemmatise: Callable[[str], str]) -> tuple[str, ...]:
    """The folded lemma of each word: the document's own, where it has one."""
    given = document.layers.lemmas or ("",) * len(document.words)
    return tuple(
        fold(own) if own else lemmatise(word)
        for word, own in zip(document.words, given, strict=True)
    )
