"""What the lexicon knows of each word, as the layers that the span detector reads in a parse."""

from __future__ import annotations

from math import log2

from lowcoref.core.document import Layers
from lowcoref.features.events.lemmas import inflection
from lowcoref.features.events.lexicon import Lexicon
from lowcoref.language.folding import fold

# The thesaurus's classes of nouns for acts, events, phenomena and processes.
_EVENT_NOUNS = ("n4", "n11", "n19", "n22")
_COUNT_STEP = 1.5
LIMITS = {"event nouns": _EVENT_NOUNS, "count step": _COUNT_STEP}


class WordTagger:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.layers = ("lemmas", "tags", "morphology", "names")[: 4 if lexicon.thesaurus else 1]
        self._known: dict[str, tuple[str, ...]] = {}

    def tag(self, words: tuple[str, ...]) -> Layers:
        self._known |= {word: self._row(word) for word in set(words) if word not in self._known}
        columns = zip(*(self._known[word] for word in words), strict=True)
        return Layers(**dict(zip(self.layers, columns, strict=False)))

    def _row(self, word: str) -> tuple[str, ...]:
        """Its lemma; its sort and inflection; how often it is of each sort; its usual class."""
        lexicon, key, lemma = self.lexicon, fold(word), self.lexicon.lemma(word)
        classes = lexicon.thesaurus.classes([key, lemma]) if lexicon.thesaurus else {}
        if not classes or lexicon.is_function_word(key):
            return lemma, "none", "none", "none"
        counts = dict.fromkeys("vena", 0.0)
        for name, count in classes.items():
            counts[_sort(name)] += count
        usual, ending = max(classes, key=classes.__getitem__), inflection(key, lemma)
        sizes = (counts["v"], counts["e"], counts["n"] + counts["a"])
        steps = [min(int(log2(1 + size) / _COUNT_STEP), 3) for size in sizes]
        staged = lexicon.stages is not None and not lexicon.stages.kind.keys().isdisjoint(
            [key, lemma]
        )
        tag = _sort(usual) + (ending if ending in ("-", "-s", "-ng") else "-ed")
        return lemma, tag, f"{steps} {staged}", usual


def _sort(name: str) -> str:
    """Verb, event noun, other noun or adjective."""
    return "e" if name in _EVENT_NOUNS else name[0]
